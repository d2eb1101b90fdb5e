//! The page's state and views, driven through their markup with no browser.
#![cfg(not(target_arch = "wasm32"))]

mod drafts;
mod errors;
mod games;
mod jobs;
mod labs;
mod lessons;
mod made;
mod problems;
mod relay;
mod sharing;
#[path = "../support/mod.rs"]
mod support;
mod tab;
mod workshop;

use tab::{Tab, after, between};
