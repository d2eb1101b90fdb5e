//! The shape of the source that `docs/architecture.md` promises.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

type Imports = BTreeMap<String, BTreeSet<String>>;

fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// The Rust files at or under a path.
fn files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() { entries(path).iter().flat_map(|entry| files(entry)).collect() } else { vec![path.into()] }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// The names that follow a prefix such as `super::`, one or a list in braces.
fn names_after<'a>(prefix: &str, source: &'a str) -> Vec<&'a str> {
    let names = |rest: &'a str| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').filter_map(|path| words(path).next()).collect(),
        None => Vec::from_iter(words(rest).next()),
    };
    source.split(prefix).skip(1).flat_map(names).collect()
}

/// Which modules of a folder use which, also by a name that the folder exports for them.
fn imports(folder: &Path) -> Imports {
    let root = read(folder.join(if folder == Path::new("src") { "lib.rs" } else { "mod.rs" }));
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let modules: Vec<_> =
        entries(folder).into_iter().filter(|path| !["mod", "lib", "main"].contains(&&*name(path))).collect();
    let owner = |used: &str| {
        let owns = |module: &String| module == used || names_after(&format!("use {module}::"), &root).contains(&used);
        modules.iter().map(|path| name(path)).find(owns)
    };
    let absolute = folder.to_str().unwrap().replacen("src", "crate", 1).replace(['/', '\\'], "::") + "::";
    let used_by = |module: &PathBuf| {
        let mut used = BTreeSet::new();
        for file in files(module) {
            let is_child = file == *module || file == module.join("mod.rs");
            let source = read(&file);
            let relative = names_after("super::", if is_child { &source } else { "" });
            used.extend(relative.into_iter().chain(names_after(&absolute, &source)).filter_map(owner));
        }
        used.remove(&name(module));
        (name(module), used)
    };
    modules.iter().map(used_by).collect()
}

/// What is left when the modules that import nothing, or only such, are taken away.
fn tangle(mut imports: Imports) -> Vec<String> {
    while let Some(leaf) = imports.keys().find(|module| imports[*module].iter().all(|used| !imports.contains_key(used)))
    {
        imports.remove(&leaf.clone());
    }
    imports.into_keys().collect()
}

#[test]
fn no_modules_of_the_crate_or_of_the_page_import_each_other_in_a_circle() {
    let folders: BTreeSet<PathBuf> =
        files(Path::new("src/app")).iter().map(|file| file.parent().unwrap().into()).collect();
    for folder in folders.iter().map(PathBuf::as_path).chain([Path::new("src")]) {
        assert_eq!(tangle(imports(folder)), [""; 0], "{folder:?}: {:?}", imports(folder));
    }
    let mut page = imports(Path::new("src/app"));
    assert!(page["lab"].contains("parts") && page["parts"].is_empty());
    page.insert("parts".into(), ["lab".into()].into());
    assert!(tangle(page).contains(&"lab".into()));
}

#[test]
fn no_two_types_share_a_name() {
    let mut places: BTreeMap<String, BTreeSet<PathBuf>> = BTreeMap::new();
    for file in files(Path::new("src")) {
        for line in read(&file).lines().filter(|line| !line.starts_with([' ', '/'])) {
            let mut words = words(line).skip_while(|word| ["pub", "super", "crate"].contains(word));
            if let (Some("struct" | "enum" | "trait" | "type"), Some(name)) = (words.next(), words.next()) {
                places.entry(name.into()).or_default().insert(file.clone());
            }
        }
    }
    assert!(places.contains_key("Game"));
    places.retain(|_, files| files.len() > 1);
    assert!(places.is_empty(), "{places:?}");
}

/// rustfmt leaves markup alone.
#[test]
fn no_line_is_longer_than_rustfmt_would_allow() {
    for file in files(Path::new("src")) {
        let long = read(&file).lines().position(|line| line.chars().count() > 120);
        assert!(long.is_none(), "line {} of {file:?} is too long: try `cargo fmt`", long.unwrap() + 1);
    }
}

#[test]
fn the_manual_shows_the_example_as_it_is() {
    assert!(read("docs/architecture.md").contains(&read("examples/birthdays/birthdays.rs")));
}
