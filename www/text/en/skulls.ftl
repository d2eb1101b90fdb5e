skulls-title = Skulls
skulls-teaser = Does the game pay the shaman?
skulls-parameter-players = Players (H)
skulls-parameter-prize = Prize per winner
skulls-rules = { $players ->
        [one] One player drops
       *[other] Each of { $players } players drops
    } a mammoth tail into one of three skulls at random. If two skulls tie, they start again. Otherwise the emptiest skull wins: its players share the fullest skull, and the shaman pays each of them a prize of { $prize }. He keeps the tails of the emptiest and the middle skull.
note-skulls-empty = If a skull stays empty, nobody wins. Our reading is that the shaman still does not get the fullest skull.

skulls-ask-decided = Each of { $players } players drops a tail into one of three skulls at random. What is the chance that all three skulls hold different numbers?
skulls-ask-profit = { $rules } What is his mean profit per decided game?
skulls-ask-break-even = { $rules } At what prize would his mean profit be zero?

skulls-answer-never = No game is ever decided, so it does not pay.
skulls-answer-pays = The game pays the shaman.
skulls-answer-even = The shaman just breaks even.
skulls-answer-loses = The shaman loses on average.
skulls-figure-profit = Mean profit per decided game
skulls-figure-decided = Chance that a throw is decided
skulls-figure-break-even = Prize at which he breaks even
skulls-playing = run the game
skulls-not-playing = do not run it
skulls-tie = tie
skulls-gap = Middle skull less emptiest (B − A)
skulls-chart = How a throw ends
skulls-chart-profit = Mean profit (□ does not pay)
skulls-table = Throws by how they end, out of { $total }
skulls-cases = { $gap ->
        [0] Throws with a tie
       *[other] Throws with B − A = { $gap }
    }
skulls-scene = The skulls hold { $a }, { $b } and { $c }. The shaman’s profit is { $profit }.
skulls-scene-tie = The skulls hold { $a }, { $b } and { $c }: a tie, so they start again.

skulls-why-smallest = A throw is decided only when the three counts all differ. Even the smallest such counts need three tails, so with one or two players the game never ends.
skulls-why-gap = Call the counts A < B < C. The shaman keeps A + B tails. At a prize of 2 he pays out 2 · A, so he gains in every decided game:
skulls-why-empty = The rules leave a gap: when A = 0 nobody wins, and they do not say who gets the fullest skull. We say that it is not the shaman’s. If it were, he would only gain more.
skulls-why-decided = Each player has three choices. Count the throws in which no two skulls tie:
skulls-why-break-even = A higher prize costs him more for each winner. He breaks even when it equals all the tails he keeps, divided by all the winners. In a big crowd B is hardly more than A, so this sinks towards 2.
skulls-why-no-winners = With so few players, every decided throw has an empty skull. No prize is ever paid, so its size does not matter.
skulls-why-profit = Over all the decided throws, the tails that he keeps number { $kept }, and the winners { $winners }. His mean profit is:
