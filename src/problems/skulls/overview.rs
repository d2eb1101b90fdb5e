//! The game over a range of crowds, in floats, for drawing.

use super::exact::middle_counts;
use super::{MOST_PLAYERS, Skulls};
use crate::present::Unit;
use crate::present::chart::{Chart, Line, Plot};
use crate::simulate::Gauge;

const CROWDS_SHOWN: u32 = 50;

/// The mean profit, the chance of a decided game and the break-even prize.
fn figures(players: u32, prize: f64) -> [Option<f64>; 3] {
    let mut log_factorials = vec![0.0];
    for next in 1..=players {
        log_factorials.push(log_factorials[next as usize - 1] + f64::from(next).ln());
    }
    let log = |count: u32| log_factorials[count as usize];
    let log_scale = log(players) + 6f64.ln() - f64::from(players) * 3f64.ln();
    let (mut decided, mut winners, mut middles) = (0.0, 0.0, 0.0);
    for a in 0..players / 3 {
        for b in middle_counts(players, a) {
            let log_chance = log_scale - log(a) - log(b) - log(players - a - b);
            // Anything rarer is lost in rounding.
            let chance = if log_chance > -45.0 { log_chance.exp() } else { continue };
            decided += chance;
            winners += chance * f64::from(a);
            middles += chance * f64::from(b);
        }
    }
    let kept = winners + middles;
    let profit = (kept - prize * winners) / decided;
    // Rounding must not turn an exact zero into a profit.
    let profit = if profit.abs() < 1e-9 { 0.0 } else { profit };
    [(decided > 0.0).then_some(profit), Some(decided), (winners > 0.0).then(|| kept / winners)]
}

/// A chart for each of the figures, whose gauges come in the same order.
pub fn charts(game: &Skulls, gauges: [Gauge; 3]) -> [Chart; 3] {
    let last = if game.players <= 30 { 30 } else { (game.players + 10).clamp(CROWDS_SHOWN, MOST_PLAYERS) };
    let crowds = last.saturating_sub(CROWDS_SHOWN) + 1..=last;
    let crowds: Vec<_> = crowds.map(|players| (players, figures(players, game.prize.to_f64()))).collect();
    let chart = |figure: usize, title, unit| {
        let points = crowds.iter().map(|(players, figures)| (*players, figures[figure])).collect();
        let line = Line { unit, points, current: (game.players, gauges[figure].clone()) };
        Chart::overview(title, msg!("skulls-parameter-players"), Plot::Line(line))
    };
    [
        chart(0, msg!("skulls-chart-profit"), Unit::Amount),
        chart(1, msg!("skulls-figure-decided"), Unit::Chance),
        chart(2, msg!("skulls-figure-break-even"), Unit::Amount),
    ]
}
