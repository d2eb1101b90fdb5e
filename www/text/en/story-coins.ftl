## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-coins-play = Behind the curtain
    .lead = Three coins give the sum 3, 4, 5 or 6. The hint 0 means that it is even, and the hint 1 means that it is odd.
    .done = Each hint leaves only two of the four sums. Does it matter which of the two you bet on?

story-coins-guess = Make a guess
    .lead = The hint 0 says that the sum is even, so it is 4 or 6. Which sum is more likely?
    .four = The sum 4
    .six = The sum 6
    .equal = They are equally likely
    .four-reply = So you think that the coins can make the sum 4 in more ways.
    .six-reply = For the sum 6, all three coins must show 2. Is the sum 4 as hard to make?
    .equal-reply = There are two sums, so that sounds fair. But are both sums just as easy to make with three coins?
    .done = Remember your guess. Next we will test it with hundreds of rounds.

story-coins-pile = Let the computer toss
    .lead = Toss the three coins many times, and compare the piles of the sums 4 and 6.
    .done = The sum 4 comes up about three times as often as the sum 6. The sums 5 and 3 differ in the same way. Why three times?

story-coins-cases = Look at every outcome
    .lead = An outcome is one way in which the coins can fall. There are 2 × 2 × 2 = 8 outcomes, and they are equally likely. What sum does each give?
    .done =
        The sums have 1, 3, 3 and 1 outcomes. After the hint 0, bet on the sum 4. After the hint 1, bet on the sum 5.
        Then you win in 6 outcomes of 8, so your chance is 3/4.
story-first-coin = The first coin shows { $value }
story-coins-group = Sum { $sum }: hint { $hint }, answer { $answer }

story-coins-many = A pile of coins
    .lead = Do the chances of the sums become more alike when there are more coins? Slide to 20 coins or more.
    .done =
        They become far less alike. So you must never count each sum just once. Count its outcomes.
        These counts are a row of Pascal’s triangle, in which each number is the sum of the two numbers above it: 1 1, then 1 2 1, then 1 3 3 1, and so on.
story-coins-hill = The number of outcomes with the middle sum { $sum } is { $outcomes }. The lowest sum, { $lowest }, has only one outcome.

story-coins-table = Put the counts in a table
    .lead = Each sum has a hint and an answer, so its outcomes belong in one cell. Add coins until two numbers fall into the same cell.
    .done = Numbers in the same cell are added up. The hint tells you the row, and you choose the column. So choose the column with the row’s largest number.

story-coins-formula = Find your chance
    .lead = Here are the 16 outcomes of four coins. You make the best guess after each hint. What is your chance of winning?
    .done = Add up the largest number of each row, and divide by the number of all outcomes. If a row has its largest number twice, take it just once.

story-coins-contest = The contest’s question
    .lead = There are 7 coins. The hint is the remainder after dividing by 3, and the answer is the remainder after dividing by 4. What is your chance with the best guesses?
    .done = Seven coins have 128 outcomes. A robot can fill in this table for any numbers, and then look up its guess after each hint.
