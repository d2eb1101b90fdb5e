//! The browser's side: the functions of `kocka.js`, and the app inside an element.

mod bindings;
mod effects;
mod events;
mod mount;
mod socket;
mod workshop;

pub fn start() {
    console_error_panic_hook::set_once();
}
