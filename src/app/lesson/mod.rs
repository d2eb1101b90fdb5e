//! Reading a lesson. `editor` changes it.

mod editor;

use super::parts::{
    AnyUi, Change, Context, Draft, LESSON_FORMAT, LessonPlan, LessonStep, Link, Screen, ScreenKind, Ui,
};
use crate::message::Message;
use maud::{Markup, html};

pub static SCREEN: ScreenKind = ScreenKind {
    name: "lesson",
    options: &["format", "name", "title", "text", "link", "edit"],
    open: |link, cx| Box::new(Lesson::open(link, cx)),
};

pub struct Lesson {
    plan: LessonPlan,
    /// The plan's link. Someone else's lesson becomes a version only once it is changed.
    draft: Draft,
    is_editing: bool,
    /// Where a step has just been removed.
    gap: Option<usize>,
    /// The step whose settings are open.
    staged_step: Option<usize>,
}

impl Lesson {
    /// A link with no lesson in it opens the reader's own.
    fn open(link: &Link, cx: &mut Context) -> Self {
        if let Some(format) = link.get("format").filter(|format| *format != LESSON_FORMAT) {
            cx.error = Some(error!("newer-lesson", format = crate::input::excerpt(format)));
        }
        let (linked, mut draft) = (LessonPlan::read(link), Draft::open(SCREEN.name, "", &cx.store));
        if !linked.is_empty() {
            draft.show(&linked.link().to_string());
            draft.pin(&mut cx.store);
        }
        let is_editing = cx.has_header() && link.get("edit").map_or(linked.is_empty(), |_| link.is_on("edit"));
        Self { plan: LessonPlan::read(&Link::parse(draft.text())), draft, is_editing, gap: None, staged_step: None }
    }

    pub fn add(&mut self, step: LessonStep, cx: &mut Context) {
        self.edit(Change::Replace, cx, |plan| plan.steps.push(step));
        self.is_editing = true;
        cx.focus(&format!("#step-{} input[name=title]", self.plan.steps.len()));
    }

    fn edit(&mut self, change: Change, cx: &mut Context, edit: impl FnOnce(&mut LessonPlan)) {
        edit(&mut self.plan);
        self.gap = None;
        let text = if self.plan.is_empty() { String::new() } else { self.plan.link().to_string() };
        self.draft.change(text.into(), change, cx);
    }

    fn turn_to(&mut self, turn: fn(&mut Draft, &mut Context), cx: &mut Context) {
        turn(&mut self.draft, cx);
        self.read_draft();
    }

    fn read_draft(&mut self) {
        (self.plan, self.gap, self.staged_step) = (LessonPlan::read(&Link::parse(self.draft.text())), None, None);
    }

    fn buttons(&self, ui: &Ui<Self>) -> Markup {
        let has_steps = !self.plan.steps.is_empty();
        let save = ui.on(|lesson, cx| cx.save_page(&lesson.plan.link(), lesson.plan.title()));
        let toggle = ui.on(|lesson, _| lesson.is_editing ^= true);
        let toggle_label = ui.word(if self.is_editing { "lesson-done" } else { "lesson-edit" });
        let turn = |turn: fn(&mut Draft, &mut Context)| ui.on(move |lesson, cx| lesson.turn_to(turn, cx));
        let start_anew = ui.on(|lesson, cx| lesson.edit(Change::Replace, cx, |plan| *plan = LessonPlan::default()));
        html! {
            div.row.no-print {
                (ui.button_if(has_steps, "save-lesson", "primary", &ui.word("lesson-save"), save))
                (ui.button_if(has_steps || !self.is_editing, "edit-lesson", "", &toggle_label, toggle))
                @if self.is_editing {
                    (ui.button_if(!self.plan.is_empty(), "new-lesson", "small", &ui.word("lesson-new"), start_anew))
                    (ui.undo_buttons(&self.draft, "", turn(Draft::undo), turn(Draft::redo)))
                } @else if !self.draft.is_stored() && self.draft.can_undo(&ui.cx.store) {
                    (ui.button("undo", "small", &ui.word("lesson-own"), turn(Draft::undo)))
                }
            }
        }
    }

    /// What the author should know before the lesson goes out.
    fn warnings(&self, ui: &Ui<Self>) -> Markup {
        let has_mistake = |step: &LessonStep| {
            let (problems, link) = (&ui.cx.problems, &step.link);
            let game =
                || problems.find(&link.problem_id()).and_then(|problem| problem.game(&link.parameters_of(&problem)));
            problems.knows(&link.view) && game().is_err()
        };
        let bad_step = self.plan.steps.iter().position(has_mistake);
        let bad_step = bad_step.map(|index| ui.say(&msg!("lesson-bad-step", number = index + 1)));
        let has_newer = self.is_editing && self.draft.can_redo(&ui.cx.store);
        html! {
            @if let Some(warning) = bad_step { p.advice.no-print role="status" data-note="bad-step" { (warning) } }
            @if has_newer { p.muted data-note="newer" { (ui.word("lesson-newer")) } }
            @if self.is_editing && self.draft.is_stored() { (ui.unkept_warning()) }
        }
    }

    fn step(&self, ui: &Ui<Self>, index: usize, step: &LessonStep) -> Markup {
        let is_heading = self.plan.name.trim().is_empty() && self.plan.title().is_some();
        html! {
            div.stack.step {
                @if !step.title.is_empty() && !is_heading { h2 { (step.title) } }
                @if !step.text.is_empty() { p.prose { (step.text) } }
                @if ui.cx.host.is_preview {
                    (ui.preview(None, &step.link, editor::relink(ui, index)))
                } @else {
                    kocka-lab link=(ui.nested_link(&step.link)) {}
                }
            }
        }
    }
}

impl Screen for Lesson {
    fn link(&self) -> Link {
        if self.plan.is_empty() { Link::to(SCREEN.name) } else { self.plan.link().with_flag("edit", self.is_editing) }
    }

    fn bookmark(&self) -> Link {
        let link = if self.draft.is_stored() { Link::to(SCREEN.name) } else { self.link() };
        link.with("edit", u8::from(self.is_editing))
    }

    fn title(&self) -> Option<Message> {
        self.plan.title().map(Message::literal)
    }

    fn advance(&mut self, cx: &mut Context) {
        if (self.draft.is_stored() || self.plan.is_empty()) && self.draft.follow(&cx.store) {
            self.read_draft();
        }
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        let ui = &ui.of::<Self>();
        let heading = self.plan.title().map_or_else(|| ui.word("lesson-title"), str::to_owned);
        html! {
            div.stack {
                (ui.heading(&heading))
                @if self.is_editing { p.rules { (ui.word("lesson-how")) } }
                @if ui.cx.has_header() { (self.buttons(ui)) (self.warnings(ui)) }
            }
            @if self.is_editing {
                (editor::view(ui, self))
            } @else {
                @for (index, step) in self.plan.steps.iter().enumerate() { (self.step(ui, index, step)) }
            }
        }
    }
}
