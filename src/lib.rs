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

pub mod teach;

pub mod app;

#[cfg(target_arch = "wasm32")]
pub mod web;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
