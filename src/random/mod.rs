//! The seeded streams. Shared links depend on every bit that they give.

mod stream;

pub use stream::Stream;
