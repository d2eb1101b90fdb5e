## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-doors-play = Find the prize
    .lead = The host knows where the prize is. Try both staying and switching.
    .done = Does it matter whether you stay or switch? A few rounds cannot tell, because luck is too strong. First say what you think.

story-doors-guess = Make a guess
    .lead = You chose door 1, and the host opened door 3, which is empty. What is your chance of winning if you switch?
    .third-reply = So you think that door 2 has the same chance as at the start. But door 3 had a chance too, and now it has none. Where did that chance go?
    .half-reply = Most people say that, because two doors are left. But are they alike? The host was not allowed to open your door. He was allowed to open door 2, and he did not.
    .more-reply = So you think that the host’s move tells you something about door 2.
    .done = Remember your guess. Next we will test it with hundreds of rounds.

story-doors-pile = Let the computer play
    .lead = In each round exactly one choice wins, staying or switching. Play many rounds, and watch the two piles.
    .done = Switching wins about twice as often as staying. Luck alone does not explain such a gap. So what does?
story-staying-wins = Staying wins
story-switching-wins = Switching wins
story-doors-axis = Each dot is one round.

story-doors-cases = Look at every case
    .lead = You can choose any of three doors (▲), and the prize (★) can be behind any of them. That makes nine equally likely cases. Which choice wins in each?
    .done =
        Staying wins only if your first pick was right, which is 3 cases of 9.
        If your first pick was wrong, the host must open the only other empty door. Then switching takes you to the prize. That is 6 cases of 9, so the chance is 2/3.
story-you-point = You choose door { $door }

story-doors-hundred = A hundred doors
    .lead = Now the host opens all the doors except yours and one other.
    .done =
        Two doors are left, but they are far from equally good. Your pick is right only 1 time in 100.
        The other 99 times, the host has to leave the prize’s door closed, and so he shows you where it is.

story-doors-four = Four doors
    .lead = You chose door 1, and the host opened one empty door. You switch to one of the other two. What is your chance of winning?
    .done = Your door keeps its chance of 1/4. The remaining 3/4 is shared by the two other closed doors.

story-doors-formula = Any number of doors
    .lead = The strip shows each door’s chance. Move the sliders until one other closed door gets more than half of the strip.
    .done =
        That happens only when just one other door stays closed.
        With n doors, your door keeps 1/n. The rest is shared by the n − 1 − k other closed doors. So each of them is always better than your door:

story-doors-contest = The contest’s question
    .lead = There are 5 doors, and the host opens 2 empty doors. You make the best choice. What is your chance of winning?
    .done = The best choice is to switch. Your first pick is wrong with the chance 4/5, and two closed doors share that chance.
