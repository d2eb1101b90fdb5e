doors-title = Doors
doors-teaser = Stay with your door, or switch?
doors-parameter-n = Doors (n)
doors-parameter-k = Doors opened (k)
doors-parameter-host = The host
doors-choice-knows = knows where the prize is
doors-choice-random = opens doors blindly
doors-host-knows = The host, who knows where the prize is, opens { $k } of the other doors, and never the one with the prize.
doors-host-random = The host, who does not know where the prize is, opens { $k } of the other doors. If he shows the prize, the round does not count.
doors-rules = One of { $n } doors hides a prize, and you point at one. { $host } Now you guess: the same door, or another?
note-doors-past-contest = The contest has at most 10 doors, and its host knows where the prize is.

doors-ask = One of { $n } doors hides a prize, and you point at one. { $host } { $question }
doors-ask-stay = What is your chance if you stay with your door?
doors-ask-switch = What is your chance if you switch to another closed door?

doors-answer-switch = Switch to another closed door.
doors-answer-same = Stay or switch: it makes no difference.
doors-figure-switch = If you switch
doors-figure-stay = If you stay
doors-figure-any = If you take any closed door
doors-figure-chance = Chance with the best play
doors-staying = stay
doors-switching = switch
doors-any = any closed
doors-stay-wins = staying wins
doors-switch-wins = switching wins
doors-neither-wins = neither wins
doors-chart = Chance to win
doors-axis = Your second guess
doors-chart-grid = Chance if you switch, in other games
doors-table = The { $total } equally likely cases
doors-column-winner = Result
doors-cases = Of the { $total } cases, those in which { $winner }. You point at door 1 (▲), and would switch to △
doors-case = The prize is behind door { $prize }, and you would switch to door { $switch }.
doors-scene-revealed = You point at door { $pick } (▲). The host opens door { $prize } and shows the prize, so this round does not count.
doors-scene-stay = You point at door { $pick } (▲), and the prize is there. Staying wins; switching to door { $switch } (△) loses.
doors-scene-switch = You point at door { $pick } (▲). Switching to door { $switch } (△) wins the prize.
doors-scene-neither = You point at door { $pick } (▲) and could switch to door { $switch } (△), but the prize is behind door { $prize }.

doors-why-stay = Your first pick is one door out of { $n }. The host can open empty doors whether you were right or wrong, so what he does tells you nothing about your door. It keeps its chance:
doors-why-elsewhere = The rest of the chance belongs to all the other doors together.
doors-why-always = Of those n − 1 doors, only n − 1 − k stay closed, and they get all of it. Fewer doors share the same chance, so for any n and k each of them beats your first pick:
doors-why-switch = Here { $others ->
        [one] just one other door is still closed, and it takes the whole share.
       *[other] { $others } other doors are still closed, and they share it equally.
    }
doors-why-random-counted = This host opens { $k } of the { $n } doors without knowing what is behind them. A round counts only when the prize is behind a door that stays closed:
doors-why-random-share = He steered round nothing, so no closed door gains on another, yours included. Each has the same share of the rounds that count:
