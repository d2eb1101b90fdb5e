//! The `kocka` command with one more problem: `cargo run --example birthdays -- exact birthdays people=30`.

#[cfg(not(target_arch = "wasm32"))]
mod birthdays;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    kocka_lib::cli::main(&kocka_lib::problems::built_in().with(birthdays::problem()))
}

#[cfg(target_arch = "wasm32")]
fn main() {}
