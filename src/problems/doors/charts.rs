use super::{Doors, DoorsHost, STAY_WINS, SWITCH_WINS};
use crate::message::Message;
use crate::present::chart::{Bar, Cell, Chart, Grid, Plot};
use crate::simulate::Gauge;

const GRID_SIDE: u32 = 10;

pub fn guesses(game: Doors, [stay, any, switch]: [Gauge; 3]) -> Chart {
    let bar = |label: Message, gauge, count| {
        let is_best = count == Some(SWITCH_WINS) || game.host == DoorsHost::Random;
        Bar { label: label.into(), gauge, is_best, is_marked: false, count }
    };
    let bars = vec![
        bar(msg!("doors-staying"), stay, Some(STAY_WINS)),
        bar(msg!("doors-any"), any, None),
        bar(msg!("doors-switching"), switch, Some(SWITCH_WINS)),
    ];
    Chart::new(msg!("doors-chart"), msg!("doors-axis"), Plot::Bars(bars)).highlighting(msg!("legend-best-guess"))
}

/// The chance of switching for the ten by ten games around this one.
pub fn overview(current: Doors, switch: Gauge) -> Chart {
    let around = |value: u32, least: u32| {
        let first = value.saturating_sub(GRID_SIDE - 1).max(least);
        first..first + GRID_SIDE
    };
    let (rows, columns) = (around(current.doors, 3), around(current.opened, 1));
    let games = rows.clone().flat_map(|doors| columns.clone().map(move |opened| Doors { doors, opened, ..current }));
    let cell = |game: Doors| Cell {
        is_outlined: game == current,
        gauge: (game == current).then(|| switch.clone()),
        ..Cell::new(game.doors, game.opened, game.switch().to_f64())
    };
    let cells = games.filter(|game| game.opened + 2 <= game.doors).map(cell).collect();
    let grid = Plot::Grid(Grid { cells, y_label: msg!("doors-parameter-n"), rows, columns });
    Chart::overview(msg!("doors-chart-grid"), msg!("doors-parameter-k"), grid)
        .highlighting(msg!("doors-legend-this-game"))
}
