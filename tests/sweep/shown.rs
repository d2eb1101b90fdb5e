//! All that a lab shows, against the rest of what it shows.

use kocka_lib::math::{Fraction, UBig};
use kocka_lib::message::Value;
use kocka_lib::model::Solution;
use kocka_lib::present::chart::{Canvas, draw_convergence};
use kocka_lib::present::formula::{Relation, Term, mathml, write_steps};
use kocka_lib::present::table::{Format, Row};
use kocka_lib::simulate::Tally;
use kocka_lib::teach::study::{Study, Window};
use kocka_lib::text::Lang;

const TRIALS: u64 = 256;

/// Evaluating a longer series of binomials takes a row of Pascal's triangle for each term.
const LONGEST_SERIES: usize = 100;

pub fn check(solution: &Solution, lang: Lang, seed: u64) {
    let opening = Study::new(solution, &Window::default());
    let counted = |row: &&Row| row.gauge.is_some();
    let count = opening.tables[0].rows.iter().find(counted).and_then(|row| row.count);
    let pages = (0..opening.tables.len()).map(|table| (table, u32::MAX)).collect();
    let study =
        Study::new(solution, &Window { pages, cases: count.map(|count| (count, 0)), has_why: true, asked: None });
    // The page gets its study from a worker, as bytes.
    let study: Study = postcard::from_bytes(&postcard::to_stdvec(&study).unwrap()).unwrap();
    let tally = solution.aligned(&solution.game.run(seed, 0..TRIALS).unwrap());

    check_figures(&study, &tally, lang);
    check_derivation(&study, lang);
    check_charts(&study, &tally, lang);
    for row in opening.tables.iter().chain(&study.tables).flat_map(|page| &page.rows).filter(counted) {
        check_row(row, &study.expected);
        row.values(Some(&tally)).iter().for_each(|value| assert_reads_well(&lang.show(value)));
    }
    if let Some(cases) = &study.cases {
        let listed: UBig = cases.list.iter().map(|case| &case.weight).sum();
        assert!(if cases.has_more { listed < cases.count } else { listed == cases.count });
        cases.list.iter().for_each(|case| assert_reads_well(&lang.say(&case.scene.caption)));
    }
    assert_reads_well(&lang.say(&solution.game.watch(seed, 0).unwrap().caption));
}

fn assert_reads_well(text: &str) {
    assert!(!text.is_empty() && !["{$", "NaN", "inf "].iter().any(|flaw| text.contains(flaw)), "{text}");
}

fn assert_close(float: f64, exact: &Fraction) {
    assert!((float - exact.to_f64()).abs() <= 1e-7 * (1.0 + float.abs()), "{float} for {exact}");
}

/// By Euclid's own algorithm, and not the library's.
fn assert_lowest_terms(lowest: &Fraction, of: &Fraction) {
    let (mut one, mut other) = (lowest.count.clone().into_parts().1, lowest.total.clone());
    while !other.is_zero() {
        (other, one) = (&one % &other, other);
    }
    assert!(one.is_one() && lowest == of);
}

fn check_figures(study: &Study, tally: &Tally, lang: Lang) {
    for figure in &study.figures {
        let Some(exact) = &figure.exact else { continue };
        assert_lowest_terms(&exact.reduced(), exact);
        let (limit, sigma) = figure.gauge.limit(&study.expected).unwrap();
        assert_close(limit, exact);
        let estimate = figure.gauge.read(tally);
        // The second term allows for one or two hits of a rare event.
        if let Some(estimate) = estimate.filter(|estimate| estimate.counted >= 30) {
            let leeway = 6.0 * sigma / (TRIALS as f64).sqrt() + 4.0 * (1.0 + limit.abs()) / estimate.counted as f64;
            assert!((estimate.value - limit).abs() <= leeway, "{} is {limit}, but {estimate:?}", figure.key);
        }
        figure.unit.forms(exact, estimate.as_ref()).iter().for_each(|(_, form)| assert_reads_well(&lang.show(form)));
        assert_reads_well(&lang.say(&figure.estimate_in_words(tally)));
    }
}

fn check_row(row: &Row, expected: &[f64]) {
    let [.., Value::Big(count), Value::Fraction(lowest), Value::Chance(chance)] = &row.cells[..] else { panic!() };
    assert_eq!((count, &lowest.total), (&chance.count, &chance.reduced().total));
    assert_eq!(lowest, chance);
    if let Some((limit, _)) = row.gauge.as_ref().and_then(|(_, gauge)| gauge.limit(expected)) {
        assert_close(limit, chance);
    }
}

fn check_derivation(study: &Study, lang: Lang) {
    let value = |term: &Term| match term {
        Term::Series(terms) if terms.len() > LONGEST_SERIES => None,
        _ => Some(term.value()),
    };
    let mut last = None;
    for formula in study.why.iter().filter_map(|step| step.formula.as_ref()) {
        last = value(&formula.first);
        for (relation, term) in &formula.rest {
            let next = value(term);
            if let (Some(left), Some(right)) = (&last, &next) {
                assert!(if *relation == Relation::Equals { left == right } else { left > right }, "{formula:?}");
            }
            last = next;
        }
        assert_reads_well(&mathml(formula).0);
    }
    assert_eq!(last, study.figures.iter().find_map(|figure| figure.exact.clone()));
    assert_reads_well(&write_steps(&study.why, Format::Latex, lang));
}

fn check_charts(study: &Study, tally: &Tally, lang: Lang) {
    let canvas = Canvas { lang, width: 720.0, tally, expected: &study.expected, shows_exact: true, opened_count: None };
    let charts = study.charts.iter().map(|chart| chart.draw(canvas));
    for drawing in charts.chain(study.figures.iter().map(|figure| draw_convergence(figure, &[], canvas))) {
        assert_reads_well(&drawing.standalone());
        // A coordinate that has overflowed is written as a huge number.
        let svg = drawing.inline().0;
        let paths = svg.split(" d=\"").skip(1).filter_map(|rest| rest.split('"').next());
        let mut numbers = paths.flat_map(|path| path.split(|letter: char| !letter.is_ascii_digit()));
        assert!(numbers.all(|digits| digits.len() <= 3), "{svg}");
    }
}
