//! Go Fish: the contest's game, and the chance that a first ask succeeds.

pub mod game;
mod lab;
mod study;
mod trials;

pub use lab::PROBLEM;
