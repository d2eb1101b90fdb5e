## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-go-fish-play = Collect four of a kind
    .lead = Be the first to hold four cards with the same number. That is called four of a kind.
    .done = Sometimes you get cards when you ask, and sometimes you have to draw. How good is your chance when you ask?

story-go-fish-guess = Make a guess
    .lead = You hold three sevens, and you ask player 2 for the last seven. What is the chance that he has it?
    .thirtieth-reply = That is the chance that one particular hidden card is the seven. But player 2 holds more than one card.
    .quarter-reply = He holds 10 of the 40 cards. But can the last seven be among your own 10 cards?
    .third-reply = So you think that the seven can be in three equally likely places.
    .half-reply = There are two other players, so that sounds fair. But must one of them have the seven?
    .done = Remember your guess. Next we will test it with hundreds of rounds.

story-go-fish-pile = Let the computer deal
    .lead = Deal the hidden cards many times, and watch how often player 2 gets the last seven.
    .done = He has the seven in about one round of three. Why is that?
story-he-has = Player 2 has it
story-he-lacks = Player 2 does not have it
story-fish-axis = Each dot is one deal.

story-go-fish-cases = Look at every case
    .lead = You cannot see 30 cards, and each of them is equally likely to be the last seven. In how many of these cases does player 2 have it?
    .done = Player 2 holds 10 of the 30 hidden cards, so the chance is 10/30, which is 1/3. The deck hides the seven just as often as he does.

story-go-fish-hand = A huge hand
    .lead = During a game, hands grow and shrink. Give player 2 more cards, until he is certain to have the seven.
    .done = The chance is always his share of the hidden cards. So if you know nothing else, ask the player who holds the most cards.
story-cards-held = Cards of player 2
story-unseen-cards = The 30 hidden cards
story-his-cards = Player 2
story-other-cards = Player 3 and the deck

story-go-fish-formula = Two sevens are missing
    .lead = Now you hold two sevens. What is the chance that player 2 has at least one of the other two? First find the chance that he has neither, one seven after the other.
    .done = The first seven is somewhere else in 20 cases of 30. Then the second seven is somewhere else in 19 cases of 29. In all other cases you get a card:

story-go-fish-rules = Think like the program
    .lead = In the contest, your program sees all the cards and follows the moves. A card’s number is called its rank. Predict three moves.
    .done =
        Your program needs these rules. If the other player has the rank, he hands over all such cards, and the turn stays.
        If not, the asker draws the top card. The turn stays if that card has the rank that he asked for. Otherwise it goes to the player who was asked.
        After the deal and after every move, put aside any four of a kind.

story-go-fish-contest = The contest’s question
    .lead = Player 1 asks player 2 for the rank 4, and then player 3 for the rank 6. How many cards does he get in the first move, and how many fours of a kind does he have at the end?
    .turn-reply = You also counted the card that he draws in the second move. The task asks only about the very first move.
    .cards-reply = He puts four cards aside, but together they are just one four of a kind.
    .held-reply = He has four such cards afterwards, but two of them were his own. Count only the cards that he gets.
    .done = Player 2 hands over two cards of rank 4, which complete one four of a kind. Your program prints 2, and on the next line the fours of a kind of all three players: 1 0 0.
story-fish-output = Cards: { $received }. Fours of a kind: { $pokers }.
