## Panels

rules = Rules
controls = Controls
answer = Answer
chart = Chart
simulation = Simulation
table = Table
why = Why?
exercises = Exercises
convergence = Watch the estimate improve
enough = How many trials are enough?
lab-to-story = Play the story
to-program = From the maths to a program

## Answer and controls

counting = Working it out…
reset-parameters = Back to the usual values
counted = trials counted: { $counted }
figure = Quantity
precision = Precision
best = best

## Simulation

trials-played = { $trials ->
        [0] No trials yet
        [one] 1 trial
       *[other] { $trials } trials
    }
keep-going = Keep going
stop = Stop
reset-trials = Reset
reseed = New seed
seed = Seed
seed-meaning = The seed is a number that decides the luck. The same seed always gives the same trials.
earlier-run = Bring back the earlier trials ({ $trials })

## Charts and tables

chart-hint = Click the chart to see which outcomes it counts.
chart-values = Values as a table
convergence-legend = The straight line is the exact value. The jagged line is the estimate. At each point the estimate has about a 95% chance of being in the shaded band, so it will sometimes be outside.
after-reveal = This will appear when you reveal the answer.
column-cases = Outcomes
show-cases = Show
ways = { $ways } { $ways ->
        [one] way
       *[other] ways
    }
exporting = Writing the file…
copy-as = Copy as
plain-text = Text

## Predictions and exercises

predict-first = Predict first
exercise = Exercise
your-guess = Your guess
your-answer = Your answer, such as 2/7, 0.29 or 29%
your-amount = Your answer, such as 3, 7/2 or 3.5
commit = Confirm
check = Check
give-up = Show the answer
reveal = Reveal the answer
try-again = Try again
earlier-answer = Bring back my earlier answer
you-predicted = You said { $typed }.
now-simulate = Play some trials, and see whether they agree with you. Then reveal the answer.
exact-answer = The exact answer is { $answer }.
well-done = Well done!
not-this-time = That is not the answer.
see-why = Open “Why?” below to see the reason.
error-not-a-chance = A chance is a number from 0 to 1. If you mean a percentage, add the % sign.
error-no-answer = Type your answer first.
from-contest = From the contest
try-exercise = Try it

## Programs

starters = Begin with a starter program:
test-in-workshop = Test it in the Workshop
show-hint = Show tip { $number } of { $hints }
show-solutions = Show the model solutions
solutions-question = You learn the most from a program that you wrote yourself. Once you have seen a solution, you cannot find it on your own. Do you want to see it now?
solutions-yes = Yes, show the solutions
formula = Formula
