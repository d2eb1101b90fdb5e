## Hints, opened one at a time

hint-dice-1 = The dice do not remember earlier rounds, and the casino tells you nothing. So if one guess is best once, it is best every time.
hint-dice-2 = Try two ordinary dice first. Write all 36 throws in a table. Which sum appears most often, and where does it lie between the smallest and the largest?
hint-dice-3 = For four dice, let the computer count: four nested loops from 1 to n, and a counter for each sum. Print the winner for n = 6, 7 and 8. Do you see a pattern?
hint-dice-4 = The sums run from 4 to 4n, and the one in the middle has the most throws. Print it once in every round, each time on its own line, and flush the output.

hint-doors-1 = Before anything is opened, how likely is your first pick to be right? Can the host change that, if he can always find empty doors to open?
hint-doors-2 = Imagine 100 doors. You point at one, and the host opens 98 empty ones. Why did he leave just that other door closed?
hint-doors-3 = Your door keeps its 1/n. All the rest of the chance is shared by the other closed doors, and there are only n − k − 1 of them. Which is worth more, yours or one of those?
hint-doors-4 = In each round print 1 and flush, read the k opened doors, then print the first door from 2 on that is not among them. Flush again, or you and the casino will wait for each other forever.

hint-coins-1 = The hint rules out some sums. Take two coins showing 3 or 1, and list the four throws. What does the remainder after dividing by 4 tell you about the sum?
hint-coins-2 = The sum depends only on how many coins show c1. If h of them do, it is h·c1 + (n − h)·c2. But careful: some h are much more common than others.
hint-coins-3 = Row n of Pascal’s triangle says how many throws have each h. With at most 10 coins you can also just go through all the throws, of which there are at most 1,024.
hint-coins-4 = Before the first round, count the throws in a table: the row is the sum mod m1, the column the sum mod m2. In each round, read the hint and print the column of the largest number in its row.

hint-go-fish-1 = Play the second sample with real cards or on paper. What do you need to remember between two moves?
hint-go-fish-2 = The order of cards in a hand never matters. Keep a table of how many cards of each rank each player holds, whose turn it is, and how far the deck has been drawn.
hint-go-fish-3 = A move has three possible ends: cards are handed over, the right card is drawn, or another card is drawn. Only the last one changes the turn, and it goes to the player who was asked.
hint-go-fish-4 = Write one function that gives a player cards and sets aside a poker. Use it for dealing, handing over and drawing. For the first line of output, remember only the very first move.

## The write-up

write-up-dice-strategy = Dice: which sum you guess for any n, and why no other is better.
write-up-dice-chance = Dice: the chance of a hit for n = 6, with how you counted the good throws and all throws. With the strategy, 2 points.
write-up-doors-strategy = Doors: what you do after the host opens his doors, and why it is best for any n and k.
write-up-doors-chance = Doors: the chance of a hit for n = 5 and k = 2, step by step. With the strategy, 2 points.
write-up-coins-strategy = Coins: how you get from the hint to your guess, and why it is best. 2 points.
write-up-coins-chance = Coins: the chance of a hit for 7 1 2 3 4, with the table behind it. 1 bonus point.
write-up-exact = Derive each chance exactly. A bare result earns nothing, and a simulation is only an estimate.
write-up-program = Put it all in one file, with any program that you used for counting. The robot that you hand in last must play all three games.
