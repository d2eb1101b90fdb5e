//! The page's state and views, driven through their markup with no browser.
#![cfg(not(target_arch = "wasm32"))]

mod drafts;
mod errors;
mod games;
mod labs;
mod lessons;
mod relay;
mod sharing;
mod tab;
mod workshop;

use tab::{Tab, after, between};
