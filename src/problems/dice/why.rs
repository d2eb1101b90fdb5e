use super::Dice;
use crate::model::prelude::*;
use crate::present::diagram::Diagram;
use crate::present::formula::LONGEST_SUM;

/// The counts are built up die by die as far as the contest's four.
const MOST_DICE_BUILT: u32 = 4;
const MOST_COUNTS_LISTED: usize = 40;
const MOST_SUMS_DRAWN: u32 = 4000;

pub fn derive(game @ Dice { sides, dice }: Dice, sums: &Distribution) -> Vec<Step> {
    let best: Vec<u32> = sums.likeliest();
    let chance = Formula::of(&sums.chance(best[0]));
    if sides == 1 || dice == 1 {
        let text = if sides == 1 { msg!("dice-why-one-side", sum = best[0]) } else { msg!("dice-why-one", n = sides) };
        return vec![Step::shows(text, chance).beside(game.hill(sums, msg!("diagram-sums")))];
    }
    let grid = Diagram::SumGrid { sides, marked: Some(sides + 1) };
    let mut steps = vec![
        Step::shows(msg!("dice-why-throws", n = sides), Term::Power(sides, dice).equals(number(sums.total().clone()))),
        Step::says(msg!("dice-why-two", n = sides, top = sides + 1, highest = 2 * sides)).beside(grid),
    ];
    steps.extend((3..=dice.min(MOST_DICE_BUILT)).map(|dice| further_die(Dice { dice, sides })));
    steps.extend([Step::says(msg!("dice-why-middle", n = sides)), middle(game)]);
    if let [first, second] = best[..] {
        steps.push(Step::says(msg!("dice-why-tie", first = first, second = second)));
    }
    steps.extend([
        counting(game, best[0], sums.count(best[0])),
        Step::shows(msg!("dice-why-chance", sum = best[0]), chance),
    ]);
    steps
}

fn further_die(game: Dice) -> Step {
    let window = game.window((game.lowest() + game.highest()) / 2);
    let text = msg!("dice-why-further", dice = game.dice, n = game.sides);
    let text = if window.after.len() <= MOST_COUNTS_LISTED {
        let counts = Value::list(window.after.clone());
        msg!("dice-why-counts", rule = text, lowest = game.lowest(), highest = game.highest(), counts = counts)
    } else {
        text
    };
    Step::says(text).beside(Diagram::Window(window))
}

/// For any n.
fn middle(game @ Dice { sides, dice }: Dice) -> Step {
    let n = || Term::Letter('n', sides);
    let mut formula = number(dice).plus(number(dice).times(n())).over(number(2)).alone();
    if dice > 2 && dice.is_multiple_of(2) {
        formula = formula.equals(number(dice / 2).times(n().plus(number(1))));
    }
    let text = msg!("dice-why-mirror", dice = dice, n = sides);
    Step::shows(text, formula.comes_to(&Fraction::new(game.lowest() + game.highest(), 2u8).reduced()))
}

/// The count of a sum, from the counts for one die fewer.
fn counting(game: Dice, sum: u32, count: &UBig) -> Step {
    let others = Dice { dice: game.dice - 1, ..game };
    let (from, to) = (sum.saturating_sub(others.sides).max(others.lowest()), (sum - 1).min(others.highest()));
    let count = number(count.clone());
    if (to - from) as usize >= LONGEST_SUM {
        let text = msg!("dice-why-count-many", sum = sum, from = from, to = to, others = others.dice);
        return Step::shows(text, count.alone());
    }
    let others = others.sums();
    let terms = (from..=to).map(|sum| number(others.count(sum).clone())).collect();
    let step = Step::shows(msg!("dice-why-count", sum = sum, from = from, to = to), Term::Sum(terms).equals(count));
    let is_drawn = game.dice > MOST_DICE_BUILT && game.highest() <= MOST_SUMS_DRAWN;
    if is_drawn { step.beside(Diagram::Window(game.window(sum))) } else { step }
}
