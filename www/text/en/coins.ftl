coins-title = Coins
coins-teaser = How much does a hint help?
coins-parameter-n = Coins (n)
coins-parameter-c1 = First side (c1)
coins-parameter-c2 = Second side (c2)
coins-parameter-m1 = Divisor for the hint (m1)
coins-parameter-m2 = Divisor for the answer (m2)
coins-rules = { $n ->
        [one] We toss a fair coin. It shows { $c1 } or { $c2 }, and that number is the sum.
       *[other] We toss { $n } fair coins. Each shows { $c1 } or { $c2 }, and we add up the numbers.
    } Your hint is the remainder when the sum is divided by { $m1 }. You guess the answer, which is the remainder when the sum is divided by { $m2 }.
note-coins-past-contest = In the contest, all five numbers are from 1 to 10.

coins-ask-chance = { $rules } What is your chance of being right if you always make the best guess?
coins-ask-blind = { $rules } What is your best chance of being right if you ignore the hint?

coins-on-hint = hint { $hint } → guess { $guess }
coins-answer = Follow the hint: { $guesses }.
coins-answer-always = Always guess { $guess }. The hint does not help.
coins-answer-table = Find the row of your hint in the chart, and guess the outlined answer.
coins-figure-chance = Chance with the best guesses
coins-figure-blind = Chance without the hint (guess { $guess })
coins-figure-gain = Percentage points that the hint adds to the chance
coins-hint = Hint
coins-remainder = Answer
coins-chart = Chance of each hint and answer
coins-legend-best = best guess after this hint
coins-table-hints = The best guess after each hint, and how often it is right
coins-column-best = Best guess
coins-column-outcomes = Outcomes with this hint
coins-column-hits = Hits
coins-column-chance = Chance after this hint
coins-table = Outcomes with each hint and answer, out of { $total }
coins-cases = Outcomes with the hint { $hint } and the answer { $answer }
coins-scene = { $first } × { $c1 } and { $second } × { $c2 } make the sum { $sum }, so the hint is { $hint } and the answer is { $answer }.

coins-why-throws = An outcome is one possible result of tossing all the coins. Each coin doubles the number of possible outcomes, and all outcomes are equally likely:
coins-why-pascal = The sum depends only on how many coins show the second side. Row { $n } of Pascal’s triangle counts the outcomes in which no coin shows it, in which one coin shows it, and so on (the top row, a single 1, is row 0):
coins-why-cell = Each of those numbers goes into one cell of the chart. For example, { $example } The numbers that go into row { $hint } and column { $answer } add up to:
coins-why-rows = Put all the numbers into their cells. From the hint 0 on, the rows of the table are { $rows }.
coins-why-maxima = The hint tells you the row, and you choose the column. So choose the column that holds the row’s largest number. If several columns tie, they are equally good, and you choose just one of them.
coins-why-hits = Add up the largest number of each row. That is the number of outcomes in which your guess is right:
coins-why-hits-many = The column “Hits” of the first table lists the largest number of each row. Its total is the number of outcomes in which your guess is right:
coins-why-chance = To get your chance, divide that number by the number of all outcomes:
