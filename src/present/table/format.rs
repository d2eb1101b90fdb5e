use super::Export;
use crate::message::Value;
use crate::present::latex;
use crate::text::Lang;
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

/// For callers that know only the cells. `Export` also knows the title and what each column holds.
impl Format {
    pub fn write(self, lang: Lang, rows: &mut dyn Iterator<Item = Vec<Value>>) -> String {
        Export::whole(self, lang, "", &rows.collect::<Vec<_>>())
    }

    pub fn head(self, lang: Lang, headings: &[Value]) -> String {
        Export::of_rows(self, lang, "", &[headings.to_vec()]).head()
    }

    pub fn row(self, lang: Lang, values: &[Value]) -> String {
        Export::of_rows(self, lang, "", &[values.to_vec(), values.to_vec()]).row(values)
    }

    pub fn foot(self) -> &'static str {
        Export::of_rows(self, Lang::En, "", &[Vec::new()]).foot()
    }
}
