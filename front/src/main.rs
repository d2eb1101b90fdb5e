//! The page's core without its `page` feature, which leaves the start view and the stories.

/// The page calls what the library exports.
fn main() {
    use kocka_lib as _;
}
