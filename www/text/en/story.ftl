story-title = Stories
story-lead = Each story takes about ten minutes. You play a game, make a guess, and then find out what is really going on.
story-start = Start the story
story-go-on = Go on ({ $done } of { $steps } steps done)
story-finished = You have finished this story
story-lab = Lab
story-steps = Steps of the story
story-step-link = Step { $step }: { $title }
story-step-done = { $step } (done)
story-read-on = Done! Read on
story-next = Next step
story-skip = Skip this step
story-again = Do this step again
story-rounds-left = { $rounds ->
        [one] One round is left to play.
       *[other] { $rounds } rounds are left to play.
    }
story-play-more = Play { $rounds }
story-rounds-played = { $rounds ->
        [0] No rounds have been played yet.
       *[other] Rounds played: { $rounds }.
    }
story-rounds-needed = Play at least { $enough } rounds.
story-sort = Sort them
story-cases = Cases:
story-guessed-right = Your guess was “{ $guess }”, and you were right!
story-guessed-wrong = Your guess was “{ $guess }”. Now you can see why that is not so.
story-end = That is the whole story. Where next?
story-to-lab = Try other numbers in the lab
story-to-workshop = Write your program in the Workshop
story-to-any-workshop = Write a program for another task in the Workshop
story-another = Next story: { $title }
story-sum-axis = Each dot is one round, and it lies above the sum of that round.
