//! The parser asks for this only on `"\N{BULLET}"`. Kocka refuses such an escape, and says what to write instead.

pub fn character(_name: &str) -> Option<char> {
    None
}
