## Tips, opened one at a time

hint-dice-1 = Earlier rounds have no effect on the dice, and the casino tells you nothing about them. So the guess that is best in one round is best in every round.
hint-dice-2 = Try two ordinary dice first. Write all 36 possible outcomes in a table. Which sum appears most often? Where does it lie between the smallest sum and the largest sum?
hint-dice-3 = For four dice, let the computer count. Write four loops from 1 to n, one inside another, and count how often each sum appears. Print the most common sum for n = 6, 7 and 8. Do you see a pattern?
hint-dice-4 = The sums go from 4 to 4n, and the sum in the middle has the most outcomes. Print it once in every round, on a line of its own. { casino-how-to-flush }

hint-doors-1 = Before any door is opened, what is the chance that your first pick is right? The host can always find empty doors to open. Does that chance change when he opens them?
hint-doors-2 = Imagine 100 doors. You point at one door, and the host opens 98 empty doors. Only one other door is still closed. Why did he not open that door?
hint-doors-3 = The chance that your door is right stays 1/n. Otherwise the prize is behind one of the other closed doors, and there are only n − k − 1 of them. Which has the better chance, your door or one of those doors?
hint-doors-4 = In each round, print 1 and read the k opened doors. Then print the lowest door that is closed and is not door 1. Send both answers at once, or your program and the casino will wait for each other for ever. { casino-how-to-flush }

hint-coins-1 = The hint shows that some sums are not possible. Take two coins that show 3 or 1, and list the four possible outcomes. What does the remainder after dividing by 4 tell you about the sum?
hint-coins-2 = The sum depends only on how many coins show c1. If h coins show c1, the sum is h·c1 + (n − h)·c2. But be careful: some values of h are much more common than others.
hint-coins-3 = Row n of Pascal’s triangle gives the number of outcomes for each h (the top row, a single 1, is row 0). You can also simply go through all the outcomes: 10 coins have only 1,024 of them.
hint-coins-4 = Before the first round, count the outcomes in a table. The row is the remainder when the sum is divided by m1, and the column is the remainder when it is divided by m2. In each round, read the hint and find the largest number in that row. Print the number of its column.

hint-go-fish-1 = Play the second sample with real cards or on paper. What do you need to remember between two moves?
hint-go-fish-2 = The order of a player’s cards never matters. Keep a table of how many cards of each rank each player has. Also remember who plays next, and how many cards have been drawn from the deck.
hint-go-fish-3 = A move can end in three ways: the player gets cards, he draws the card that he asked for, or he draws a different card. The player changes only in the third case. Then the player who was asked plays next.
hint-go-fish-4 = Write one function that gives cards to a player and puts four of a kind aside. Use it when cards are dealt, handed over and drawn. For the first line of the output, count only the very first move.

## The write-up

write-up-dice-strategy = Dice: say which sum you guess for any n, and why no other sum is better.
write-up-dice-chance = Dice: work out the chance of a hit for n = 6. Show how you counted the winning outcomes and all the outcomes. Together with the strategy, this earns 2 points.
write-up-doors-strategy = Doors: say what you do after the host opens his doors, and why that is best for any n and k.
write-up-doors-chance = Doors: work out the chance of a hit for n = 5 and k = 2, step by step. Together with the strategy, this earns 2 points.
write-up-coins-strategy = Coins: say how you choose your guess from the hint, and why that guess is best. This earns 2 points.
write-up-coins-chance = Coins: work out the chance of a hit for the parameters 7 1 2 3 4, and show your table. This earns 1 bonus point.
write-up-exact = Work out each chance exactly, because a simulation gives only an estimate. A result alone is not enough: show your working or your program.
write-up-program = Put everything in one file, including any program that you used for counting. Only the last robot that you hand in counts, so it must play all three games.

## The comments in www/programs, line for line. The files there have the English ones.

code-robot =
    This robot can talk to the casino, but it guesses badly.
    Improve the three functions whose names start with guess.
code-test-python =
    To test it, press "Judge my program" in the Workshop.
    Or type this in a terminal (on Windows, py for python3):
    { $judge } python3 { $name }.py
code-test-cpp =
    To test it, press "Judge my program" in the Workshop.
    Or type this in a terminal:
    g++ -O2 -o { $name } { $name }.cpp
    { $judge } ./{ $name }
code-guess-sum =
    Game A: four dice with the numbers 1 to n are thrown.
    Return your guess for their sum.
code-guess-door =
    Game B: the doors have the numbers 1 to n. Your first
    pick is `picked`, and the host has opened the doors
    in `opened`. Return the door that you choose now.
code-guess-remainder =
    Game C: each of n coins shows c1 or c2. When their sum
    is divided by m1, the remainder is `hint`. Return your
    guess for the remainder when it is divided by m2.
code-flush = flush=True sends the line to the casino at once.
code-endl = endl ends the line and sends it to the casino at once.
code-fish-starter =
    This program reads a game of Go Fish and prints an
    answer, but it does not play the moves yet.
code-hands = hands[1], hands[2] and hands[3] are the players' cards.
code-deck = deck[0] is the top card of the deck.
code-received = How many cards player 1 gets in the first move.
code-fours = How many times each player has made four of a kind.
code-your-part =
    Play the move here: player `turn` asks player
    `asked` for the cards with the number `rank`.
code-casino =
    This program plays all three games, because only the
    last program that you hand in counts.
code-letter = The first line is the game's letter.
code-dice = Game A: the middle sum of four dice has the most outcomes.
code-doors =
    Game B: point at door 1, and then switch to any other
    door that is still closed.
code-coins =
    Game C: count the outcomes for each hint and each answer.
    After a hint, guess the answer with the most outcomes.
code-comb =
    comb(n, heads) is the number of outcomes in which
    exactly `heads` coins show c1.
code-ways =
    The number of outcomes in which exactly `heads` coins
    show c1. It goes along row n of Pascal's triangle.
code-fish =
    Go Fish: remember only how many cards of each rank
    each player has.
code-take =
    A player gets every card through this function, so it
    finds every four of a kind.
