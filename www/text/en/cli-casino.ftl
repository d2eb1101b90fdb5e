# Every line that a player sees must have words, so that a robot can skip it. A copy of the terminal is graded from
# the receipts: keep their numbers in this order, and add no other number and no lone capital A, B or C.

error-bad-address = “{ $found }” is not a casino’s address. Write the computer and the port with a colon between them, such as 127.0.0.1:9948.
error-no-site = The folder “{ $folder }” has no index.html, so it does not hold Kocka’s page. After --site, give the folder dist.
cli-grade-game = Game { $number } of { $games } starts in line { $line }. It is game { $letter } with { $parameters }.
cli-grade-round = round
cli-grade-guess = guess
cli-grade-chance = chance
cli-grade-best = best guess
cli-grade-why = why
cli-grade-exactly = The exact averages are { $expected } hits with these guesses, and { $best } hits with the best guesses.
cli-casino-open = To play, run this in another window: nc { $host } { $port }
    If you have no nc, as on Windows, run kocka relay { $host }:{ $port } and open the link that it prints.
    Ctrl+C closes the casino.
cli-casino-this-computer = THIS-COMPUTER
cli-casino-menu = Welcome to Kocka’s practice casino. { $stamp }
    Game A is dice: guess the sum of four dice.
    Game B is doors: find the door with the prize.
    Game C is coins: I tell you one remainder of a sum, and you guess another.
    Type a game and a level from 1 to 3, such as B2, and press Enter.
cli-casino-choose-again = There is no game “{ $found }”. Type A, B or C and a level from 1 to 3, such as B2.
cli-casino-rules-dice = First I say the game’s letter, the number of sides n on each die, and the number of rounds.
    In each round I throw four dice, and you type your guess of their sum. I tell you your hits at the end.
cli-casino-rules-doors = First I say the game’s letter, then the number of doors n and how many I open (k), and then the number of rounds.
    In each round you type your first pick of a door, I say which other doors I open, and you type your guess.
cli-casino-rules-coins = First I say the game’s letter, then the numbers n, c1, c2, m1 and m2, and then the number of rounds.
    In each round I toss n coins. Each shows c1 or c2, and I add up the numbers.
    My hint is the remainder when the sum is divided by m1. Type your guess of the remainder when it is divided by m2.
cli-casino-receipt-game = This is game { $letter } with { $parameters }. Rounds: { $rounds }.
cli-casino-receipt-dice = In round { $round } you guessed { $guess }.
cli-casino-receipt-doors = In round { $round } you picked { $pick }, I opened { $opened }, and you guessed { $guess }.
cli-casino-receipt-coins = In round { $round } the hint was { $hint }, and you guessed { $guess }.
cli-casino-type-a-door = I am waiting for { $what }, and “{ $found }” is not a door. Type a number from 1 to { $doors } and press Enter.
cli-casino-type-a-number = I am waiting for { $what }, and “{ $found }” is not a whole number. Type a whole number and press Enter.
cli-casino-score = Your score is { $hits } { $hits ->
        [one] hit
       *[other] hits
    } in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
cli-casino-full = The casino is full. Try again in a moment.
cli-casino-idle = You were away for too long, so the casino is closing the connection.
cli-casino-long-line = That line is longer than { $limit } bytes, so the casino is closing the connection.
cli-relay-open = The relay joins Kocka’s page to the casino at { $casino }. Open this link and press “Connect”. Do not share the link.
    Ctrl+C stops the relay.
cli-relay-no-site = Kocka’s page was not found here, so this link will not open. The relay to the casino at { $casino } still works.
    Open another copy of the page, such as kocka.html. In its casino, choose “Live connection” and connect to this address:
    { $relay }
    To open the page from this relay instead, add --site and the page’s folder. Ctrl+C stops the relay.
cli-relay-no-page = This relay has no page to show. Its terminal says how to connect from another copy of the page.
