cli-error = error: { $text }
cli-note = note: { $text }
cli-paste = Paste the text, and then press { $keys } on an empty line.
cli-finding = * { $title }. { $why }
cli-story = { $invitation } To open it, add this to the address of Kocka’s page: { $link }
cli-simulated = Trials: { $trials } (seed { $seed })

## Mistakes in a command

error-usage = { $complaint } For help, type: kocka --help
cli-usage-unknown-word = The command does not accept “{ $found }” here.
cli-usage-unknown-command = There is no command “{ $found }”.
cli-usage-suggestion = { $complaint } Did you mean { $name }?
cli-usage-no-command = After kocka, write what it should do, such as solve or judge.
cli-usage-missing = The command also needs { $what }.
cli-usage-repeated = The command has { $flag } more than once. Keep only one of them.
cli-usage-no-value = Write a value after { $flag }.
cli-usage-bad-value = The value of { $flag } cannot be “{ $found }”. { $expected }
cli-expected-choice = Choose one of these: { $choices }.
cli-expected-whole = Write a whole number from { $low } to { $high }.
cli-expected-seconds = Write a number of seconds from 0.001 to 86400, such as 2 or 0.5.
error-not-a-setting = “{ $found }” is not a parameter. Write the parameter’s name, an equals sign and its value, such as n=6.
error-only-for-files = --input and --loop are only for a Python file. Leave them out.
cli-library-games = You can also give a Python file, or one of these games of the library: { $games }.
cli-meant-flag = Did you mean the option --{ $name }?
error-go-fish-level = Go Fish has only one level. Leave out --level.

## What the operating system refuses

error-no-such-file = There is no file “{ $file }”. Check its name, and check which folder you are in.
error-cannot-read = Kocka cannot read “{ $file }”: { $cause }. Choose a text file that you are allowed to read.
error-cannot-write = Kocka cannot write the output: { $cause }. Check that there is room for it.
error-system = The operating system reported an error: { $cause }. Close some programs and try again.
error-cannot-listen = Kocka cannot accept connections at { $address }: { $cause }. Check the address, or choose another port with --port.
cli-cause-not-found = it was not found
cli-cause-not-a-command = the system does not know it as a command
cli-cause-not-allowed = the system does not allow it
cli-cause-folder = it is a folder
cli-cause-disk-full = the disk is full
cli-cause-port-in-use = another program is using this port
cli-cause-foreign-address = it is not an address of this computer

## Starting a program

error-cannot-run = Kocka cannot start “{ $program }”: { $cause }. { $advice }
cli-run-python = Write { $python } before the name of the file: kocka judge -- { $python } { $program }
cli-run-no-python = On this system, the command for Python is usually { $python }. If that does not work, install Python.
cli-run-compile = First compile it with g++ -O2 -o program { $program }, and then type: kocka judge -- { $here }program
cli-run-here = To run a program in this folder, write { $here }{ $program }
cli-run-unquoted = Write the command without quotation marks, like this: kocka judge -- { $python } robot.py
cli-run-check = After --, write the command just as you would run it yourself.
note-several-programs = The command names { $programs } programs, but the result is only for “{ $first }”. To judge them all, use kocka mark.

## The judge's report

cli-judge-failed = { $test }: { $verdict } ({ $place })
cli-judge-dialogue = The dialogue up to that round (< is the casino, > is your program):
cli-judge-status = The program ended with exit status { $status }. A program that ends normally has status 0.
cli-judge-signal = The system stopped the program with signal { $signal }. In C++, look for an index outside an array, or for a division by zero.
cli-judge-errors = The last lines of its error output:
cli-judge-repeat = To repeat this test, type:
cli-judge-points = Points: { $points } of { $most } (seed { $seed })
cli-judge-input = Input:
cli-judge-expected = The right output:
cli-judge-output = Your output:
cli-judge-fish-failed = The program failed test { $test } of { $tests }. This is the shortest test that it fails (seed { $seed }).
cli-judge-fish-passed = The program passed all { $tests } tests (seed { $seed }).

## Marking a class

note-no-sandbox = This command is no sandbox: your pupils’ programs run with your rights, so they could read or delete your files and use the network. The safer way is “Mark a class” on Kocka’s page.
cli-mark-done = Files marked: { $programs } (seed { $seed })
error-class-no-tool = Some programs are in { $language }, but this computer has none of these commands: { $names }. Install one of them, or use “Mark a class” on Kocka’s page, which needs nothing installed.
error-class-output-name = Kocka will not write over “{ $file }”, because that name ends like a program’s or a zip’s. After --csv or --notes, name a new file, such as marks.csv or notes.html.
error-class-cannot-save = Kocka cannot write “{ $file }”: { $cause }. Check its name and its folder, and close it if it is open in another program.
error-class-desk-lost = The judge was stopped while it was testing this program, so the program has no results.

## The parts of --help

cli-help-usage = Usage
cli-help-commands = Commands
cli-help-arguments = Arguments
cli-help-options = Options
cli-help-default = { $help } [default: { $value }]
cli-help-problems = Problems and their default parameters:
cli-help-examples =
    Examples:
      kocka solve input.txt
      kocka exact doors n=5 k=2
      kocka exact game.py sides=8
      kocka simulate dice --trials 1000000
      kocka judge -- { $python } robot.py
      kocka mark submissions.zip --csv marks.csv

    Exit status: 0 for success, 1 for a wrong or incomplete result, 2 for bad input or a bad command.

## Each command and flag in --help, as cli-help-COMMAND-FLAG

cli-help = A probability lab for school programming contests
cli-help-lang = The language of answers and messages [default: the system’s language]
cli-help-json = Print the result, or the error, as JSON
cli-help-help = Print help
cli-help-version = Print the version
cli-help-solve = Print the contest’s output for a Go Fish or casino input
cli-help-solve-file = The file to read [default: standard input]
cli-help-exact = Work out the exact chances of a problem, or of a game written in Python
cli-help-exact-problem = One of the problems below, a game of the library such as craps, or a Python file such as game.py
cli-help-exact-parameters = A parameter, such as n=8. The other parameters keep their default values
cli-help-exact-input = For a Python file: a line that input() reads. Give it once for each line
cli-help-exact-loop = For a Python file: the line of the loop that repeats the trial, or 0 if the whole program is one trial
cli-help-simulate = Run many trials and compare them with the exact chances
cli-help-simulate-problem = { cli-help-exact-problem }
cli-help-simulate-parameters = { cli-help-exact-parameters }
cli-help-simulate-input = { cli-help-exact-input }
cli-help-simulate-loop = { cli-help-exact-loop }
cli-help-simulate-trials = The number of trials [default: 10000]
cli-help-simulate-seed = The same seed gives the same trials, here and on the page [default: 1]
cli-help-simulate-threads = The number of threads. It changes only the speed [default: one for each core]
cli-help-generate = Print a random input that follows every rule
cli-help-generate-problem = The problem. Only go-fish is possible
cli-help-generate-seed = The same seed gives the same game [default: random]
cli-help-grade = Grade a casino transcript, or a Go Fish input with its output
cli-help-grade-file = { cli-help-solve-file }
cli-help-robot = Play the casino’s best strategy on standard input and output
cli-help-judge = Test your program on the casino’s levels or on Go Fish
cli-help-judge-game = Test only this game [default: A, B and C]
cli-help-judge-level = Test only this level, from 1 to 3
cli-help-judge-seed = The same seed gives the same tests [default: random]
cli-help-judge-time-limit = The seconds that your program has for each test [default: 2]
cli-help-judge-program = The command that runs your program, such as: { $python } robot.py
cli-help-mark = Judge a whole class’s programs. This is no sandbox, and the page is the safer way
cli-help-mark-paths = Files in Python or C++, folders, or a zip such as Moodle’s
cli-help-mark-game = { cli-help-judge-game }
cli-help-mark-seed = { cli-help-judge-seed }
cli-help-mark-csv = Also write the marks to this file, for a gradebook
cli-help-mark-notes = Also write a note for each pupil to this HTML file, for printing
cli-help-mark-time-limit = The seconds that a program has for each test [default: 2]
cli-help-mark-threads = How many programs run at once. It changes only the speed [default: one for each core]
cli-help-casino = Start a practice casino that players can connect to
cli-help-casino-host = The casino’s address. With 0.0.0.0, other computers in your network can connect
cli-help-casino-port = The casino’s port. With 0, Kocka chooses a free port
cli-help-casino-game = Play only this game, as in the contest, with no menu and no score
cli-help-casino-level = The level of that game, from 1 to 3 [default: 1]
cli-help-casino-rounds = The number of rounds in a game [default: 10, or 2000 with --game]
cli-help-casino-seed = With a seed, every player gets the same game [default: a new game each time]
cli-help-casino-idle-time = Disconnect a player who finishes no round in this many seconds
cli-help-casino-max-connections = The most players at one time
cli-help-casino-max-per-address = The most players at one time from one address
cli-help-relay = Start a relay, which connects the page to a casino
cli-help-relay-casino = The casino’s address and port, such as 127.0.0.1:9948
cli-help-relay-port = The page’s port. With 0, Kocka chooses a free port
cli-help-relay-site = The folder with the built page [default: beside this command, or ./dist]
