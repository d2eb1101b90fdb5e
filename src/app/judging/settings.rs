//! The task, the seed and the time limit.

use crate::api::read_seed;
use crate::app::parts::{Context, Link, Seed, Ui, Widgets};
use crate::input::{read_choice, read_one_of};
use crate::judge::{Assignment, Exam};
use crate::message::Result;
use maud::{Markup, html};

const USUAL_TIME_LIMIT: u32 = 2;
const TIME_LIMITS: [&str; 3] = ["2", "10", "60"];

pub struct JudgeSettings {
    pub exam: Exam,
    pub seed: Seed,
    /// In seconds.
    pub time_limit: u32,
    /// What is in the seed's field while that is no seed.
    bad_seed: Option<String>,
}

impl JudgeSettings {
    pub fn open(link: &Link, usual_seed: Option<u64>, cx: &mut Context) -> Self {
        let exam = link.get("game").and_then(|text| cx.report(read_exam(text))).unwrap_or(Exam::ALL[0]);
        let time_limit = link.get("time-limit").and_then(|text| cx.report(read_time_limit(text)));
        let seed = cx.read_seed(link, usual_seed);
        Self { exam, seed, time_limit: time_limit.unwrap_or(USUAL_TIME_LIMIT), bad_seed: None }
    }

    pub fn assignment(&self) -> Assignment {
        Assignment { exam: self.exam, seed: self.seed.number() }
    }

    /// From now on the link deals the same games.
    pub fn name_seed(&mut self) {
        self.seed = Seed::Named(self.seed.number());
    }

    pub fn link(&self, view: &str) -> Link {
        (Link::to(view).with_some("game", Some(self.exam).filter(|&exam| exam != Exam::ALL[0]).map(Exam::code)))
            .with_some("seed", self.seed.in_link())
            .with_some("time-limit", Some(self.time_limit).filter(|&limit| limit != USUAL_TIME_LIMIT))
    }

    /// `more` is a field of the view's own.
    pub fn view(&self, ui: &Ui<Self>, more: Markup) -> Markup {
        let games = Exam::ALL.map(|exam| (exam.code().to_owned(), exam_name(ui, exam)));
        let choose_game = ui.on_text(|settings, _, game| {
            (settings.exam, settings.bad_seed) = (read_exam(&game).unwrap_or(settings.exam), None);
            settings.name_seed();
        });
        let seed = self.bad_seed.clone().unwrap_or_else(|| self.seed.number().to_string());
        let type_seed = ui.on_text(|settings, _, text| match read_seed(&text) {
            Ok(seed) => (settings.seed, settings.bad_seed) = (Seed::Named(seed), None),
            Err(_) => settings.bad_seed = Some(text),
        });
        let limits = TIME_LIMITS.map(|limit| (limit.to_owned(), format!("{limit} s")));
        let limit = self.time_limit.to_string();
        let choose_limit = ui.on_text(|settings, _, limit| {
            settings.time_limit = read_time_limit(&limit).unwrap_or(USUAL_TIME_LIMIT);
        });
        html! {
            div.row.bottom #workshop-settings {
                (ui.select("game", &ui.word("workshop-game"), &games, self.exam.code(), choose_game))
                (more)
                (ui.field("text", "seed", &ui.word("seed"), &seed, type_seed))
                @if ui.cx.host.is_same_origin {
                    (ui.select("time-limit", &ui.word("workshop-time-limit"), &limits, &limit, choose_limit))
                }
            }
            @if let Some(Err(error)) = self.bad_seed.as_deref().map(read_seed) { (ui.alert(&error)) }
        }
    }
}

fn read_exam(text: &str) -> Result<Exam> {
    read_one_of("game", text, &Exam::ALL, Exam::code)
}

fn read_time_limit(text: &str) -> Result<u32> {
    read_choice("time-limit", text, &TIME_LIMITS).map(|limit| limit.parse().unwrap_or(USUAL_TIME_LIMIT))
}

fn exam_name(ui: &Widgets, exam: Exam) -> String {
    match exam {
        Exam::Casino(Some(letter)) => ui.game_name(letter),
        Exam::Casino(None) => ui.word("workshop-all-levels"),
        Exam::GoFish => ui.word("go-fish-title"),
    }
}
