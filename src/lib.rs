//! Kocka, a probability lab for school programming contests.
//!
//! Each module imports only from those listed above it. Only `web` and `cli` touch the DOM,
//! a clock, entropy, files or sockets.

// So that a problem's file reads the same inside this crate and outside it.
extern crate self as kocka_lib;

pub mod math;

pub mod random;

#[macro_use]
pub mod message;

pub mod text;

pub mod input;

pub mod simulate;

pub mod present;

#[macro_use]
pub mod model;

pub mod problems;

pub mod casino;

pub mod judge;

pub mod api;

pub mod findings;

pub mod classics;

#[cfg(feature = "experiments")]
pub mod experiment;

pub mod teach;

pub mod class;

#[cfg(feature = "front")]
pub mod app;

#[cfg(all(target_arch = "wasm32", feature = "front"))]
pub mod web;

#[cfg(all(not(target_arch = "wasm32"), feature = "experiments"))]
pub mod cli;
