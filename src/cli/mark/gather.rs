//! Reads the class from files, folders and zips.

use crate::class::{self, HandedFile, MOST_PUPILS, Submission};
use crate::cli::files::unreadable;
use crate::input::excerpt;
use crate::message::Result;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use zip::ZipArchive;

pub fn class(paths: &[PathBuf]) -> Result<Vec<Submission>> {
    let is_zip = |path: &&PathBuf| path.is_file() && class::is_zip(&path.to_string_lossy());
    let (zips, others): (Vec<_>, Vec<_>) = paths.iter().partition(is_zip);
    let mut pupils = class::submissions(on_disk(&others)?);
    for zip in zips {
        pupils.extend(class::submissions(in_zip(zip)?));
    }
    pupils.sort_by_cached_key(class::alphabetical);
    pupils.dedup();
    match pupils.len() {
        0 => Err(error!("class-no-files")),
        1..=MOST_PUPILS => Ok(pupils),
        _ => Err(error!("class-too-many", limit = MOST_PUPILS)),
    }
}

fn on_disk(paths: &[&PathBuf]) -> Result<Vec<HandedFile>> {
    let (mut places, mut files) = (Vec::new(), Vec::new());
    for path in paths {
        let whole = fs::canonicalize(path).map_err(|error| unreadable(path, &error))?;
        let is_hidden = |entry: &walkdir::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
        for entry in WalkDir::new(whole).into_iter().filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry)) {
            let entry = entry.map_err(|error| unreadable(error.path().unwrap_or(path), &error))?;
            if let Some(metadata) = fs::metadata(entry.path()).ok().filter(|metadata| metadata.is_file()) {
                files.push(listed(&shown(entry.path()), metadata.len()));
                places.push(entry.into_path());
            }
            if files.len() % 1000 == 999 {
                class::check_listing(&files)?;
            }
        }
    }
    class::check_listing(&files)?;
    for (file, place) in files.iter_mut().zip(places).filter(|(file, _)| file.is_worth_reading()) {
        file.bytes = fs::read(place).ok();
    }
    Ok(files)
}

/// A hidden folder above the class does not hide the class.
fn shown(path: &Path) -> String {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let names: Vec<_> = names.map(|name| name.as_os_str().to_string_lossy()).collect();
    names.iter().map(|name| name.trim_start_matches('.')).collect::<Vec<_>>().join("/")
}

fn in_zip(path: &Path) -> Result<Vec<HandedFile>> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let file = File::open(path).map_err(|error| unreadable(path, &error))?;
    class::check_zip_size(&name, file.metadata().map_err(|error| unreadable(path, &error))?.len())?;
    let broken = |_| error!("class-broken-zip", file = excerpt(&name));
    let mut zip = ZipArchive::new(file).map_err(broken)?;
    let (mut places, mut files) = (Vec::new(), Vec::new());
    for place in 0..zip.len() {
        let entry = zip.by_index_raw(place).map_err(broken)?;
        if !entry.is_dir() {
            let folder = crate::judge::split_name(&name).0;
            files.push(listed(&format!("{folder}/{}", class::name_in_zip(entry.name_raw())), entry.size()));
            places.push(place);
        }
    }
    class::check_listing(&files)?;
    for (file, place) in files.iter_mut().zip(places).filter(|(file, _)| file.is_worth_reading()) {
        let mut bytes = Vec::new();
        let length = zip.by_index(place).ok().and_then(|entry| entry.take(file.size + 1).read_to_end(&mut bytes).ok());
        file.bytes = (length == Some(file.size as usize)).then_some(bytes);
    }
    Ok(files)
}

/// macOS writes a letter and its accent apart.
fn listed(path: &str, size: u64) -> HandedFile {
    HandedFile { path: path.nfc().collect(), size, bytes: None }
}
