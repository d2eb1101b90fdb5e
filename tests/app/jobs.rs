//! Which work is done where, how often, and when it is cancelled.

use super::Tab;
use super::errors::alert;
use super::made::spinner;
use super::support::spinner::SOLVINGS;
use kocka_lib::app::Vacancy;
use kocka_lib::model::Registry;
use kocka_lib::model::prelude::*;
use kocka_lib::problems::dice::Dice;
use kocka_lib::simulate::{MOST_OUTCOMES, run_plainly};

const ROLL: QuestionKey = QuestionKey::new("roll");

/// A die with a table of several parts, a kernel, and a count of its solvings.
struct LargeDie {
    is_light: bool,
}

const DIE: Dice = Dice { sides: 9000, dice: 1 };

impl Game for LargeDie {
    fn rules(&self) -> Message {
        "A die is thrown.".into()
    }

    fn play(&self, random: &mut dyn Random) -> Result<Trial> {
        Ok(DIE.throw(random)[0].into())
    }

    fn exact(&self) -> Result<Exact> {
        SOLVINGS.set(SOLVINGS.get() + 1);
        Ok(Exact::Known(DIE.sums()))
    }

    fn questions(&self) -> Vec<Question> {
        vec![Question::chance(ROLL, "A one", |face: u32| face == 1).asking("How likely is a one?")]
    }

    fn is_light(&self) -> bool {
        self.is_light
    }

    fn kernel(&self) -> Option<Box<dyn Kernel>> {
        Some(Box::new(DIE))
    }
}

fn large_die(link: &str, is_light: bool) -> Tab {
    let problem = Problem::new("die", "Die", move |_| Ok(LargeDie { is_light })).exercise(Exercise::new(ROLL));
    Tab::among(Registry::default().with(problem), link)
}

#[test]
fn a_game_is_solved_once_for_all_its_pages_and_files() {
    for (mut tab, rows) in [(large_die("die", false), 9000), (spinner("Until red\nred\nblue", "&most=200"), 200)] {
        SOLVINGS.set(0);
        tab.work(1000).toggle("table").toggle("why").work(10);
        for _ in 0..3 {
            tab.click("next-page").work(10);
        }
        assert!(tab.shows("<th scope=\"row\">76<"));
        assert_eq!(tab.click("export-csv").work(10).saved().lines().count(), rows + 1);
        assert_eq!(SOLVINGS.get(), 1);
    }
}

#[test]
fn no_view_solves_while_it_is_drawn_and_nothing_costly_is_solved_on_the_page() {
    for link in ["die", "die?exercise=1", "die?predict=1", "worksheet?problems=die&key=1&students=1&questions=1"] {
        for is_light in [false, true] {
            SOLVINGS.set(0);
            let mut tab = large_die(link, is_light);
            assert!(is_light || SOLVINGS.get() == 0 && tab.shows("Working it out"), "{link}");
            tab.work(1000);
            let solvings = SOLVINGS.get();
            tab.app.settle();
            assert!(!tab.shows("Working it out") && solvings > 0 && SOLVINGS.get() == solvings, "{link}");
        }
    }
}

#[test]
fn an_exercise_that_is_answered_before_it_is_solved_is_marked_afterwards() {
    let mut tab = large_die("die?exercise=1", false);
    assert!(!tab.fill("answer", "1/9000").click("commit").shows("data-outcome"));
    assert!(tab.work(10).shows("data-outcome=\"right\""));
}

#[test]
fn a_page_of_a_table_waits_for_the_worker_that_has_the_solution() {
    let mut tab = Tab::at("dice?n=100&dice=20&trials=0");
    let job = tab.take_job().unwrap();
    let solved = job.solves.clone();
    assert!(tab.app.needs_solution(solved.as_ref().unwrap()));
    tab.finish(job).toggle("table").click("next-page");
    let other = Vacancy { is_idle: true, solved_by_others: Vec::from_iter(solved.clone()), ..Vacancy::default() };
    assert!(tab.app.next_job(&other).is_none());
    assert!(tab.app.next_job(&Vacancy { is_idle: false, solved: solved.clone(), ..Vacancy::default() }).is_some());
    assert!(!tab.fill("n", "101").app.needs_solution(&solved.unwrap()));
}

#[test]
fn a_job_is_no_longer_wanted_once_its_lab_has_moved_on() {
    let changes: [&dyn Fn(&mut Tab) -> &mut Tab; 2] = [&|tab| tab.fill("n", "7"), &|tab| tab.visit("dice")];
    for change in changes {
        let mut tab = Tab::at("coins?n=5000");
        let id = tab.take_job().unwrap().id;
        assert!(tab.app.cx.jobs.wants(id) && !change(&mut tab).app.cx.jobs.wants(id));
    }
}

#[test]
fn a_job_whose_worker_was_ended_goes_to_another() {
    let mut tab = Tab::at("dice?trials=5000000");
    let id = tab.take_job().unwrap().id;
    tab.app.cx.jobs.take_back(id);
    assert!(tab.work(1000).shows("data-trials=\"5000000\""));
}

#[test]
fn a_problem_without_an_exact_question_is_refused_a_worksheet() {
    let mute = |_: &Settings| Err::<LargeDie, _>(Notice::literal("There is no such game."));
    let problems = Registry::default().with(Problem::new("mute", "Mute", mute));
    insta::assert_snapshot!(alert(Tab::among(problems, "worksheet?problems=mute").work(10)));
}

#[test]
fn a_game_with_too_many_outcomes_is_stopped() {
    let next = std::cell::Cell::new(0u32);
    let play = |_: &mut dyn Random| Ok(next.replace(next.get() + 1).into());
    assert!(run_plainly(&play, 1, 0..MOST_OUTCOMES as u64).is_ok());
    let mut tab = Tab::at("solve");
    tab.app.cx.error = run_plainly(&play, 1, 0..MOST_OUTCOMES as u64 + 1).err();
    insta::assert_snapshot!(alert(&mut tab));
}
