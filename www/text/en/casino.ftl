## Noun phrases in the nominative, for $what and $last.

casino-what-letter = the game’s letter
casino-what-sides = the number of sides n
casino-what-doors = the number of doors n
casino-what-opened = the number of opened doors k
casino-what-coins = the number of coins n
casino-what-coin-side = the coin’s side { $name }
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

error-unknown-game = Expected a game’s letter, but found “{ $found }”. The games are A (dice), B (doors) and C (coins).
error-repeated-door = Door { $door } is opened twice in round { $round }. The casino opens k different doors, so correct one of them.
error-looks-like-transcript = This looks like a transcript, with the robot’s answers in it too. Grade it, or leave only what the casino said. Read as an input: { $reason }
error-unmarked-line = Expected “<” for the casino or “>” for the robot before “{ $found }”. Add the mark, as on the other lines.
error-answer-without-question = Expected { $what } from the casino before the answer “{ $found }”. The casino has to say that first.
error-no-guesses = There is no guess to grade. Add the robot’s answers under the line “Output:”, or paste the whole dialogue.
error-no-output = There is no answer to check. Add the line “Output:” below the input, and your answer under it.
error-grade-too-large = This grade would take more than the limit of { $megabytes } MB as JSON. Grade fewer rounds, or read it as a table.
error-line-too-long = A line is longer than the limit of { $limit } bytes. End each line with a line break.

## Notes

casino-again = { $count ->
        [1] {""}
       *[other] {" "}Cases in all: { $count }.
    }
note-beyond-contest = { $name } = { $value } is outside the contest’s range of { $low } to { $high }. The answer is still exact.
note-other-first-pick = Round { $round } opens door { $door }, which our robot picks, so this input was recorded against another first pick. The robot still guesses the lowest other closed door.{ casino-again }
note-opened-picked-door = The casino broke its rules in round { $round }: it opened door { $door }, which the robot had picked.{ casino-again }
note-door-opened-twice = The casino broke its rules in round { $round }: it opened door { $door } twice.{ casino-again }
note-impossible-hint = No throw of these coins gives the hint { $hint } of round { $round }, so no guess can hit. Our robot says 0.{ casino-again }
note-incomplete-input = The input stops early. Rounds answered: { $played } of { $rounds }.
note-incomplete-transcript = The transcript stops early. Rounds graded: { $played } of { $rounds }.
note-skipped-lines = { $count ->
        [one] The line “{ $found }” is not part of the game and was skipped.
       *[other] { $count } lines that are not part of the game were skipped. The first is “{ $found }”.
    }
note-output-correct = The pasted output is correct.
note-output-wrong = The pasted output differs from the right one. Grade it to look for the mistake.
note-output-graded = The pasted output was graded. { $summary }
note-output-partly-graded = The pasted output covers only some rounds: { $played } of { $rounds }. { $summary }
note-output-unreadable = The pasted output could not be graded. { $reason }

## Grades

casino-grade-summary = { $weak ->
        [0] Every guess was a best one. Hits to expect: { $expected }.
        [one] One guess was not the best. Hits to expect: { $expected }, against { $best } with the best guesses.
       *[other] { $weak } guesses were not the best. Hits to expect: { $expected }, against { $best } with the best guesses.
    }
casino-reason-impossible-sum = these four dice cannot add up to { $guess }
casino-reason-rarer-sum = fewer throws give { $guess } than { $best }
casino-reason-open-door = door { $guess } was already open
casino-reason-no-such-door = there is no door { $guess }
casino-reason-stayed = staying keeps the first pick’s chance, while the other closed doors have gained
casino-reason-impossible-remainder = with the hint { $hint }, the remainder cannot be { $guess }
casino-reason-rarer-remainder = with the hint { $hint }, fewer throws give { $guess } than { $best }
