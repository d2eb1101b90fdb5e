use super::{Doors, DoorsHost, PRIZE_REVEALED, STAY_WINS, SWITCH_WINS, cases, charts, why};
use crate::model::prelude::*;
use crate::model::{Guide, LazyTable, Playable, ROBOT_STARTERS, Race};
use crate::present::art::Art;
use crate::present::chart::Chart;
use crate::present::picture::Door;
use std::rc::Rc;

pub const DOORS: Whole = Whole::new("n", 5, 3..=1000).sliding_to(12);
const OPENED: Whole = Whole::new("k", 2, 1..=998).below(DOORS, 2);
const HOST: Choice<DoorsHost> = Choice("host", &[("knows", DoorsHost::Knows), ("random", DoorsHost::Random)]);

const CHANCE: QuestionKey = QuestionKey::new("chance");
const STAY: QuestionKey = QuestionKey::new("stay");
const ANY: QuestionKey = QuestionKey::new("any");
const SWITCH: QuestionKey = QuestionKey::new("switch");

pub fn problem() -> Problem {
    let solutions = programs!("solutions", "doors", ["code-doors", "code-letter"], ["code-doors"]);
    Problem::new("doors", msg!("doors-title"), set_up)
        .card(Piece::Door(Door { number: 1, ..Door::default() }), msg!("doors-teaser"))
        .parameter(DOORS, msg!("doors-parameter-n"))
        .parameter(OPENED, msg!("doors-parameter-k"))
        .choice(HOST, msg!("doors-parameter-host"), vec![msg!("doors-choice-knows"), msg!("doors-choice-random")])
        .exercise(exercise(STAY, 3, 1))
        .exercise(exercise(SWITCH, 3, 1))
        .exercise(exercise(SWITCH, 100, 98))
        .exercise(exercise(SWITCH, 3, 1).with(HOST, DoorsHost::Random))
        .exercise(exercise(SWITCH, 5, 2).of_contest())
        .worksheet(worksheet_question)
        .task(ContestTask::of_casino("task-doors", "B"))
        .picture(&[Piece::Art(Art::DoorLeaf); 3])
        .guide(Guide::new("hint-doors", ROBOT_STARTERS, solutions))
}

fn exercise(key: QuestionKey, doors: u32, opened: u32) -> Exercise {
    Exercise::new(key).with(DOORS, doors).with(OPENED, opened)
}

fn worksheet_question(stream: &mut Stream) -> Exercise {
    let doors = stream.between(4, 12);
    exercise(SWITCH, doors, stream.between(1, doors - 2))
}

fn set_up(settings: &Settings) -> Result<Doors> {
    Ok(Doors { doors: settings.get(DOORS), opened: settings.get(OPENED), host: settings.get(HOST) })
}

impl Doors {
    fn telling_of_the_host(self, message: Message) -> Message {
        let host = if self.host == DoorsHost::Knows { msg!("doors-host-knows") } else { msg!("doors-host-random") };
        message.with("n", self.doors).with("host", host.with("k", self.opened))
    }
}

impl Game for Doors {
    fn rules(&self) -> Message {
        self.telling_of_the_host(msg!("doors-rules"))
    }

    fn play(&self, random: &mut dyn Random) -> Result<Trial> {
        let round = self.play_round(random, None);
        Ok((round.winner(), round.any == round.prize).into())
    }

    fn exact(&self) -> Result<Exact> {
        Ok(Exact::Known(self.rounds()))
    }

    fn questions(&self) -> Vec<Question> {
        let ask = |question: Message| self.telling_of_the_host(msg!("doors-ask", question = question));
        let chance = |key, label: Message, closed_form, wins: fn((u32, bool)) -> bool| {
            let counts = |(winner, _): (u32, bool)| winner != PRIZE_REVEALED;
            Question::chance(key, label, wins).given(counts).written_as(closed_form)
        };
        vec![
            chance(CHANCE, msg!("doors-figure-chance"), self.switch(), |(winner, _)| winner == SWITCH_WINS),
            chance(STAY, msg!("doors-figure-stay"), self.stay(), |(winner, _)| winner == STAY_WINS)
                .asking(ask(msg!("doors-ask-stay"))),
            chance(ANY, msg!("doors-figure-any"), self.any_closed(), |(_, any_wins)| any_wins),
            chance(SWITCH, msg!("doors-figure-switch"), self.switch(), |(winner, _)| winner == SWITCH_WINS)
                .asking(ask(msg!("doors-ask-switch")))
                .predicted(),
        ]
    }

    fn is_light(&self) -> bool {
        true
    }

    fn note(&self) -> Option<Notice> {
        (self.doors > 10 || self.host == DoorsHost::Random).then(|| note!("doors-past-contest"))
    }

    fn kernel(&self) -> Option<Box<dyn Kernel>> {
        Some(Box::new(*self))
    }

    fn stage(&self) -> Option<Rc<dyn Playable>> {
        Some(Rc::new(*self))
    }

    fn slips(&self, question: &QuestionKey) -> Vec<Slip> {
        Doors::slips(*self, *question == SWITCH)
    }

    fn twin_of_main(&self) -> Option<QuestionKey> {
        Some(SWITCH)
    }

    fn scene(&self, random: &mut dyn Random) -> Option<Scene> {
        let round = self.play_round(random, None);
        let captions = ["doors-scene-stay", "doors-scene-switch", "doors-scene-neither", "doors-scene-revealed"];
        Some(round.scene(*self, msg!(captions[round.winner() as usize])))
    }

    fn answer(&self, _: &Solution) -> Option<Message> {
        Some(if self.host == DoorsHost::Knows { msg!("doors-answer-switch") } else { msg!("doors-answer-same") })
    }

    fn json(&self, _: &Solution) -> serde_json::Value {
        serde_json::json!({})
    }

    fn race(&self, solution: &Solution) -> Option<Race> {
        let lead = solution.gauge(&SWITCH).lead_over(&solution.gauge(&STAY)).filter(|_| self.host == DoorsHost::Knows);
        Some(Race { best: msg!("doors-switching").into(), runner_up: msg!("doors-staying").into(), lead })
    }

    fn charts(&self, solution: &Solution) -> Vec<Chart> {
        let gauges = [STAY, ANY, SWITCH].map(|key| solution.gauge(&key));
        vec![charts::guesses(*self, gauges), charts::overview(*self, solution.gauge(&SWITCH))]
    }

    fn tables<'a>(&'a self, solution: &'a Solution) -> Vec<LazyTable<'a>> {
        vec![cases::table(*self, solution)]
    }

    fn cases(&self, winner: u32, solution: &Solution) -> Option<Cases<'_>> {
        (winner < PRIZE_REVEALED).then(|| cases::list(*self, winner, &solution.exact))
    }

    fn why(&self, _: &Solution) -> Vec<Step> {
        why::derive(*self)
    }
}
