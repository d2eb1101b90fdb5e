//! The casino's three games, without I/O.
//!
//! [`Protocol`] knows who says what next, and a [`Record`] remembers what was said. The rest drives those:
//! [`answer`] solves an input, [`read_games`] and [`Grade`] grade a dialogue, [`Live`] plays
//! against someone's casino, and a [`Referee`] is our casino for one game of a [`Level`].

mod answer;
mod copied;
mod dealer;
mod dialogue;
mod game;
mod grade;
mod levels;
mod live;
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

pub use answer::{Answer, answer};
pub use copied::Copied;
pub use dealer::Dealer;
pub use dialogue::{Line, interaction};
pub use game::{Game, Letter};
pub use grade::{Grade, GradedRound};
pub use levels::{Deal, GAMES_PER_LEVEL, LEVEL_ROUNDS, Level, LevelResult, Score};
pub use live::{Heard, Live};
pub use odds::{Clue, Odds, Prospect};
pub use pass::{Verdict, pass_mark};
pub use protocol::{MOST_ROUNDS, Protocol, Side, Step};
pub use receipt::Stamp;
pub use record::{Guess, Record};
pub use referee::{Ending, LONGEST_LINE, Referee, Report};
pub use sheet::{Chance, Round, Sheet, Sum, Window, sheets};
pub use speech::typed_answers;
pub use transcript::{Form, MOST_GAMES, Transcript, read_blocks, read_games};
