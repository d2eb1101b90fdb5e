# What can be wrong with a game written in Python. Each names the cause, and then says what to do.

## Reading the program

error-program-too-long = The program has { $size } bytes, and Kocka reads at most { $limit }. Keep only the game itself.
error-nested-too-deep = Brackets, blocks or operators are nested more than { $limit } deep here. Split the work into several shorter lines.
error-python-syntax = Python cannot read the program here. Look for a missing comma, bracket or operator in this line or in the one before it.
error-python-character = Python does not know the character “{ $found }” ({ $code }). It may come from a word processor. Delete it, and type it again on the keyboard.
error-python-2-print = This is how Python 2 wrote print. Put what it prints in brackets, like this: print("Hello")
error-python-indentation = The indentation is wrong here. After a line that ends with a colon, move the lines that belong to it four spaces to the right, and keep them level.
error-python-open-text = A text begins here, but has no closing quotation mark. Add one at its end.
error-python-escape = Kocka cannot read this code for a character. Write the character itself, or its number, such as \u2660. For a backslash, write two.
error-python-open-bracket = A bracket is still open here. Add the closing bracket, or a missing comma, in this line or in an earlier one.
error-python-single-equals = One equals sign sets a variable. To compare two values, write two: ==
error-python-colon = This line must end with a colon. Add one.
error-python-decimal-comma = Python reads this as two numbers. { $advice }
experiment-decimal-comma = If { $found } is one decimal number, write it with a point: { $number }
error-outside-loop = break and continue work only inside a loop. Check the indentation of this line.
error-outside-function = return works only inside a function. Check the indentation of this line, or use print.

## What is outside the language

error-no-class = Kocka has no classes, and no objects with attributes. Keep the values in variables, tuples or a dict, and write ordinary functions.
error-no-try = Kocka has no try and except. Test for the special case with if.
error-no-match = Kocka has no match. Write the cases with if, elif and else.
error-no-yield = Kocka has no yield. Collect the items in a list, and return the list.
error-no-decorator = Kocka has no decorators and no async. Leave that part out.
error-no-stars = Kocka has no *args and no **. Name each parameter, or pass one list or dict.
error-no-files = A program in Kocka cannot open files or use with. Write the data into the program, and print or return the result.
error-no-eval = Kocka has no { $name }. To read a whole number, write int(input()). To read a word, write input().
error-python-2-range = xrange belongs to Python 2. Write range.
error-not-in-language = Kocka does not have this part of Python. Write it with numbers, texts, lists, sets, dicts, loops and functions.
error-foreign-module = Kocka does not have “{ $name }”, so a trial cannot use it. { $advice }
experiment-advice-members = Check its spelling. From the module { $module }, Kocka has only these: { $known }.
experiment-advice-modules = Leave it out, or write this part in plain Python. The modules that Kocka has are random, math, collections and fractions.

## Errors while it runs

error-unknown-name = The name “{ $name }” has no value here. { $advice }
experiment-advice-capital = Python writes it with a capital letter: { $name }
experiment-advice-set = Check its spelling, and set it before this line. If it is changed by a function that did not make it, that function needs the line “global { $name }”.
error-not-imported = The name “{ $name }” has no value here. Add the line “{ $line }” at the top of the program.
error-no-attribute = Kocka does not know “{ $name }” for a value of the type { $owner }. Check its spelling, and what stands before the dot.
error-not-callable = A value of the type { $found } cannot be called like a function. Check that no variable has taken the name of a function.
error-wrong-arguments = The arguments do not fit { $function }({ $parameters }). Check their number and their names.
error-wrong-type = { $function } cannot work with a value of the type { $found }. Convert the value first, for example with int() or list().
error-wrong-value = { $function } cannot work with the value { $found }. Test for this case with if before this line.
error-wrong-operands = The operator { $operator } cannot combine the types { $left } and { $right }. Convert one of the values, for example with int() or str().
error-division-by-zero = The program divides by zero. Test the divisor with if before this line.
error-unreadable-number = { $function }() cannot read “{ $found }” as a number. Check the text, or the input that it comes from.
error-wrong-format = The format “{ $found }” does not fit its values. Check the number of values, and the letter that each is written with.
error-not-iterable = A value of the type { $found } has no items to go through. To repeat something n times, write range(n).
error-not-indexable = A value of the type { $found } has no items to pick with square brackets. Use a list, a tuple, a text or a dict.
error-unchangeable = The items of a value of the type { $found } cannot be changed. Use a list or a dict.
error-wrong-index = An index must be a whole number, and this one is of the type { $found }. To divide whole numbers, write //.
error-index-out-of-range = There is no item with the index { $index }, because the number of items is { $length }. The first item has the index 0.
error-missing-key = The dict has no key { $key }. Test for it with in, or read it with get.
error-missing-item = The item { $item } is not there. Test for it with in before this line.
error-wrong-key = A value of the type { $found } cannot be a key of a dict or an item of a set. Use a tuple.
error-nothing-to-take = { $function } has nothing to take from, because the list or the range is empty. Check it before this line.
error-sample-too-large = sample cannot take { $count } out of { $size }. Take fewer items, or use choices, which may repeat them.
error-wrong-weights = The weights do not fit. Give one for each item. None may be negative, and at least one must be above zero.
error-cannot-unpack = The number of values is { $found }, but the number of places for them is { $wanted }. Make the two agree.
error-changed-size = A dict or a set has changed its size while a loop went through it. Go through a copy, such as list(items).
error-assertion = The condition of this assert is false. Correct the program or the condition.
error-raised = The program raises an error here. Check the condition that leads to it.
error-no-input = The program calls input(), but line { $line } of the input is missing. Give each line with --input, such as --input 6.
error-not-an-outcome = A value of the type { $found } cannot be a result. Return True or False, a number, a word or a tuple. To call a function, write brackets after its name.

## Limits

error-number-too-large = A number here has more than { $limit } digits. Use smaller numbers.
error-too-long = A list, a set, a dict or a text here is longer than { $limit }. Keep only what the game needs.
error-too-much-memory = The program needs more than { $limit } MB of memory here. Keep only what the game needs.
error-values-too-deep = Lists or other values lie more than { $limit } deep inside each other here, or one contains itself. Use a flat list.
error-calls-too-deep = Calls go more than { $limit } deep here. Check that the recursion ends, or write it as a loop.
error-never-ends = This goes on for too long before the first trial. The limit is { $limit } steps. Check the condition that should end it.
error-too-many-questions = A trial may answer at most { $limit } questions. Return one value, and Kocka shows the chance of each of its outcomes.

## Scripts

error-carried-over = One trial changes “{ $name }”, and the next trial starts from that, so the trials are not independent. If “{ $name }” belongs to the game, set it anew at the start of each trial. If it collects the results, only add to it inside the loop, and work out any record after the loop.
error-reads-index = The trial uses its own number, “{ $name }”, so the trials are not all alike. Leave “{ $name }” out of this line.
error-draw-before-loop = “{ $name }” depends on a draw that comes before the loop, so all the trials would share that draw. Move the draw inside the loop.
error-leaves-loop = A trial leaves the loop that repeats the trials, or starts it again. To end only this trial, write continue. If the whole program is one trial, add --loop 0.
error-no-such-loop = Line { $line } does not begin with for or while. Give the line of such a loop, or 0 to make the whole program one trial. A for inside brackets cannot repeat the trials, so write it as an ordinary loop.
error-loop-not-reached = The program ends without going through the loop in line { $line }. Choose another loop, or check the input.

## Parameters

error-no-parameters = The program has no parameters, so “{ $name }” cannot be set. Write the game as a function with default values, such as def trial(sides=6).
error-parameter-must-be-whole = “{ $name }” must be a whole number, so “{ $found }” is not allowed. To allow decimals, give it a default value with a decimal point.
