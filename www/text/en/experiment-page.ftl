# The lab of a game written in Python, and the library's index. The page loads these when it first needs them.

## The editor

experiment-heading = Make your own game
experiment-lead = Write a game of chance in Python. As you type, Kocka works out its exact answer and simulates it.
program-code = Python code
program-untitled = A game of chance
program-example = Example
program-example-title = Two dice
program-example-rules = You throw two dice with { "{" }sides{ "}" } sides each, and add the two numbers.
program-example-sides = Sides of a die
program-indent-less = Move the line to the left
program-indent-more = Move the line to the right
program-empty = There is no code yet. Write a game, open a file, or press “{ program-example }”.
program-no-results = The results will appear here when the code has no error.
program-outdated = These results are old. They belong to the last version that worked.
program-own-values = Use the values in the code
program-how = How to write a game
program-how-trial = Write a function called trial that plays the game once. For luck, use randint, choice, shuffle or random from the module random.
program-how-results = Return True or False to get a chance, or a number to get its mean. Return a dict to ask several questions. Return None if this trial should not count.
program-how-sliders = Each parameter of trial becomes a slider. A comment after it can give a label and the slider’s ends, as in # Sides: 2..20.
program-how-words = The text between the three quotes at the top is the title and the rules. In it, { "{" }sides{ "}" } stands for the value of the parameter sides. A line such as “result: Number of throws” gives a result its name. A line that begins like “sides=6:” is a rule only for that value.
program-how-scripts = A program that prints its result works too, and so does a simulation with a loop of at least 1,000 trials.
program-how-keys = In the editor, Tab moves a line to the right. To leave the editor, press Esc and then Tab.
error-not-utf8-program = That file is not saved as UTF-8, so some of its letters cannot be read, and nothing was changed. Save it as UTF-8, or copy its text and paste it here.
error-unknown-game-name = The library has no game called “{ $found }”. Choose one of these: { $known }.
error-src-not-loaded = The file “{ $address }” could not be read. It must be on the same site as this page, and its name must end in .py.
error-src-in-link = A link cannot name a file with src. Only an element can. Put the program itself into the link with code.
error-engine-not-loaded = The part of Kocka that runs Python could not be downloaded. Check your connection, and try again.

## Scripts

program-one-trial = What is one trial?
program-loop-at = One pass of the loop in line { $line }{ $code }
program-no-loop = One run of the whole program
program-loop-automatic = Let Kocka choose
program-input = Input: one line for each call of input()
program-as-share = Read one counter as a share of another
program-share-part = This counter
program-share-whole = As a share of
error-no-input-page = The program calls input(), but line { $line } of the input is missing. Type it into the box for the input.
error-leaves-loop-page = A trial leaves the loop that repeats the trials, or starts it again. To end only this trial, write continue. If the whole program is one trial, choose that under “{ program-one-trial }”
note-one-trial-page = Kocka took the whole program as one trial. If the loop in line { $line } repeats the game, choose it under “{ program-one-trial }”
note-stopped-early-page = The simulation was slow, so it stopped early. The number of trials played is { $trials }. The buttons can play more trials.

## Figures and charts

program-result = Result
program-named = { $what }: { $name }
program-chance-of = Chance of “{ $outcome }”
program-increase-of = Mean increase of “{ $outcome }” in one trial
program-share = “{ $part }” as a share of “{ $whole }”
program-likeliest = { $count ->
        [one] The likeliest outcome is { $outcomes }.
       *[other] The likeliest outcomes are { $outcomes }.
    }
program-followed = Quantity in the charts, the table and the tree
program-axis = { $step ->
        [1] { $name }
       *[other] { $name } (one outcome in every { $step } is drawn)
    }
program-chart-likeliest = Chances of the likeliest results
program-chart-increase = Mean increase of each counter in one trial
program-chart-hint = Click a bar to see the paths that lead to it.
program-no-table = There is no table for this quantity. It is a single counter, or it has too many different outcomes.
program-curve = { $figure } — for each value of “{ $parameter }”
program-swept = Change along the axis:
program-curve-gaps = Some values have no point, because they have no exact answer or it would take too long to find.

## Questions

program-give-chance = Give the chance.
program-give-mean = Give the mean, which is the average over very many trials.
program-ask-chance = What is the chance that “{ $name }” is true?
program-ask-mean = What is the mean of “{ $name }”?
program-ask-result-chance = What is the chance that the game’s result is True?
program-ask-result-mean = What is the mean of the game’s result?
program-ask-increase = By how much does “{ $name }” grow in one trial, on average?
program-ask-figure = What is this value? { $figure }.

## One trial

program-draws = The draws of this trial:
program-trial-gave = This trial gave: { $results }.
program-trial-uncounted = This trial does not count.
program-trial-adds-nothing = This trial added nothing to any counter.
program-trial-unfinished = This trial did not end within the limit of steps.
program-show-path = Show its path in the tree

## The tree

tree-title = The probability tree
tree-lead = Each circle is a draw, which is one random choice in the game. Its branches show what can come up, and with what chance. Branches that lead to the same situation join. Click a grey circle to open it.
tree-stand-ins = In this game it only matters which drawn numbers are equal. So the numbers in the tree are only examples, and any other numbers would give the same chances.
tree-anything = anything
tree-other = any other
tree-below = below { $bound }
tree-above = above { $bound }
tree-to = go to { $node }
tree-end = end
tree-uncounted = does not count
tree-not-shown = not shown
tree-line = line { $line }
tree-node = Draw { $node } { $values }
tree-adds = { $name } += { $amount }
tree-adds-at = { $name }[{ $key }] += { $amount }
tree-appends = { $name }.append({ $item })
tree-legend-chosen = on a path to the chosen outcome
tree-legend-watched = the path of the last trial
tree-walk = +1: follow one trial
tree-no-path = The path of this trial cannot be marked in the tree.

## Paths and their sum

why-paths = Paths
why-paths-to = Show the paths to this outcome
why-choose = Choose an outcome…
why-draws = The draws on the path
why-product = Multiply their chances
why-then = { $first } → { $next }
why-repeated = { $drawn } ({ $times } times)
why-no-path = No path leads to this outcome, so its chance is:
why-long-paths = The paths to this outcome are too long to list. Together they give:
why-one-path = Only one path leads to this outcome. Multiply the chances along it:
why-all-paths = Multiply the chances along each path, and then add up the paths:
why-more-paths = Multiply the chances along each path, and then add up the paths. Only some of the paths are listed, so the last number of the sum is all the other paths together:
why-among-counted = Only some trials count, so divide the sum by the chance that a trial counts:
why-among-items = Divide the sum by the mean number of items that one trial adds to the list:
why-mean = To get the mean, multiply each outcome by its chance, and add up the products:
why-mean-of-many = To get the mean, multiply each outcome by its chance, and add up the products. The last number of the sum is the products of all the other outcomes together:
why-share = To get the share, divide the mean increase of “{ $part }” by the mean increase of “{ $whole }”:

## The library

library-lead = These are classic games of chance. Each one has an exact answer, a simulation and a few lines of Python that you can change.
library-all = All games
library-for-age = For age { $age }
library-from-age = from age { $age }
topic-dice = Dice
topic-surprises = Surprises
topic-games = Board games and casinos
topic-waiting = Waiting times
topic-coins = Coins and random walks
topic-cards = Cards and lotteries
topic-contest = The contest’s problems
