## Frame

views = Views
menu = Menu
menu-labs = Labs
menu-more = Play and write
start = Start
projector = Show on a projector
leave-projector = Leave the projector view
language = Language
theme = Theme
theme-auto = Auto
theme-light = Light
theme-dark = Dark
for-teachers = For teachers:
example-lesson = A 45-minute lesson
offline-file = Kocka in one offline file
privacy = Kocka tracks nobody. It keeps your work in this browser only.
forget = Forget everything here
forget-embed = Forget my work
forgotten = Your work has been removed from this browser. You can undo this until you move on or reload.
licences = Licences
open-in-kocka = Open in Kocka
back = Back
error-broken-link = Kocka skipped a part of this link. { $reason }
error-unknown-view = There is no view called “{ $found }”.
error-link-too-long = A link can hold at most { $limit } bytes of input.
error-worker-failed = The calculation ran out of memory. Close some other tabs, or try smaller numbers.
error-view-not-loaded = A part of this view could not be downloaded. Check your connection, and try again.
error-newer-link = This link has format { $format }, which needs a newer Kocka. Some parts of it may be missing or different.
view-loading = Loading…
error-own-fault = The calculation stopped because of a fault in Kocka. You did nothing wrong, so try other numbers. The fault is: { $cause }
error-language-not-loaded = That language could not be downloaded, so the page stays in this language. Check your connection, and choose it again.
error-not-kept = This browser does not let Kocka keep your work. Save it as a file before you leave the page.
error-unreadable-file = The file could not be read. Choose it again, or paste its text.
error-empty-file = That file is empty, so nothing was changed.
error-not-a-text-file = That file is not plain text, so nothing was changed. Open it in its own program, copy the text, and paste it here.

## Common controls

copy = Copy
copied = Copied
copy-failed = The browser did not allow copying. Select the text and copy it yourself.
copy-whole = Copy all the digits
clear = Clear
close = Close
undo = Undo
redo = Redo
print = Print
previous = Back
next = Next
page = Page
page-number = Page { $page }
page-of = Page { $page } of { $pages }
open-file = Open a file…
save-file = Save as a file
text-excerpt = This text is long, so the box shows only a part of it. Kocka uses the whole text.
text-from-line = Show from line

## The start view

start-heading = Can you beat the doors?
start-why = Should you stay or switch? Find out
start-problems = Five games, and the maths behind them
start-own-game = Make your own game
start-teachers = For teachers
start-teachers-lead = Each lesson takes 45 minutes and has notes for you. You can also show any story or lab on a projector, or put it in your own materials with “Share or embed this”.
start-make-worksheet = Make a worksheet
start-make-lesson = Put together your own lesson
class-title = Mark a class
start-make-class = Mark a class’s programs
workshop-title = Workshop
example-lesson-casino = Lesson: How to beat the casino
example-lesson-waiting = Lesson: How long must you wait?
example-lesson-own-game = Lesson: Make your own game

## Paste box

solve-title = Paste input
solve-heading = Paste a contest input
solve-lead = Kocka recognises inputs for the casino and for Go Fish, and answers as you type. If you have no input, try a sample. You can also paste a game written in Python.
input = Input
output = Output
samples = Samples:
generate-game = Make up a Go Fish game
not-in-link = This input is too long for a link. It is kept in this browser, but a link that you share will not contain it.
output-empty = The answer will appear here.
output-none = There is no answer yet. The message below says why.
output-hidden = Predict the moves below to see the output.
output-excerpt = Only the start is shown here. When you copy or save it, you get the whole text.
show-place = Show me where
grade-this = Grade the guesses
open-lab = Explore this game: { $lab }
pasted-python = This text is a Python program, and not a contest input. If it plays a game of chance, Kocka can give its exact answer. If it solves a contest problem, the Workshop can test it.
open-as-experiment = Open it as a game

## The ways to games written in Python

experiment-title = Your game
experiment-teaser = Write a game in a few lines of Python, and get its exact answer.
library-title = Library
library-teaser = Birthdays, craps, Ludo and many more classic games of chance.
change-game = Change this game
add-to-worksheet = Add it to a worksheet or quiz

## A game of Go Fish

whole-game = Replay a whole game
whole-game-rules = A player asks another player for cards of one rank, which is the number on the card. If he gets some, he asks again. If not, he draws a card from the deck. If that card has the rank that he asked for, he also asks again. Otherwise it is the other player’s turn. Four cards of one rank are called four of a kind, and are put aside.
replay = Replay
replay-position = { $moves ->
        [0] The deal
       *[other] Move { $moves } of { $last }
    }
player = Player { $player }
on-turn = plays next
pokers = Fours of a kind ({ $count }):
deck = Deck, from the top card
find-mistake = Find my mistake
your-output = What your program printed
find-mistake-hint = Paste what your program printed for this game. If it is wrong, Kocka looks for common mistakes that would give the same output.
show-move = Show that move
show-replay = Go to the replay
