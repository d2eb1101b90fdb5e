use super::{Dice, SumTable};
use crate::math::Fraction;
use crate::present::formula::{Formula, LONGEST_SUM, Step, Term, number};

pub fn derive(table: &SumTable) -> Vec<Step> {
    let Dice { sides, dice } = table.dice;
    let best = table.best();
    let chance = Formula::of(&table.chance(best[0].into()));
    if sides == 1 {
        return vec![Step::shows(msg!("dice-why-one-side", sum = best[0]), chance)];
    }
    if dice == 1 {
        return vec![Step::shows(msg!("dice-why-one", n = sides), chance)];
    }
    let (lowest, highest) = (table.dice.lowest(), table.dice.highest());
    let middle = number(lowest).plus(number(highest)).over(number(2));
    let mut steps = vec![
        Step::shows(msg!("dice-why-throws", n = sides), Term::Power(sides, dice).equals(number(table.total.clone()))),
        Step::shows(
            msg!("dice-why-mirror", n = sides, lowest = lowest, highest = highest),
            middle.comes_to(&Fraction::new(lowest + highest, 2u8).reduced()),
        ),
        Step::says(msg!("dice-why-middle", n = sides)),
    ];
    if let [first, second] = best[..] {
        steps.push(Step::says(msg!("dice-why-tie", first = first, second = second)));
    }
    steps.extend([counting(table, best[0]), Step::shows(msg!("dice-why-chance", sum = best[0]), chance)]);
    steps
}

/// The count of a sum, from the counts for one die fewer.
fn counting(table: &SumTable, sum: u32) -> Step {
    let others = Dice { dice: table.dice.dice - 1, ..table.dice };
    let (from, to) = (sum.saturating_sub(others.sides).max(others.lowest()), (sum - 1).min(others.highest()));
    let count = number(table.count(sum.into()).clone());
    if (to - from) as usize >= LONGEST_SUM {
        let text = msg!("dice-why-count-many", sum = sum, from = from, to = to, others = others.dice);
        return Step::shows(text, count.alone());
    }
    let others = SumTable::new(others);
    let terms = (from..=to).map(|sum| number(others.count(sum.into()).clone())).collect();
    Step::shows(msg!("dice-why-count", sum = sum, from = from, to = to), Term::Sum(terms).equals(count))
}
