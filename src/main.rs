#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    kocka_lib::cli::main(&kocka_lib::problems::built_in())
}

/// The page calls what the library exports.
#[cfg(target_arch = "wasm32")]
fn main() {
    use kocka_lib as _;
}
