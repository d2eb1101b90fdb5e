//! The command, as real processes and loopback sockets. Needs `sh`, `python3`, `g++` and `nc`.
#![cfg(not(target_arch = "wasm32"))]
#![cfg(unix)]

mod casino;
mod errors;
mod inputs;
mod judge;
mod lab;
mod misbehaving;
mod programs;
mod relay;
mod support;
