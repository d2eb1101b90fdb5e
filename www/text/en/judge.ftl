## Verdicts

casino-verdict-passed = passed
casino-verdict-too-few-hits = too few hits
casino-verdict-weak-guesses = weak guesses
casino-verdict-wrong-answer = wrong answer
casino-verdict-time-limit = time limit
casino-verdict-crashed = crashed
casino-verdict-bad-output = bad output
casino-verdict-compile-error = does not compile
casino-verdict-not-a-program = not a program

## A game that was played to its end

casino-hits-and-mark = { $mark ->
        [0] Hits: { $hits }. In such a short game the hits depend too much on luck, so they do not count.
       *[other] Hits: { $hits }. To pass, you need at least { $mark }.
    }
casino-averages = On average your guesses would be right { $expected } times, and the best guesses { $best } times.
casino-why-passed = { casino-hits-and-mark } { casino-averages }
casino-why-too-few-hits = { casino-hits-and-mark } { casino-averages }
casino-why-weak-guesses = { casino-averages } To pass, your average must be at least { $percent }% of the best average. Lucky hits do not change this.
casino-report-place = { $parameters }; round { $round }
casino-report-first-weak = The first weak guess was in round { $round }: { $reason }.

## Bad output

error-output-not-a-number = The casino expected { $what }, but the program printed “{ $found }”. Print only whole numbers, with no other text. { casino-input-prints } For test prints, use print(…, file=sys.stderr) in Python, or cerr in C++. The casino does not see those.
casino-input-prints = Python also prints any text inside input(…), so leave those brackets empty.
error-output-decimal = The casino expected { $what }, but the program printed “{ $found }”, with a decimal point. Print a whole number without one. In Python, divide with // instead of /.
error-no-such-door = The casino expected { $what }, but the program printed { $found }. The doors have the numbers 1 to { $doors }. { $found ->
        [0] There is no door 0, so count the doors from 1.
       *[other] If this number was not meant as a door, remove the extra print.
    }
error-output-after-end = The program printed too much: “{ $found }” came after the last round. The likely cause is an extra print, such as one left from testing, because the casino takes every number as an answer. If there is no extra print, check how many times your loop runs.
error-text-after-end = The program printed “{ $found }” after the last round. It must print nothing more and end. { casino-input-prints }
casino-report-extra-print = The very first number that the program printed was { $value }, which is also the value of { $name }. Check whether it prints { $name }.
casino-why-stopped-early = The output ended while the casino was still waiting for { $what }. Print an answer in every round.
casino-why-joined = The program printed only one long number, so its answers are probably joined together. End each answer with a line break.

## Crashes

casino-why-crashed = The program stopped with an error while the casino was waiting for { $what }.
casino-why-crashed-at-end = The program answered every round, but then stopped with an error. It must end normally after the last round. In C++, main must return 0.
python-end-of-input = EOFError means that the program tried to read a line after the input had ended. Check how many times it calls input().
python-misread-line = This ValueError usually means that a line of the input is not what the program expects. Check the order of the lines, and how many numbers each line has.
python-no-such-item = This error means that the program asked a list or a dictionary for an item that is not there. Remember that the positions in a list start at 0.
python-unknown-name = NameError means that Python does not know this name. Check its spelling, and give it a value before you use it.
python-indentation = This error means that a line has the wrong indentation. All lines of one block must start with the same number of spaces.
python-syntax = SyntaxError means that Python cannot read this line. Look for a missing colon, bracket or quotation mark, here or in the line above.
python-odd-character = This line has a character that Python does not allow, such as a curly quotation mark or a special space that looks like a normal one. They often come with code copied from a document. Type the line again yourself.

## Time limits

casino-how-to-flush = To send an answer at once, use print(…, flush=True) in Python, or endl in C++. After printf, call fflush(stdout).
casino-why-endless = The program was still running when its time ran out, and the casino was waiting for { $what }. Look for an endless loop, or for a calculation that takes too long.
casino-why-slow = { casino-why-endless } Work out the best guesses only once, before the first round.
casino-why-both-wait = The program was waiting for input, while the casino was waiting for { $what }. Either the program printed its answer but did not send it, or it reads a line that the casino has not sent yet. { casino-how-to-flush }
casino-why-no-line-break = The program printed “{ $found }” with no line break after it, so the casino is still waiting for { $what }. Print each answer alone on a line, and end that line.
casino-why-silent = Time ran out while the casino was waiting for { $what }. The program may be too slow, or in an endless loop. Or it may be waiting for input before it has sent its answer. { casino-how-to-flush }
casino-why-no-exit = The program answered every round, but did not end in time. It must end after the last round.
