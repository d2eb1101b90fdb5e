//! Printable sheets of questions.

use crate::{CONTEST_LABS, registry};
use kocka_lib::model::ProblemId;
use kocka_lib::teach::worksheet::{self, MOST_QUESTIONS, MOST_STUDENTS, Order, SheetQuestion};
use kocka_lib::text::Lang;
use std::collections::BTreeSet;

fn sheets(seed: u64, problems: &[&str], students: u32, questions: u32) -> Vec<Vec<SheetQuestion>> {
    let problems = problems.iter().map(|name| ProblemId::listed(name)).collect();
    worksheet::sheets(&registry(), &Order { seed, problems, students, questions }).unwrap()
}

fn printed(seed: u64, problems: &[&str], students: u32, questions: u32) -> Vec<Vec<String>> {
    let sheets = sheets(seed, problems, students, questions);
    sheets.iter().map(|sheet| sheet.iter().map(|question| Lang::En.say(&question.text)).collect()).collect()
}

fn distinct<T: Ord>(items: &[T]) -> usize {
    items.iter().collect::<BTreeSet<_>>().len()
}

#[test]
fn every_sheet_is_full_of_questions_in_each_language() {
    for (seed, problem) in (0..).zip(registry().listed()) {
        for sheet in sheets(seed, &[problem.name()], MOST_STUDENTS, MOST_QUESTIONS) {
            assert_eq!(sheet.len(), MOST_QUESTIONS as usize);
            for question in sheet {
                assert!(Lang::ALL.iter().all(|lang| lang.say(&question.text).ends_with('?')), "{:?}", question.text);
            }
        }
    }
}

#[test]
fn students_get_different_sheets_on_which_no_question_repeats() {
    for problems in CONTEST_LABS.chunks(1).chain([CONTEST_LABS, &["birthdays"]]) {
        let sheets = printed(5, problems, MOST_STUDENTS, 5);
        assert_eq!(distinct(&sheets), MOST_STUDENTS as usize, "{}", problems[0]);
        assert!(sheets.iter().all(|sheet| distinct(sheet) == 5), "{}", problems[0]);
    }
}

#[test]
fn a_problem_with_few_questions_still_fills_the_sheets() {
    let sheets = printed(5, &["go-fish"], MOST_STUDENTS, MOST_QUESTIONS);
    assert!(sheets.iter().all(|sheet| sheet.len() == MOST_QUESTIONS as usize));
}

#[test]
fn a_seed_always_gives_the_same_sheets_whatever_the_size_of_the_class() {
    assert_eq!(printed(5, CONTEST_LABS, 3, 5), printed(5, CONTEST_LABS, 30, 5)[..3]);
    assert_ne!(printed(5, CONTEST_LABS, 3, 5), printed(6, CONTEST_LABS, 3, 5));
    let key = |question: &SheetQuestion| format!("{}\n  {}\n", Lang::En.say(&question.text), question.exact);
    insta::assert_snapshot!(sheets(5, CONTEST_LABS, 1, 5)[0].iter().map(key).collect::<String>());
}
