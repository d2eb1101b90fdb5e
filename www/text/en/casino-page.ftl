casino-title = Casino
casino-mode-play = Play
casino-mode-grade = Grade a game
casino-mode-hand = Relay by hand
casino-mode-live = Live relay
casino-lead-play = Play the contest’s games yourself. At the end you will see which guesses were good, whatever your luck.
casino-lead-grade = Paste a game with both sides: an Input and an Output block, an .interaction file, or a copy of your terminal. Each guess is graded by its exact chance, never by luck.
casino-lead-hand = Connect to a casino with netcat in another window. Paste each new line from the casino here, and copy the robot’s reply back.
casino-lead-live = Run “kocka relay HOST:PORT” with your casino’s address, and open the link that it prints. Then connect, and play yourself or let the robot play. The address of a websockify works too.

## Play

casino-game = Game
casino-level = Level
casino-own-parameters = My own numbers
casino-rounds = Rounds
casino-new-game = New game
casino-play-again = Play again
casino-rules-dice = In each round the casino secretly throws four dice with faces from 1 to { $n }.
casino-rules-doors = One door hides a prize. You point at a door, the host opens { $k } of the other, empty ones, and then you guess.
casino-rules-coins = In each round the casino secretly throws { $n ->
        [one] one coin
       *[other] { $n } coins
    } with the sides { $c1 } and { $c2 }, and adds up what is on top.
casino-ask-sum = Which sum do you guess?
casino-ask-pick = Point at a door.
casino-ask-door = Now guess: stay, or switch?
casino-ask-remainder = Divided by { $m1 }, the sum leaves { $hint }. What does it leave when divided by { $m2 }?
casino-door = Door { $door }
casino-door-open = Door { $door }, open and empty
casino-door-picked = Door { $door }, your first pick
casino-opened = Your first pick: { $pick }. Opened: { $opened }.
casino-type-choice = A number from { $low } to { $high }
casino-round-of = Round { $round } of { $rounds }
casino-hits = Hits: { $hits }
casino-hit = The last guess hit!
casino-miss = The last guess missed.
casino-game-over = The game is over.
casino-robot-step = One robot move
casino-robot-finish = Let the robot finish
casino-send = Send

## The dialogue

casino-dialogue = Dialogue
casino-player = Player
casino-silence = Nothing has been said yet.
casino-last-lines = Only the last lines are shown. The saved file has every round.
casino-save = Save as .interaction
casino-grade-so-far = Grade so far
casino-their-turn = The casino’s turn: { $what }.
casino-our-turn = Your turn: { $what }.

## Grades

casino-transcript = Transcript
casino-grade = How good were the guesses?
casino-rounds-graded = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
casino-expected = Hits to expect from these guesses
casino-best-expected = Hits to expect from the best guesses
casino-only-weak = Only the weak rounds ({ $weak })
casino-round = Round
casino-guess = Guess
casino-chance = Chance
casino-best-guess = Best guess
casino-remark = Remark
casino-a-best-guess = no guess is better
error-no-casino-game = There is no casino game in this text. A game starts with its letter, A, B or C, so copy from that line on. Go Fish is checked under “Paste input”.

## Relays

casino-said = What the casino has just said
casino-get-reply = Get the reply
casino-undo = Undo
casino-reply = The robot’s reply
casino-no-reply = Nothing to send yet.
casino-address = The relay’s address (ws://…)
casino-connect = Connect
casino-disconnect = Disconnect
casino-status-closed = Not connected.
casino-status-connecting = Connecting…
casino-status-open = Connected.
casino-robot-play = Let the robot play
casino-robot-stop = Stop the robot
casino-your-line = Or type a line yourself
error-no-relay = The relay’s address is missing. Run “kocka relay HOST:PORT” and open the link that it prints, or type the address here.
error-not-a-relay = Expected an address that starts with ws:// or wss://, but found “{ $found }”. A browser cannot reach a casino directly: run “kocka relay HOST:PORT” and open the link that it prints.
error-relay-refused = The connection to the relay was refused. Check that the relay is running, and use the link that it printed last: its token changes at every start.
error-casino-unreachable = The relay is running, but it could not reach the casino. Check the HOST:PORT given to “kocka relay”, and that the casino is open.
error-casino-hung-up = The casino hung up before the game was over. The dialogue is kept, so you can save it before you connect again.
error-connection-lost = The connection was lost. The dialogue is kept, so you can save it. Check the relay and the casino, and connect again.

## What to hand in

casino-own-robot = Write your own robot
casino-own-robot-lead = These starters already talk to the casino, and leave the strategy to you. Each game’s lab has hints.
casino-write-up = What the write-up must contain
casino-write-up-lead = The robot earns 9 of the 16 points. The other 7 are for explaining it.
casino-solutions = Model solutions for all three games
