//! What must hold for all that a lab shows, whatever its parameters.

use crate::{LIMITS, setup, small_labs};
use kocka_lib::math::UBig;
use kocka_lib::message::{Message, Value};
use kocka_lib::present::chart::{Canvas, draw_convergence};
use kocka_lib::present::formula::{Relation, mathml, write_steps};
use kocka_lib::present::picture::draw_all;
use kocka_lib::present::table::Format;
use kocka_lib::problems::parameters::Kind;
use kocka_lib::problems::{PROBLEMS, Setup};
use kocka_lib::simulate::{Tally, draws_of, run};
use kocka_lib::teach::enough::{PRECISIONS, for_precision, for_race, spread};
use kocka_lib::teach::study::{PAGE_CASES, PAGE_ROWS, Study, Window};
use kocka_lib::text::Lang;
use proptest::prelude::*;

fn any_small_lab() -> impl Strategy<Value = String> {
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

fn study(setup: &dyn Setup) -> Study {
    let focus = setup.solve().tables()[0].focus;
    let count = setup.solve().rows(0, focus).find_map(|row| row.count);
    Study::new(setup, &Window { pages: Vec::new(), cases: count.map(|count| (count, 0)), has_why: true })
}

fn assert_derivation_holds(lab: &str) {
    let solution = setup(lab).solve();
    let formulas: Vec<_> = solution.why().into_iter().filter_map(|step| step.formula).collect();
    for formula in &formulas {
        let mut left = formula.first.value();
        for (relation, term) in &formula.rest {
            if let (Some(left), Some(right)) = (&left, term.value()) {
                assert!(
                    if *relation == Relation::Equals { *left == right } else { *left > right },
                    "{lab}: {formula:?}"
                );
            }
            left = term.value();
        }
    }
    // With no decided game there is no profit, and the derivation ends in the chance of deciding.
    let main = solution.figures().into_iter().find_map(|figure| figure.exact);
    assert_eq!(formulas.last().unwrap().last().value(), main, "{lab}");
}

fn assert_cases_add_up(lab: &str) {
    let solution = setup(lab).solve();
    for (index, table) in solution.tables().iter().enumerate() {
        assert_eq!(solution.rows(index, 0).count(), table.length as usize, "{lab}");
        assert_eq!(solution.rows(index, table.length - 1).count(), 1, "{lab}");
        for row in solution.rows(index, 0) {
            assert_eq!(row.cells.len(), table.columns.len(), "{lab}");
            let Some(count) = row.count else { continue };
            let cases = solution.cases(count).unwrap();
            assert_eq!(row.cells[row.cells.len() - 3], Value::from(cases.count.clone()), "{lab}");
            assert_eq!(cases.list.map(|case| case.weight).sum::<UBig>(), cases.count, "count {count} of {lab}");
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
    let setup = setup(lab);
    let mut messages: Vec<Message> = vec![setup.rules(), setup.question(setup.prediction()), study.answer.clone()];
    messages.extend(setup.notes().into_iter().map(|note| note.message));
    messages.push(for_race(study.race.as_ref(), &study.expected, tally.trials));
    for figure in &study.figures {
        messages.extend([figure.label.clone(), figure.estimate_in_words(tally)]);
        messages.push(spread(figure, &study.expected, tally.trials));
        messages.extend(PRECISIONS.iter().filter_map(|&decimals| for_precision(figure, &study.expected, decimals)));
    }
    let cases = study.cases.as_ref().unwrap();
    messages.push(cases.title.clone());
    let played = (0..4).map(|trial| setup.scene(&draws_of(&*setup.game(), tally.trials, trial)));
    for scene in played.chain(cases.list.iter().map(|case| case.scene.clone())) {
        assert!(draw_all(&scene.pieces).0.contains("<svg"), "{lab}");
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
    let study: Study = postcard::from_bytes(&postcard::to_stdvec(&study(&*setup(lab))).unwrap()).unwrap();
    assert!(!study.predicted.is_empty(), "{lab}");
    let game = setup(lab).game();
    for tally in [Tally::default(), run(&*game, 1, 0..1), run(&*game, 1, 0..1000)] {
        assert_worded(lab, &study, &tally);
        assert_charts_draw(lab, &study, &tally);
    }
}

#[test]
fn derivations_hold_at_the_edges() {
    let large = ["dice?n=1000&dice=100", "doors?n=1000&k=998", "coins?n=500", "skulls?players=1000"];
    small_labs().chain(large).for_each(assert_derivation_holds);
}

#[test]
fn opened_cases_add_up_at_the_edges() {
    small_labs().chain(["doors?n=1000&k=998", "skulls?players=100"]).for_each(assert_cases_add_up);
}

#[test]
fn the_edges_are_worded_and_drawn() {
    small_labs().for_each(assert_shown_well);
}

#[test]
fn the_limits_are_worded_and_drawn() {
    LIMITS.iter().copied().for_each(assert_shown_well);
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn any_lab_is_derived_counted_worded_and_drawn(lab in any_small_lab()) {
        assert_derivation_holds(&lab);
        assert_cases_add_up(&lab);
        assert_shown_well(&lab);
    }
}

#[test]
fn every_problem_names_its_parameters_and_can_ask_its_exercises() {
    for problem in PROBLEMS {
        let name = problem.name;
        let mut messages = vec![problem.title(), Message::new(format!("{name}-teaser"))];
        for parameter in problem.parameters {
            messages.push(Message::new(format!("{name}-parameter-{}", parameter.name)));
            if let Kind::Choice(choices) = parameter.kind {
                messages.extend(choices.iter().map(|choice| Message::new(format!("{name}-choice-{choice}"))));
            }
        }
        assert!((4..=5).contains(&problem.exercises.len()));
        for exercise in problem.exercises {
            let setup = setup(&format!("{name}?{}", exercise.parameters));
            assert!(!setup.solve().answers(exercise.key).is_empty(), "{name}: {}", exercise.key);
            messages.push(setup.question(exercise.key));
        }
        for lang in Lang::ALL {
            messages.iter().for_each(|message| assert_reads_well(&lang.say(message), name));
        }
    }
}

#[test]
fn pages_of_rows_and_cases_leave_nothing_out() {
    let lab = setup("dice?n=20&dice=4");
    let page = |page| Study::new(&*lab, &Window { pages: vec![(0, page)], cases: Some((22, page)), has_why: false });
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
    let opening = Study::new(&*setup("dice?dice=100"), &Window::default());
    assert!(opening.tables[0].rows.iter().any(|row| row.is_best));
}
