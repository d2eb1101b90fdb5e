//! Every message of the project, in every language, against the code that asks for it.

use fluent_syntax::ast::{Entry, Resource};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The variables of each key.
type Catalog = BTreeMap<String, BTreeSet<String>>;

/// The files under a folder of the project that have this extension, with their texts.
fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|other| other == extension) {
            found.push((path.clone(), fs::read_to_string(path).unwrap()));
        }
    }
    found
}

fn name_at_start(text: &str) -> &str {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)).next().unwrap()
}

/// Also checks that each file parses, and that no key is defined twice.
fn catalog(lang: &str) -> Catalog {
    let mut catalog = Catalog::new();
    for (path, text) in files(format!("www/text/{lang}"), "ftl") {
        let resource = fluent_syntax::parser::parse_runtime(&*text);
        for entry in resource.unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}")).body {
            let Entry::Message(message) = &entry else { continue };
            let key = message.id.name;
            let source = fluent_syntax::serializer::serialize(&Resource { body: vec![entry] });
            let variables = source.split('$').skip(1).map(name_at_start).filter(|name| !name.is_empty());
            let earlier = catalog.insert(key.into(), variables.map(String::from).collect());
            assert!(earlier.is_none(), "{key} is defined again in {path:?}");
        }
    }
    assert!(!catalog.is_empty());
    catalog
}

/// The keys that a source file writes out whole.
fn keys_in(source: &str) -> Vec<String> {
    let calls = [("msg!(", ""), ("error!(", "error-"), ("note!(", "note-"), (".word(", "")];
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut keys = Vec::new();
    for (call, prefix) in calls {
        // A longer name, such as `compile_error!`, is another macro.
        for (start, _) in code.match_indices(call).filter(|(start, _)| !code[..*start].ends_with('_')) {
            let literal = code[start + call.len()..].trim_start().strip_prefix('"');
            keys.extend(literal.map(|literal| format!("{prefix}{}", literal.split('"').next().unwrap())));
        }
    }
    keys
}

fn assert_none(faults: impl Iterator<Item = String>) {
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn translations_have_exactly_the_english_keys_and_no_other_variables() {
    let english = catalog("en");
    assert_none(["sk", "hr"].into_iter().flat_map(|lang| {
        let other = catalog(lang);
        let keys: BTreeSet<_> = english.keys().chain(other.keys()).collect();
        let fault = |key: &String| match (english.get(key), other.get(key)) {
            (None, _) => Some(format!("{key} is in {lang} but not in en")),
            (_, None) => Some(format!("{key} is missing in {lang}")),
            (Some(given), Some(used)) => {
                used.difference(given).next().map(|name| format!("{key} in {lang} uses ${name}"))
            }
        };
        keys.into_iter().filter_map(fault).collect::<Vec<_>>()
    }));
}

#[test]
fn every_file_of_messages_is_built_in() {
    let source = include_str!("../../src/text/catalog.rs");
    let areas = files("www/text", "ftl").into_iter().map(|(path, _)| path.file_stem().unwrap().display().to_string());
    assert_none(areas.filter(|area| !source.contains(&format!("\"{area}\""))));
}

#[test]
fn every_key_in_the_code_has_a_message() {
    let sample = "msg!(\n  \"a\", n = 1) error!(\"b\") note!(\"c\") lang.word(\"d\") msg!(format!(\"{e}\"))";
    assert_eq!(keys_in(sample), ["a", "error-b", "note-c", "d"]);
    let english = catalog("en");
    assert_none(files("src", "rs").iter().flat_map(|(path, source)| {
        keys_in(source)
            .into_iter()
            .filter(|key| !english.contains_key(key))
            .map(move |key| format!("{key} in {path:?}"))
    }));
}

#[test]
fn every_kind_of_error_has_a_snapshot() {
    let snapshots = files("tests", "snap");
    let words: BTreeSet<&str> = snapshots
        .iter()
        .flat_map(|(_, text)| text.split(|letter: char| !letter.is_alphanumeric() && letter != '-'))
        .collect();
    let is_shown =
        |key: &str| key.strip_prefix("error-").is_none_or(|kind| words.contains(kind) || words.contains(key));
    assert_none(catalog("en").into_keys().filter(|key| !is_shown(key)));
}
