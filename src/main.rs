#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    kocka_lib::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    kocka_lib::web::start();
}
