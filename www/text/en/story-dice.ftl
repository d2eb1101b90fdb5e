## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-dice-play = Guess the sum
    .lead = You win if your guess is exactly right.
    .done = Winning is hard. Is it only luck, or are some guesses better than others?

story-dice-guess = Make a guess
    .lead = You must guess the same sum in a thousand rounds. Which sum would you choose?
    .equal = All sums are equally good
    .low-reply = The sum 2 needs a 1 on both dice. Is there a sum that can be made in more ways?
    .six-reply = That is half of 12. But the sums do not start at 0, so is it really their middle?
    .seven-reply = So you think that this sum can be made in the most ways.
    .high-reply = A high sum looks strong, but 12 needs a 6 on both dice. Is there a sum that can be made in more ways?
    .equal-reply = On one die, all the numbers are equally likely. But try making the sum 2 with two dice, and then the sum 5. Do you find as many ways for each?
    .done = Remember your guess. Next we will test it with hundreds of rounds.

story-dice-pile = Let the computer throw
    .lead = Throw the two dice many times, and watch the piles grow.
    .done = The piles make a hill: middle sums come up often, and 2 and 12 are rare. But the piles in the middle are close, and luck can put the wrong one on top. To be sure, we must count.

story-dice-cases = Look at every outcome
    .lead = An outcome is one way in which the two dice can fall. There are 6 × 6 = 36 outcomes, and they are equally likely. Which sum has the most?
    .done =
        The sum 7 has 6 of the 36 outcomes, so its chance is 1/6. The sums 2 and 12 have only one outcome each.
        Notice that 3 + 4 and 4 + 3 are two different outcomes.
story-first-die = First die: { $face }
story-sum = Sum { $sum }

story-dice-ten = Count for yourself
    .lead = The grid shows the sum of each outcome. What is the chance that two dice show the sum 10?
    .done = The outcomes 4 + 6, 5 + 5 and 6 + 4 give this sum. That is 3 outcomes of 36.

story-dice-window = Add a third die
    .lead = The third die adds a number from 1 to 6. So the first two dice must make one of the six sums just below the sum that you want. Slide the frame to the end. Which sums get the most outcomes?
    .done =
        The sums 10 and 11 have 27 outcomes each. The frame holds the most when it covers the middle of the hill.
        The same trick gives the counts for a fourth die, a fifth die, and so on.
story-sum-of-three = Sum of three dice

story-dice-many = A bucket of dice
    .lead = What happens to the chances when there are many dice? Slide to 30 dice or more.
    .done = The hill stays symmetric, and its top is always in the middle, between the lowest and the highest sum. Sums far from the middle almost never come up.

story-dice-formula = Dice with any number of sides
    .lead = The contest throws four dice with n sides each. Find the n for which the best guess is 22.
    .done = The lowest sum is 4, and the highest sum is 4 × n. The best guess is halfway between them:
story-sums-of-four = The sums go from 4 to { $highest }, and the best guess is { $best }.

story-dice-contest = The contest’s question
    .lead = You throw four dice with 6 sides, and guess 14. What is your chance of winning? The picture shows the counts for three dice.
    .done = Add up the six counts in the frame. Then divide by the number of all outcomes of four dice.
