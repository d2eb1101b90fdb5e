//! The command, as real processes and loopback sockets. Needs `sh`, `python3`, `g++` and `nc`.
#![cfg(not(target_arch = "wasm32"))]
#![cfg(unix)]

mod advice;
mod casino;
mod errors;
mod experiment;
mod inputs;
mod judge;
mod lab;
mod language;
mod mark;
mod misbehaving;
mod mistakes;
mod programs;
mod relay;
mod support;
mod terminal;
