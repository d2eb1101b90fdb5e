use crate::present::latex;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Csv,
    Markdown,
    Latex,
    Plain,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Markdown => "md",
            Self::Latex => "tex",
            Self::Plain => "txt",
        }
    }

    /// Makes text stand for itself in Markdown or LaTeX.
    pub fn escape(self, text: &str) -> String {
        match self {
            Self::Latex => latex::escape(text),
            Self::Markdown => {
                let backslash = |letter: char| "\\|*_`[]<$".contains(letter).then_some('\\');
                text.chars().flat_map(|letter| backslash(letter).into_iter().chain([letter])).collect()
            }
            Self::Csv | Self::Plain => text.to_owned(),
        }
    }
}
