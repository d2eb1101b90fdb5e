//! A problem's story, one step at a time.

mod effort;
mod exhibits;
mod heap;
mod index;
mod questions;
mod sorting;

pub use index::story_cards;

use super::parts::{AnyUi, Context, Link, Screen, ScreenKind, Ui};
use super::stage::FreePlay;
use crate::input::{read_one_of, read_whole};
use crate::message::Message;
use crate::teach::story::{Activity, STORIES, Story};
use effort::Effort;
use maud::{Markup, html};

pub static SCREEN: ScreenKind = ScreenKind { name: "story", options: &["problem", "step"], open };

const DONE: &str = "#done";

fn open(link: &Link, cx: &mut Context) -> Box<dyn Screen> {
    let read = |name: &str| read_one_of("problem", name, &STORIES.each_ref(), |story| story.problem);
    match link.get("problem").and_then(|name| cx.report(read(name))) {
        Some(story) => Box::new(Telling::open(story, link, cx)),
        None => Box::new(index::StoryIndex),
    }
}

/// With no step, it leads to where the reader left off.
pub fn story_link(story: &Story) -> Link {
    Link::to(SCREEN.name).with("problem", story.problem)
}

/// The game of a story's first step, as the reader left it.
pub fn opening_game(story: &Story, seed: Option<u64>, cx: &mut Context) -> Option<FreePlay> {
    game_of(story, 0, seed, cx)
}

fn game_of(story: &Story, step: usize, seed: Option<u64>, cx: &mut Context) -> Option<FreePlay> {
    let Activity::Play(game, _) = story.activity(step) else { return None };
    Some(FreePlay::open(game, format!("{}/stage", Effort::place(story, step)), seed, cx))
}

struct Telling {
    story: &'static Story,
    step: usize,
    activity: Activity,
    /// The link's own seed, and how it wrote that.
    seed: Option<(u64, String)>,
    effort: Effort,
    game: Option<FreePlay>,
}

impl Telling {
    fn open(story: &'static Story, link: &Link, cx: &mut Context) -> Self {
        let steps = 1..=story.steps.len() as u64;
        let asked = link.get("step").and_then(|step| cx.report(read_whole("step", step, steps)));
        let step = asked.map_or_else(|| effort::step_to_resume(story, &cx.store), |step| step as usize - 1);
        let seed = cx.read_seed(link, None);
        let named = seed.in_link().map(|written| (seed.number(), written));
        let wanted = named.as_ref().map(|named| named.0);
        let mut effort = Effort::read(story, step, &cx.store);
        effort.seed = wanted.or(effort.seed).or(Some(seed.number()));
        let game = game_of(story, step, wanted, cx);
        let mut telling = Self { story, step, activity: story.activity(step), seed: named, effort, game };
        // The rounds that were played on the start view count too.
        telling.advance(cx);
        telling
    }

    /// None in a step with no game to play.
    fn rounds_left(&self) -> Option<u32> {
        let (Activity::Play(_, rounds), Some(game)) = (&self.activity, &self.game) else { return None };
        Some(rounds.saturating_sub(game.rounds_played()))
    }

    fn link_to(&self, step: usize) -> Link {
        story_link(self.story).with("step", step + 1).with_some("seed", self.seed.as_ref().map(|seed| &seed.1))
    }

    fn words(&self, part: &str) -> Message {
        self.story.words(self.step, part)
    }

    /// Changes what the reader has done in this step, and stores it.
    fn work(&mut self, cx: &mut Context, change: impl FnOnce(&mut Effort)) {
        change(&mut self.effort);
        self.effort.keep(self.story, self.step, &mut cx.store);
    }

    fn finish(&mut self, cx: &mut Context) {
        self.work(cx, |effort| effort.is_done = true);
        cx.focus(DONE);
    }

    fn start_over(&mut self, cx: &mut Context) {
        self.work(cx, |effort| *effort = Effort { seed: effort.seed, ..Effort::default() });
        cx.focus(".title");
    }

    fn activity_view(&self, ui: &Ui<Self>) -> Markup {
        match &self.activity {
            Activity::Play(..) => html! {
                @if let Some(game) = &self.game { (game.view(&ui.part(|telling| telling.game.as_mut()))) }
            },
            Activity::Guess(picture, choices) => questions::choices(ui, self, picture, choices, true),
            Activity::Choose(picture, choices) => questions::choices(ui, self, picture, choices, false),
            Activity::Answer(puzzle) => questions::puzzle(ui, self, puzzle),
            Activity::Pile(pile) => heap::view(ui, self, pile),
            Activity::Sort(cases) => sorting::view(ui, self, cases),
            Activity::Slide(sliders) => exhibits::sliders(ui, self, sliders),
        }
    }

    fn progress(&self, ui: &Ui<Self>) -> Markup {
        let dot = |step: usize| {
            let is_done = Effort::read(self.story, step, &ui.cx.store).is_done;
            let label = msg!("story-step-link", step = step + 1, title = self.story.title(step));
            let label = ui.say(&if is_done { msg!("story-step-done", step = label) } else { label });
            let (link, current) = (self.link_to(step), (step == self.step).then_some("step"));
            let address = ui.address_of(link.clone());
            let go = ui.ask(move |cx| cx.go(link.clone()));
            html! {
                li {
                    a.finished[is_done] href=(address) aria-current=[current] aria-label=(label) title=(label)
                        data-click=(go) {
                        (step + 1)
                    }
                }
            }
        };
        html! {
            div.progress.no-print {
                p.kicker { (ui.say(&ui.title_of(self.story.problem))) }
                ol.dots aria-label=(ui.word("story-steps")) { @for step in 0..self.story.steps.len() { (dot(step)) } }
            }
        }
    }

    /// A step that ends in the middle of playing leaves the screen as it is, and only points to what follows.
    fn cue(&self, ui: &Ui<Self>) -> Markup {
        let goes_on = matches!(self.activity, Activity::Play(..) | Activity::Pile(_) | Activity::Slide(_));
        let (label, read_on) = (format!("{} ↓", ui.word("story-read-on")), ui.ask(|cx| cx.focus(DONE)));
        html! { @if goes_on && self.effort.is_done { (ui.button("read-on", "cue no-print", &label, read_on)) } }
    }

    /// What the step has shown, and the way on.
    fn ending(&self, ui: &Ui<Self>) -> Markup {
        let (is_done, is_last) = (self.effort.is_done, self.step + 1 == self.story.steps.len());
        let rounds_left = self.rounds_left().filter(|_| !matches!(self.activity, Activity::Play(_, 1))).unwrap_or(0);
        let (class, label) = if is_done { ("button primary", "story-next") } else { ("skip", "story-skip") };
        let next = self.link_to(self.step + 1);
        let (address, go) = (ui.address_of(next.clone()), ui.ask(move |cx| cx.go(next.clone())));
        html! {
            div.ending.stack {
                div #done .stack.found[is_done] role="status" tabindex="-1" {
                    @if is_done { (self.findings(ui)) }
                }
                div.row.no-print {
                    @if rounds_left > 0 && !is_done {
                        span.muted { (ui.say(&msg!("story-rounds-left", rounds = rounds_left))) }
                    }
                    @if !is_last {
                        a class=(class) href=(address) data-action="next-step" data-click=(go) { (ui.word(label)) " →" }
                    }
                    @if is_done && self.game.is_none() {
                        (ui.button("step-again", "quiet", &ui.word("story-again"), ui.on(Self::start_over)))
                    }
                }
                @if is_last && is_done { (index::ways_on(ui, self.story)) }
            }
        }
    }

    fn findings(&self, ui: &Ui<Self>) -> Markup {
        let settles_guess = self.story.steps[self.step].0 == self.story.settles_guess;
        html! {
            (questions::verdict(ui, self))
            @for paragraph in ui.say(&self.words("done")).lines() { p { (paragraph) } }
            (exhibits::formulas(ui, self))
            @if settles_guess { (questions::guess_recalled(ui, self.story)) }
        }
    }
}

impl Screen for Telling {
    fn link(&self) -> Link {
        self.link_to(self.step)
    }

    fn bookmark(&self) -> Link {
        self.link().with_some("drawn", self.seed.as_ref().map(|seed| seed.0))
    }

    fn title(&self) -> Option<Message> {
        Some(self.story.title(self.step))
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.rounds_left() == Some(0) && !self.effort.is_done {
            self.work(cx, |effort| effort.is_done = true);
        }
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        let ui = &ui.of::<Self>();
        html! {
            div.story id={ "story-" (self.story.problem) "-" (self.step + 1) } data-step=(self.step + 1)
                data-done=(self.effort.is_done) {
                div.opening.stack {
                    (self.progress(ui))
                    (ui.heading(&ui.say(&self.story.title(self.step))))
                    p.lead { (ui.say(&self.words("lead"))) }
                }
                div.activity.stack { (self.activity_view(ui)) }
                (self.cue(ui))
                (self.ending(ui))
            }
            (ui.projector_button())
        }
    }
}
