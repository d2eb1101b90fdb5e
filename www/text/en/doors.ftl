doors-title = Doors
doors-teaser = Should you stay with your door, or switch?
doors-parameter-n = Doors (n)
doors-parameter-k = Doors opened (k)
doors-parameter-host = The host
doors-choice-knows = knows where the prize is
doors-choice-random = does not know where the prize is
doors-host-knows = The host knows where the prize is. He opens { $k } of the other doors, chosen at random among the empty doors.
doors-host-random = The host does not know where the prize is. He opens { $k } of the other doors, chosen at random. If he shows the prize, the round does not count.
doors-rules = One of { $n } doors hides a prize, and you point at one door. { $host } Then you guess where the prize is. You may stay with your door, or switch to another door.
note-doors-past-contest = In the contest there are at most 10 doors, and the host knows where the prize is.

doors-ask = One of { $n } doors hides a prize, and you point at one door. { $host } { $question }
doors-ask-stay = What is your chance of winning if you stay with your door?
doors-ask-switch = What is your chance of winning if you switch to another closed door?

doors-answer-switch = Switch to another closed door.
doors-answer-same = It makes no difference whether you stay or switch.
doors-figure-switch = If you switch
doors-figure-stay = If you stay
doors-figure-any = If you take any closed door
doors-figure-chance = Chance with the best guess
doors-staying = stay
doors-switching = switch
doors-any = any door
doors-stay-wins = staying wins
doors-switch-wins = switching wins
doors-neither-wins = neither wins
doors-chart = Chance of winning
doors-axis = Your guess among the closed doors
doors-chart-grid = Chance of winning if you switch, with other numbers of doors
doors-legend-this-game = the game that you chose
doors-table = The { $total } equally likely cases
doors-column-winner = Result
doors-cases = You point at door 1 (▲), and △ marks the door that you would switch to. Cases in which { $winner }, out of { $total }
doors-case = The prize is behind door { $prize }, and you would switch to door { $switch }.
doors-scene-revealed = You point at door { $pick } (▲). The host opens door { $prize } and shows the prize, so this round does not count.
doors-scene-stay = You point at door { $pick } (▲), and the prize is there. If you stay, you win. If you switch to door { $switch } (△), you lose.
doors-scene-switch = You point at door { $pick } (▲). If you switch to door { $switch } (△), you win the prize.
doors-scene-neither = You point at door { $pick } (▲) and could switch to door { $switch } (△), but the prize is behind door { $prize }.

doors-why-stay = Your first pick is one door out of { $n }. The host can always open empty doors, and he chooses them at random. So what he does tells you nothing about your door. The chance that your door hides the prize is still:
doors-why-elsewhere = Otherwise the prize is behind one of the other doors. The chance of that is:
doors-why-always = There are n − 1 other doors, but only n − 1 − k of them stay closed. Fewer doors now share the same chance. So for any n and k, each of these doors is better than your first pick:
doors-why-switch = Here { $others ->
        [one] only one other door is still closed, so that whole chance belongs to it:
       *[other] { $others } other doors are still closed, and they share that chance equally:
    }
doors-why-random-counted = This host opens { $k } of the { $n } doors without knowing what is behind them. A round counts only when the prize is behind a door that stays closed. The chance of that is:
doors-why-random-share = The host did not avoid the prize on purpose. So in the rounds that count, every closed door, including yours, is equally likely to hide the prize:
