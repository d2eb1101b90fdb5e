//! What must hold for all that a lab shows, whatever its parameters.

use crate::{CONTEST_LABS, EDGES, LIMITS, game, played, registry, small_labs, solve, split};
use kocka_lib::app::reserved_names;
use kocka_lib::math::UBig;
use kocka_lib::message::{Message, Value};
use kocka_lib::model::{Domain, Exercise, Solution};
use kocka_lib::present::chart::{Canvas, draw_convergence};
use kocka_lib::present::formula::{Relation, Term, mathml, write_steps};
use kocka_lib::present::picture::draw_all;
use kocka_lib::present::table::Format;
use kocka_lib::random::Stream;
use kocka_lib::simulate::Tally;
use kocka_lib::teach::enough::{PRECISIONS, for_precision, for_race, spread};
use kocka_lib::teach::study::{PAGE_CASES, PAGE_ROWS, Study, Window};
use kocka_lib::text::Lang;
use proptest::prelude::*;
use std::cmp::Ordering;

/// A dozen dice of twenty sides have millions of combinations for one sum.
const MOST_CASES_ADDED: usize = 1500;

/// Also with what no slider gives: any range of sums, and any fraction for a prize.
fn any_contest_lab() -> impl Strategy<Value = String> {
    prop_oneof![
        (1..9, 1..9, 0..40, 0..20)
            .prop_map(|(n, dice, from, more)| { format!("dice?n={n}&dice={dice}&from={from}&to={}", from + more) }),
        (1..12, 2..12, prop::sample::select(&["knows", "random"]))
            .prop_map(|(k, closed, host)| format!("doors?n={}&k={k}&host={host}", k + closed)),
        (1..40, 0..12, 0..12, 1..12, 1..12)
            .prop_map(|(n, c1, c2, m1, m2)| format!("coins?n={n}&c1={c1}&c2={c2}&m1={m1}&m2={m2}")),
        (1..45, 0..30, 1..8).prop_map(|(players, paid, per)| format!("skulls?players={players}&prize={paid}/{per}")),
    ]
}

/// Any problem, with its sliders anywhere.
fn any_small_lab() -> impl Strategy<Value = String> {
    (
        prop::sample::select(registry().listed().iter().map(|problem| problem.name().to_owned()).collect::<Vec<_>>()),
        any::<u64>(),
    )
        .prop_filter_map("the sliders make no game", |(name, seed)| {
            let problem = crate::problem(&name);
            let pairs = problem.draw_parameters(&mut Stream::new(seed));
            problem.game(&pairs).is_ok().then(|| kocka_lib::app::Link::to_problem(&problem.id, pairs).to_string())
        })
}

fn study(solution: &Solution) -> Study {
    let count = solution.rows(0, solution.tables()[0].focus).find_map(|row| row.count);
    let asked = solution.game.prediction().map(|question| question.key);
    Study::new(solution, &Window { pages: Vec::new(), cases: count.map(|count| (count, 0)), has_why: true, asked })
}

fn letters(term: &Term) -> Vec<(char, u32)> {
    match term {
        Term::Letter(letter, value) => vec![(*letter, *value)],
        Term::Sum(terms) | Term::Series(terms) => terms.iter().flat_map(letters).collect(),
        Term::Difference(a, b) | Term::Product(a, b) | Term::Quotient(a, b) => [letters(a), letters(b)].concat(),
        Term::Number(_) | Term::Power(..) | Term::Choose(..) => Vec::new(),
    }
}

/// Every relation holds, with a parameter's letter standing for its value in this game.
fn assert_derivation_holds(lab: &str) {
    let (solution, (name, pairs)) = (solve(lab), split(lab));
    let settings = crate::problem(name).settings(&pairs).unwrap();
    let formulas: Vec<_> = solution.why().into_iter().filter_map(|step| step.formula).collect();
    for formula in &formulas {
        let mut left = &formula.first;
        for (relation, right) in &formula.rest {
            let order = if *relation == Relation::Equals { Ordering::Equal } else { Ordering::Greater };
            assert_eq!(left.value().cmp(&right.value()), order, "{lab}: {formula:?}");
            for (letter, value) in [letters(left), letters(right)].concat() {
                assert!(
                    settings.named(&letter.to_string()).is_none_or(|set| set.whole() == Some(value)),
                    "{lab}: {letter}"
                );
            }
            left = right;
        }
    }
    // With no decided game there is no profit, and the derivation ends in the chance of deciding.
    let main = solution.figures().iter().find_map(|figure| figure.exact.clone());
    assert_eq!(formulas.last().map(|formula| formula.last().value()), main, "{lab}");
}

fn assert_cases_add_up(lab: &str, most_added: usize) {
    let solution = solve(lab);
    assert_eq!(solution.exact.counts().sum::<UBig>(), *solution.exact.total(), "{lab}");
    for (index, table) in solution.tables().iter().enumerate() {
        assert_eq!(solution.rows(index, 0).count(), table.length as usize, "{lab}");
        assert_eq!(solution.rows(index, table.length - 1).count(), 1, "{lab}");
        for row in solution.rows(index, 0) {
            assert_eq!(row.cells.len(), table.columns.len(), "{lab}");
            let Some(count) = row.count else { continue };
            let cases = solution.cases(count).unwrap();
            assert_eq!(row.cells[row.cells.len() - 3], Value::from(cases.count.clone()), "{lab}");
            let listed: Vec<UBig> = cases.list.take(most_added).map(|case| case.weight).collect();
            let sum: UBig = listed.iter().sum();
            assert!(sum == cases.count || listed.len() == most_added && sum < cases.count, "{count} of {lab}");
        }
    }
    assert!(solution.cases(u32::MAX).is_none());
}

/// A debug build also stops at a missing message or value.
fn assert_reads_well(text: &str, lab: &str) {
    let flaws = ["{$", "{ $", "NaN", "inf ", "???"];
    assert!(!text.is_empty() && !flaws.iter().any(|flaw| text.contains(flaw)), "{lab}: {text}");
}

fn assert_worded(lab: &str, study: &Study, tally: &Tally) {
    let game = game(lab);
    let mut messages: Vec<Message> = study.answer.iter().cloned().chain([game.rules()]).collect();
    messages.extend(game.questions().into_iter().filter_map(|question| question.text));
    messages.extend(game.note().map(|note| note.message));
    messages.push(for_race(study.race.as_ref(), &study.expected, tally.trials));
    for figure in &study.figures {
        messages.extend([figure.label.clone(), figure.estimate_in_words(tally)]);
        messages.push(spread(figure, &study.expected, tally.trials));
        messages.extend(PRECISIONS.iter().filter_map(|&decimals| for_precision(figure, &study.expected, decimals)));
    }
    messages.extend(study.cases.iter().map(|cases| cases.title.clone()));
    let watched = (0..4).map(|trial| game.watch(tally.trials, trial).unwrap());
    for scene in watched.chain(study.cases.iter().flat_map(|cases| &cases.list).map(|case| case.scene.clone())) {
        assert!(scene.pieces.is_empty() || draw_all(&scene.pieces).0.contains("<svg"), "{lab}");
        messages.push(scene.caption);
    }
    let mut values: Vec<Value> = messages.into_iter().map(Value::from).collect();
    values.extend(study.charts.iter().flat_map(|chart| chart.overview_rows().concat()));
    for page in &study.tables {
        values.push(page.table.title.clone().into());
        values.extend(page.table.headings(true));
        values.extend(page.rows.iter().flat_map(|row| row.values(Some(tally))));
    }
    for lang in Lang::ALL {
        values.iter().for_each(|value| assert_reads_well(&lang.show(value), lab));
        for format in [Format::Plain, Format::Markdown, Format::Latex] {
            assert_reads_well(&write_steps(&study.why, format, lang), lab);
        }
    }
    for formula in study.why.iter().filter_map(|step| step.formula.as_ref()) {
        assert!(mathml(formula).0.len() < 6000, "{lab}");
    }
}

/// A coordinate that is not a number is written as zero, and an infinite one as a huge number.
fn assert_drawn(svg: &str, lab: &str) {
    assert_reads_well(svg, lab);
    for name in ["x", "y", "x1", "x2", "y1", "y2", "cx", "cy", "r", "width", "height"] {
        for rest in svg.split(&format!(" {name}=\"")).skip(1) {
            let number: f64 = rest[..rest.find('"').unwrap()].parse().unwrap();
            assert!(number > 0.0 && number < 1000.0 || number == 0.0 && name == "height", "{lab}: {name}={number}");
        }
    }
}

fn assert_charts_draw(lab: &str, study: &Study, tally: &Tally) {
    for (lang, width, shows_exact) in [(Lang::En, 640.0, true), (Lang::Sk, 280.0, true), (Lang::Hr, 640.0, false)] {
        let canvas = Canvas { lang, width, tally, expected: &study.expected, shows_exact, opened_count: Some(0) };
        for chart in &study.charts {
            let svg = chart.draw(canvas).inline().0;
            assert_drawn(&svg, lab);
            let gives_away = ["class=\"bar", "data-count", "class=\"cell\"", "class=\"heat\" fill-opacity"]
                .iter()
                .any(|mark| svg.contains(mark));
            assert!(chart.is_overview || gives_away == shows_exact, "{lab}: {svg}");
        }
        for figure in &study.figures {
            let history = Vec::from_iter(figure.gauge.read(tally).map(|estimate| (tally.trials, estimate.value)));
            assert_drawn(&draw_convergence(figure, &history, canvas).inline().0, lab);
        }
    }
}

fn assert_shown_well(lab: &str) {
    // The page gets its study from a worker, as bytes.
    let solution = solve(lab);
    let study: Study = postcard::from_bytes(&postcard::to_stdvec(&study(&solution)).unwrap()).unwrap();
    assert!(!CONTEST_LABS.contains(&split(lab).0) || study.has_cases && !study.answers.is_empty(), "{lab}");
    assert!(study.has_cases == study.cases.is_some(), "{lab}");
    for tally in [Tally::default(), played(&solution, 1, 1), played(&solution, 1, 1000)] {
        assert_worded(lab, &study, &tally);
        assert_charts_draw(lab, &study, &tally);
    }
}

#[test]
fn derivations_hold_at_the_edges() {
    let large = ["dice?n=1000&dice=100", "doors?n=1000&k=998", "coins?n=500", "skulls?players=1000"];
    small_labs().chain(large.map(String::from)).for_each(|lab| assert_derivation_holds(&lab));
}

#[test]
fn opened_cases_add_up_at_the_edges() {
    small_labs().for_each(|lab| assert_cases_add_up(&lab, MOST_CASES_ADDED));
    for lab in CONTEST_LABS.iter().chain(EDGES).chain(&["doors?n=1000&k=998", "skulls?players=100"]) {
        assert_cases_add_up(lab, usize::MAX);
    }
}

#[test]
fn the_edges_are_worded_and_drawn() {
    small_labs().for_each(|lab| assert_shown_well(&lab));
}

#[test]
fn the_limits_are_worded_and_drawn() {
    LIMITS.iter().copied().for_each(assert_shown_well);
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn any_contest_lab_is_derived_counted_worded_and_drawn(lab in any_contest_lab()) {
        assert_derivation_holds(&lab);
        assert_cases_add_up(&lab, usize::MAX);
        assert_shown_well(&lab);
    }

    #[test]
    fn any_lab_is_derived_counted_worded_and_drawn(lab in any_small_lab()) {
        assert_derivation_holds(&lab);
        assert_cases_add_up(&lab, MOST_CASES_ADDED);
        assert_shown_well(&lab);
    }
}

#[test]
fn every_problem_names_its_parameters_and_can_ask_its_exercises() {
    let registry = registry();
    for problem in registry.listed() {
        let name = problem.name();
        assert!(std::ptr::eq(registry.named(name).unwrap(), problem), "two problems are called {name}");
        for name in problem.parameters.iter().map(|parameter| &*parameter.name).chain([name]) {
            let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-';
            assert!(name.chars().all(is_plain), "“{name}” should have only small letters, digits and hyphens");
            assert!(reserved_names().all(|taken| taken != name), "“{name}” means something else in every link");
        }
        let mut messages = Vec::from_iter(problem.teaser.iter().chain([&problem.title]).cloned());
        for parameter in &problem.parameters {
            messages.push(parameter.label.clone());
            if let Domain::Choice(choices) = &parameter.domain {
                messages.extend(choices.iter().map(|(_, label)| label.clone()));
            }
        }
        assert!(!CONTEST_LABS.contains(&name) || (4..=5).contains(&problem.exercises.len()), "{name}");
        for Exercise { key, parameters, .. } in &problem.exercises {
            let solution = problem.game(parameters).and_then(Solution::of);
            let solution = solution.unwrap_or_else(|error| panic!("an exercise of {name}: {}", Lang::En.tell(&error)));
            assert!(solution.game.question(key).is_some(), "{name}: an exercise needs {key:?} to have `asking`");
            assert!(!solution.answers(key).is_empty(), "{name}: {key:?} has no answer");
        }
        for lang in Lang::ALL {
            messages.iter().for_each(|message| assert_reads_well(&lang.say(message), name));
        }
    }
}

#[test]
fn pages_of_rows_and_cases_leave_nothing_out() {
    let lab = solve("dice?n=20&dice=4");
    let page =
        |page| Study::new(&lab, &Window { pages: vec![(0, page)], cases: Some((22, page)), ..Window::default() });
    let sums = (0..77u32.div_ceil(PAGE_ROWS))
        .flat_map(|number| page(number).tables.remove(0).rows)
        .map(|row| row.count.unwrap());
    assert!(sums.eq(4..=80));
    assert_eq!(page(u32::MAX).tables[0].page, 76 / PAGE_ROWS);

    let pages: Vec<_> = (0..9).map(|number| page(number).cases.unwrap()).collect();
    assert_eq!(pages.iter().flat_map(|page| &page.list).map(|case| &case.weight).sum::<UBig>(), pages[0].count);
    for pair in pages.windows(2) {
        assert_eq!(pair[0].has_more, !pair[1].list.is_empty());
        assert!(!pair[0].has_more || pair[0].list.len() == PAGE_CASES as usize);
    }
    let opening = Study::new(&solve("dice?dice=100"), &Window::default());
    assert!(opening.tables[0].rows.iter().any(|row| row.is_best));
}
