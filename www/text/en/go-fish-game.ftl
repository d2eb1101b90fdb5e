## The replay

fish-request = Player { $asker } asks player { $asked } for cards of rank { $rank }.
fish-question = { $request } What happens?
fish-choice-handed-over = He gets cards and plays again
fish-choice-lucky-draw = He draws the card that he asked for and plays again
fish-choice-turn-passes = He draws a different card, and the other player plays next
fish-choice-deck-empty = The deck is empty, so the game ends
fish-rule-deal = Each player gets ten cards, and the other ten cards form the deck. The number on a card is called its rank. Player 1 starts.
fish-rule-handed-over = Player { $asked } hands over { $cards ->
        [one] his only card
        [2] both his cards
       *[other] all { $cards } of his cards
    } of that rank, and player { $asker } plays again.
fish-rule-lucky-draw = Player { $asked } has no such card. Player { $asker } draws a card of rank { $drawn }. That is the rank that he asked for, so he plays again.
fish-rule-turn-passes = Player { $asked } has no such card. Player { $asker } draws a card of rank { $drawn }. That is not the rank that he asked for, so player { $asked } plays next.
fish-rule-deck-empty = Player { $asked } has no such card and the deck is empty, so the game ends.
fish-rule-poker = Player { $player } has all four cards of rank { $rank }. That is four of a kind, and he puts it aside.
fish-rule-unheld = Player { $asker } had no card of rank { $rank } himself. The task forbids such a move, but it happens in the task’s own samples, so we play it.
fish-rule-hand-empty = Player { $player } has no cards left, so the game ends.

## Finding a mistake

fish-right = The output is right.
fish-wrong-known = The output is not right yet. { $mistakes ->
        [one] One common mistake gives exactly this output.
       *[other] Each of these { $mistakes } common mistakes can give exactly this output. Check them from the top.
    }
fish-wrong-printing = The numbers are right, but they are not printed in the form that the contest accepts.
fish-wrong-and-printing = The output is not right yet. It is printed in the wrong form, and its numbers also point to a common mistake.
fish-wrong-unknown = The output is not right yet, and none of the common mistakes gives it. Print each player’s cards after every move, and compare them with the Replay.
fish-wrong-text = The output has other text besides numbers, and it does not end with the right numbers. Print only the four numbers, and then check again.
fish-wrong-with-input = This output starts with the input. If you copied the input along with it, keep only what your program printed. If your program prints the input, remove that print.
fish-wrong-empty = The output is empty. Print one number on the first line and three numbers on the second line.
fish-wrong-count = The output must have four numbers, but it has { $numbers }. Print one number on the first line and three numbers on the second line, and remove any extra prints.
fish-astray-move = With this mistake, your program goes wrong in move { $move }. { $why }
fish-astray-deal = With this mistake, your program goes wrong when the cards are dealt. { $why }

fish-whole-first-turn = Counting the cards from more than the first move
fish-whole-first-turn-why = Player 1 gets more cards here, but the first line of the output counts only the very first move. Save the number of cards after move 1, and do not change it again.
fish-lucky-draw-loses-turn = Changing the player after he draws the card that he asked for
fish-lucky-draw-loses-turn-why = Player { $asker } asks for rank { $rank } and then draws a card of that rank, so he plays again. Before you change the player, compare the drawn card with the rank that he asked for.
fish-next-player = Letting the players take turns in order
fish-next-player-why = After player { $asker }, player { $asked } plays next, because he was the one who was asked for cards. The players do not take turns in the order 1, 2, 3.
fish-one-card-only = Handing over only some of the cards
fish-one-card-only-why = Player { $asked } has { $cards } cards of rank { $rank }, and must hand over all of them. If you remove cards from a list while a loop goes through that list, the loop skips some cards.
fish-missed-drawn-poker = Missing four of a kind after a card is drawn
fish-missed-drawn-poker-why = Player { $asker } draws his fourth card of rank { $drawn }. Look for four of a kind after every draw too. Check the rank of the drawn card, and do it before you change the player.
fish-missed-dealt-poker = Missing four of a kind in the dealt cards
fish-missed-dealt-poker-why = One player starts with four cards of the same rank, and we count them at once. Look for four of a kind before the first move too.
fish-refused-unheld-ask = Skipping a move in which the player asks for a card that he does not have
fish-refused-unheld-ask-why = Player { $asker } asks for rank { $rank }, but has no such card himself. You are right that the task forbids this. But it happens in the task’s own samples, so play this move like any other move.
fish-reversed-deck = Drawing from the wrong end of the deck
fish-reversed-deck-why = Player { $asker } should draw a card of rank { $drawn }. The first number on the fourth line is the top card, so draw from the start of the list. In Python, use pop(0) and not pop().
fish-giver-keeps-cards = Letting a player keep the cards that he hands over
fish-giver-keeps-cards-why = Player { $asked } hands over his cards of rank { $rank }, so afterwards he has none of them. When you add the cards to one player, remove all of them from the other player.
fish-poker-counted-twice = Counting the same four of a kind more than once
fish-poker-counted-twice-why = A player gets four of a kind here. When you count it, remove its four cards from his hand. Otherwise your program will count it again later.
fish-printed-prompts = Printing something besides the numbers
fish-printed-prompts-why = A program checks the output, and it expects four numbers and nothing else. Remove commas, brackets and text such as “Enter the cards:”. In Python, call input() with nothing between the brackets.
fish-printed-decimals = Printing numbers with a decimal point
fish-printed-decimals-why = The contest expects whole numbers, such as 1 and not 1.0. In Python, dividing with / always gives a decimal number, so divide with // instead.
fish-drawn-card-counted = Counting the drawn card as a received card
fish-drawn-card-counted-why = In the first move, player 1 gets no cards from the other player and draws one from the deck. We print 0, because that card does not come from a player. The task can be understood your way too, so ask your teacher which is meant.

## The judge

fish-test-sample = Official sample { $number }
fish-test-dealt-poker = A game in which a player starts with four of a kind
fish-test-unheld-ask = A game in which a player asks for a card that he does not have
fish-test-generated = A random game
fish-time-limit = The program had its whole input, but did not end in time. Look for an endless loop.
fish-crashed = The program stopped with an error.
fish-flooded = The program printed more than { $limit } bytes, but it should print only four numbers. Look for a print inside an endless loop.
