## Panels

rules = Rules
controls = Controls
answer = Answer
chart = Chart
simulation = Simulation
table = Table
why = Why?
exercises = Exercises
convergence = Watch the estimate settle
enough = How many trials are enough?
to-program = From the maths to a program

## Answer and controls

counting = Working it out…
reset-parameters = Back to the usual values
counted = { $counted } counted
figure = Figure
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

## Charts and tables

legend-played = simulated, with its 95% interval
chart-hint = Click the chart to see what it counts.
chart-values = Values as a table
convergence-legend = The straight line is the exact value, and the wandering one the estimate. At any one number of trials it is inside the band about 95 times in 100, so now and then it slips out.
after-reveal = This appears once you reveal the answer.
column-cases = Cases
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
commit = Lock it in
check = Check
give-up = Show the answer
reveal = Reveal the answer
you-predicted = You said { $typed }.
now-simulate = Play some trials and see whether they agree, then reveal the answer.
exact-answer = The exact answer: { $answer }.
well-done = Well done!
not-this-time = Not this time.
see-why = “Why?” below explains it.
error-not-a-chance = A chance lies between 0 and 1. If you mean a percentage, add the % sign.
from-contest = From the contest
try-exercise = Try it

## Programs

starters = Start from:
test-in-workshop = Test it in the workshop
show-hint = Show hint { $number } of { $hints }
show-solutions = Show the model solutions
formula = Formula
