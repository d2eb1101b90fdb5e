//! What explains a problem, beyond answering it.

pub mod answers;
pub mod enough;
pub mod program;
mod reading;
pub mod story;
pub mod study;
pub mod worksheet;
pub mod write_up;
