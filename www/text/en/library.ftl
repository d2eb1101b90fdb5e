## Dice

game-two-dice = Two dice
    .teaser = Is every sum equally likely?
    .rules =
        You throw two fair dice, each with the numbers 1 to { $sides }, and add up the two numbers. You bet that the sum will be { $total }.
        hit: You win the bet. What is the chance that you win the bet?
        sum: Sum of the two dice. What is the average sum?
    .idea = Make a table with a row for each number on the first die and a column for each number on the second die. All its cells are equally likely, so count the cells with your sum and divide by the number of all cells. Sums in the middle fill the most cells, and the middle sum is also the average. In the classic case of two ordinary dice, the sum 7 fills 6 of the 36 cells, but the sum 2 fills only one.
    .total = Sum that you bet on
    .sides = Sides of a die

game-galileo = Galileo’s three dice
    .teaser = Which sum comes up more often, 9 or 10?
    .rules =
        Three ordinary fair dice are thrown, and their numbers are added up. The first player bets on the sum { $first }, and the second player bets on the sum { $second }.
        first: The first player’s sum comes up. What is the chance that the first player’s sum comes up?
        second: The second player’s sum comes up. What is the chance that the second player’s sum comes up?
        sum: Sum of the three dice. What is the average sum?
    .idea = Imagine that the dice have different colours, so that there are 6 × 6 × 6 = 216 equally likely outcomes. List the ways to write the sum with three numbers, and count the orders of each way. Three different numbers have six orders, exactly two equal numbers give three orders, and three equal numbers have only one. In the classic case, 9 and 10 can each be written in six ways, but Galileo counted 25 outcomes for 9 and 27 for 10. Each die shows 3.5 on average, so the average sum is 10.5.
    .first = First player’s sum
    .second = Second player’s sum

game-de-mere = De Méré’s two bets
    .teaser = Should you bet on a six in 4 throws, or on a double six in 24 throws?
    .rules =
        In the first bet you throw one ordinary fair die, and the number of throws is { $single }. You win if you get at least one six. In the second bet you throw two such dice together, and the number of throws is { $double }. You win if both dice show a six in at least one throw.
        six: At least one six. What is the chance that you win the first bet?
        sixes: At least one double six. What is the chance that you win the second bet?
    .idea = It is easier to work out the chance of losing. One throw brings no six with the chance 5/6, and a throw of two dice brings no double six with the chance 35/36. Multiply that chance by itself, with one factor for each throw, and subtract the result from 1. In the classic case of 4 and 24 throws the two bets look equally good, because 4/6 equals 24/36. Yet the first bet wins about 51.8% of the time, and the second bet only about 49.1%.
    .single = Throws of one die
    .double = Throws of two dice

game-better-die = The better die
    .teaser = How much do you gain if only your highest die counts?
    .rules =
        You throw fair dice with the numbers 1 to { $sides }. The number of dice is { $dice }. You look for the highest and the lowest number that they show.
        highest: Highest number. What is the highest number on average?
        lowest: Lowest number. What is the lowest number on average?
    .idea = The highest number is at most 4 exactly when every die shows at most 4, and such outcomes are easy to count. Subtract the outcomes in which every die shows at most 3, and you are left with those whose highest number is exactly 4. Do this for every number, multiply each number by its chance, and add up the results. The lowest number works in the same way from the other end. In the classic case of two ordinary dice the higher number is about 4.47 on average, while a single die gives 3.5.
    .dice = Number of dice
    .sides = Sides of a die

game-non-transitive-dice = Three strange dice
    .teaser = Which of the three dice is the best?
    .rules =
        Die A has the numbers 3, 3, 3, 3, 3, 6, die B has 2, 2, 2, 5, 5, 5, and die C has 1, 4, 4, 4, 4, 4. On each die all sides are equally likely. You throw die { $yours }, and your opponent throws die { $other }. The number of throws for each player is { $throws }. The player with the higher sum wins, and equal sums are a tie.
        win: You win. What is the chance that you win?
        lose: Your opponent wins. What is the chance that your opponent wins?
    .idea = List the sums that each player can get, with their chances. For each pair of sums in which your sum is higher, multiply the two chances, and then add up the products. In the classic case of one throw, A beats B with the chance 7/12, B beats C with 7/12, and C beats A with 25/36. So no die is the best, and the player who chooses second can always take a die that wins more often. With two throws each, the other die wins more often in all three pairs.
    .throws = Throws for each player
    .yours = Your die
    .other = Opponent’s die

## Coins and random walks

game-galton-board = Galton board
    .teaser = Where do most of the balls land?
    .rules =
        A ball falls through rows of pegs. The number of rows is { $rows }. In each row it bounces to the right with the chance { $p }, and otherwise to the left. It lands in the slot whose number is the number of its bounces to the right. You bet on slot { $slot }.
        hit: The ball lands in your slot. What is the chance that the ball lands in your slot?
        place: Number of the slot. What is the average number of the slot in which the ball lands?
    .idea = The number of paths to a place is the sum of the numbers of paths to the two pegs above it, so these numbers form Pascal’s triangle. All paths to one slot are equally likely, and you get the chance of one path by multiplying the chances of its bounces. Multiply that by the number of paths. The average slot is the number of rows times the chance of a bounce to the right. In the classic case both directions are equally likely, and most balls land near the middle because most paths lead there.
    .slot = Slot that you bet on
    .rows = Rows of pegs
    .p = Chance of a bounce to the right

game-gamblers-ruin = Gambler’s ruin
    .teaser = Can you win all the coins of a richer player?
    .rules =
        The number of your coins is { $yours }, and the number of your opponent’s coins is { $other }. You win each round with the chance { $p }, and otherwise your opponent wins it. The loser of a round gives the winner one coin. The game ends when one player has no coins left.
        win: You win all the coins. What is the chance that you win all the coins?
        rounds: Number of rounds. How many rounds does the game last on average?
    .idea = For each number of coins that you could hold, treat your chance of winning as an unknown. One round leaves you with one coin more or one coin fewer, so each unknown can be worked out from its two neighbours, and that gives a system of equations. In the classic case of fair rounds each unknown is the average of its neighbours, so your chance equals your share of all the coins. The average number of rounds is then your coins times your opponent’s coins. This is why a player with little money usually loses it to a rich casino, even in a fair game.
    .yours = Your coins
    .other = Opponent’s coins
    .p = Chance of winning a round

game-penney = Penney’s game
    .teaser = Which pattern of three tosses comes up first?
    .rules =
        A coin shows heads (H) with the chance { $p }, and otherwise tails (T). The first player has the pattern { $first }, and the second player has { $second }. The coin is tossed until three tosses in a row form one of the patterns, and the player with that pattern wins. If the patterns are the same, nobody wins.
        win: The first player wins. What is the chance that the first player wins?
        tosses: Number of tosses. How many tosses does the game take on average?
    .idea = Only the last two tosses matter for the rest of the game. For each of HH, HT, TH and TT, treat the chance of winning as an unknown, and write an equation that says what the next toss leads to. Similar equations give the average number of tosses. In the classic case of a fair coin, THH beats HHT three times out of four, because HHT can only win if the first two tosses are both heads. With a fair coin every pattern is beaten by some other pattern, so it is better to choose second.
    .first = First player’s pattern
    .second = Second player’s pattern
    .p = Chance of heads

game-coin-streak = Streaks
    .teaser = How often does a coin show the same side many times in a row?
    .rules =
        You toss a fair coin, and the number of tosses is { $tosses }. A streak is a group of tosses in a row that all show the same side. A streak is called long if its length is at least { $length }.
        streak: There is a long streak. What is the chance that there is at least one long streak?
        longest: Length of the longest streak. What is the average length of the longest streak?
    .idea = Count the outcomes that have no long streak. Such an outcome is given by its first side and the lengths of its streaks, so count the ways to write the number of tosses as an ordered sum of short lengths, and double the count. Divide by the number of all outcomes, and subtract the result from 1. If you do this for every length, you also get the chance of each longest streak, and so its average. In the classic case of 20 tosses a streak of at least four appears about 77% of the time, which is more often than most people expect.
    .tosses = Number of tosses
    .length = Length of a long streak

game-problem-of-points = The unfinished match
    .teaser = How should two players share the prize if they must stop early?
    .rules =
        Two players are in the middle of a match. The number of points that you still need to win the match is { $yours }, and your opponent still needs { $other }. In each round you get a point with the chance { $p }, and otherwise your opponent gets a point.
        win: You win the match. What is the chance that you win the match?
        rounds: Number of further rounds. How many more rounds does the match last on average?
    .idea = Draw a tree of the ways in which the match can go on. Multiply the chances along each path, and add up the paths on which you win. For the average number of rounds, multiply the length of each path by its chance, and add up all the results. In 1654 Pascal and Fermat agreed that a player’s fair share of the prize is that player’s chance of winning. In the classic case the players are equally good and need 2 and 3 points, so they share the prize in the ratio 11 to 5.
    .yours = Points that you need
    .other = Points that your opponent needs
    .p = Chance of winning a round

## Cards and lotteries

game-lottery = Lottery
    .teaser = How likely is it that all your numbers are drawn?
    .rules =
        A drum holds balls with the numbers 1 to { $balls }. You mark { $picks } of these numbers on your ticket. Then the same number of balls is drawn at random, and no ball is put back. A hit is a drawn number that you have marked.
        jackpot: All your numbers are drawn. What is the chance that all your numbers are drawn?
        hits: Number of hits. How many hits do you get on average?
        none: None of your numbers is drawn. What is the chance that you get no hit?
    .idea = Follow the balls one by one. To win, each ball must show one of your numbers, so divide the number of your balls still in the drum by the number of all balls still in it, and multiply these fractions. For no hit, do the same with the balls that are not yours. The average number of hits is the number of drawn balls times the share of balls that are yours. In the classic case of 6 numbers out of 49, only one of the 13,983,816 possible tickets has all six hits.
    .picks = Numbers on your ticket
    .balls = Balls in the drum

game-poker-hands = Poker hands
    .teaser = Which is rarer, two pairs or three of a kind?
    .rules =
        A deck has four cards of each rank, and the ranks are the numbers 1 to { $ranks }. You get five cards from the shuffled deck. Suits are left out, and we only look at which cards have the same rank, so straights and flushes are not counted separately.
        pair: One pair. What is the chance that you get one pair and three cards of three other ranks?
        pairs: Two pairs. What is the chance that you get two pairs of different ranks and one card of a third rank?
        three: Three of a kind. What is the chance that you get three cards of one rank and two cards of two other ranks?
        house: Full house. What is the chance that you get three cards of one rank and two cards of a second rank?
        four: Four of a kind. What is the chance that you get four cards of one rank?
        different: Five different ranks. What is the chance that all five cards have different ranks?
    .idea = All groups of five cards are equally likely, so count the groups that you want and divide by the number of all groups. First choose the ranks, and then choose the cards of each rank. Among four cards, a single card can be chosen in 4 ways, a pair in 6 ways, three cards in 4 ways and four cards in one way. In the classic case of 13 ranks there are 2,598,960 groups, of which 123,552 have two pairs and 54,912 have three of a kind. That is why three of a kind beats two pairs in poker.
    .ranks = Number of ranks

game-first-ace = The first ace
    .teaser = How many cards do you turn over before you see an ace?
    .rules =
        In a shuffled deck, the number of aces is { $aces } and the number of other cards is { $others }. You turn the cards over one by one, and you stop at the first ace.
        result: Number of cards turned over. How many cards do you turn over on average, including the ace?
    .idea = The aces split the other cards into groups: before the first ace, between the aces and after the last ace. There is one more group than there are aces, and each of the other cards is equally likely to be in any group. So divide the number of other cards by the number of groups, and add 1 for the ace itself. In the classic case of 4 aces and 48 other cards, that gives 48/5 + 1 = 10.6 cards. Even so, the likeliest place for the first ace is the very top of the deck.
    .aces = Aces
    .others = Other cards

game-secretary = The highest card
    .teaser = When should you stop looking and choose?
    .rules =
        Cards with different numbers are shuffled and turned over one by one. The number of cards is { $cards }. At first you only watch, and the number of cards that you skip in this way is { $skip }. After that you take the first card that is higher than all the cards before it. If you reach the last card, you must take it.
        result: You take the highest card. What is the chance that you take the highest card of all?
    .idea = The highest card is equally likely to be in any place. If it comes after the skipped cards, you get it exactly when no earlier card has stopped you. When you skip at least one card, this means that the highest of the earlier cards is among the skipped cards, and the chance of that is the number of skipped cards divided by the number of earlier cards. Add up these chances for all places after the skipped cards, and divide by the number of all cards. In the classic case of very many cards it is best to skip about 37% of them, and you still win about 37% of the time.
    .skip = Cards to skip
    .cards = Number of cards

## Waiting times

game-until-six = Waiting for a six
    .teaser = How many throws does it take to get a six?
    .rules =
        You throw a fair die with the numbers 1 to { $sides } again and again, until you have enough sixes. The number of sixes that you need is { $sixes }.
        result: Number of throws. How many throws do you need on average?
    .idea = In very many throws every side comes up about equally often, so the average wait for one six equals the number of sides. The die has no memory, so each further six takes just as long on average. In the classic case of one six on an ordinary die you need 6 throws on average, but about 16% of the waits take more than 10 throws.
    .sixes = Sixes that you need
    .sides = Sides of the die

game-coupon-collector = Collecting stickers
    .teaser = How many stickers must you buy to fill the album?
    .rules =
        An album has places for { $stickers } different stickers. You buy stickers one at a time without seeing them, and every kind is equally likely each time. You do not swap stickers, and you stop when the album is full.
        result: Number of stickers bought. How many stickers do you buy on average?
    .idea = Split the collecting into waits for the next new sticker. The average length of one wait is the number of all kinds divided by the number of kinds that are still missing. Add up the averages of all the waits. In the classic case of six kinds, that gives 6/6 + 6/5 + 6/4 + 6/3 + 6/2 + 6/1 = 14.7 stickers. The last sticker takes the longest, which is why swapping with friends helps so much.
    .stickers = Different stickers

game-ludo = Leaving home in Ludo
    .teaser = How long do you wait before your piece can start?
    .rules =
        Your piece may leave home only when you throw a six. The die is fair and has the numbers 1 to { $sides }. The number of throws that you may try in one turn is { $tries }. If none of them is a six, you try again in your next turn.
        first: You leave home in the first turn. What is the chance that you leave home in your first turn?
        turns: Number of turns. How many turns do you need on average, including the turn in which you leave home?
    .idea = A turn fails only if none of its throws is a six. Multiply the chances of no six for all the throws of a turn, and subtract the result from 1. The average number of turns is 1 divided by this chance of success. In the classic case of three throws of an ordinary die, the chance is 1 − 125/216 = 91/216, or about 42%. That is less than the one half that many players expect, and the average wait is about 2.4 turns.
    .tries = Throws in one turn
    .sides = Sides of the die

game-socks = Socks in the dark
    .teaser = How many socks must you take to get a pair?
    .rules =
        A drawer holds socks of { $colours } colours, with { $each } socks of each colour. We call the colours A, B and so on. You take socks out at random, one by one, until you have two socks of the same colour.
        two: The first two socks are a pair. What is the chance that the first two socks have the same colour?
        socks: Number of socks taken. How many socks do you take on average?
    .idea = The first sock can have any colour. For the second sock, divide the number of socks of that colour that are left by the number of all socks that are left. Go on in the same way: each further sock makes a pair if it has any of the colours that you already hold. For the average, multiply each possible number of socks by its chance, and add up the results. However full the drawer is, one sock more than the number of colours is always enough.
    .colours = Colours
    .each = Socks of each colour

## Surprises

game-birthdays = Birthdays
    .teaser = Do two people in your class share a birthday?
    .rules =
        There are { $people } people in a room. A year has { $days } days, and each day is equally likely to be a person’s birthday.
        result: At least two people share a birthday. What is the chance that at least two of them share a birthday?
    .idea = It is easier to work out the chance that all the birthdays are different. The second person must miss one day, the third person must miss two days, and so on. Multiply these chances, and subtract the result from 1. In the classic case of 365 days, 23 people are enough for a chance of about 50.7%. So few people are enough because any two of them may share a birthday, and 23 people form 253 pairs.
    .people = People
    .days = Days in a year

game-medical-test = A medical test
    .teaser = Does a positive test mean that you are ill?
    .rules =
        A person chosen at random has a certain illness with the chance { $share }. A test is called positive if it says that the person is ill. For an ill person the test is positive with the chance { $found }. For a healthy person it is wrongly positive with the chance { $alarm }.
        ill: A person with a positive test is ill. What is the chance that a person whose test is positive really is ill?
        positive: The test is positive. What is the chance that the test of a person chosen at random is positive?
    .idea = Imagine that 10,000 people take the test, and work out how many ill people and how many healthy people get a positive result. Together they are all the positive tests. Divide the number of ill people with a positive test by the number of all positive tests. In the classic case 100 people are ill and the test finds 90 of them, but it is also positive for 495 of the 9,900 healthy people, so only about 15% of the people with a positive test are ill. This is why doctors confirm a rare illness with another test.
    .share = Share of ill people
    .found = Chance of a positive test if ill
    .alarm = Chance of a positive test if healthy

game-two-children = Two children
    .teaser = If one of two children is a girl, is the other a girl too?
    .rules =
        We choose a family at random from all families with { $children } children. Each child is equally likely to be a girl or a boy, independently of the other children.
        any: Only girls, if at least one is a girl. If at least one child is a girl, what is the chance that all the children are girls?
        oldest: Only girls, if the oldest is a girl. If the oldest child is a girl, what is the chance that all the children are girls?
    .idea = List all the possible families, with the children in order of age, so that the families are equally likely. Cross out the families that do not fit what you know. Exactly one of the remaining families has only girls. In the classic case of two children, knowing that at least one is a girl leaves three families, so the chance is 1/3. Knowing that the older child is a girl leaves only two families, so the chance is 1/2.
    .children = Children in the family

game-mixed-up-hats = Mixed-up hats
    .teaser = Does anybody go home with the right hat?
    .rules =
        At a party, { $people } people leave their hats at the door. Afterwards the hats are handed back at random, one to each person. You bet that the number of people who get their own hat will be exactly { $own }.
        exactly: You win the bet. What is the chance that you win the bet?
        right: Number of people with their own hat. How many people get their own hat on average?
    .idea = Choose the people who get their own hats, and then count the ways to give all the others a wrong hat. For 1, 2, 3, 4, 5 and 6 people there are 0, 1, 2, 9, 44 and 265 such ways, and each count is the sum of the two counts before it, times one less than the number of people. Multiply by the number of choices, and divide by the number of all orders of the hats. From five people on, the chance that nobody gets the right hat is always about 37%. On average exactly one person gets the right hat, however many people there are.
    .people = People
    .own = Right hats that you bet on

game-bertrand-boxes = Bertrand’s boxes
    .teaser = You take out a gold coin. Is the other coin in the box gold too?
    .rules =
        Each box holds two coins. The number of boxes with two gold coins is { $gold }, the number with one gold and one silver coin is { $mixed }, and the number with two silver coins is { $silver }. You choose a box at random and take out one of its coins without looking. The coin turns out to be gold.
        result: The other coin is gold too. What is the chance that the other coin in this box is gold too?
    .idea = Count coins instead of boxes, because you are equally likely to have taken any of the gold coins. Divide the number of gold coins that lie with another gold coin by the number of all gold coins. The boxes with two silver coins do not matter. In the classic case of one box of each kind, many people answer 1/2. But two of the three gold coins lie in the same box, so the chance is 2/3.
    .gold = Boxes with two gold coins
    .mixed = Boxes with gold and silver
    .silver = Boxes with two silver coins

## Board games and casinos

game-craps = Craps
    .teaser = Is the casino’s best-known dice game fair?
    .rules =
        You throw two fair dice with the numbers 1 to { $sides } and add up the numbers. In the first throw, a sum of 7 or 11 wins, and a sum of 2, 3 or 12 loses. Any other sum becomes your target, and you keep throwing. You win if your target comes up again before a sum of 7, and you lose if 7 comes first.
        result: You win. What is the chance that you win?
    .idea = Once you have a target, only throws with that sum or with the sum 7 matter. So your chance is the number of outcomes that give the target, divided by the number of outcomes that give the target or 7. Multiply this by the chance of getting that target in the first throw, add up the results for all targets, and add the chance of winning at once. In the classic case of ordinary dice the answer is 244/495, or about 49.3%. That feels fair, but over many games the casino earns money.
    .sides = Sides of a die

game-risk = A battle in Risk
    .teaser = Is it better to attack or to defend?
    .rules =
        The number of attacking armies is { $attackers }, and the number of defending armies is { $defenders }. In each round both players throw one fair die with the numbers 1 to { $sides } for each army, but the attacker throws at most three dice and the defender at most two. Their highest dice are compared, and then their second highest dice if both players have them. In each comparison the player with the lower number loses an army, and in a tie the attacker loses an army. The battle ends when one player has no armies.
        win: The attacker wins. What is the chance that the attacker wins the battle?
        left: Number of attacking armies left. How many armies does the attacker have left on average, if a lost battle counts as 0?
    .idea = First count the outcomes of the dice to find the chances of the possible losses in one round. Then draw a tree of the battle, multiply the chances along each path, and add up the paths on which the attacker wins. The same tree gives the chance of each number of armies left. In the classic case of ordinary dice, one die beats one die with the chance 15/36, because ties help the defender. In a large battle with ordinary dice the third die helps more than the ties do, so the attacker loses slightly fewer armies than the defender on average.
    .attackers = Attacking armies
    .defenders = Defending armies
    .sides = Sides of a die

game-chuck-a-luck = Chuck-a-luck
    .teaser = Three dice give your number three chances. Is the bet fair?
    .rules =
        You bet one coin on the number 1. Then fair dice with the numbers 1 to { $sides } are thrown, and the number of dice is { $dice }. If any die shows your number, you keep your coin and win one more coin for each such die. Otherwise you lose your coin, so your profit is −1.
        profit: Profit in coins. What is your average profit?
        win: Your number comes up. What is the chance that at least one die shows your number?
    .idea = On average, the coins that you win equal the number of dice divided by the number of sides. You lose a coin when every die misses, and you get that chance by multiplying the chances of a miss for all the dice. Subtract it from the average win to get the average profit, or from 1 to get the chance that your number comes up. In the classic case of three ordinary dice the bet looks fair, but your number comes up in only 91 of the 216 outcomes. The average profit is then −17/216, so you lose about 8 coins in 100 games.
    .dice = Number of dice
    .sides = Sides of a die

game-roulette = Doubling in roulette
    .teaser = Can you beat the casino by doubling your bet after each loss?
    .rules =
        A roulette wheel has 18 red pockets and 18 black pockets, and the number of green pockets is { $zeros }. All pockets are equally likely. You bet one coin on red. If red comes up, you gain as much as you bet, and you stop. Otherwise you lose the bet and try again with twice as much. The greatest number of bets that you can afford is { $spins }.
        profit: Profit in coins. What is your average profit, if a loss counts as a negative profit?
        win: You end with a profit. What is the chance that you end with a profit?
    .idea = Whenever red comes up, it pays back all your losses and one coin more. You lose only if red never comes up, but then you lose all your bets together. Multiply each of these two profits by its chance, and add up the results. In the classic case of one green pocket, five bets give you one coin about 96.4% of the time, but otherwise you lose 31 coins. The average profit is 0 without green pockets and negative with them, however many bets you can afford.
    .spins = Bets that you can afford
    .zeros = Green pockets

game-five-alike = Five alike
    .teaser = Can you make five dice show the same number in three throws?
    .rules =
        You have { $dice } fair dice with the numbers 1 to { $sides }, and you want them all to show the same number. First you throw all the dice. After each throw you keep one largest group of dice with the same number, even if it is a single die, and you throw the other dice again. The greatest number of throws, including the first, is { $throws }.
        all: All dice show the same number. What is the chance that all the dice show the same number at the end?
        alike: Number of dice in the largest group. How many dice are in the largest group at the end, on average?
    .idea = Only the size of your largest group matters, and not which number it shows. For each size, work out the chances of the sizes that the next throw can lead to. Remember that the dice that you throw again may form a larger group with another number. Then follow these chances throw by throw in a tree. In the classic case of five ordinary dice, one throw succeeds with the chance 1/1296, but three throws succeed about 4.6% of the time.
    .throws = Number of throws
    .dice = Number of dice
    .sides = Sides of a die

## The labs as Python games

game-dice = Dice
    .teaser = Which sum should you guess?
    .rules =
        Someone throws fair dice with the numbers 1 to { $n }. The number of dice is { $dice }. You guess the sum that lies halfway between the smallest and the largest sum, rounded down if necessary.
        chance: Your guess is right. What is the chance that your guess is exactly right?
        sum: Sum of the dice. What is the average sum?
    .idea = Count the outcomes for each sum, adding one die at a time. The new count for a sum is the total of the old counts for all the sums from which the new die can reach it. Divide the count for your guess by the number of all outcomes. The counts are symmetric, so the average is in the middle, and no sum is likelier than a middle sum. In the classic case of four ordinary dice, the sum 14 comes up in 146 of the 1,296 outcomes.
    .n = Sides of a die
    .dice = Number of dice

game-doors = Doors
    .teaser = Should you stay with your door, or switch?
    .rules =
        One of { $n } doors hides a prize, and you point at one door. The host opens { $k } of the other doors, but always leaves at least one of them closed.
        host=knows: He knows where the prize is, and opens only empty doors.
        host=random: He opens the doors at random. If he shows the prize, the round does not count.
        switch: Switching wins. What is your chance of winning if you switch to another closed door, chosen at random?
        stay: Staying wins. What is your chance of winning if you stay with your door?
    .idea = A host who knows where the prize is can always open empty doors, so the chance that your first pick is right stays at 1 divided by the number of doors. The rest of the chance is shared equally by the other closed doors. In the classic case of three doors, staying wins with the chance 1/3 and switching with 2/3. If the host opens doors at random and happens not to show the prize, all closed doors are equally likely, so switching does not help.
    .n = Doors
    .k = Doors opened
    .host = The host

game-coins = Coins
    .teaser = How much does a hint help?
    .rules =
        We toss coins and add up the numbers that they show. The number of coins is { $n }. Each coin shows its second side, with the number { $c2 }, with the chance { $p }, and otherwise its first side, with the number { $c1 }. Your hint is the remainder when the sum is divided by { $m1 }. You guess the answer, which is the remainder when the sum is divided by { $m2 }.
        chance: The best guess is right. What is your chance of being right if you always make the best guess?
    .idea = The sum depends only on how many coins show their second side. For each such number of coins, work out its chance, the hint and the answer. Collect the chances in a table with a row for each hint and a column for each answer. The best guess for a hint is the answer with the largest chance in its row, so add up the largest chance of each row. In the classic case of seven fair coins with the numbers 1 and 2 and the divisors 3 and 4, that gives 91/128.
    .n = Number of coins
    .c1 = First side
    .c2 = Second side
    .m1 = Divisor for the hint
    .m2 = Divisor for the answer
    .p = Chance of the second side

game-skulls = Skulls
    .teaser = Does the shaman make a profit?
    .rules =
        A shaman puts out { $skulls } skulls. Mammoth tails are the money. Each of { $players } players drops one tail into a skull chosen at random. If any two skulls hold the same number of tails, it is a tie, and the players start again. Otherwise the shaman keeps the tails from all skulls except the fullest. He pays a prize to each player who chose the skull with the fewest tails, and the number of tails in one prize is { $prize }.
        profit: The shaman’s profit in tails. What is the shaman’s average profit in a game without a tie?
        decided: There is no tie. What is the chance that each skull holds a different number of tails?
    .idea = List the ways to split the tails so that each skull holds a different number, and count the outcomes that give each split. Together, divided by the number of all outcomes, they give the chance that there is no tie. For the average profit, multiply the profit of each split by its count, add up the results, and divide by the number of outcomes without a tie. In the classic case of three skulls and a prize of 2 tails, the profit is the middle number of tails minus the smallest number. So in that case the shaman gains in every game without a tie.
    .players = Players
    .prize = Prize for each winner
    .skulls = Skulls

game-go-fish = Go Fish
    .teaser = Will you get a card on your first move?
    .rules =
        The game has 40 cards: four cards with each number from 1 to 10. You hold ten cards, and the number of sevens among them is { $held }. Your opponent holds { $hand } of the other 30 cards, chosen at random. You ask for sevens, and he must give you every seven that he has.
        chance: You get at least one seven. What is the chance that you get at least one seven?
        mean: Number of sevens that you get. How many sevens do you get on average?
        poker: You then hold all four sevens. What is the chance that you then hold all four sevens?
    .idea = Each missing seven is equally likely to be in any of the 30 places that you cannot see. Place these sevens one by one, and multiply the chances that each of them lands outside your opponent’s hand. Subtract the result from 1 to get the chance of at least one seven. For all four sevens, multiply the chances that each missing seven lands inside his hand. On average you get the number of missing sevens times his share of the 30 cards.
    .held = Sevens that you hold
    .hand = Cards in the opponent’s hand
