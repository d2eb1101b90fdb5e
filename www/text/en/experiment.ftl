# Games written in Python. The engine brings these messages itself, so the page's first view does not load them.

## Figures

experiment-script = One trial is one pass of the loop in line { $line }. If the whole program is one trial, add --loop 0.
experiment-first-run = The figures are for the first time that this loop runs, with { $values }.
experiment-other-loops = Other loops draw too. To choose one, give its line after --loop: { $lines }.
experiment-program = One trial is one run of the whole program, and its result is what the program prints.
experiment-counted = The figures are only about the trials that count. The chance that a trial counts is { $chance }.
experiment-chance = Chance
experiment-mean = Mean
experiment-increase = Mean increase in one trial
experiment-mean-key = Mean of the outcomes
experiment-likeliest = Likeliest outcome
experiment-estimate = Simulated: { $value } (95% confidence interval: { $interval }; trials counted: { $counted })
experiment-between = between { $low } and { $high }
experiment-unknown = not known exactly
experiment-outcome = Outcome
experiment-others = All others
experiment-nothing = (no text)
experiment-exactly = about { $rounded }, and exactly { $exact }

## Notes

note-seed-ignored = Kocka ignores seed(), because it looks at all the ways in which the draws can fall. Its simulation has a seed of its own.
note-prints-nothing = The program prints nothing, so it has no result. Print the result, or write a function called trial that returns it.
note-prints-words = The program prints words with its number, so its results are texts and have no mean. To get the mean, print only the number.
note-decimal-comma = Python reads a comma as the end of a number. { $advice }
note-one-trial = Kocka took the whole program as one trial. If the loop in line { $line } repeats the game, add --loop { $line }.
note-no-questions = The loop has no result, because it has no variable that it only adds to. It prints nothing, or only lines that show how far the loop has got, which Kocka leaves out. Count the results inside the loop, for example with wins += 1.
note-trial-needs-defaults = Kocka cannot call trial, because one of its parameters has no default value. Give each parameter one, as in def trial(sides=6).
note-trial-not-used = The program draws outside the function trial too, so Kocka runs the whole program. To use only trial, move the other lines under this line: if __name__ == "__main__":
note-only-true = The trials return only True or None, and None does not count. Check whether return False is missing.
note-nothing-counts = Every trial returns None, so no trial counts. Check that trial returns its result with return.
note-endless = With a chance of { $chance }, a trial goes on here for ever. Such trials count, but they have no outcome, so no mean can be given.
note-always-endless = Every trial goes on here for ever. Check the condition that should end it.
note-outcomes-not-listed = Not all outcomes of “{ $name }” can be listed. There are too many, or they have neither a smallest nor a largest one.
note-inexact = There is no exact answer, because this uses a number that is not a fraction, or does more with random() than compare it with an exact number. The game can still be simulated. For a random whole number, use randint.
note-draw-too-wide = There is no exact answer, because this draw alone has more than { $limit } cases. The game can still be simulated. For an exact answer, draw from fewer numbers.
note-too-much-work = There is no exact answer, because this goes on for too long, and perhaps for ever. Check the condition that should end it.
note-past-a-limit = There is no exact answer, because a few trials go past a limit here. { $cause }
note-too-many-cases = There is no exact answer, because this draw leads to too many different cases. The game can still be simulated. { $advice }
experiment-advice-collection = The cases differ most in “{ $name }”. Keep only what the rest of the game needs, such as a count or the last throw.
experiment-advice-number = The cases differ most in “{ $name }”. If it is a counter, only add to it, compare it with fixed numbers, and return it. Otherwise, give it fewer possible values.
experiment-advice-printed = The cases differ most in what the program prints, because all of that is its result. Print only once, at the end.
experiment-advice-smaller = Try smaller numbers, or fewer draws in one trial.
note-unfinished = Some trials did not end here within the limit of { $limit } steps, or used up the work or the calls that one trial may take. Their number is { $unfinished } out of { $trials }. They stay in the total of a chance, but a mean of results leaves them out.
note-stopped-early = The simulation was slow, so it stopped early. The number of trials played is { $trials }. To play more, give the number of trials yourself.
note-stopped-unfinished = The simulation stopped early, because not one trial had ended. The number of trials played is { $trials }.

## The draws that lead to an error

experiment-draws = This happens after these draws: { $draws }.
experiment-last-draws = This happens after many draws, of which the last are these: { $draws }.
experiment-draws-at = { $values } (line { $line })
experiment-said = The program says: “{ $text }”.
