stage = Game
stage-won = You win!
stage-lost = Not this time.
stage-next-round = Next round
stage-guess-again = Guess again.
stage-score = { $wins } of { $rounds } won
stage-untried = not tried yet
stage-other-guesses = Other guesses

## Doors

stage-doors-pick = One door hides a prize. Choose a door.
stage-doors-guess = The host opens { $k ->
        [one] door { $door }, and it is empty
       *[other] { $k } empty doors
    }. Do you stay with door { $pick }, or switch?
stage-doors-revealed = The host opens door { $prize } and shows the prize, so this round does not count.
stage-doors-stay-won = You stayed with door { $guess }, and the prize is there.
stage-doors-stay-lost = You stayed with door { $guess }, but the prize is behind door { $prize }.
stage-doors-switch-won = You switched to door { $guess }, and the prize is there.
stage-doors-switch-lost = You switched to door { $guess }, but the prize is behind door { $prize }.
stage-doors-staying = Staying
stage-doors-switching = Switching
stage-door-prize = Door { $door }, open, with the prize

# Small labels under a door.
stage-stay = Stay
stage-switch = Switch
stage-stay-at = Stay at { $door }
stage-switch-to = Switch to { $door }
stage-yours = Yours
error-door-is-open = Door { $door } is open and empty. Choose a door that is still closed.

## Dice

stage-dice-guess = Which sum will { $dice ->
        [one] one die
       *[other] { $dice } dice
    } with { $n } { $n ->
        [one] side
       *[other] sides
    } show? Choose your guess.
stage-dice-won = The sum is { $sum }, just as you guessed.
stage-dice-lost = You guessed { $guess }, but the sum is { $sum }.
stage-dice-strategy = Guessing { $guess }

## Coins

stage-coins-guess = The hidden sum divided by { $m1 } leaves the remainder { $hint }. Guess its remainder when it is divided by { $m2 }.
stage-coins-shown = The sum is { $sum }. Divided by { $m2 }, it leaves the remainder { $answer }. You guessed { $guess }.
stage-coins-note = { $n ->
        [one] There is one coin, and it shows
       *[other] There are { $n } coins, and each shows
    } { $c1 } or { $c2 }.
stage-coins-strategy = Hint { $hint }, guess { $guess }
stage-coins-sums = sum { $sums }

## Skulls

stage-skulls-drop = { $players ->
        [one] You are the only player.
       *[other] You are one of { $players } players.
    } The emptiest skull wins, but two equal skulls make a tie. Drop your tail into a skull.
stage-skulls-tie = Two skulls hold the same number of tails. It is a tie, so everyone gets their tail back.
stage-skulls-empty = Skull { $skull } is empty, so nobody wins. The shaman keeps { $kept } { $kept ->
        [one] tail
       *[other] tails
    }.
stage-skulls-paid = Skull { $skull } wins the { $fullest } tails of the fullest skull. The shaman keeps { $kept }, and pays the winners { $paid }.
stage-skull = Skull { $skull }
stage-skull-tails = { $skull }: { $tails } { $tails ->
        [one] tail
       *[other] tails
    }
stage-your-skull = Your skull

# A number of tails follows each of these three.
stage-winners = Winners
stage-no-winners = No winners
stage-shaman = Shaman

## Go Fish

stage-you = You
stage-deck = Deck
stage-card = Your card with the number { $rank }
stage-four = Four of a kind with the number { $rank }
stage-fish-rank = It is your turn. Choose one of your cards, to ask for more like it.
stage-fish-whom = Whom do you ask for cards with the number { $rank }?
stage-fish-ask = Ask player { $player }
stage-fish-let-play = Let player { $player } play
stage-fish-you-get = Player { $asked } gives you { $cards ->
        [one] one card
       *[other] { $cards } cards
    } with the number { $rank }.
stage-fish-you-lucky = Player { $asked } has no { $rank }, but you draw that very number from the deck.
stage-fish-you-miss = Player { $asked } has no { $rank }. You draw a card with the number { $drawn }, and player { $asked } plays next.
stage-fish-other-gets = Player { $asker } asks { $asked ->
        [1] you
       *[other] player { $asked }
    } for the number { $rank }, and gets { $cards ->
        [one] one card
       *[other] { $cards } cards
    }.
stage-fish-other-lucky = Player { $asker } asks { $asked ->
        [1] you
       *[other] player { $asked }
    } for the number { $rank } and gets nothing, but he draws that number from the deck.
stage-fish-other-misses = Player { $asker } asks { $asked ->
        [1] you
       *[other] player { $asked }
    } for the number { $rank } and gets nothing, so he draws a card.
stage-fish-deck-empty = The deck is empty, so the game ends.
stage-fish-poker = { $asker ->
        [1] You have
       *[other] Player { $asker } has
    } four of a kind with the number { $rank }.
stage-fish-strategy = Asking player { $player }
stage-fish-games = Games
stage-fish-predictions = Predictions
