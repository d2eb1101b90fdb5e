//! The paste box with its answer, and for a game of Go Fish its replay. Two screens show it.

mod fish;
mod replay;

use crate::api::{Recognised, SAMPLES, Sample, Solved};
use crate::app::parts::{
    Change, Context, Draft, IS_WHOLE_CORE, Link, News, SolveText, TRANSCRIPT, Task, TextBox, Ui, is_light_text,
};
use crate::findings::limits::SOURCE_BYTES;
use crate::message::Notice;
use crate::problems::go_fish::game::generate;
use fish::Fish;
use maud::{Markup, html};

const FIRST_GO_FISH_SAMPLE: usize = 3;

pub struct Workspace {
    input: TextBox,
    /// In the Go Fish lab, which needs no link to itself.
    is_in_lab: bool,
    solved: Task<SolveText>,
    /// An error is selected only in a text that came whole. While someone types, that would cost him his text.
    selects_error: bool,
    fish: Option<Fish>,
}

impl Workspace {
    pub fn for_any_game(link: &Link, cx: &mut Context) -> Self {
        let mut input = TextBox::open("input", "input", "", cx).following(link, cx);
        if link.is_on("arrived") {
            input.arrive();
        }
        Self::new(input, false)
    }

    pub fn for_go_fish(link: &Link, cx: &mut Context) -> Self {
        let sample = SAMPLES[FIRST_GO_FISH_SAMPLE + 1].input;
        Self::new(TextBox::open("input", "go-fish-input", sample, cx).following(link, cx), true)
    }

    fn new(input: TextBox, is_in_lab: bool) -> Self {
        Self { input, is_in_lab, solved: Task::default(), selects_error: false, fish: None }
    }

    pub fn add_to_link(&self, link: Link) -> Link {
        link.with_some("input", self.input.in_link().filter(|_| !self.input.is_untouched()))
    }

    pub fn add_to_bookmark(&self, link: Link) -> Link {
        link.with_some("input", self.input.in_bookmark()).with_flag("arrived", self.input.has_just_arrived())
    }

    pub fn has_text(&self) -> bool {
        !self.input.text().is_empty()
    }

    pub fn has_game(&self) -> bool {
        self.fish.is_some()
    }

    pub fn advance(&mut self, cx: &mut Context) {
        if !IS_WHOLE_CORE {
            return;
        }
        if let Some(news) = self.input.take_news() {
            let text = self.input.text();
            (self.solved, self.fish, self.selects_error) = (Task::default(), None, news == News::Arrived);
            if is_python(text) {
                // A robot for the casino is Python too, but draws nothing.
                if news == News::Arrived && text.contains("random") {
                    cx.go(as_experiment(text));
                }
            } else if !text.trim().is_empty() {
                self.solved.start(SolveText(text.clone()), is_light_text(text), &mut cx.jobs);
            }
        }
        if self.solved.poll() {
            if let Some(Solved { input: Recognised::GoFish(game), .. }) = self.solved.value() {
                self.fish = Some(Fish::open(game, self.input.text(), cx));
            }
            // A text that only stops short, or has only its title so far, is still being put together.
            let error = self.solved.error().filter(|error| self.selects_error && error.kind() != "no-data");
            if let Some(place) = error.and_then(|error| error.place).filter(|place| place.length > 0) {
                self.input.select(place, cx);
            }
        }
        if let Some(fish) = &mut self.fish {
            fish.advance(cx);
        }
    }

    pub fn view(&self, ui: &Ui<Self>) -> Markup {
        let input = ui.part(|workspace| Some(&mut workspace.input));
        let fish_ui = ui.part(|workspace| workspace.fish.as_mut());
        let offer = |sample: Sample| input.on(move |input, cx| input.replace(sample.input, Change::Sample, cx));
        let make_up = input.on(|input, cx| input.replace(&generate(cx.fresh_seed()).to_string(), Change::Sample, cx));
        html! {
            div.row.no-print #samples {
                span.muted { (ui.word("samples")) }
                @for &sample in &SAMPLES[if self.is_in_lab { FIRST_GO_FISH_SAMPLE } else { 0 }..] {
                    (ui.button("sample", "small", &sample_name(ui, sample), offer(sample)))
                }
                (ui.button("generate", "small", &ui.word("generate-game"), make_up))
            }
            div.columns #workspace {
                div.stack {
                    (self.input.view(&input, &ui.word("input"), 10))
                    div.row.no-print { (self.input.tools(&input, "file")) }
                    (self.input.warnings(&input))
                }
                div.stack {
                    @if !IS_WHOLE_CORE && self.has_text() {
                        (ui.loading())
                    } @else if is_python(self.input.text()) {
                        (self.python(ui))
                    } @else {
                        (self.answer(ui))
                    }
                }
            }
            @if let Some(fish) = self.fish.as_ref().filter(|_| IS_WHOLE_CORE) {
                (replay::view(&fish_ui, fish, !self.is_in_lab))
                @if !fish.hides_answer(ui.cx) { (fish.mistake_finder(&fish_ui)) }
            }
        }
    }

    fn python(&self, ui: &Ui<Self>) -> Markup {
        html! {
            p.beside-box role="status" data-note="python" { (ui.word("pasted-python")) }
            div.row {
                (ui.link_to(as_experiment(self.input.text()), "button", html! { (ui.word("open-as-experiment")) " →" }))
                (ui.link_to(Link::to("workshop"), "button", html! { (ui.word("test-in-workshop")) " →" }))
            }
        }
    }

    fn answer(&self, ui: &Ui<Self>) -> Markup {
        let solved = self.solved.value().filter(|_| !self.fish.as_ref().is_some_and(|fish| fish.hides_answer(ui.cx)));
        let output =
            |workspace: &Self| workspace.solved.value().map(|solved| solved.output.clone()).unwrap_or_default();
        let copy = ui.on(move |workspace, cx| cx.copy(output(workspace)));
        let save = ui.on(move |workspace, cx| cx.download("output.txt", output(workspace)));
        let hint = match (self.solved.value(), self.solved.error()) {
            _ if self.solved.is_working() => "counting",
            (Some(_), _) => "output-hidden",
            (_, Some(_)) => "output-none",
            _ => "output-empty",
        };
        html! {
            div.field {
                span.row.spread {
                    (ui.word("output"))
                    @if solved.is_some() {
                        span {
                            (ui.button("copy", "quiet", &ui.word("copy"), copy))
                            (ui.button("save", "quiet", &ui.word("save-file"), save))
                        }
                    }
                }
                (ui.output(&ui.word("output"), solved.map_or("", |solved| &solved.output), &ui.word(hint)))
            }
            @if let Some(error) = self.solved.error() { (complaint(ui, error)) }
            @if let Some(solved) = solved {
                (ui.notes(&solved.notes))
                div.row {
                    @if !(self.is_in_lab && self.has_game()) { (ui.lab_link(self.lab_link(&solved.input), "button")) }
                    @if solved.has_output && !self.has_game() { (grade_button(ui)) }
                }
            }
        }
    }

    fn lab_link(&self, input: &Recognised) -> Link {
        Link::to_lab(input.problem(), input.parameters())
            .with_some("input", self.input.in_link().filter(|_| self.has_game()))
    }

    /// The text may be too long for a link, so it goes by the store.
    fn hand_over_for_grading(&mut self, cx: &mut Context) {
        Draft::open(TRANSCRIPT, "", &cx.store).change(self.input.text().clone(), Change::Replace, cx);
        cx.go(Link::to("casino").with("mode", "grade"));
    }
}

/// No contest input has such lines.
fn is_python(text: &str) -> bool {
    let is_code = |line: &str| {
        let is_import = line.starts_with("import ") || (line.starts_with("from ") && line.contains(" import "));
        is_import || ((line.starts_with("def ") || line.starts_with("print(")) && line.contains(')'))
    };
    text.len() <= 4 * SOURCE_BYTES && text.lines().map(str::trim_start).any(is_code)
}

fn as_experiment(code: &str) -> Link {
    Link::to("experiment").with("code", code)
}

fn sample_name(ui: &Ui<Workspace>, sample: Sample) -> String {
    sample.name.parse().map_or_else(|_| sample.name.to_owned(), |letter| ui.game_name(letter))
}

fn complaint(ui: &Ui<Workspace>, error: &Notice) -> Markup {
    html! {
        (ui.alert(error))
        div.row {
            @if error.kind() == "looks-like-transcript" {
                (grade_button(ui))
            } @else if let Some(place) = error.place {
                (TextBox::place_button(&ui.part(|workspace| Some(&mut workspace.input)), place))
            }
        }
    }
}

fn grade_button(ui: &Ui<Workspace>) -> Markup {
    ui.button("grade", "primary", &ui.word("grade-this"), ui.on(Workspace::hand_over_for_grading))
}
