//! Pasted text to numbers with places, and single values as people type them.
//!
//! A [`Paste`] finds the data and the Output block, a [`Block`] yields their [`Word`]s, and a
//! [`Reader`] takes those as numbers in a range. Nothing is copied, and each pass is linear.

mod block;
mod clutter;
mod columns;
mod heading;
mod number;
mod paste;
mod reader;
mod setting;
mod word;

pub use block::{Block, Lines, Words};
pub use heading::Heading;
pub use number::{Typed, check_length, read_number};
pub use paste::{LINK_LIMIT, Paste, TEXT_LIMIT, check_size};
pub use reader::Reader;
pub use setting::{Pairs, pairs_of, quoted, read_amount, read_choice, read_one_of, read_whole};
pub use word::{Integer, Word, excerpt, printable};
