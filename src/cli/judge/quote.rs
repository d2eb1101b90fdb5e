//! Writes a command so that a shell reads it back word for word.

pub fn command(words: &[String]) -> String {
    let quote = if cfg!(windows) { for_windows } else { for_unix };
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

/// A character that cannot be shown is written by its bytes, in the `$'…'` form.
fn for_unix(word: &str) -> String {
    let is_showable = word.split('\n').all(|line| crate::input::printable(line) == line);
    match shlex::try_quote(word) {
        Ok(quoted) if is_showable => quoted.into_owned(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}

/// Double quotes suit both shells of Windows. Where neither would keep the word in them, PowerShell wins.
fn for_windows(word: &str) -> String {
    const QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || r"-_.:/\".contains(c)) {
        word.to_owned()
    } else if word.contains(['"', '“', '”', '„', '$', '`', '%']) || word.ends_with('\\') {
        let doubled = |c: char| std::iter::repeat_n(c, if QUOTES.contains(&c) { 2 } else { 1 });
        format!("'{}'", word.chars().flat_map(doubled).collect::<String>())
    } else {
        format!("\"{word}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::for_windows;

    #[test]
    fn windows_words_are_quoted_only_as_far_as_needed() {
        let quoted = [r".\robot.exe", "my robot.py", "", "it's $5"].map(for_windows);
        assert_eq!(quoted, [r".\robot.exe", "\"my robot.py\"", "\"\"", "'it''s $5'"]);
    }
}
