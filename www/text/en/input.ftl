# $what and $last are noun phrases in the nominative, such as "the number of rounds".

error-empty-input = There is nothing to read. Paste the input of Go Fish or of a casino game.
error-no-data = Expected a line that starts with a number or holds a game’s letter (A, B or C), but found only text, starting with “{ $found }”. Paste the input from the statement.
error-text-too-long = The text is longer than the limit of { $megabytes } MB. Use a shorter one.
error-not-a-number = Expected { $what }, but found “{ $found }”. Write a whole number here, or delete this text.
error-out-of-range = Expected { $what }, from { $low } to { $high }, but found { $found }. Correct it, or check that no number before it is missing.
error-ambiguous-number = Expected { $what }, but “{ $found }” could be one number or several. Write { $joined } for one, or put each on its own line.
error-missing-number = Expected { $what }, but the text ends here. Add the missing numbers.
error-left-over = Expected nothing after { $last }, but found “{ $found }”. Delete the rest or correct the count. If it is the answer, put the line “Output:” above it.
error-several-answers = Expected one number, but found “{ $found }”. Give one answer at a time.
