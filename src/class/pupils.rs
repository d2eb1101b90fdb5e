//! Whose each file is, by Moodle's names, by its folder, or else by its own name.

use super::HandedFile;
use crate::input::printable;
use crate::judge::split_name;
use serde::{Deserialize, Serialize};

pub const MOST_PUPILS: usize = 1000;

/// Moodle writes `NAME_ID_assignsubmission_file`, as a folder or before the file's own name.
const MOODLE_MARK: &str = "_assignsubmission_";

/// What anybody might call a program.
const COMMON_NAMES: [&str; 8] = ["robot", "go_fish", "main", "casino", "program", "solution", "riesenie", "rjesenje"];

/// A row of the class. The page stores these, so their form must stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    pub name: String,
    pub file: HandedFile,
}

impl Submission {
    /// Whether its name is that of a file which could be anybody's.
    pub fn is_nameless(&self) -> bool {
        COMMON_NAMES.contains(&&*self.name.to_lowercase())
    }

    /// As the pupil named it, without what Moodle puts before that.
    pub fn file_name(&self) -> &str {
        let name = self.file.name();
        name.split_once(MOODLE_MARK).and_then(|(_, rest)| rest.split_once('_')).map_or(name, |(_, own)| own)
    }
}

#[derive(PartialEq)]
enum FileOwner {
    Moodle { name: String, id: String },
    Folder(String),
    Stem(String),
}

/// A row for each program of one zip, or of files that came together. Other files get a row only where their
/// owner has no program, so that a write-up does no harm and nobody is overlooked.
pub fn submissions(mut files: Vec<HandedFile>) -> Vec<Submission> {
    files.retain(|file| !file.is_clutter());
    drop_shared_folders(&mut files);
    let mut owned: Vec<(FileOwner, Vec<HandedFile>)> = Vec::new();
    for file in files {
        let owner = owner_of(&file);
        match owned.iter_mut().rfind(|(other, _)| *other == owner) {
            Some((_, files)) => files.push(file),
            None => owned.push((owner, vec![file])),
        }
    }

    let mut rows = Vec::new();
    for (owner, files) in &owned {
        let mut chosen: Vec<_> = files.iter().filter(|file| file.has_name_of_program()).collect();
        chosen.extend(files.iter().min_by_key(|file| &file.path).filter(|_| chosen.is_empty()));
        let has_namesake = |name: &String| {
            owned.iter().any(|(other, _)| {
                other != owner && matches!(other, FileOwner::Moodle { name: same, .. } if same == name)
            })
        };
        for file in &chosen {
            let name = match owner {
                FileOwner::Moodle { name, id } if has_namesake(name) => format!("{name} ({id})"),
                FileOwner::Folder(folder) if chosen.len() > 1 => format!("{folder}/{}", split_name(file.name()).0),
                FileOwner::Moodle { name, .. } | FileOwner::Folder(name) | FileOwner::Stem(name) => name.clone(),
            };
            let file = HandedFile { path: printable(&file.path), ..(*file).clone() };
            rows.push(Submission { name: printable(name.trim()), file });
        }
    }
    rows
}

/// What rows are sorted by: Čech comes among the Cs.
pub fn alphabetical(submission: &Submission) -> String {
    const MARKED: &str = "áäčćďđéěíľĺňóôöőŕřšťúůüűýž";
    const PLAIN: &[u8] = b"aaccddeeillnoooorrstuuuuyz";
    let plain = |letter| MARKED.chars().position(|marked| marked == letter).map_or(letter, |at| PLAIN[at].into());
    let name: String = submission.name.chars().flat_map(char::to_lowercase).map(plain).collect();
    format!("{name}\0{}\0{}", submission.name, submission.file.path)
}

/// A folder that holds everything names the class, unless it holds one pupil's work.
fn drop_shared_folders(files: &mut [HandedFile]) {
    while let Some((folder, rest)) = files.first().and_then(|file| file.path.split_once('/')) {
        let prefix = format!("{folder}/");
        let mut programs = files.iter().filter(|file| file.has_name_of_program());
        let is_one_pupils = matches!((programs.next(), programs.next()), (Some(only), None)
            if only.path == [&prefix, only.name()].concat() && COMMON_NAMES.contains(&split_name(only.name()).0));
        let names_pupil = is_one_pupils || (folder.contains(MOODLE_MARK) && !rest.contains(MOODLE_MARK));
        if names_pupil || !files.iter().all(|file| file.path.starts_with(&prefix)) {
            return;
        }
        files.iter_mut().for_each(|file| drop(file.path.drain(..prefix.len())));
    }
}

fn owner_of(file: &HandedFile) -> FileOwner {
    let of_moodle = file.path.split('/').find_map(|part| part.split_once(MOODLE_MARK)?.0.rsplit_once('_'));
    match (of_moodle, file.path.split_once('/')) {
        (Some((name, id)), _) => FileOwner::Moodle { name: name.into(), id: id.into() },
        (None, Some((folder, _))) => FileOwner::Folder(folder.into()),
        (None, None) => FileOwner::Stem(split_name(&file.path).0.into()),
    }
}
