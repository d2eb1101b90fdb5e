//! Turns the current view into a link, an iframe, an element or a step of a lesson.

mod snippets;

use super::parts::{CodeAccess, Context, LessonPlan, LessonStep, Link, Staging, Ui};
use maud::{Markup, html};

/// Where the tab keeps the author's words until they are in a lesson.
const WORDS: &str = "share-words";

pub struct Share {
    /// The view's link as it was when the author last changed something here, and what he made of it.
    prepared: Option<(Link, Link)>,
    /// Where the site is hosted, for a page opened from disk.
    site: String,
    title: String,
    text: String,
    /// On its way to the lesson.
    added: Option<LessonStep>,
}

impl Share {
    pub fn new(cx: &Context) -> Self {
        let words = Link::parse(cx.store.in_tab(WORDS).unwrap_or(""));
        let [title, text] = ["title", "text"].map(|name| words.get(name).unwrap_or("").to_owned());
        Self { prepared: None, site: cx.store.kept("site").unwrap_or("").into(), title, text, added: None }
    }

    /// What was chosen for one view says nothing about the next.
    pub fn leave_view(&mut self) {
        self.prepared = None;
    }

    pub fn take_step(&mut self) -> Option<LessonStep> {
        self.added.take()
    }

    /// A change in the view itself takes the place of those in the preview, but the author's staging stays.
    fn prepare(&self, view: &Link) -> Link {
        let Some((earlier_view, link)) = &self.prepared else { return Staging::of(view).apply(view.clone()) };
        if earlier_view == view {
            return link.clone();
        }
        let mut staging = Staging::of(link);
        if view.is_on("predict") != earlier_view.is_on("predict") {
            staging.options.predicts = view.is_on("predict");
        }
        // So does the choice about the code.
        let access = link.get(CodeAccess::OPTION).or(view.get(CodeAccess::OPTION));
        staging.apply(view.clone().with_some(CodeAccess::OPTION, access))
    }

    fn set_words(&mut self, title: String, text: String, cx: &mut Context) {
        cx.store.put_in_tab(WORDS, Some(&Link::to("words").with("title", &title).with("text", &text).to_string()));
        (self.title, self.text) = (title, text);
    }

    fn step(&self, link: Link) -> LessonStep {
        LessonStep { title: self.title.trim().into(), text: self.text.trim_end().into(), link }
    }

    pub fn view(&self, ui: &Ui<Self>, mut view: Link, title: &str) -> Markup {
        // The header's language and theme are the author's own, not the readers'.
        view.pairs.retain(|(name, _)| name != "lang" && name != "theme");
        let link = self.prepare(&view);
        let change = ui.on_text(move |share, _, link| {
            let mut link = Link::parse(&link);
            // Taking back "a seed for each reader" returns to the author's own.
            if let (None, Some(seed)) = (link.get("seed"), view.get("seed").filter(|&seed| seed != "random")) {
                link.set("seed", seed);
            }
            share.prepared = Some((view.clone(), Staging::of(&link).apply(link)));
        });
        let set_site = ui.on_text(|share, cx, site| {
            cx.store.keep("site", &site);
            share.site = site;
        });
        let host_site = Some(ui.cx.host.site.clone()).filter(|site| !site.is_empty());
        html! {
            div.columns {
                div.stack {
                    (Staging::view(ui, &link, change))
                    @if host_site.is_none() { (ui.field("url", "site", &ui.word("share-site"), &self.site, set_site)) }
                    @match host_site.or_else(|| snippets::typed_site(&self.site)) {
                        Some(site) => (snippets::view(ui, &site, &link, title)),
                        None => p.muted { (ui.word("share-site-needed")) },
                    }
                    @if link.view != "lesson" { (self.as_lesson(ui, &link, title)) }
                }
                div.stack { strong { (ui.word("preview")) } (ui.preview(Some("preview"), &link, change)) }
            }
        }
    }

    fn as_lesson(&self, ui: &Ui<Self>, link: &Link, view_title: &str) -> Markup {
        let (step, view_title) = (self.step(link.clone()), view_title.to_owned());
        let titled =
            if step.title.is_empty() { LessonStep { title: view_title, ..step.clone() } } else { step.clone() };
        let add = ui.on(move |share, cx| {
            share.added = Some(titled.clone());
            share.set_words(String::new(), String::new(), cx);
            cx.set_open("share", false);
        });
        let save = ui.ask(move |cx| save_alone(&step, cx));
        let set_title = ui.on_text(|share, cx, title| share.set_words(title, share.text.clone(), cx));
        let set_text = ui.on_text(|share, cx, text| share.set_words(share.title.clone(), text, cx));
        html! {
            div.panel.stack {
                strong { (ui.word("share-as-lesson")) }
                (ui.field("text", "title", &ui.word("lesson-own-title"), &self.title, set_title))
                (ui.lines_field("", "text", &ui.word("lesson-step-text"), &self.text, set_text))
                div.row {
                    (ui.button("add-to-lesson", "", &ui.word("lesson-add"), add))
                    (ui.button("save-lesson", "", &ui.word("lesson-save-view"), save))
                }
            }
        }
    }
}

/// A view that has no words of the author's needs no lesson around it. One that has gives it its language and theme.
fn save_alone(step: &LessonStep, cx: &mut Context) {
    let plan = LessonPlan { steps: vec![step.clone()], ..LessonPlan::default() };
    let mut lesson = plan.link();
    lesson.pairs.extend(step.link.picked(|name| name == "lang" || name == "theme"));
    cx.save_page(if step.title.is_empty() && step.text.is_empty() { &step.link } else { &lesson }, plan.title());
}
