at-place = Line { $line }, column { $column }: { $message }

## Parameters

error-unknown-problem = There is no problem called “{ $found }”. Choose one of: { $known }.
error-unknown-parameter = There is no parameter “{ $name }” here. These are known: { $known }.
error-repeated-parameter = The parameter { $name } is given twice. Keep one.
error-unknown-choice = { $name } cannot be “{ $found }”. Choose one of: { $known }.
error-parameter-not-whole = { $name } must be a whole number from { $low } to { $high }, not “{ $found }”.
error-parameter-out-of-range = { $name } must be from { $low } to { $high }, not { $found }.
error-not-a-value = “{ $found }” is not a number. Write it like 2, 2.5 or 5/2.
error-ambiguous-value = “{ $found }” could be read in two ways. Write either { $grouped } or { $decimal }.
error-value-too-long = A number may have at most { $limit } characters.

## Figures and tables

exact = exact
played = simulated
figure-none = there is none
interval = { $low } to { $high }
estimate = { $value } (95% interval { $interval }) { $basis }
estimate-bare = { $value } { $basis }
estimate-of-all = in { $trials } { $trials ->
        [one] trial
       *[other] trials
    }
estimate-of-some = in the { $counted } of { $trials } trials that counted
estimate-none = { $trials ->
        [0] no trials yet
       *[other] no trial has counted so far, out of { $trials }
    }
column-count = Count
column-fraction = Fraction
column-chance = Chance
column-simulated = Simulated
column-interval = 95% interval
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
convergence-title = How the estimate settles: { $figure }

## Checking answers

mark-exact = Right, exactly.
mark-rounded = Right, once rounded. Can you find the exact fraction too?
mark-too-rough = That is close, but rough. Give one more digit, or the fraction.
mark-missing-percent = Nearly: if you mean a percentage, add the % sign.
mark-wrong = Not quite. Try again.

## How many trials are enough

enough-no-trials = With no trials there is no estimate yet. The first few will jump about a lot.
enough-no-spread = This figure leaves nothing to chance here, so its estimate cannot stray.
enough-one-sided = This chance is so close to none or to all that every trial will almost surely end the same way. Only counting shows the difference.
enough-spread = After { $trials } { $trials ->
        [one] trial
       *[other] trials
    }, the estimate lands within ±{ $margin } of the exact value about 95 times in 100. To halve that, you need four times as many.
enough-precision = To be within ±{ $margin } just as surely, you need { $needed }.
enough-about = about { $trials } { $trials ->
        [one] trial
       *[other] trials
    }
enough-too-many = more than { $limit } trials
enough-race = The best choice is “{ $best }” and the runner-up is “{ $other }”. For the best to come out ahead 95 times in 100, you need { $needed }. { $now }
enough-race-settled = You have that many.
enough-race-open = With fewer, the wrong one often leads, and that is no contradiction.
enough-tie = “{ $best }” and “{ $other }” tie exactly. However long you play, luck alone decides which is ahead.
enough-no-rival = There is only one choice here, so there is no runner-up to tell it from.
enough-never = No number of trials gives the exact fraction. A simulation checks your answer; only counting proves it.
