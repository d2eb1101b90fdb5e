//! The layout of a failure's report.

use crate::judge::Aftermath;
use crate::message::Message;
use crate::text::Lang;

const LAST_LINES: usize = 12;
const WIDEST_LINE: usize = 160;

pub struct Explanation {
    lang: Lang,
    pub text: String,
}

impl Explanation {
    pub fn new(lang: Lang, title: &Message) -> Self {
        Self { lang, text: lang.say(title) + "\n" }
    }

    pub fn say(&mut self, message: &Message) {
        self.text += &format!("  {}\n", self.lang.say(message));
    }

    /// Shows a text under a heading, unless it is blank.
    pub fn quote(&mut self, heading: &'static str, text: &str) {
        if !text.trim().is_empty() {
            self.say(&msg!(heading));
            text.trim_end().lines().for_each(|line| self.text += &format!("    {line}\n"));
        }
    }

    /// Shows the end of a text of any size.
    pub fn quote_end(&mut self, heading: &'static str, text: &str) {
        let shorten = |line: &str| match line.char_indices().nth(WIDEST_LINE) {
            Some((cut, _)) => format!("{}…", &line[..cut]),
            None => line.to_owned(),
        };
        let mut lines: Vec<_> = text.trim_end().lines().rev().take(LAST_LINES + 1).map(shorten).collect();
        if let Some(earlier) = lines.get_mut(LAST_LINES) {
            *earlier = "…".into();
        }
        lines.reverse();
        self.quote(heading, &lines.join("\n"));
    }

    /// Ends with what the program complained of, and how to run it again.
    pub fn close(&mut self, aftermath: &Aftermath, repeat: &str) {
        aftermath.exit.iter().for_each(|exit| self.say(exit));
        self.quote_end("cli-judge-errors", &aftermath.errors);
        aftermath.advice.iter().for_each(|advice| self.say(advice));
        self.say(&msg!("cli-judge-repeat"));
        // Only its first line is indented: any other lies inside a quoted word.
        self.text += &format!("    {repeat}\n\n");
    }
}
