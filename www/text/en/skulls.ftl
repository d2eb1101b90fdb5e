skulls-title = Skulls
skulls-teaser = Does the shaman make a profit?
skulls-parameter-players = Players (H)
skulls-parameter-prize = Prize for each winner
skulls-rules = A shaman puts out three skulls. Mammoth tails are the money. { $players ->
        [one] One player drops
       *[other] Each of { $players } players drops
    } one tail into a skull chosen at random. If two skulls hold the same number of tails, it is a tie, and the players start again. Otherwise the players who chose the skull with the fewest tails win. They share the tails from the fullest skull, and the shaman pays each of them a prize (number of tails: { $prize }). He keeps the tails from the other two skulls.
note-skulls-empty = If a skull stays empty, nobody wins. The contest’s rules do not say who then gets the tails from the fullest skull. We assume that the shaman does not get them.

skulls-ask-decided = Each of { $players } players drops a tail into one of three skulls at random. What is the chance that each skull holds a different number of tails?
skulls-ask-profit = { $rules } What is his average profit in a game without a tie?
skulls-ask-break-even = { $rules } How large would the prize have to be for his average profit to be 0?

skulls-answer-never = Every game ends in a tie, so the shaman makes no profit.
skulls-answer-pays = The shaman makes a profit on average.
skulls-answer-even = On average the shaman neither gains nor loses.
skulls-answer-loses = The shaman makes a loss on average.
skulls-task-answer = The task’s answer: with a prize of 2, the game pays the shaman exactly when H ≥ 3.
skulls-figure-profit = Average profit in a game without a tie
skulls-figure-decided = Chance that there is no tie
skulls-figure-break-even = Prize at which the average profit is 0
skulls-playing = run the game
skulls-not-playing = do not run the game
skulls-tie = tie
skulls-gap = Middle skull minus emptiest skull (B − A)
skulls-chart = Chance of each way that a game can end
skulls-legend-decided = exact value for a game without a tie
skulls-chart-profit = The shaman’s average profit
skulls-table = Outcomes by how the game ends, out of { $total }
skulls-cases = { $gap ->
        [0] Outcomes with a tie
       *[other] Outcomes with B − A = { $gap }
    }
skulls-scene = The skulls hold { $a }, { $b } and { $c } tails. The shaman’s profit is { $profit }.
skulls-scene-tie = The skulls hold { $a }, { $b } and { $c } tails. It is a tie, so the players start again.

skulls-why-smallest = A game ends only when each skull holds a different number of tails. That takes at least three tails, so with one or two players there is always a tie:
skulls-why-gap = Call the numbers of tails in the skulls A < B < C. The shaman keeps A + B tails, and pays the prize of { $prize } to each of the A winners. { $outcome }
skulls-why-always-gains = The prize is at most 2, and B is more than A, so he makes a profit in every game without a tie:
skulls-why-may-lose = The prize is more than 2, so he may gain in some games and lose in others. We need the average of his profit, which in one game is:
skulls-why-empty = When A = 0, nobody wins, and the rules do not say who gets the tails from the fullest skull. We assume that the shaman does not get them. If he did, his profit would only be larger.
skulls-why-decided = An outcome says which skull each player chose, and each player has three choices. Divide the number of outcomes without a tie by the number of all outcomes:
skulls-why-break-even = A higher prize lowers his profit. To find the prize at which his average profit is 0, divide all the tails that he keeps by the number of all the winners. In a big crowd the gap B − A is small compared with A, so that prize is close to 2. Here it is:
skulls-why-no-winners = With so few players, every outcome without a tie has an empty skull. No prize is ever paid, so the size of the prize does not matter.
skulls-why-profit = Add up all the outcomes without a tie. In total the shaman keeps { $kept } tails and pays { $winners } winners. His average profit is:
