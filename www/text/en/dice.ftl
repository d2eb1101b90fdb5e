dice-title = Dice
dice-teaser = Which sum should you guess?
dice-parameter-n = Sides (n)
dice-parameter-dice = Number of dice
dice-parameter-from = Sums from
dice-parameter-to = Sums up to
dice-rules = Someone throws { $dice ->
        [one] a fair die
       *[other] { $dice } fair dice, each
    } with the numbers 1 to { $n }. You cannot see the throw, and you guess the sum. You win only if your guess is exactly right.
error-too-many-sums = The number of sides times the number of dice may be at most { $limit }, but here it is { $found }. Make one of the two numbers smaller.
error-empty-range = There is no sum from { $from } to { $to }. Put the smaller number first.
note-dice-past-contest = In the contest there are always 4 dice, and they have 6 to 10 sides.

dice-ask = { $dice ->
        [one] A fair die with the numbers 1 to { $n } is
       *[other] { $dice } fair dice with the numbers 1 to { $n } are
    } thrown. { $question }
dice-ask-best = Which sum is the best guess?
dice-ask-sum = What is the chance that the sum is { $sum }?
dice-ask-range = What is the chance of a sum from { $from } to { $to }?
dice-ask-chance = You guess the most likely sum. What is the chance that you are right?

dice-answer = Guess { $sum }.
dice-answer-two = Guess { $first } or { $second }. Both sums are equally likely.
dice-answer-any = Guess any number from 1 to { $n }. All of them are equally likely.
dice-figure-chance = Chance of the sum { $guess }
dice-figure-range = Chance of a sum from { $from } to { $to }
dice-sum = sum { $sum }
dice-chart = Chance of each sum
dice-axis = { $step ->
        [1] Sum
       *[other] Sum (drawn in steps of { $step })
    }
dice-table = Outcomes with each sum, out of { $total }
dice-cases = Outcomes with the sum { $sum }
dice-case = { $faces }, in any order
dice-scene = The dice show { $faces }{ $hidden ->
        [0] {""}
       *[other] {" "}and { $hidden } more
    }. The sum is { $sum }.

dice-why-one = One fair die shows each number from 1 to { $n } equally often, so every guess has the same chance.
dice-why-one-side = A die with one side always shows 1, so the sum is always { $sum }. Its chance is:
dice-why-throws = An outcome is one possible result of the throw. Imagine that each die has its own colour. Then 1, 2 and 2, 1 are different outcomes, and all outcomes are equally likely. Each die multiplies the number of outcomes by { $n }:
dice-why-mirror = Replace each number x on the dice by { $n } + 1 − x. Low sums then change places with high sums, such as { $lowest } with { $highest }. So the chart is symmetric, and its middle is at:
dice-why-middle = Why is the middle highest? Set the last die aside. To make a sum S, the other dice must make one of the { $n } sums just below S, so add up their bars (a missing bar counts as 0). The total is largest when they are the middle bars. So each new die keeps the highest bar in the middle.
dice-why-tie = Here the middle lies between the sums { $first } and { $second }. The chart is symmetric, so both sums are equally likely, and it is enough to count one of them.
dice-why-count = To make the sum { $sum }, the other dice must make a sum from { $from } to { $to }. Add up their outcomes with each of these sums:
dice-why-count-many = To make the sum { $sum }, the other dice must make a sum from { $from } to { $to }. To see their outcomes, set the number of dice to { $others } and choose the sums from { $from } to { $to }. The number of these outcomes is:
dice-why-chance = To get the chance of the sum { $sum }, divide the number of its outcomes by the number of all outcomes:
