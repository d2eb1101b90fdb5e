casino-title = Casino
casino-mode-play = Play
casino-mode-grade = Grade a game
casino-mode-hand = Copy by hand
casino-mode-live = Live connection
casino-lead-play = Play the contest’s games yourself. At the end you will see which of your guesses were good, whether or not you were lucky.
casino-lead-grade = Paste a game with the lines of both the casino and the player. It can be an Input and an Output block, an .interaction file, or a copy of your terminal. Kocka grades each guess by its exact chance, so luck does not matter.
casino-lead-hand = Connect to a casino with netcat (the command nc) in another window. Paste each new line from the casino here, and copy the robot’s reply back to that window.
casino-no-netcat = Windows has no netcat, so use “Live connection” instead.
casino-lead-live = A browser cannot talk to a casino by itself, so a small program called the relay passes the lines on. Run “kocka relay HOST:PORT” with your casino’s address, and open the link that it prints. Then choose “Connect”, and play yourself or let the robot play. The address of a websockify server works too.

## Play

casino-settings = Level, rounds and seed
casino-lines = The lines that a robot would read and print
casino-other-modes = Grade a game, or play another casino
casino-level = Level
casino-own-parameters = My own numbers
casino-rounds = Rounds
casino-new-game = New game
casino-play-again = Play again
casino-door = Door { $door }
casino-door-open = Door { $door }, open and empty
casino-door-picked = Door { $door }, your first pick
casino-type-choice = A number from { $low } to { $high }
casino-round-of = Round { $round } of { $rounds }
casino-hits = Hits: { $hits }
casino-game-over = The game is over.
casino-robot-step = Let the robot make one move
casino-robot-finish = Let the robot finish
casino-send = Send
casino-earlier-game = Bring back the earlier game
casino-later-game = Bring back the later game

## The dialogue

casino-dialogue = Dialogue
casino-player = Player
casino-silence = Nothing has been said yet.
casino-last-lines = Only the last lines are shown. The saved file has every round.
casino-save = Save as .interaction
casino-grade-so-far = Grade the game so far
casino-their-turn = Next, the casino says { $what }.
casino-our-turn = Next, you send { $what }.

## Grades

casino-transcript = Transcript of the game
casino-several-games = This text has several games ({ $games }). Choose one:
casino-nth-game = { $number }. { $game }, from line { $line }
casino-grade = How good were the guesses?
casino-rounds-graded = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
casino-expected = Average number of hits with these guesses
casino-best-expected = Average number of hits with the best guesses
casino-only-weak = Show only the rounds in which a better guess existed ({ $weak })
casino-round = Round
casino-guess = Guess
casino-chance = Chance
casino-best-guess = Best guess
casino-remark = Remark
casino-a-best-guess = no guess is better
error-no-casino-game = There is no casino game in this text. A game starts with its letter, A, B or C, so copy from that line on. To check a game of Go Fish, paste it on the start page.

## Relays

casino-said = What the casino has just said
casino-get-reply = Get the reply
casino-undo = Take back the last lines
casino-reply = The robot’s reply
casino-no-reply = There is nothing to send yet.
casino-address = The relay’s address (ws://…)
casino-connect = Connect
casino-disconnect = Disconnect
casino-status-closed = You are not connected.
casino-status-connecting = Connecting…
casino-status-open = You are connected.
casino-robot-play = Let the robot play
casino-robot-stop = Stop the robot
casino-your-line = Or type a line yourself
error-no-relay = The relay’s address is missing. Run “kocka relay HOST:PORT” and open the link that it prints, or type the address here.
error-not-a-relay = A relay’s address starts with ws:// or wss://, but this one is “{ $found }”. A browser cannot reach a casino directly. Run “kocka relay HOST:PORT”, and open the link that it prints.
error-relay-refused = Kocka could not connect to the relay. Check that the relay is running. Use the link that it printed last, because the link changes at every start.
error-relay-blocked = Kocka could not connect to the relay. This page has an https address, and browsers often stop such a page from reaching a relay. Open the link that “kocka relay” printed, which starts with http. If the browser asks for access to your local network, allow it.
error-casino-unreachable = The relay is running, but it could not reach the casino. Check the HOST:PORT that you gave to “kocka relay”, and check that the casino is open.
error-casino-dealt-nothing = The casino ended the connection before it started a game. It may be full, so wait a little and connect again.
error-answers-unconfirmed = The connection was lost, so some of your guesses may not have reached the casino. The dialogue is kept. Check the relay and the casino, and connect again.
error-casino-hung-up = The casino ended the connection before the game was over. The dialogue is kept, and you can save it.
error-connection-lost = The connection was lost. The dialogue is kept, and you can save it. Check the relay and the casino, and connect again.

## What to hand in

casino-own-robot = Write your own robot
casino-own-robot-lead = These starter programs already talk to the casino. You only have to choose the guesses. Each game’s own page has tips.
casino-write-up = What your write-up must contain
casino-write-up-lead = The robot can earn up to 9 of the 16 points. The other 7 are for the write-up, in which you explain how it works.
casino-solutions = Model solutions for all three games
