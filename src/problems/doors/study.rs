use super::cases::Winner;
use super::trials::{NEITHER_WINS, PRIZE_REVEALED, STAY_WINS, SWITCH_WINS};
use super::{Doors, Host, why};
use crate::math::Fraction;
use crate::message::Message;
use crate::present::Figure;
use crate::present::chart::{Bar, Cell, Chart, Grid, Plot};
use crate::present::formula::Step;
use crate::present::table::{Column, Row, Table};
use crate::problems::{Cases, Race, Solution};
use crate::simulate::{Bins, Gauge};

const GRID_SIDE: u32 = 10;
const WINNERS: [Winner; 3] = [Winner::Stay, Winner::Switch, Winner::Neither];

impl Winner {
    fn bins(self) -> Bins {
        let first = [STAY_WINS, SWITCH_WINS, NEITHER_WINS][self as usize];
        (first..first + 2).into()
    }

    fn name(self) -> Message {
        match self {
            Self::Stay => msg!("doors-stay-wins"),
            Self::Switch => msg!("doors-switch-wins"),
            Self::Neither => msg!("doors-neither-wins"),
        }
    }
}

fn among_counted(hits: Bins) -> Gauge {
    Gauge::share_among(hits, 0..PRIZE_REVEALED)
}

fn any_closed_gauge() -> Gauge {
    among_counted([STAY_WINS + 1, SWITCH_WINS + 1, NEITHER_WINS + 1].into_iter().collect())
}

impl Doors {
    fn share_of_cases(self, winner: Winner) -> Fraction {
        Fraction::new(self.count_cases(winner), self.all_cases())
    }

    /// The chance of switching for the ten by ten games around this one.
    fn overview(self) -> Grid {
        let first_row = self.doors.saturating_sub(GRID_SIDE - 1).max(3);
        let first_column = self.opened.saturating_sub(GRID_SIDE - 1).max(1);
        let (rows, columns) = (first_row..first_row + GRID_SIDE, first_column..first_column + GRID_SIDE);
        let games = rows.clone().flat_map(|doors| {
            columns.clone().filter(move |opened| opened + 2 <= doors).map(move |opened| Doors { doors, opened, ..self })
        });
        let cell = |game: Doors| Cell {
            row: game.doors,
            column: game.opened,
            chance: game.switch().to_f64(),
            ways: None,
            is_outlined: game == self,
            gauge: (game == self).then(|| among_counted(Winner::Switch.bins())),
            count: None,
        };
        Grid { cells: games.map(cell).collect(), y_label: msg!("doors-parameter-n"), rows, columns }
    }
}

impl Solution for Doors {
    fn answer(&self) -> Message {
        if self.host == Host::Knows { msg!("doors-answer-switch") } else { msg!("doors-answer-same") }
    }

    fn figures(&self) -> Vec<Figure> {
        let switch = among_counted(Winner::Switch.bins());
        vec![
            Figure::chance("chance", msg!("doors-figure-chance"), self.switch(), switch.clone()),
            Figure::chance("stay", msg!("doors-figure-stay"), self.stay(), among_counted(Winner::Stay.bins())),
            Figure::chance("any", msg!("doors-figure-any"), self.any_closed(), any_closed_gauge()),
            Figure::chance("switch", msg!("doors-figure-switch"), self.switch(), switch),
        ]
    }

    fn json(&self) -> serde_json::Value {
        serde_json::json!({})
    }

    fn expected(&self) -> Vec<f64> {
        let counted = f64::from(self.hiding_places()) / f64::from(self.doors);
        let any = self.any_closed().to_f64();
        let chances = WINNERS.map(|winner| counted * self.share_of_cases(winner).to_f64());
        chances.into_iter().flat_map(|chance| [chance * (1.0 - any), chance * any]).chain([1.0 - counted]).collect()
    }

    fn race(&self) -> Option<Race> {
        let lead = (self.host == Host::Knows)
            .then(|| Gauge::lead(Winner::Switch.bins(), Winner::Stay.bins(), 0..PRIZE_REVEALED));
        Some(Race { best: msg!("doors-switching").into(), runner_up: msg!("doors-staying").into(), lead })
    }

    fn charts(&self) -> Vec<Chart> {
        let bar = |label: Message, gauge, is_best, count| Bar {
            label: label.into(),
            gauge,
            is_best,
            is_marked: false,
            count,
        };
        let ties = self.host == Host::Random;
        let bars = vec![
            bar(msg!("doors-staying"), among_counted(Winner::Stay.bins()), ties, Some(Winner::Stay as u32)),
            bar(msg!("doors-any"), any_closed_gauge(), ties, None),
            bar(msg!("doors-switching"), among_counted(Winner::Switch.bins()), true, Some(Winner::Switch as u32)),
        ];
        vec![
            Chart {
                title: msg!("doors-chart"),
                x_label: msg!("doors-axis"),
                plot: Plot::Bars(bars),
                highlight: Some(msg!("legend-best-guess")),
                is_overview: false,
            },
            Chart {
                title: msg!("doors-chart-grid"),
                x_label: msg!("doors-parameter-k"),
                plot: Plot::Grid(self.overview()),
                highlight: Some(msg!("doors-legend-this-game")),
                is_overview: true,
            },
        ]
    }

    fn tables(&self) -> Vec<Table> {
        vec![Table::of_counts(
            msg!("doors-table", total = self.all_cases()),
            [Column::text(msg!("doors-column-winner"))],
            &self.all_cases().into(),
            WINNERS.len() as u32,
        )]
    }

    fn rows(&self, _: usize, first: u32) -> Box<dyn Iterator<Item = Row> + '_> {
        Box::new(WINNERS.into_iter().skip(first as usize).map(|winner| Row {
            is_best: winner != Winner::Neither && self.share_of_cases(winner) == self.switch(),
            ..Row::counted(
                [winner.name().into()],
                self.share_of_cases(winner),
                among_counted(winner.bins()),
                winner as u32,
            )
        }))
    }

    fn cases(&self, count: u32) -> Option<Cases<'_>> {
        let winner = *WINNERS.get(count as usize)?;
        let title = msg!("doors-cases", winner = winner.name(), total = self.all_cases());
        Some(Cases { title, count: self.count_cases(winner).into(), list: Box::new(self.list_cases(winner)) })
    }

    fn why(&self) -> Vec<Step> {
        why::derive(*self)
    }
}
