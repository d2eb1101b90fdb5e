use super::Dice;
use crate::model::prelude::*;
use crate::present::formula::LONGEST_SUM;

pub fn derive(game @ Dice { sides, dice }: Dice, sums: &Distribution) -> Vec<Step> {
    let best: Vec<u32> = sums.likeliest();
    let chance = Formula::of(&sums.chance(best[0]));
    if sides == 1 {
        return vec![Step::shows(msg!("dice-why-one-side", sum = best[0]), chance)];
    }
    if dice == 1 {
        return vec![Step::shows(msg!("dice-why-one", n = sides), chance)];
    }
    let (lowest, highest) = (game.lowest(), game.highest());
    let middle = number(lowest).plus(number(highest)).over(number(2));
    let mut steps = vec![
        Step::shows(msg!("dice-why-throws", n = sides), Term::Power(sides, dice).equals(number(sums.total().clone()))),
        Step::shows(
            msg!("dice-why-mirror", n = sides, lowest = lowest, highest = highest),
            middle.comes_to(&Fraction::new(lowest + highest, 2u8).reduced()),
        ),
        Step::says(msg!("dice-why-middle", n = sides)),
    ];
    if let [first, second] = best[..] {
        steps.push(Step::says(msg!("dice-why-tie", first = first, second = second)));
    }
    steps.extend([
        counting(game, best[0], sums.count(best[0])),
        Step::shows(msg!("dice-why-chance", sum = best[0]), chance),
    ]);
    steps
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
    Step::shows(msg!("dice-why-count", sum = sum, from = from, to = to), Term::Sum(terms).equals(count))
}
