//! Trials as dots that fall into columns.

use super::{Telling, exhibits};
use crate::app::parts::Ui;
use crate::teach::story::Pile;
use maud::{Markup, html};

const HEIGHT: f64 = 190.0;
const HEADROOM: f64 = 22.0;
/// The newest dots fall in so many showers, one after another. The style sheet delays each.
const SHOWERS: usize = 8;
const BATCHES: [u32; 3] = [1, 10, 100];

/// Where the dots lie. It is made for the trials still to come, so dots move only once, when more than enough fall.
struct DotGrid {
    column: f64,
    abreast: usize,
    size: f64,
}

impl DotGrid {
    fn new(width: f64, columns: usize, tallest: usize) -> Self {
        let column = width / columns as f64;
        let room = (column * 0.86).min(150.0);
        let fits = |abreast: &usize| tallest.div_ceil(*abreast) as f64 * room / *abreast as f64 <= HEIGHT - HEADROOM;
        let abreast = (1..).find(fits).unwrap_or(1);
        Self { column, abreast, size: room / abreast as f64 }
    }

    fn middle(&self, column: usize) -> f64 {
        (column as f64 + 0.5) * self.column
    }

    fn top(&self, dots: usize) -> f64 {
        HEIGHT - dots.div_ceil(self.abreast) as f64 * self.size
    }

    /// A stroke of no length, which a round cap makes a dot.
    fn dot(&self, column: usize, below: usize) -> String {
        let x = self.middle(column) + ((below % self.abreast) as f64 - (self.abreast - 1) as f64 / 2.0) * self.size;
        format!("M{x:.1} {:.1}h0", self.top(below + 1) + self.size / 2.0)
    }
}

pub fn view(ui: &Ui<Telling>, telling: &Telling, pile: &Pile) -> Markup {
    let (trials, width) = (pile.trials(telling.effort.seed.unwrap_or(0)), exhibits::board_width(ui).floor());
    let [settled, played] = [0, 1].map(|index| telling.effort.numbers.get(index).map_or(0, |&count| count as usize));
    let columns = 0..pile.columns.len();
    let planned =
        if played <= Pile::ENOUGH_TRIALS as usize { &trials[..Pile::ENOUGH_TRIALS as usize] } else { &trials };
    let tallest = columns.clone().map(|column| planned.iter().filter(|&&fell| fell == column).count()).max();
    let grid = DotGrid::new(width, columns.len(), tallest.unwrap_or(1));
    let (mut counts, mut lying, mut showers) = (vec![0; columns.len()], String::new(), vec![String::new(); SHOWERS]);
    for (number, &column) in trials.iter().enumerate().take(played) {
        let path =
            number.checked_sub(settled).map_or(&mut lying, |new| &mut showers[new * SHOWERS / (played - settled)]);
        *path += &grid.dot(column, counts[column]);
        counts[column] += 1;
    }
    let longest_name = pile.columns.iter().map(|name| ui.lang.show(name).chars().count()).max().unwrap_or(0);
    let is_crowded = columns.len() > 4 && longest_name > 4;
    let add = |batch: u32| {
        let add = ui.on(move |telling, cx| {
            let now = (played as u32 + batch).min(Pile::MOST_TRIALS);
            let is_enough = now >= Pile::ENOUGH_TRIALS;
            telling.work(cx, |effort| (effort.numbers, effort.is_done) = (vec![played as u32, now], is_enough));
        });
        let (class, is_open) = (if batch == 100 { "primary again" } else { "again" }, played < trials.len());
        ui.button_if(is_open, &format!("add-{batch}"), class, &ui.say(&msg!("story-play-more", rounds = batch)), add)
    };
    html! {
        figure.board.pile {
            svg viewBox={ "0 0 " (width) " " (HEIGHT) } aria-hidden="true"
                stroke-width=(format!("{:.1}", grid.size * 0.88)) {
                path.dots d=(lying) {}
                g.showers id={ "showers-" (played) } { @for shower in &showers { path.dots d=(shower) {} } }
                @for column in columns.clone().filter(|_| played > 0) {
                    text x=(grid.middle(column).round()) y=(grid.top(counts[column]).round() - 6.0) { (counts[column]) }
                }
            }
            ol.pile-columns.worded[is_crowded] {
                @for column in columns {
                    li data-fallen=(counts[column]) {
                        (ui.lang.show(&pile.columns[column])) span.unseen { ": " (counts[column]) }
                    }
                }
            }
            p.caption { (ui.say(&pile.axis)) }
        }
        div.row.centred { @for batch in BATCHES { (add(batch)) } }
        p.centred.muted data-trials=(played) role="status" {
            (ui.say(&msg!("story-rounds-played", rounds = played)))
            @if !telling.effort.is_done { " " (ui.say(&msg!("story-rounds-needed", enough = Pile::ENOUGH_TRIALS))) }
        }
    }
}
