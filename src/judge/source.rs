//! Which language a student's file is in.

use crate::model::Language;

const CPP_EXTENSIONS: [&str; 5] = ["cpp", "cc", "cxx", "c++", "c"];

/// A file's name without its extension, and the language that this stands for. Notepad adds `.txt` to any name.
pub fn split_name(file: &str) -> (&str, Option<Language>) {
    let Some((stem, extension)) = file.rsplit_once('.') else { return (file, None) };
    match extension.to_ascii_lowercase().as_str() {
        "py" => (stem, Some(Language::Python)),
        "txt" if split_name(stem).1.is_some() => split_name(stem),
        extension => (stem, CPP_EXTENSIONS.contains(&extension).then_some(Language::Cpp)),
    }
}

/// Whether it includes a header. Python would take that line for a comment.
pub fn looks_like_cpp(source: &[u8]) -> bool {
    let lines = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source).split(|&byte| byte == b'\n');
    let mut headers = lines.filter_map(|line| line.trim_ascii_start().strip_prefix(b"#include"));
    headers.any(|header| matches!(header.trim_ascii_start(), [b'<' | b'"', ..]))
}

/// False for a document, a picture or a compiled program, and for UTF-16, which neither language reads.
pub fn is_plain_text(bytes: &[u8]) -> bool {
    !bytes.starts_with(b"%PDF-") && !bytes.starts_with(br"{\rtf") && !bytes.contains(&0)
}
