## Frame

views = Views
language = Language
theme = Theme
theme-auto = Auto
theme-light = Light
theme-dark = Dark
for-teachers = For teachers:
example-lesson = A 45-minute lesson
offline-file = Kocka in one offline file
privacy = Kocka works in your browser and tracks nobody.
open-in-kocka = Open in Kocka
back = Back
error-broken-link = Part of this link was skipped. { $reason }
error-unknown-view = There is no view called “{ $found }”.
error-link-too-long = A link may carry at most { $limit } bytes of input.
error-worker-failed = The calculation stopped, probably for lack of memory. Try smaller values, or reload the page.
error-unreadable-file = The file could not be read. Choose it again, or paste its text.

## Common controls

copy = Copy
copied = Copied
copy-failed = The browser did not allow copying. Select the text and copy it yourself.
copy-whole = Copy all the digits
clear = Clear
close = Close
print = Print
previous = Back
next = Next
page = Page
page-number = Page { $page }
page-of = Page { $page } of { $pages }
open-file = Open a file…
text-excerpt = This text is long, so only its start is shown. All of it is used.

## Paste box

solve-title = Paste input
solve-heading = Paste a contest input
solve-lead = Kocka recognises the casino and Go Fish, and answers as you type. No input at hand? Try a sample.
input = Input
output = Output
samples = Samples:
generate-game = Make up a Go Fish game
not-in-link = This input is too long to go into the link.
output-empty = The answer will appear here.
output-none = No answer yet: see the message below.
output-hidden = Predict the moves below to see the output.
output-excerpt = Only the start is shown. “Copy” takes all of it.
show-place = Show me where
grade-this = Grade the guesses
open-lab = Explore it: { $lab }
or-explore = Or explore a problem

## A game of Go Fish

whole-game = Replay a whole game
whole-game-rules = The player on turn asks another for a rank. If he gets cards, or draws that very rank, he asks again; otherwise the turn passes to the player he asked. Four of a rank make a poker and are set aside.
replay = Replay
replay-position = { $moves ->
        [0] The deal
       *[other] Move { $moves } of { $last }
    }
player = Player { $player }
on-turn = on turn
pokers = Pokers ({ $count }):
deck = Deck, top first
find-mistake = Find my mistake
your-output = What your program printed
find-mistake-hint = Paste your output for this game. If it is wrong, Kocka looks for the usual mistake that gives it.
show-move = Show that move
show-replay = Go to the replay
