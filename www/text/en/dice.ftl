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
dice-why-two = Start with two dice. The outcomes with the same sum lie on a diagonal of the grid. So the sum 2 has 1 outcome, and each next sum has one more, up to { $n } outcomes for the sum { $top }. Then each next sum has one fewer, down to 1 outcome for the sum { $highest }.
dice-why-further = Add die number { $dice }. It shows 1 to { $n }, so for a sum S the dice before it must make one of the { $n } sums just below S. Put a frame over those sums, and add up their outcomes.
dice-why-counts = { $rule } For the sums from { $lowest } to { $highest }, this gives { $counts }.
dice-why-middle = Why is the middle highest, however many dice and sides there are? For two dice, the counts rise to the middle and then fall in the same way. When the frame moves one step to the right, it gains one bar and loses one bar. Until the frame reaches the middle, the bar that it gains is nearer to the top, so the number of outcomes in the frame grows. After that it falls. So each new die again gives a symmetric hill with its top in the middle.
dice-why-mirror = With n sides, the lowest sum is { $dice } and the highest sum is { $dice } × n. Replacing each number x by n + 1 − x swaps low sums with high sums, so the middle is halfway between these two. Here n = { $n }:
dice-why-tie = Here the middle lies between the sums { $first } and { $second }. The chart is symmetric, so both sums are equally likely, and it is enough to count one of them.
dice-why-count = To make the sum { $sum }, the other dice must make a sum from { $from } to { $to }. Add up their outcomes with each of these sums:
dice-why-count-many = To make the sum { $sum }, the other dice must make a sum from { $from } to { $to }. To see their outcomes, set the number of dice to { $others } and choose the sums from { $from } to { $to }. The number of these outcomes is:
dice-why-chance = To get the chance of the sum { $sum }, divide the number of its outcomes by the number of all outcomes:
