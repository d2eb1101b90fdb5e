//! The casino's three games, without I/O.
//!
//! [`Protocol`] knows who says what next, and a [`Record`] remembers what was said. The rest drives those:
//! [`answer`] solves an input, [`read_games`] and [`Grade`] grade a dialogue, [`LiveGame`] plays
//! against someone's casino, and a [`Referee`] is our casino for one game of a [`Level`].

mod answer;
mod copied;
mod dealer;
mod dialogue;
mod game;
mod grade;
mod levels;
mod live;
mod mistakes;
mod odds;
mod pass;
mod protocol;
mod receipt;
mod record;
mod referee;
mod sheet;
mod speech;
mod transcript;
mod waiting;

pub use answer::{CasinoAnswer, answer};
pub use copied::Copied;
pub use dealer::Dealer;
pub use dialogue::{SpokenLine, interaction};
pub use game::{CasinoGame, Letter};
pub use grade::{Grade, GradedRound};
pub use levels::{Deal, GAMES_PER_LEVEL, LEVEL_ROUNDS, Level};
pub use live::{Heard, LiveGame};
pub use mistakes::{Habit, RobotMistake, telling_games};
pub use odds::{Clue, GuessClass, Odds};
pub use pass::{Verdict, pass_mark};
pub use protocol::{MOST_ROUNDS, Protocol, ProtocolStep, Side};
pub use receipt::Stamp;
pub use record::{Guess, Record};
pub use referee::{Ending, LONGEST_LINE, Referee, Report};
pub use sheet::{Chance, Sheet, SheetRound, SheetWindow, Sum, sheets};
pub use speech::typed_answers;
pub use transcript::{Form, MOST_GAMES, Transcript, read_blocks, read_games};
