## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-skulls-play = The shaman’s game
    .lead = Each player bets one mammoth tail. The winners share the tails in the fullest skull. The shaman keeps the rest, but he must pay each winner 2 tails.
    .done = The shaman takes tails in, and he pays tails out. Is this game a good business for him?

story-skulls-guess = Make a guess
    .lead = Nine players play all evening. How often does the shaman pay out more tails than he keeps?
    .often = In about half of the games
    .sometimes = Only now and then
    .never = Never
    .often-reply = He does pay 2 tails for each winner’s 1 tail. But the winners are always the smallest group, and he keeps the tails from two skulls.
    .sometimes-reply = So you think that many winners can make him lose. How many winners can there be, if their skull must be the emptiest?
    .never-reply = So you think that the rules protect him, whatever the players do.
    .done = Remember your guess. Next we will test it with hundreds of rounds.

story-skulls-pile = Let the computer play
    .lead = The shaman’s profit is what he keeps minus what he pays. Play many rounds with nine players, and watch his profit.
    .done = There are many ties, but the shaman has not lost once. His profit was never even 0. Was he lucky, or is a loss impossible?
story-tie = Tie
story-loss = Loss
story-profit-axis = Each dot is one round, and it lies above the shaman’s profit in that round.

story-skulls-cases = Look at every outcome
    .lead = Take just three players, drawn as three coloured dots. Each chooses one of three skulls, so there are 3 × 3 × 3 = 27 equally likely outcomes. How does each end?
    .done = Of the 27 outcomes, 9 are ties. In the other 18, the skulls hold 0, 1 and 2 tails. Nobody chose the emptiest skull, so the shaman pays nothing, and gains 1 tail. With three players he never loses. But what if there are many winners?
story-first-player = The first player chooses skull { $skull }
story-shaman-gains = The shaman gains
story-shaman-loses = The shaman loses

story-skulls-crowd = A thousand players
    .lead = Now the shaman must pay hundreds of winners. Compare his profit with the numbers on the skulls.
    .done = He keeps and pays hundreds of tails, and still a few are left for him. Did you notice how his profit follows from the two smaller numbers?

story-skulls-formula = Work out his profit
    .lead = The skulls hold 3, 7 and 9 tails. He keeps the two smaller piles, and pays 2 tails to each winner. What is his profit?
    .done = Call the piles A, B and C, from the smallest. He keeps A + B tails and pays 2 × A. In a game without a tie, B is more than A. So he gains every time:

story-skulls-contest = The contest’s question
    .lead = H is the number of players. For which H does the game pay the shaman on average?
    .small = Only for a small H
    .one-reply = Try it with one player. Two skulls stay empty, so they hold the same number of tails. Can that game ever end?
    .two-reply = Try it with two players. The skulls hold 2, 0 and 0 tails, or 1, 1 and 0 tails. Can that game ever end?
    .six-reply = It takes six players before anyone can win. But does the shaman need winners to make a profit?
    .small-reply = A big crowd has many winners, but their own tails and the middle skull always cover their prizes. Look at the step before this one again.
    .done =
        The answer is H ≥ 3. With one or two players, every round is a tie, so the game never ends.
        With three or more players, the skulls can hold three different numbers. Sooner or later they do, and then the shaman gains B − A, which is at least 1 tail.
