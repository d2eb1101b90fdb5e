//! Pasted text to numbers with places.
//!
//! A [`Paste`] finds the data and the Output block, a [`Block`] yields their [`Word`]s, and a
//! [`Reader`] takes those as numbers in a range. Nothing is copied, and each pass is linear.

mod block;
mod clutter;
mod columns;
mod heading;
mod paste;
mod reader;
mod word;

pub use block::{Block, Lines, Words};
pub use heading::Heading;
pub use paste::{LINK_LIMIT, Paste, TEXT_LIMIT, check_size};
pub use reader::Reader;
pub use word::{Integer, Word, excerpt, printable};
