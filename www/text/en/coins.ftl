coins-title = Coins
coins-teaser = How much does a hint help?
coins-parameter-n = Coins (n)
coins-parameter-c1 = One side (c1)
coins-parameter-c2 = Other side (c2)
coins-parameter-m1 = Hint’s divisor (m1)
coins-parameter-m2 = Answer’s divisor (m2)
coins-rules = { $n ->
        [one] A fair coin shows
       *[other] { $n } fair coins each show
    } { $c1 } or { $c2 }. As a hint, you are told the remainder of the sum when divided by { $m1 }. You guess its remainder when divided by { $m2 }.
note-coins-past-contest = In the contest, all five numbers are from 1 to 10.

coins-ask-chance = { $rules } What is your chance with the best guesses?
coins-ask-blind = { $rules } What is your best chance if you ignore the hint?

coins-on-hint = hint { $hint } → guess { $guess }
coins-answer = Follow the hint: { $guesses }.
coins-answer-always = Always guess { $guess }: the hint does not help.
coins-answer-table = Guess the outlined answer in your hint’s row.
coins-figure-chance = Chance with the best guesses
coins-figure-blind = Chance without the hint (guess { $guess })
coins-figure-gain = What the hint adds
coins-hint = Hint
coins-remainder = Answer
coins-chart = Chance of each hint and answer, with the best guesses outlined
coins-table-hints = The best guess after each hint, and how many throws it hits
coins-column-best = Best guess
coins-column-throws = Throws
coins-table = Throws with each hint and answer, out of { $total }
coins-cases = Throws with the hint { $hint } and the answer { $answer }
coins-scene = { $first } × { $c1 } and { $second } × { $c2 } make { $sum }: hint { $hint }, answer { $answer }.

coins-why-throws = Each coin doubles the number of throws, and all throws are equally likely.
coins-why-pascal = The sum depends only on how many coins show the second side. Row { $n } of Pascal’s triangle counts the throws in which none do, one does, and so on:
coins-why-cell = Each of those numbers goes into one cell of the table. For example, { $example } Everything that lands in row { $hint }, column { $answer } adds up to:
coins-why-maxima = The hint tells you the row, and you choose the column. So choose the row’s largest number. Over all the rows, you hit this many throws:
coins-why-chance = Your chance is their share of all the throws.
