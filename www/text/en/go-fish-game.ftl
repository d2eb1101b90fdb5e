## The replay

fish-request = Player { $asker } asks player { $asked } for rank { $rank }.
fish-question = { $request } What happens?
fish-choice-handed-over = He gets cards and plays again
fish-choice-lucky-draw = He draws the rank he asked for and plays again
fish-choice-turn-passes = He draws another rank and the turn passes
fish-choice-deck-empty = There is nothing to draw and the game ends
fish-rule-deal = Each player is dealt ten cards, and the other ten form the deck. Player 1 starts.
fish-rule-handed-over = Player { $asked } hands over { $cards ->
        [one] his one card
        [2] both his cards
       *[other] all { $cards } of his cards
    } of that rank, and player { $asker } keeps the turn.
fish-rule-lucky-draw = Player { $asked } has none. Player { $asker } draws rank { $drawn }, just what he asked for, and keeps the turn.
fish-rule-turn-passes = Player { $asked } has none. Player { $asker } draws rank { $drawn }, which he did not ask for, so the turn passes to player { $asked }.
fish-rule-deck-empty = Player { $asked } has none and the deck is empty, so the game ends.
fish-rule-poker = Player { $player } has all four cards of rank { $rank } and sets the poker aside.
fish-rule-unheld = Player { $asker } did not hold rank { $rank }. The statement forbids such an ask, but its samples play it.
fish-rule-hand-empty = Player { $player } has no cards left, so the game ends.

## Finding a mistake

fish-right = The output is right.
fish-wrong-known = The output is not right yet. { $mistakes ->
        [one] One usual mistake gives exactly this output.
       *[other] Each of { $mistakes } usual mistakes gives exactly this output.
    }
fish-wrong-and-prompts = The output is not right yet. It has extra text, and its numbers fit a usual mistake too.
fish-wrong-unknown = The output is not right yet, and none of the usual mistakes gives it. Print the hands after each move and compare them with the replay.
fish-wrong-text = The output has text besides numbers, and does not end in the right ones. Print only the four numbers, then check again.
fish-wrong-empty = The output is empty. Print one number on the first line and three on the second.
fish-wrong-count = Expected four numbers, one on the first line and three on the second, but found { $numbers }.
fish-astray-move = It goes astray in move { $move }. { $why }
fish-astray-deal = It goes astray in the deal. { $why }

fish-whole-first-turn = Counting the whole first turn
fish-whole-first-turn-why = Player 1 gets more cards here, but the first line counts only the very first move. The wording tempts many people. Save the count after move 1 and leave it alone.
fish-lucky-draw-loses-turn = Losing the turn after a lucky draw
fish-lucky-draw-loses-turn-why = Player { $asker } asks for rank { $rank } and draws exactly that, so he plays again. Compare the drawn card with the rank before you pass the turn.
fish-next-player = Passing the turn to the next player
fish-next-player-why = The turn passes from player { $asker } to player { $asked }, who was asked. It does not go round the table as in most games.
fish-one-card-only = Handing over only one card
fish-one-card-only-why = Player { $asked } holds { $cards } cards of rank { $rank } and hands over all of them. If you remove cards from a list while looping over it, you may be skipping some.
fish-missed-drawn-poker = Missing a poker made by a draw
fish-missed-drawn-poker-why = Player { $asker } draws the fourth card of rank { $drawn }. Look for a poker after a draw too, in the rank that was drawn, before the turn passes.
fish-missed-dealt-poker = Missing a poker in the deal
fish-missed-dealt-poker-why = A player is dealt four cards of one rank, and we count that poker at once. Look for pokers once before the first move too.
fish-refused-unheld-ask = Refusing an ask for a rank not held
fish-refused-unheld-ask-why = Player { $asker } asks for rank { $rank } without holding it. You are right that the statement forbids this, but its own samples do it, so play the move like any other.
fish-reversed-deck = Reading the deck backwards
fish-reversed-deck-why = Player { $asker } should draw rank { $drawn }. The first number of the fourth line is the top card, so draw from the front of the list.
fish-giver-keeps-cards = Letting the giver keep his cards
fish-giver-keeps-cards-why = Player { $asked } hands over rank { $rank }, so he has none of it afterwards. Set his count to 0 once you have added it to the asker’s.
fish-poker-counted-twice = Counting a poker twice
fish-poker-counted-twice-why = A poker is made here. Take its four cards out of the hand as you count it, or a later check will count it again.
fish-printed-prompts = Printing prompts or labels
fish-printed-prompts-why = The output is checked by a program that expects four numbers and nothing else. Remove prompts such as “Enter the cards:”, labels, commas and brackets. In Python, call input() with nothing between the brackets.
fish-drawn-card-counted = Counting the drawn card as received
fish-drawn-card-counted-why = The first ask fails and player 1 draws. We print 0, since the card does not come from a player. The statement can be read your way too, so ask your teacher which is meant.

## The judge

fish-test-sample = Official sample { $number }
fish-test-dealt-poker = A game with a poker in the deal
fish-test-unheld-ask = A game with an ask for a rank not held
fish-test-generated = A generated game
fish-time-limit = The program did not finish in time. Look for an endless loop, or for a read after the last move.
fish-crashed = The program stopped with an error.
fish-flooded = The program printed more than { $limit } bytes. It should print only four numbers.
