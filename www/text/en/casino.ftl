## Noun phrases in the nominative, for $what and $last.

casino-what-letter = the game’s letter
casino-what-sides = the number of sides n
casino-what-doors = the number of doors n
casino-what-opened = the number of opened doors k
casino-what-coins = the number of coins n
casino-what-coin-side = the number { $name } on a coin
casino-what-modulus = the divisor { $name }
casino-what-rounds = the number of rounds
casino-what-pick = the first pick of round { $round }
casino-what-opening = an opened door of round { $round }
casino-what-hint = the hint of round { $round }
casino-what-guess = the guess of round { $round }
casino-what-round = round { $round }
casino-what-game = the game of { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
casino-what-input = the casino’s last number

## Errors

error-unknown-game = This should be a game’s letter, but it says “{ $found }”. The games are A (dice), B (doors) and C (coins).
error-repeated-door = Door { $door } is opened twice in round { $round }. The casino opens k different doors, so correct one of the two numbers.
error-looks-like-transcript = This looks like the transcript of a game, because it has the player’s answers in it too. Have its guesses graded, or keep only the casino’s lines. { $reason }
as-input = If it is an input, it has this mistake: { $reason }
error-unmarked-line = The line “{ $found }” does not show who said it. Put “<” before it for the casino or “>” for the player, as on the other lines.
error-answer-without-question = The answer “{ $found }” comes too early. The casino must first say { $what }.
error-no-guesses = There is no guess to grade. Add the line “Output:” with the player’s answers under it, or paste the whole dialogue.
error-no-output = There is no answer to check. Add the line “Output:” below the input, and your answer under it.
error-grade-too-large = As JSON, this grade would be larger than the limit of { $megabytes } MB. Grade fewer rounds, or read the grade as a table.
error-too-many-games = This text has more games than the limit of { $limit }. Grade it in several parts.
error-broken-copy = This line does not follow from the casino’s earlier lines, so a line that starts with “[kocka” is missing, was changed or was split in two. Copy the whole game again, from the casino’s welcome. If you typed this line yourself, delete it.
error-line-too-long = A line is longer than the limit of { $limit } bytes. End each line with a line break.
error-too-far-ahead = The casino has sent more than the limit of { $limit } numbers (or { $megabytes } MB) without waiting for answers, so the rest is ignored. Check that this is the right casino, and start a new game.
error-game-too-long = The casino has said more than the limit of { $limit } numbers in one game, so the rest is ignored. Play a game with fewer rounds or fewer doors.

## Copying the casino's lines by hand

error-own-reply = “{ $found }” is the robot’s own reply. Send it to the casino, and then paste only what the casino says next. That should be { $what }.
error-ahead-of-game = The line “{ $found }” comes too early, because the robot has not yet sent { $what }. Paste only what the casino has said since the robot’s last reply, without the reply itself.
error-mistyped-number = The casino should now say { $what }, but “{ $found }” is not made of whole numbers. Look for a letter in place of a digit, such as O for 0.
note-own-reply-skipped = The pasted text starts with the robot’s own reply “{ $found }”, so that reply was left out.

## A text that can be read in two ways. Each reading says what to type if it is the right one.

error-two-readings = This game can be read in two ways, and its grade depends on which is right. { $first } { $second }
casino-reading-turns = If the casino’s lines and your lines take turns, as in a terminal, put the line “Terminal:” above line { $line }.
casino-reading-blocks = If the casino’s lines come first and your answers start in line { $line }, put the line “Output:” above line { $line }.
casino-reading-input-alone = If these are only the casino’s lines, add the line “Output:” below them, and your answers under it.
casino-reading-run-together = If one line holds both your numbers and the casino’s numbers, start a new line wherever the speaker changes.
casino-reading-typed-ahead = Either each line came in its turn, or you typed some answers before the casino had replied.
casino-reading-marks = To show who said what, put “<” before each of the casino’s lines from the game’s letter on. Put “>” before each of your answers, and delete the answers that the casino refused.
casino-reading-slip = If you typed “{ $found }” by mistake, delete line { $line }.
casino-reading-new-game = If a new game starts there, put the line “Terminal:” above line { $line }.
casino-reading-typed-receipt = Line { $line } disagrees with an earlier line about the same thing. If you typed line { $line } yourself, delete it.
casino-reading-true-receipt = If the casino wrote it, delete the earlier line.

## Notes

casino-again = { $count ->
        [1] {""}
       *[other] {" "}This happens { $count } times.
    }
note-beyond-contest = In the contest, { $name } is from { $low } to { $high }, but here it is { $value }. The answer is still exact.
note-other-first-pick = In round { $round } the casino opens door { $door }, but our robot points at that door. So this input comes from a game in which the player pointed at a different door. The robot switches to the closed door with the lowest number.{ casino-again }
note-opened-picked-door = The casino broke its rules in round { $round }: it opened door { $door }, which the player had picked.{ casino-again }
note-door-opened-twice = The casino broke its rules in round { $round }: it opened door { $door } twice.{ casino-again }
note-impossible-hint = In round { $round } the hint is { $hint }, but these coins can never give that hint. So no guess can hit, and our robot guesses 0.{ casino-again }
note-incomplete-input = The input ends before the game does, so we answered only { $played } of the { $rounds } rounds.
note-incomplete-transcript = The transcript ends before the game does, so we graded only { $played } of the { $rounds } rounds.
note-skipped-lines = { $count ->
        [one] The line “{ $found }” is not part of the game and was skipped.
       *[other] { $count } lines that are not part of the game were skipped. The first of them is “{ $found }”.
    }
note-several-games = This text has { $games } games, and this is the grade of the last game. The list “games” has the grades of all of them.
note-output-without-heading = We read the numbers from line { $line } on as the player’s answers. To make that clear, put the line “Output:” above them.
note-output-correct = The pasted output is correct.
note-output-wrong = The pasted output is not the correct output. To look for the cause, use “Find my mistake” on the page, or the command kocka grade.
note-output-graded = We graded the pasted output. { $summary }
note-output-partly-graded = The pasted output answers only { $played } of the { $rounds } rounds. { $summary }
note-output-unreadable = We could not grade the pasted output. { $reason }

## Grades

casino-grade-summary = { $weak ->
        [0] Every guess had the best chance. On average, the whole game has { $expected } hits with these guesses.
        [one] One guess did not have the best chance. On average, the whole game has { $expected } hits with these guesses, and { $best } with the best guesses.
       *[other] { $weak } guesses did not have the best chance. On average, the whole game has { $expected } hits with these guesses, and { $best } with the best guesses.
    }
casino-reason-impossible-sum = these four dice cannot add up to { $guess }
casino-reason-rarer-sum = the sum { $guess } is less likely than the sum { $best }
casino-reason-open-door = door { $guess } was already open
casino-reason-no-such-door = there is no door { $guess }
casino-reason-stayed = you stayed with your first door, but each other closed door has a better chance
casino-reason-impossible-remainder = with the hint { $hint }, the remainder cannot be { $guess }
casino-reason-rarer-remainder = with the hint { $hint }, the remainder { $guess } is less likely than the remainder { $best }
