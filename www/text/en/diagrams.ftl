## Dice

diagram-grid = Each cell is one outcome. Its row is the first die, and its column is the second die.
diagram-grid-marked = Each cell is one outcome of two dice. { $cells ->
        [one] The marked cell has
       *[other] The { $cells } marked cells have
    } the sum { $sum }.
diagram-dice = Outcomes of { $dice } dice, by their sum
diagram-window = For the sum { $sum }, the frame covers the sums from { $from } to { $to }. Their outcomes add up to { $count }.
diagram-window-open = For the sum { $sum } with one more die, the frame covers the sums from { $from } to { $to }.
diagram-slide = Move the frame to another sum
diagram-sums = Each bar is the chance of one sum. The likeliest sums have the strongest colour.

## Chances as parts of a strip

diagram-area = { $name }: { $parts ->
        [one] { $each }
       *[other] { $parts } × { $each }
    }
diagram-doors-before = Where the prize may be at first
diagram-doors-after = After the host has opened { $k ->
        [one] one empty door
       *[other] { $k } empty doors
    }
diagram-your-door = Your door
diagram-other-doors = Other doors
diagram-closed-doors = Other closed doors
diagram-void-doors = Doors that the host opens
diagram-hands = How many sevens the opponent may hold

## Coins

diagram-pascal-row = Each sum, and under it the number of its outcomes
diagram-pascal = Each number falls into the cell of its sum’s hint and answer.
diagram-pascal-best = Each number falls into the cell of its sum’s hint and answer. The best guess in each row is marked.
diagram-pascal-bars = The bars are the row of Pascal’s triangle, by the number of coins that show { $c2 }. The strong colour marks those in which the best guess is right.

## Skulls

diagram-piles = The three skulls hold A = { $a }, B = { $b } and C = { $c } tails.
diagram-piles-marked = The skulls hold A = { $a }, B = { $b } and C = { $c } tails. A prize of 2 for each winner uses up the two equal parts, and the marked part is left.
