use super::{Dice, SumTable};
use crate::math::Fraction;
use crate::present::formula::{Formula, Step, Term, number};

pub fn derive(table: &SumTable) -> Vec<Step> {
    let Dice { sides, dice } = table.dice;
    let best = table.best()[0];
    let chance = Formula::of(&table.chance(best.into()));
    if dice == 1 {
        return vec![Step::shows(msg!("dice-why-one", n = sides), chance)];
    }
    let others = SumTable::new(Dice { sides, dice: dice - 1 });
    let (from, to) = (best.saturating_sub(sides).max(others.dice.lowest()), (best - 1).min(others.dice.highest()));
    let neighbours = Term::Sum((from..=to).map(|sum| number(others.count(sum.into()).clone())).collect());
    let (lowest, highest) = (table.dice.lowest(), table.dice.highest());
    vec![
        Step::shows(msg!("dice-why-throws", n = sides), Term::Power(sides, dice).equals(number(table.total.clone()))),
        Step::shows(
            msg!("dice-why-mirror", n = sides, lowest = lowest, highest = highest),
            number(lowest)
                .plus(number(highest))
                .over(number(2))
                .comes_to(&Fraction::new(lowest + highest, 2u8).reduced()),
        ),
        Step::says(msg!("dice-why-middle", n = sides)),
        Step::shows(
            msg!("dice-why-count", sum = best, from = from, to = to),
            neighbours.equals(number(table.count(best.into()).clone())),
        ),
        Step::shows(msg!("dice-why-chance", sum = best), chance),
    ]
}
