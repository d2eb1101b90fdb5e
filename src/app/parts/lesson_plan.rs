//! A lesson: prepared views, each under the author's own title and plain text.
//!
//! It is a link like any other: `lesson?format=1&name=…&title=…&text=…&link=…`, with the last three once
//! for each step. A saved lesson is the one-file page with that link as its start.

use super::{Command, Context, Link};

pub const LESSON_FORMAT: &str = "1";

#[derive(Clone, Default)]
pub struct LessonStep {
    pub title: String,
    pub text: String,
    pub link: Link,
}

#[derive(Clone, Default)]
pub struct LessonPlan {
    pub name: String,
    pub steps: Vec<LessonStep>,
}

impl LessonPlan {
    pub fn read(link: &Link) -> Self {
        let (mut plan, mut step) = (Self::default(), LessonStep::default());
        for (name, value) in &link.pairs {
            match name.as_str() {
                "name" => plan.name.clone_from(value),
                "title" => step.title.clone_from(value),
                "text" => step.text.clone_from(value),
                "link" => plan.steps.push(LessonStep { link: Link::parse(value), ..std::mem::take(&mut step) }),
                _ => {}
            }
        }
        plan
    }

    pub fn link(&self) -> Link {
        let name = Some(&self.name).filter(|name| !name.is_empty());
        let mut link = Link::to("lesson").with("format", LESSON_FORMAT).with_some("name", name);
        for LessonStep { title, text, link: view } in &self.steps {
            let pairs = [("title", title.clone()), ("text", text.clone()), ("link", view.to_string())];
            link.pairs.extend(pairs.map(|(name, value)| (name.to_owned(), value)));
        }
        link
    }

    pub fn is_empty(&self) -> bool {
        self.name.is_empty() && self.steps.is_empty()
    }

    /// Its name, or else the title of its only step.
    pub fn title(&self) -> Option<&str> {
        let only_title = if let [step] = &self.steps[..] { step.title.trim() } else { "" };
        [self.name.trim(), only_title].into_iter().find(|title| !title.is_empty())
    }
}

impl Context {
    /// Downloads the one-file page, starting at a link.
    pub fn save_page(&mut self, link: &Link, title: Option<&str>) {
        self.command(Command::SaveLesson {
            name: file_name(title.unwrap_or(""), "kocka-lesson", "html"),
            link: link.to_string(),
            title: title.unwrap_or("Kocka").into(),
        });
    }
}

/// It keeps only what every system allows.
pub fn file_name(title: &str, usual: &str, extension: &str) -> String {
    const LONGEST_NAME: usize = 60;
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_NAME).collect();
    format!("{}.{extension}", if name.is_empty() { usual } else { &name })
}
