## A robot’s mistakes: a title with no full stop, and one sentence.

mistake-fixed-sum = One sum for all dice
    .why = The guess stays the same whatever n is, but dice with more sides give larger sums, so the best guess must grow with n.
mistake-off-by-one = A middle that is off by one
    .why = The guess is just beside the best sum, which lies exactly halfway between the lowest sum (4) and the highest sum (4 × n).
mistake-opened-door = Guessing an opened door
    .why = Some guesses name a door that the host has just opened, and such a door never hides the prize.
mistake-always-stays = Always staying
    .why = The guess is always the first pick, but each of the other closed doors has a better chance.
mistake-fifty-fifty = Taking any closed door
    .why = The guess is sometimes the first pick, as if all closed doors were equally good, but each of the other closed doors has a better chance.
mistake-echoes-hint = Repeating the hint
    .why = The guess only repeats the hint, but the hint is the remainder after dividing by m1, and the answer is the remainder after dividing by m2.
mistake-ignores-hint = Ignoring the hint
    .why = The guess is the same after every hint, but the hint rules out some sums, so each hint has its own best guess.
mistake-swapped-moduli = Swapping m1 and m2
    .why = The guesses would be the best if m1 and m2 changed places, so check that the hint comes from m1 and the answer from m2.
mistake-unweighted-sums = Counting each sum only once
    .why = The guesses treat all possible sums as equally likely, but the coins can make a middle sum in many more ways than the lowest or the highest sum.
mistake-unknown = An unknown mistake
    .why = The answers fit none of the mistakes that Kocka knows, so look at the first place where they go wrong.

mistake-story = The story “{ $story }” helps with this. Go to step { $step }, “{ $title }”.
