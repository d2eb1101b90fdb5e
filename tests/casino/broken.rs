//! Each file of `broken/` has a snapshot of its error. Its name starts with the call that refuses it.

use crate::told;
use kocka_lib::api;
use std::{fs, path::Path};

#[test]
fn every_broken_input_has_its_message() {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/casino/broken")).unwrap();
    let paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        let error = if name.starts_with("grade") { api::grade(&text).err() } else { api::solve(&text).err() };
        insta::assert_snapshot!(name, told(&error.expect(name)));
    }
}
