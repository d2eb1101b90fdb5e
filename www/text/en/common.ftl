at-place = Line { $line }, column { $column }: { $message }
followed-by = { $first } { $more }

## Parameters

error-unknown-problem = There is no problem called “{ $found }”. Choose one of these: { $known }.
error-unknown-parameter = This problem has no parameter called “{ $name }”. Use one of these: { $known }.
error-repeated-parameter = The parameter “{ $name }” is given twice. Give it only once.
error-unknown-choice = “{ $found }” is not a choice for “{ $name }”. Choose one of these: { $known }.
error-parameter-not-whole = “{ $name }” must be a whole number from { $low } to { $high }, so “{ $found }” is not allowed.
error-parameter-out-of-range = “{ $name }” must be from { $low } to { $high }, so “{ $found }” is not allowed.
error-not-a-value = “{ $found }” cannot be read as a number. Write the number like 2, 2.5 or 5/2.
error-ambiguous-value = “{ $found }” could be read in two ways. Write either { $one } or { $other }.
error-value-too-long = “{ $found }” is too long. Write the number with at most { $limit } characters.
parameter-seed = Seed
parameter-trials = Number of trials

## Figures and tables

exact = exact
played = simulated
figure-none = does not exist
interval = { $low } to { $high }
estimate = { $value } (95% confidence interval: { $interval }) { $basis }
estimate-bare = { $value } { $basis }
estimate-of-all = in { $trials } { $trials ->
        [one] trial
       *[other] trials
    }
estimate-of-some = in the { $counted } of { $trials } trials that counted
estimate-none = { $trials ->
        [0] no trials yet
        [one] the only trial so far did not count
       *[other] none of the { $trials } trials has counted so far
    }
column-count = Count
column-fraction = Fraction
column-chance = Chance
column-simulated = Simulated
column-interval = 95% confidence interval
column-rounded = { $column } (rounded)
table-shortened = Very long numbers are shortened. The number in square brackets says how many digits are left out. The CSV file has all the digits.
axis-trials = Trials
power-of-ten = { $power ->
        [4] 10k
        [5] 100k
        [6] 1M
        [7] 10M
        [8] 100M
        [9] 1bn
        [10] 10bn
        [11] 100bn
        [12] 1tn
       *[other] { $number }
    }
convergence-title = How the estimate changes with more trials: { $figure }

## Legends

legend-exact = exact value
legend-best-guess = exact value for the best guess
legend-likeliest = exact value for the likeliest result
legend-zero-or-less = exact value that is 0 or less
legend-count-and-chance = number of outcomes and exact chance
legend-shade = a cell with a stronger colour has a greater exact chance
legend-range = the chosen range of sums
legend-estimate = estimate from the simulation
legend-estimate-with-interval = estimate from the simulation, with its 95% confidence interval
legend-dots = a larger dot came up more often in the simulation
legend-band = the estimate is in this band about 95 times in 100

## Checking answers

mark-exact = That is exactly right.
mark-rounded = That is right, as a rounded number. Can you find the exact fraction too?
mark-too-rough = You are close, but your number is rounded too much. Give one more digit, or write the fraction.
mark-cut-off = You are very close, but check your rounding. When the next digit is 5 or more, the last digit goes up by 1.
mark-missing-percent = You are close. If you mean a percentage, add the % sign.
mark-wrong = That is not the right answer. Try again.
error-not-a-guess = “{ $found }” cannot be the result in this game. Write one whole number from { $low } to { $high }.
error-not-an-amount = This question asks for an amount, and not for a chance. Write a number without the % sign.
error-ambiguous-ratio = What does “{ $found }” mean? If you are dividing, write { $quotient }. If you are comparing wins with losses, the chance is { $odds }.
error-unequal-sides = The numbers in “{ $found }” are not equal to each other. Check them, or write just one number.

## How many trials are enough

enough-no-trials = There is no estimate yet, because no trial has been played. During the first few trials the estimate will change a lot.
enough-too-few = There are still too few trials to tell how close the estimate is to the exact value. Play more trials.
enough-no-spread = Here every trial gives the same result, so the estimate is always exact.
enough-one-sided = This chance is very close to 0% or 100%, so all your trials will probably end the same way. Only a calculation shows that it is not exactly 0% or 100%.
enough-spread = After { $trials } trials, the estimate is within ±{ $margin } of the exact value about 95 times in 100. To halve this error, you need four times as many trials.
enough-precision = For the estimate to be within ±{ $margin } 95 times in 100, you need { $needed }.
points-whole = { $points } { $points ->
        [one] percentage point
       *[other] percentage points
    }
points-decimal = { $points } percentage points
enough-about = about { $trials } { $trials ->
        [one] trial
       *[other] trials
    }
enough-too-many = more than { $limit } trials
enough-race = The best choice is “{ $best }”, and the second best is “{ $other }”. For “{ $best }” to be ahead of “{ $other }” 95 times in 100, you need { $needed }. { $now }
enough-race-settled = You have played that many trials.
enough-race-open = With fewer trials, the worse choice may lead by luck.
enough-tie = The choices “{ $best }” and “{ $other }” are exactly as good as each other. However long you play, only luck decides which choice is ahead.
enough-no-rival = There is only one choice here, so there is nothing to compare it with.
enough-never = No number of trials can prove the exact fraction. A simulation checks your answer, but only a calculation proves it.

## What a problem says where it has no words of its own

literal = { $text }
error-literal = { $text }
rules-and-question = { $rules } { $question }
outcome-yes = yes
outcome-no = no
usual-axis = { $step ->
        [1] Result
       *[other] Result (drawn in steps of { $step })
    }
usual-chart = Chance of each result
usual-table = Equally likely cases with each result, out of { $total }
usual-table-played = The results that have come up
usual-answer = The best guess is { $guess }.
usual-answer-tie = These guesses are the best, and they have the same chance: { $guesses }.
usual-answer-many = Many guesses are equally good. The number of best guesses is { $guesses }.
best-guess = Best guess
in-quotes = “{ $text }”
usual-scene = The result of this trial is { $outcome }.
usual-why-cases = The game can go in many ways that are all equally likely. The number of these cases is { $total }. The table shows how many of them give each result.
usual-why-counted = In this question only some of the cases count. They are the cases with the results { $outcomes }. Their number is:
usual-why-hits = { $number ->
        [0] No case fits the question, so the number of cases that fit is:
       *[other] These results fit the question: { $outcomes }. Add up their cases:
    }
usual-why-chance = To get the value of “{ $figure }”, divide the cases that fit by all the cases that count:
usual-why-gain = To get the value of “{ $figure }”, subtract the second chance from the first:
usual-why-mean = To get the value of “{ $figure }”, add up the amounts of all the cases that count, and divide by the number of these cases:
figure-unknown = not known
error-too-many-outcomes = This game has more than { $limit } different results, so they cannot be listed. Make the trial give a simpler result, such as a sum or a count.
