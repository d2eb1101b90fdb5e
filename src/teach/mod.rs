//! What explains a problem, beyond answering it.

pub mod answers;
pub mod enough;
pub mod hints;
mod reading;
pub mod study;
pub mod worksheet;
