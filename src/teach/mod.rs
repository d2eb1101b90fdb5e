//! What explains a problem, beyond answering it.

pub mod hints;
