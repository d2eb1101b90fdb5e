//! The wins of each strategy that the player has tried.

use crate::app::parts::Widgets;
use crate::model::Playable;
use crate::present::round::{Luck, RoundResult};
use maud::{Markup, html};

const MOST_LINES: usize = 6;
const MOST_PIPS: u32 = 10;

/// In the order in which the strategies were first tried.
#[derive(Clone, Default)]
pub struct Scores(Vec<ScoreLine>);

#[derive(Clone, Copy, Default)]
struct ScoreLine {
    strategy: u32,
    wins: u32,
    rounds: u32,
}

impl Scores {
    pub fn add(&mut self, RoundResult { luck, strategy }: RoundResult) {
        if luck == Luck::Void {
            return;
        }
        let place = self.0.iter().position(|line| line.strategy == strategy).unwrap_or_else(|| {
            self.0.push(ScoreLine { strategy, ..ScoreLine::default() });
            self.0.len() - 1
        });
        self.0[place].wins += u32::from(luck == Luck::Won);
        self.0[place].rounds += 1;
    }

    pub fn to_numbers(&self) -> Vec<u32> {
        self.0.iter().flat_map(|line| [line.strategy, line.wins, line.rounds]).collect()
    }

    pub fn from_numbers(numbers: &[u32]) -> Self {
        Self(
            numbers
                .as_chunks()
                .0
                .iter()
                .map(|&[strategy, wins, rounds]| ScoreLine { strategy, wins, rounds })
                .collect(),
        )
    }

    /// The first strategies keep their lines, and all the later ones share the last.
    pub fn view(&self, ui: &Widgets, game: &dyn Playable) -> Markup {
        let usual = game.usual_strategies();
        let tried = |&strategy: &u32| self.0.iter().find(|line| line.strategy == strategy).copied();
        let listed = usual.iter().map(|strategy| (*strategy, tried(strategy).unwrap_or_default()));
        let others = self.0.iter().filter(|line| !usual.contains(&line.strategy)).map(|line| (line.strategy, *line));
        let mut lines: Vec<_> = listed.chain(others).map(|(strategy, line)| (game.strategy(strategy), line)).collect();
        if lines.len() > MOST_LINES {
            let mut rest = ScoreLine::default();
            for (_, line) in lines.drain(MOST_LINES - 1..) {
                (rest.wins, rest.rounds) = (rest.wins + line.wins, rest.rounds + line.rounds);
            }
            lines.push((msg!("stage-other-guesses"), rest));
        }
        html! {
            @if !lines.is_empty() {
                dl.scores { @for (name, line) in lines { dt { (ui.say(&name)) } (line.view(ui)) } }
            }
        }
    }
}

impl ScoreLine {
    fn view(self, ui: &Widgets) -> Markup {
        let Self { wins, rounds, .. } = self;
        html! {
            dd data-wins=(wins) data-rounds=(rounds) {
                span.pips aria-hidden="true" {
                    @if rounds <= MOST_PIPS {
                        @for round in 0..rounds { i.won[round < wins] {} }
                    } @else {
                        svg viewBox={ "0 0 " (rounds) " 1" } preserveAspectRatio="none" {
                            rect width=(wins) height="1" {}
                        }
                    }
                }
                @if rounds == 0 {
                    span.muted { (ui.word("stage-untried")) }
                } @else {
                    span { (ui.say(&msg!("stage-score", wins = wins, rounds = rounds))) }
                }
            }
        }
    }
}
