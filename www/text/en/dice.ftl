dice-title = Dice
dice-teaser = Which sum should you guess?
dice-parameter-n = Sides (n)
dice-parameter-dice = Dice
dice-parameter-from = Sums from
dice-parameter-to = Sums up to
dice-rules = { $dice ->
        [one] A fair die with the numbers 1 to { $n } is
       *[other] { $dice } fair dice, each with the numbers 1 to { $n }, are
    } thrown where you cannot see. You guess the sum, and win only if you hit it exactly.
error-too-many-sums = Sides × dice may be at most { $limit }, and here it is { $found }. Lower one of them.
error-empty-range = The range from { $from } to { $to } holds no sum. Put the smaller number first.
note-dice-past-contest = The contest always throws 4 dice, with 6 to 10 sides.

dice-ask = { $dice ->
        [one] A fair die with the numbers 1 to { $n } is
       *[other] { $dice } fair dice with the numbers 1 to { $n } are
    } thrown. { $question }
dice-ask-best = Which sum is the best guess?
dice-ask-sum = What is the chance that the sum is { $sum }?
dice-ask-range = What is the chance of a sum from { $from } to { $to }?
dice-ask-chance = What is the chance that the best guess hits the sum?

dice-answer = Guess { $sum }.
dice-answer-two = Guess { $first } or { $second }: they tie.
dice-answer-any = Guess any number from 1 to { $n }: they all tie.
dice-figure-chance = Chance of the sum { $sum }
dice-figure-range = Chance of a sum from { $from } to { $to }
dice-sum = sum { $sum }
dice-chart = Chance of each sum
dice-axis = { $width ->
        [1] Sum
       *[other] Sum, in groups of { $width }
    }
dice-table = Throws with each sum, out of { $total }
dice-cases = Throws with the sum { $sum }
dice-case = { $faces }, in any order
dice-scene = The dice show { $faces }{ $hidden ->
        [0] {""}
       *[other] {" "}and { $hidden } more
    }. The sum is { $sum }.

dice-why-one = One fair die shows each number from 1 to { $n } equally often, so every guess has the same chance.
dice-why-throws = Imagine that each die has its own colour. Then 1, 2 and 2, 1 are different throws, and all throws are equally likely. Each die multiplies their number by { $n }.
dice-why-mirror = Turn every die over, so that 1 and { $n } swap places, and so on. Low sums swap with high ones: { $lowest } with { $highest }. So the chart is its own mirror image, around this middle:
dice-why-middle = Why is the middle highest? Set the last die aside. It adds 1 to { $n }, so each count is made of { $n } neighbouring counts for the other dice. Those neighbours add up to most when they sit right on top of the hill, and so every new die keeps the top in the middle.
dice-why-count = To end on { $sum }, the other dice must make { $from } to { $to }. Add up the ways they can:
dice-why-chance = The chance of { $sum } is its share of all the throws.
