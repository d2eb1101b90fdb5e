//! Lists the files of `www/library`, so that a new game needs no line of Rust.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=www/library");
    let root = env::var("CARGO_MANIFEST_DIR").unwrap();
    for (folder, list) in [("www/library", "classics.rs"), ("www/library/labs", "labs.rs")] {
        let entries = fs::read_dir(Path::new(&root).join(folder)).unwrap().map(|entry| entry.unwrap().path());
        let mut files: Vec<_> = entries.filter(|path| path.extension().is_some_and(|kind| kind == "py")).collect();
        files.sort();
        let entry =
            |path: &Path| format!("Classic {{ name: {:?}, file: include_str!({path:?}) }},", path.file_stem().unwrap());
        let entries: String = files.iter().map(|path| entry(path)).collect();
        fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join(list), format!("&[{entries}]")).unwrap();
    }
}
