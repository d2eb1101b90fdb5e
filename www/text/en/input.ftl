# $what and $last are noun phrases in the nominative, such as "the number of rounds".

error-empty-input = There is nothing to read. Paste the input of Go Fish or of a casino game.
error-no-data = This text starts with “{ $found }”, and none of its lines looks like the start of an input. An input starts with a line that has only numbers, or only a game’s letter (A, B or C). Paste the input from the problem’s statement.
error-text-too-long = The text is longer than the limit of { $megabytes } MB. Use a shorter text.
error-not-a-number = This should be { $what }, but it says “{ $found }”. Write a whole number here, or delete this text.
error-out-of-range = This should be { $what }, a number from { $low } to { $high }, but it is { $found }. Correct it, or check that no number before it is missing.
error-ambiguous-number = This should be { $what }, but “{ $found }” could be one number or several. If it is one number, write { $joined }. If not, put each number on its own line.
error-missing-number = The text ends here, but { $what } should come next. Add the missing numbers.
error-left-over = Nothing should come after { $last }, but the text goes on with “{ $found }”. Delete the rest, or correct the number of rounds or moves. If the rest is the answer, put the line “Output:” above it.
error-several-answers = An answer is one number, but this says “{ $found }”. Give one answer at a time.

## Reading an input

fish-hand-card = card { $card } of player { $player }
fish-deck-card = card { $card } of the deck
fish-hand-row = the cards of player { $player }
fish-deck-row = the cards of the deck
fish-move-count = the number of moves
fish-asked-player = the player who is asked in move { $move }
fish-asked-rank = the rank that is asked for in move { $move }
fish-move = move { $move }
fish-rank-count = { $cards } { $cards ->
        [one] card
       *[other] cards
    } of rank { $rank }

error-row-length = Line { $line } has { $cards } { $cards ->
        [one] card
       *[other] cards
    }, but it should have ten: { $what }. Compare this line with the input that you copied.
error-line-numbers = Each line starts with its own number: 1, 2, 3 and so on. These numbers are not part of the input, so remove them.
error-move-length = Line { $line } has { $numbers } { $numbers ->
        [one] number
       *[other] numbers
    }, but move { $move } needs two: the player who is asked, and the rank. Compare this line with the input that you copied.
error-bad-pack = The three players and the deck should have exactly four cards of each rank together (the rank is the number on a card). They have { $ranks }. Correct the mistyped card.
error-asks-himself = In move { $move } it is player { $player }’s turn, and he asks himself for cards. He must ask one of the other two players. Remember that when a turn ends, it passes to the player who was asked.

note-dealt-poker = Player { $player } was dealt all four cards of rank { $rank }. The problem does not say what happens then. We count them as four of a kind at once.
note-many-moves = This game has { $moves } moves. A game in the contest has at most { $limit } moves.
note-first-ask-failed = In the first move player 1 gets no cards from the other player, so we print 0. Some people also count the card drawn from the deck, and print 1.
note-unheld-ask = In { $count ->
        [one] move
       *[other] moves
    } { $moves } a player asks for a rank that he does not have. The problem forbids this, but it happens in the problem’s own samples, so we play on.
note-moves-after-end = The game ends with move { $move }, so { $left ->
        [one] the move after it is
       *[other] the { $left } moves after it are
    } not played.
