//! The browser's side: the functions of `kocka.js`, and the app inside an element.

mod bindings;
#[cfg(feature = "page")]
mod class;
mod effects;
mod events;
mod files;
#[cfg(feature = "page")]
mod functions;
mod mount;
mod socket;
mod typing;
#[cfg(feature = "page")]
mod workshop;
