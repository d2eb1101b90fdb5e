# Every line that a player sees must have words, so that a copy of the terminal can be graded.

error-bad-address = Expected the casino as HOST:PORT, such as 127.0.0.1:9948, but found “{ $found }”. Join its host and its port with a colon.
error-no-site = Expected the built page in “{ $folder }”, but there is no index.html. Point --site at the folder dist.
cli-grade-round = round
cli-grade-guess = guess
cli-grade-chance = chance
cli-grade-best = best
cli-grade-why = why
cli-grade-exactly = Exactly: { $expected } of a best { $best }.
cli-casino-open = Play in another window with: nc { $host } { $port }
    Ctrl+C closes the casino.
cli-casino-this-computer = THIS-COMPUTER
cli-casino-menu = Welcome to Kocka’s practice casino.
    Game A is dice: guess the sum of four dice.
    Game B is doors: find the prize.
    Game C is coins: guess one remainder from another.
    Type a game and a level from 1 to 3, such as B2, and press Enter.
cli-casino-choose-again = There is no game “{ $found }”. Type A, B or C and a level from 1 to 3, such as B2.
cli-casino-rules-dice = I say the game’s letter, the number of sides and the number of rounds.
    In each round, type the sum of four dice. I stay silent until the end.
cli-casino-rules-doors = I say the game’s letter, how many doors there are and how many I open, and the number of rounds.
    In each round, type a door, read which doors I open, and type your guess. Then start the next round.
cli-casino-rules-coins = I say the game’s letter, then n c1 c2 m1 m2, and the number of rounds.
    In each round I toss n coins with the sides c1 and c2, and say their sum mod m1. Type their sum mod m2.
cli-casino-type-a-door = Expected { $what }, not “{ $found }”. Type a door from 1 to { $doors } and press Enter.
cli-casino-type-a-number = Expected { $what }, not “{ $found }”. Type one whole number and press Enter.
cli-casino-score = Your score: { $hits } { $hits ->
        [one] hit
       *[other] hits
    } in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
cli-casino-full = The casino is full. Try again in a moment.
cli-casino-idle = You were away for too long, so the casino hangs up.
cli-casino-long-line = That line is longer than { $limit } bytes, so the casino hangs up.
cli-relay-open = Open this link and press Connect to reach { $casino }. Keep the link to yourself.
    Ctrl+C stops the relay.
cli-relay-no-site = The page was not found here, so this link will not open. The bridge to { $casino } works all the same.
    Open another copy of the page, such as kocka.html, go to the casino’s live relay, and connect to:
    { $relay }
    To serve the page from here, add --site and its folder. Ctrl+C stops the relay.
cli-relay-no-page = This relay has no page to serve. Its terminal says how to connect another copy of the page.
