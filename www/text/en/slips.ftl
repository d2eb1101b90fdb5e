## Each answers one usual wrong answer. It shows the flaw, and does not give the right number.

slip-doors-equal = That would be right if the { $closed } closed doors were equally likely. But the host never opens your door, even when it is empty. So your door stays one guess out of { $n }. The other doors get the rest of the chance.
slip-doors-two-choices = You have two choices, but that does not make them equally good. Your first pick was one door out of { $n }. How often is such a pick right?
slip-doors-unchanged = That was each door’s chance before the host opened any. The opened doors cannot hide the prize now. Which doors get their share?
slip-doors-unshared = That is the chance that the prize is somewhere behind the other doors. But { $others } of them are still closed, and you can switch to only one.
slip-doors-knowing = That is the answer for a host who knows where the prize is. This host does not avoid the prize on purpose, so he does not favour any closed door.

slip-dice-equal = There are { $sums } possible sums, but they are not equally likely. The sum { $lowest } needs a 1 on every die, and a middle sum can be made in many ways. Count outcomes, and not sums.
slip-dice-unordered = It seems that you counted each combination of numbers only once. Give each die its own colour. A red 1 with a blue 2 is not the same outcome as a red 2 with a blue 1.
slip-dice-half = That is half of the highest sum. But the sums do not start at 0. They start at { $lowest }, so their middle lies higher.
slip-dice-total = You counted the right outcomes, but you divided by the outcomes of three dice. The fourth die multiplies their number by 6.

slip-coins-unweighted = It seems that you counted each sum once. But some sums can be made in many ways, and the sum in which every coin shows { $c1 } in only one way. Count the outcomes of each sum.
slip-coins-equal = There are { $m2 } answers, but they are not equally likely, and you can choose the likeliest. Count the outcomes of each answer.
slip-coins-blind = That is the best chance of someone who ignores the hint. You may choose a different guess after each hint.

slip-skulls-unweighted = It seems that you counted each way to fill the skulls once. But all the tails can land in the first skull in only one way, and they can spread out in many ways. Count what each player chooses.
slip-skulls-unpaid = That is what the shaman keeps. He must still pay the winners.
slip-skulls-one-winner = You paid only one prize. Each tail in the emptiest skull belongs to a winner, and each winner gets 2 tails.
slip-skulls-fullest = You gave the tails from the fullest skull to the shaman, but the winners share those.

slip-fish-half = He either has a seven or he does not, but these two cases are not equally likely. He holds only 10 of the 30 cards that you cannot see.
slip-fish-added = You added up the chances of the single sevens. That counts a hand with several sevens more than once. Try the opposite question: how likely is it that he has none?
slip-fish-one = That is the chance that he holds one particular seven. More than one seven is missing, and any of them will do.
slip-fish-forty = The game has 40 cards, but you hold 10 of them yourself. The missing sevens are among the other 30.
slip-fish-neither = That is the chance that he has neither of the sevens. The question asks for all the other cases.
slip-fish-alike = You gave each seven the same chance, 20/30, of being elsewhere. But the first seven takes up one place. Only 29 places are left for the second, and 19 of them are elsewhere.
