//! The page's state and views, driven through their markup with no browser.
#![cfg(not(target_arch = "wasm32"))]

mod class;
mod drafts;
mod errors;
mod experiments;
mod games;
mod jobs;
mod labs;
mod lessons;
mod library;
mod made;
mod problems;
mod question_sets;
mod relay;
mod sharing;
mod stages;
mod stories;
#[path = "../support/mod.rs"]
mod support;
mod tab;
mod trees;
mod workshop;

use tab::{Tab, after, between};
