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

## Reading an input

fish-hand-card = card { $card } of player { $player }
fish-deck-card = card { $card } of the deck
fish-move-count = the number of moves
fish-asked-player = the player asked in move { $move }
fish-asked-rank = the rank asked for in move { $move }
fish-move = move { $move }
fish-rank-count = { $cards } of rank { $rank }

error-bad-pack = Expected exactly four cards of each rank in the three hands and the deck, but found { $ranks }. Correct the mistyped card, or check that each of the four lines has ten.
error-asks-himself = In move { $move } it is player { $player }’s turn, and he asks himself. Ask one of the other two. Remember that a failed ask passes the turn to the player who was asked.

note-dealt-poker = Player { $player } was dealt all four cards of rank { $rank }. The statement is silent on this; we count the poker at once.
note-many-moves = This game has { $moves } moves. The contest has at most { $limit }.
note-first-ask-failed = The first ask fails, so we print 0: the drawn card does not come from a player. Some read the statement as 1 here.
note-unheld-ask = In { $count ->
        [one] move
       *[other] moves
    } { $moves } a player asks for a rank that he does not hold. The statement forbids this, but its own samples do it, so we play on.
note-moves-after-end = The game ends with move { $move }, so { $left ->
        [one] the move after it is
       *[other] the { $left } moves after it are
    } not played.
