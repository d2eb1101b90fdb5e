cli-error = error: { $text }
cli-note = note: { $text }
cli-paste = Paste the text, then press { $keys } on an empty line.
cli-finding = * { $title }. { $why }

error-usage = The command is not right: { $complaint }. See kocka --help.
error-not-a-setting = Expected a parameter as name=value, such as n=6, but found “{ $found }”. Write its name and an equals sign before the value.
error-no-such-file = There is no file “{ $file }”. Check its name and the folder that you are in.
error-cannot-read = Cannot read “{ $file }”: { $cause }. Give a text file that you are allowed to read.
error-cannot-write = Cannot write the output: { $cause }. Check that there is room for it.
error-system = The operating system refused: { $cause }. Close some programs and try again.
error-cannot-listen = Cannot listen on { $address }: { $cause }. Check the address, or choose another port with --port.
error-go-fish-level = Go Fish has only one level. Leave out --level.
error-cannot-run = Cannot start “{ $program }”: { $cause }. { $advice }

cli-simulated = Games played: { $trials } (seed { $seed })

## judge

cli-run-python = Put Python before it: kocka judge -- python3 { $program }
cli-run-compile = Compile it first, with g++ -O2 -o program { $program }, and judge ./program.
cli-run-here = To run a program in this folder, write ./{ $program }
cli-run-unquoted = Write the command without quotes around it, as in: kocka judge -- python3 robot.py
cli-run-check = After --, write the command just as you would run it yourself.
cli-judge-failed = { $test }: { $verdict } ({ $place })
cli-judge-dialogue = The dialogue’s last lines (< casino, > your program):
cli-judge-status = The program ended with: { $status }
cli-judge-errors = The end of its standard error:
cli-judge-repeat = To repeat this:
cli-judge-points = Points: { $points } of { $most } (seed { $seed })
cli-judge-input = Input:
cli-judge-expected = The right output:
cli-judge-output = Your output:
cli-judge-fish-failed = Failed test { $test } of { $tests }, the shortest that fails (seed { $seed })
cli-judge-fish-passed = Passed all { $tests } tests (seed { $seed })
