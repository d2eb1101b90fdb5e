//! The files that a teacher hands over, and their limits.

use crate::input::excerpt;
use crate::judge::{is_plain_text, looks_like_cpp, split_name};
use crate::message::Result;
use crate::model::Language;
use oem_cp::code_table::DECODING_TABLE_CP852;
use serde::{Deserialize, Serialize};

/// Room for a scanned write-up beside each program.
const LARGEST_ZIP: u64 = 100 << 20;
const MOST_FILES: usize = 10_000;
const LARGEST_PROGRAM: u64 = 256 << 10;
const LARGEST_CLASS: u64 = 16 << 20;

/// What systems and editors leave in a folder, beside names that start with a dot.
const CLUTTER: [&str; 4] = ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HandedFile {
    /// With `/` between its folders.
    pub path: String,
    pub size: u64,
    /// None if it was not worth reading, or could not be read.
    #[serde(default, with = "serde_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "Uint8Array"))]
    pub bytes: Option<Vec<u8>>,
}

#[derive(Clone, Copy)]
pub struct PupilProgram<'a> {
    pub language: Language,
    pub bytes: &'a [u8],
}

impl HandedFile {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn is_clutter(&self) -> bool {
        self.path.split('/').any(|part| CLUTTER.contains(&part) || (part.starts_with('.') && !part.ends_with('.')))
    }

    pub fn has_name_of_program(&self) -> bool {
        split_name(self.name()).1.is_some()
    }

    /// Nothing else is unpacked, so a zip cannot grow past what [`check_listing`] allows.
    pub fn is_worth_reading(&self) -> bool {
        !self.is_clutter() && self.has_name_of_program() && self.size <= LARGEST_PROGRAM
    }

    pub fn program(&self) -> Result<PupilProgram<'_>> {
        let Some(named) = split_name(self.name()).1 else {
            return Err(if is_zip(&self.path) { error!("class-inner-zip") } else { error!("class-no-program") });
        };
        match self.bytes.as_deref() {
            _ if self.size > LARGEST_PROGRAM => Err(error!("class-long-program", kilobytes = LARGEST_PROGRAM >> 10)),
            None => Err(error!("class-unreadable")),
            Some(bytes) if bytes.trim_ascii().is_empty() => Err(error!("class-empty-program")),
            Some(bytes) if !is_plain_text(bytes) => Err(error!("class-not-text")),
            Some(bytes) => {
                Ok(PupilProgram { language: if looks_like_cpp(bytes) { Language::Cpp } else { named }, bytes })
            }
        }
    }
}

pub fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

pub fn check_zip_size(name: &str, size: u64) -> Result<()> {
    if size > LARGEST_ZIP {
        return Err(error!("class-large-zip", file = excerpt(name), megabytes = LARGEST_ZIP >> 20));
    }
    Ok(())
}

/// Before any of the files is read.
pub fn check_listing(files: &[HandedFile]) -> Result<()> {
    let to_read: u64 = files.iter().filter(|file| file.is_worth_reading()).map(|file| file.size).sum();
    if files.len() > MOST_FILES || to_read > LARGEST_CLASS {
        return Err(error!("class-too-much", files = MOST_FILES, megabytes = LARGEST_CLASS >> 20));
    }
    Ok(())
}

/// A zip need not say how its names are written. Moodle and macOS use UTF-8, and a Slovak or Croatian Windows
/// its old code page.
pub fn name_in_zip(raw: &[u8]) -> String {
    let of_windows = |_| oem_cp::decode_string_complete_table(raw, &DECODING_TABLE_CP852);
    str::from_utf8(raw).map_or_else(of_windows, String::from).replace('\\', "/")
}
