workshop-title = Workshop
workshop-heading = Test your program
workshop-lead = Write the Python program that you would hand in, or open its file, and have it judged. It runs in your browser, with nothing to install.
workshop-no-python = Python cannot run in this copy of Kocka. The editor is in the Workshop of Kocka’s own site, when you open that at its web address. Here you can test a program in any language by copy and paste.
workshop-game = Task
workshop-all-levels = Casino, all nine levels
workshop-time-limit = Time limit

## Python

workshop-program = Your program in Python
workshop-starter = Back to the starter
workshop-undo = Undo
workshop-editor-note = Your draft is kept in this browser and never goes into a link. Ctrl+] indents and Ctrl+[ unindents.
workshop-differs = Timing and flushing can differ from the contest’s judge. It allows 2 s a game, and Python is slower here. Always print with flush=True.
workshop-judge = Judge my program
workshop-short-game = Or run one short game:
workshop-idle = The verdicts will appear here. The first run downloads Python, about 13 MB.
workshop-loading = Loading Python…
workshop-running = Your program is playing…
workshop-stopped = Stopped.
workshop-tried = The game is over. A short game earns no points.
workshop-points = Points: { $points } of { $most }
workshop-not-loaded = The editor or Python could not be loaded. Check the connection and reload the page, or test your program by copy and paste below.
workshop-not-kept = This browser does not let Kocka keep your draft. Download it before you leave.
workshop-not-python = This file looks like C or C++, and only Python runs here. Test it by copy and paste below.

## Explanations

workshop-dialogue = The dialogue
workshop-dialogue-end = The dialogue up to that round
workshop-casino = casino
workshop-you = you
workshop-errors = Standard error
workshop-expected = The right output
workshop-show-line = Go to line { $line }

## Copy and paste

workshop-by-hand = Any language, by copy and paste
workshop-paste-rules = Copy the input, run your program on it anywhere, such as in an online C++ editor, and paste back what it printed.
workshop-level-rules = { workshop-paste-rules } A level’s point takes all { $games } of its tests.
workshop-live-rules = In game B the casino answers your picks, so you play a short game round by round. Start your program, give it the casino’s lines, and type here what it prints.
workshop-level = Level
workshop-test = Test { $test } of { $tests }
workshop-give = Give your program this input
workshop-copy-input = Copy the whole input
workshop-answer = Your program’s answer: { $what }
workshop-send = Send
workshop-restart = Start again
