workshop-heading = Test your program
workshop-lead = Write the Python or C++ program that you would hand in, or open its file, and Kocka will judge it. The program runs in your browser, so you do not have to install anything.
workshop-no-python = Python and C++ cannot run in this copy of Kocka. To use the editor, open the Workshop on Kocka’s own site. Here you can test a program in any language by copy and paste.
workshop-game = Task
workshop-all-levels = Casino, all nine levels
workshop-language = Programming language
workshop-time-limit = Time limit

## Python

workshop-program = Your program in Python
workshop-starter = Back to the starter
workshop-editor-note = Your program is kept in this browser, and never goes into a link. Tab moves a line to the right, and Shift+Tab moves it back. To leave the editor by keyboard, press Esc and then Tab.
workshop-preview = You cannot edit the program in a preview. Each reader starts with this starter, and writes a program of their own.
workshop-differs = The contest allows 2 seconds for each game. Python runs more slowly here, so times will differ. Always print with flush=True, which sends each line at once.
workshop-judge = Judge my program
workshop-short-game = Or run one short game:
workshop-idle = The results will appear here. The first run downloads Python, which takes about 13 MB.
workshop-opening = Python is reading your file…
workshop-loading = Loading Python…
workshop-running = Your program is playing…
workshop-stopped = You stopped the program.
workshop-tried = The game is over. A short game earns no points.
workshop-points = Points: { $points } of { $most }
workshop-outdated = You have changed the program, so these results are out of date. Run it again.
error-python-not-loaded = The editor or Python could not be loaded. Check your connection.
workshop-try-by-hand = You can test your program by copy and paste below.
error-undecodable-program = Python cannot read this file, so nothing was changed. Save it as UTF-8 in your editor, and open it again. Python says: { $cause }

## Explanations

workshop-dialogue = The dialogue
workshop-dialogue-end = The dialogue up to that round
workshop-casino = casino
workshop-you = you
workshop-errors = Error messages (standard error)
workshop-expected = The right output
workshop-show-line = Go to line { $line }
workshop-limit-threads = This is a limit of the page: Python in a browser cannot start threads or other processes. Call your function directly.
workshop-limit-module = This is a limit of the page: Python in a browser does not have this module. Remove the lines that use it.
workshop-limit-package = Check the module’s name. Only Python’s own modules are available here, so packages such as numpy are missing.
workshop-limit-bits = This may be a limit of the page: Python in a browser has 32 bits, so a length, an index or an array’s item often cannot be larger than about 2 billion. Ordinary whole numbers have no such limit.
workshop-limit-depth = This may be a limit of the page: Python in a browser cannot go as deep into recursion, and with functools.cache only about 400 calls deep. Use a loop instead, or fill the cache starting from the small values.
workshop-limit-memory = Your program needed more memory than the 512 MB that this page allows.

## Copy and paste

workshop-by-hand = Any language, by copy and paste
workshop-paste-rules = Copy the input, run your program on it anywhere, such as in an online C++ editor, and paste back what it printed. This browser keeps each verdict.
workshop-level-rules = { workshop-paste-rules } To earn the point for a level, pass all { $games } of its tests.
workshop-live-rules = In game B the casino answers each of your picks, so you play a short game one round at a time. Start your program, give it the casino’s lines, and type here what it prints.
workshop-level = Level
workshop-test = Test { $test } of { $tests }
workshop-give = Give your program this input
workshop-copy-input = Copy the whole input
workshop-answer = Your program’s answer: { $what }
workshop-send = Send
workshop-restart = Start again
