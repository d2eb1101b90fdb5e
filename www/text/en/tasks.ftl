## The contests’ tasks in our own words. Each line of a message is a paragraph.

task = The whole task
task-part-input = Input
task-part-output = Output
task-part-limits = Limits
task-part-points = Points

task-casino =
    Write a program, called the robot, that plays three guessing games against the casino. The robot reads the casino’s lines from its input, and prints its own lines. The casino never tells it what was drawn.
    The casino first sends three lines: the letter of the game (A, B or C), the game’s numbers, and the number of rounds T. Then T rounds follow. Flush the output after each line, or the casino will wait for it in vain.
    The robot has 2 seconds for a whole game. Each game has three levels, and the robot passes a level if it guesses right often enough. The contest did not say how often, or what T is. Kocka plays 2,000 rounds, and also checks that the guesses were good.
    The task is worth 16 points: 9 for the robot, and 7 for a write-up that explains it. Only the last program that you hand in counts, so it must play all three games.

task-dice = In each round the casino secretly throws four fair dice with the numbers 1 to n. Guess their sum.
    .title = Game A: dice
    .input = The letter A, a line with n, and a line with T. The casino sends nothing more.
    .output = One line for each round, with the sum that you guess.
    .limits = In level 1, n is 6. In levels 2 and 3, n is from 6 to 10. Level 2 asks for fewer hits than level 3.
    .points = Each level is worth 1 point. The write-up earns 2 more if it explains your strategy and works out the exact chance of a hit for n = 6.
    .sample = The contest’s sample shows only the form of the lines. Its guesses are bad on purpose.

task-doors = In each round one of n doors hides a prize. You point at a door. The casino opens k of the other doors, and never the door with the prize. Then you guess where the prize is.
    .title = Game B: doors
    .input = The letter B, a line with n and k, and a line with T. In each round, after you have pointed, there is a line with the numbers of the k opened doors.
    .output = Two lines for each round: first the door that you point at, and later the door that you guess. The doors are numbered from 1 to n.
    .limits = In level 1, n is 3 and k is 1. In level 2, n is from 3 to 8 and k is 1. In level 3, n is from 3 to 10 and k is from 1 to n − 2.
    .points = Each level is worth 1 point. The write-up earns 2 more if it explains your strategy and works out the exact chance of a hit for n = 5 and k = 2.
    .sample = The contest’s sample shows only the form of the lines. Its guess is bad on purpose.

task-coins = In each round the casino secretly tosses n fair coins, each with c1 on one side and c2 on the other, and adds up what they show. It tells you the remainder when this sum is divided by m1. Guess the remainder when the sum is divided by m2.
    .title = Game C: coins
    .input = The letter C, a line with n, c1, c2, m1 and m2, and a line with T. Each round starts with a line that holds the casino’s remainder.
    .output = One line for each round, with the remainder that you guess.
    .limits = The numbers c1, c2, m1 and m2 are from 1 to 10. In level 1, n is 1. In level 2, n is 5, and fewer hits are enough. In level 3, n is from 1 to 10.
    .points = Each level is worth 1 point. The write-up earns 2 more if it explains your strategy, and a bonus point if it works out the exact chance of a hit for the numbers 7 1 2 3 4.
    .sample = This is the contest’s sample, with two rounds.

task-skulls =
    A shaman puts out three skulls. Each of H players drops one mammoth tail into a skull chosen at random. If two skulls hold the same number of tails, everyone takes their tail back, and the game starts again.
    Otherwise the players who chose the skull with the fewest tails win. The shaman pays each of them 2 tails, and they share the tails from the fullest skull. He keeps the tails from the other two skulls.
    For which numbers of players H does the game pay the shaman on average?
    .title = The shaman’s skulls
    .input = There is no input. You solve this task on paper.
    .output = Hand in your answer, with the reason why it is right.
    .limits = H may be any whole number from 1 up, so trying a few values is not enough.
    .points = We do not know how many points the contest gave for it.

task-go-fish =
    Three players play with 40 cards: four cards with each number from 1 to 10. A card’s number is called its rank. Each player gets ten cards, and the other ten form the deck. Player 1 starts.
    In a move, a player asks another player for a rank. If the other player has such cards, he hands over all of them, and the first player moves again. If not, the first player draws the top card of the deck. If it has the rank that he asked for, he moves again. Otherwise the player who was asked moves next.
    A player who holds all four cards of a rank puts them aside at once, as four of a kind. Your program gets the cards and the moves, and must follow the game.
    .title = Go Fish
    .input = Four lines with ten ranks each: the cards of players 1, 2 and 3, and the deck from its top card. Then a line with the number of moves N. Then N lines, each with the player who is asked and the rank.
    .output = The first line is the number of cards that player 1 gets from the other player in the very first move. The second line has three numbers: the fours of a kind of players 1, 2 and 3 after all the moves.
    .limits = N is from 1 to 15. In the tests, no player runs out of cards, and there is always a card to draw.
    .points = We do not know how many points the contest gave for it. Kocka’s judge gives 1 point to a program that passes all its tests.
    .sample = This is one of the contest’s samples.
