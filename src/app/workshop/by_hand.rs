//! Judging a program that runs elsewhere: the student carries its input and output.

use super::hand_marks;
use super::results::level_label;
use crate::app::judging::explain;
use crate::app::parts::{Context, Link, TextBox, Ui};
use crate::casino::{Ending, GAMES_PER_LEVEL, Referee, Side, Verdict};
use crate::judge::{Assignment, Judged, Partner, Series, TestCase, shortened};
use crate::message::Notice;
use maud::{Markup, html};

pub struct ByHand {
    pub assignment: Assignment,
    levels: Vec<Series>,
    /// The chosen one of those, and its chosen case.
    level: usize,
    index: usize,
    test: Answering,
}

/// One case, and what the student has answered.
struct Answering {
    input: String,
    output: TextBox,
    /// The casino of game B, which has to answer each pick.
    live: Option<Referee>,
    /// Where the store keeps the answers that it got.
    answers_place: String,
    /// Those that "Start again" has put aside.
    earlier_answers: String,
    typed: String,
    judged: Option<Judged>,
    error: Option<Notice>,
}

impl Answering {
    fn open(case: &TestCase, cx: &mut Context) -> Self {
        let (input, live) = match case {
            TestCase::GoFish(test) => (Some(test.game.to_string()), None),
            TestCase::Casino(deal) => (Referee::whole_input(*deal), Some(shortened(*deal))),
        };
        let mut test = Self {
            live: live.filter(|_| input.is_none()).map(Referee::new),
            input: input.unwrap_or_default(),
            output: TextBox::open("output", &hand_marks::place("output", case), "", cx),
            answers_place: hand_marks::place("answers", case),
            earlier_answers: String::new(),
            typed: String::new(),
            judged: None,
            error: None,
        };
        test.answer(cx.store.kept(&test.answers_place).unwrap_or(""));
        test
    }

    /// Takes the guess of one round and the pick of the next together too, as a program prints them.
    fn answer(&mut self, words: &str) {
        let Some(mut referee) = self.live.clone() else { return };
        self.input = Some(referee.take_said()).filter(|said| !said.is_empty()).unwrap_or(self.input.clone());
        self.error = words.split_whitespace().try_for_each(|word| referee.answer(word)).err();
        if self.error.is_none() && !words.trim().is_empty() {
            self.input = referee.take_said();
            self.judged = (!referee.is_waiting()).then(|| referee.judge(Ending::Finished));
            self.live = Some(referee);
            self.typed.clear();
        }
    }

    fn answers(&self) -> String {
        let lines = self.live.iter().flat_map(|referee| referee.record().dialogue());
        lines.filter(|line| line.side == Side::Robot).map(|line| line.text + " ").collect()
    }

    fn send(&mut self, cx: &mut Context) {
        self.answer(&self.typed.clone());
        cx.store.keep(&self.answers_place, &self.answers());
        cx.focus("[name=answer], [data-action=restart]");
    }
}

impl ByHand {
    pub fn open(assignment: Assignment, bookmark: &Link, cx: &mut Context) -> Self {
        let levels = assignment.series();
        let level = place_of(bookmark.get("level").unwrap_or(""), &levels);
        let index = bookmark.number("test").unwrap_or(0).min(levels[level].cases.len() - 1);
        Self { assignment, test: Answering::open(&levels[level].cases[index], cx), levels, level, index }
    }

    fn series(&self) -> &Series {
        &self.levels[self.level]
    }

    fn choose_level(&mut self, cx: &mut Context, name: String) {
        self.level = place_of(&name, &self.levels);
        self.turn_to(0, cx);
    }

    pub fn add_to_bookmark(&self, link: Link) -> Link {
        link.with_some("level", self.series().level).with("test", self.index)
    }

    pub fn advance(&mut self, cx: &mut Context) {
        let test = &mut self.test;
        if test.output.take_news().is_some() && test.live.is_none() {
            let text = Some(test.output.text()).filter(|text| !text.trim().is_empty());
            let judged = text.map(|text| self.levels[self.level].cases[self.index].judge_pasted(text)).transpose();
            (test.judged, test.error) = judged.map_or_else(|error| (None, Some(error)), |judged| (judged, None));
        }
        let (case, verdict) = (&self.levels[self.level].cases[self.index], test.judged.as_ref().map(Judged::verdict));
        hand_marks::keep(case, self.assignment.seed, verdict, &mut cx.store);
    }

    fn turn_to(&mut self, index: usize, cx: &mut Context) {
        (self.index, self.test) = (index, Answering::open(&self.series().cases[index], cx));
    }

    /// Starts game B afresh, or right after that goes back to the game that was put aside.
    fn restart(&mut self, cx: &mut Context) {
        let answers = self.test.answers();
        cx.store.keep(&self.test.answers_place, if answers.is_empty() { &self.test.earlier_answers } else { "" });
        self.turn_to(self.index, cx);
        self.test.earlier_answers = answers;
        cx.focus("[name=answer]");
    }

    pub fn view(&self, ui: &Ui<Self>) -> Markup {
        let (test, index, count) = (&self.test, self.index, self.series().cases.len());
        let Series { name, level, .. } = self.series();
        let levels: Vec<_> = self.levels.iter().map(|series| (series.name.clone(), series.name.clone())).collect();
        let level_choice =
            ui.select("level", &ui.word("workshop-level"), &levels, name, ui.on_text(Self::choose_level));
        let turn_to = |index: usize| ui.on(move |by_hand, cx| by_hand.turn_to(index, cx));
        let previous = turn_to(index.saturating_sub(1));
        let verdict = test.judged.as_ref().map(|judged| explain::pasted(ui, name, judged));
        let copy = ui.on(|by_hand, cx| cx.copy(by_hand.test.input.clone()));
        let download = ui.on(|by_hand, cx| cx.download("input.txt", by_hand.test.input.clone()));
        let output = ui.part(|by_hand| Some(&mut by_hand.test.output));
        let rules = match test.live {
            Some(_) => msg!("workshop-live-rules"),
            None if level.is_some() => msg!("workshop-level-rules", games = GAMES_PER_LEVEL),
            None => msg!("workshop-paste-rules"),
        };
        html! {
            p.rules { (ui.say(&rules)) }
            div.row {
                span.muted { (ui.word("starters")) }
                @for starter in self.assignment.exam.starters() { (ui.download_button(starter)) }
            }
            (self.overview(ui))
            div.row.bottom {
                @if level.is_some() { (level_choice) }
                div.row {
                    (ui.button_if(index > 0, "previous-test", "again", &ui.word("previous"), previous))
                    span aria-live="polite" { (ui.say(&msg!("workshop-test", test = index + 1, tests = count))) }
                    (ui.button_if(index + 1 < count, "next-test", "again", &ui.word("next"), turn_to(index + 1)))
                }
            }
            div.columns #by-hand {
                div.stack {
                    (explain::quote(ui, "workshop-give", &test.input))
                    div.row {
                        (ui.button("copy-input", "small", &ui.word("workshop-copy-input"), copy))
                        @if test.live.is_none() { (ui.button("download-input", "small", "↓ input.txt", download)) }
                    }
                }
                div.stack {
                    @if let Some(referee) = &test.live {
                        (self.live(ui, referee))
                    } @else {
                        (test.output.view(&output, &ui.word("your-output"), 5))
                        div.row { (test.output.undo_buttons(&output, "-output")) }
                    }
                    @if let Some(error) = &test.error { (ui.alert(error)) }
                    div #pasted-verdict aria-live="polite" {
                        @if let Some(verdict) = verdict { div.panel.stack { (verdict) } }
                    }
                }
            }
        }
    }

    /// Each level leads to its first test that is not passed.
    fn overview(&self, ui: &Ui<Self>) -> Markup {
        let store = &ui.cx.store;
        let marks: Vec<_> = self.levels.iter().map(|level| hand_marks::of_level(level, store)).collect();
        let points = marks.iter().filter(|(_, verdict)| *verdict == Some(Verdict::Passed)).count();
        let button = |(place, (level, &(passed, verdict))): (usize, (&Series, &(usize, Option<Verdict>)))| {
            let open = level.cases.iter().position(|case| hand_marks::of_test(case, store) != Some(Verdict::Passed));
            let go = ui.on(move |by_hand, cx| {
                by_hand.level = place;
                by_hand.turn_to(open.unwrap_or(0), cx);
            });
            html! {
                button type="button" data-pasted-level=(level.name) data-verdict=[verdict.map(Verdict::code)]
                    aria-pressed=(place == self.level) data-click=(go) { (level_label(ui, level, passed, verdict)) }
            }
        };
        html! {
            p data-figure="pasted-points" data-value=(points) {
                strong { (ui.say(&msg!("workshop-points", points = points, most = marks.len()))) }
            }
            div.levels.wide { @for level in self.levels.iter().zip(&marks).enumerate() { (button(level)) } }
        }
    }

    fn live(&self, ui: &Ui<Self>, referee: &Referee) -> Markup {
        let send = ui.on(|by_hand, cx| by_hand.test.send(cx));
        let on_typing = ui.on_text(|by_hand, _, text| by_hand.test.typed = text);
        let goes_back = self.test.answers().is_empty() && !self.test.earlier_answers.is_empty();
        let lines = referee.record().last_lines(usize::MAX);
        let restart_label = ui.word(if goes_back { "casino-earlier-game" } else { "workshop-restart" });
        html! {
            form.row.bottom data-submit=(send) {
                @if referee.is_waiting() {
                    @let label = ui.say(&msg!("workshop-answer", what = referee.record().protocol().expected()));
                    (ui.field("text", "answer", &label, &self.test.typed, on_typing))
                    (ui.button("send", "primary", &ui.word("workshop-send"), send))
                }
                (ui.button("restart", "", &restart_label, ui.on(Self::restart)))
            }
            @if referee.is_waiting() { (explain::dialogue(ui, "workshop-dialogue", &lines)) }
        }
    }
}

fn place_of(level: &str, levels: &[Series]) -> usize {
    levels.iter().position(|series| series.name == level).unwrap_or(0)
}
