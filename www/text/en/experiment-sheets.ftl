# Worksheets and Moodle quizzes from games written in Python. They are for teachers, but for what Moodle shows.

sheet-heading = Worksheets and quizzes
sheet-lead = Choose the questions, and the values that each parameter may take. Write a span as 3..6, or list the values as 2 | 4 | 8. Each choice of values makes one variant.
sheet-game = Another game
sheet-add = Add a question
sheet-own-game = To ask about a game of your own, open it and press “Add it to a worksheet or quiz”.
sheet-ask = Ask for
sheet-variants = Variants and their answers ({ $variants })
sheet-left-out = left out:
sheet-unlike = To make the variants about equally hard, Kocka keeps the largest group whose answers have denominators of a similar length, and drops a chance of 0 or 1. The number of variants left out is { $variants }.
sheet-keep-all = Keep the easier and the harder variants too
sheet-unknown = Some choices of values give an error or no exact answer. The number of choices left out for this reason is { $variants }.
sheet-sampled = A question has at most { $limit } variants. If there are more, the seed chooses among them.
sheet-input = The program’s input is: { $input }.
sheet-values = The game is played with these values: { $values }.
sheet-call = One game is one call of trial({ $arguments }).
sheet-no-rules = This game has no rules in words, so the sheets show its code. To give it rules, write a title and the rules between three quotes at the top of the code, and add the game again.
sheet-not-ready = The sheets will appear here when there is at least one question, and no question has an error.
error-not-a-span = “{ $found }” cannot be read as the values of “{ $name }”. Write one number, a span such as 3..6, or a list such as 2 | 4 | 8.
error-empty-span = “{ $name }” has no values yet. Write one value, a span such as 3..6, or a list such as 2 | 4 | 8.
error-span-too-long = “{ $name }” has more than { $limit } values. Write a shorter span.
error-no-variants = None of these values gives an exact answer. Try smaller values, or another question.
error-too-many-items = A worksheet can have at most { $limit } questions. Remove a question before you add another.

## Moodle

moodle-save = Save for Moodle
moodle-import = In Moodle, import the saved file into the question bank as “Moodle XML format”. Each question becomes a category of variants. Then add one random question from each category to your quiz.
moodle-name = { $title }, variant { $variant }
moodle-how-chance = Write the chance as a fraction in lowest terms, such as 2/7, or as a decimal or a percentage. A decimal may differ from the exact chance by at most { $tolerance }.
moodle-how-amount = Write the answer as a whole number, as a fraction in lowest terms, such as 7/2, or as a decimal. A decimal may differ from the exact answer by at most { $tolerance }.
moodle-paths = These paths through the game lead to the result:
