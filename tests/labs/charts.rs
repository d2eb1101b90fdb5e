//! A chart shows what its title and its legend say.

use crate::{played, small_labs, solve};
use kocka_lib::present::chart::{Canvas, Plot, Swatch};
use kocka_lib::problems::dice::Dice;
use kocka_lib::simulate::Tally;
use kocka_lib::text::Lang;

#[test]
fn each_bar_of_the_dice_is_as_high_as_the_chance_of_its_sum() {
    for (sides, dice) in (1..=250).flat_map(|sides| [(sides, 1), (sides, 2), (sides, 5), (6, sides)]) {
        let (solution, table) = (solve(&format!("dice?n={sides}&dice={dice}")), Dice { sides, dice }.sums());
        let (expected, Plot::Bars(bars)) = (solution.expected(), &solution.charts()[0].plot) else { panic!() };
        for bar in bars {
            let sum: i64 = Lang::En.show_whole(&bar.label).parse().unwrap();
            assert_eq!(bar.gauge.limit(expected).unwrap().0, table.chance(sum).to_f64(), "{sum} of {dice}d{sides}");
        }
        assert!(bars.iter().any(|bar| bar.is_best) && bars.iter().any(|bar| bar.is_marked), "{dice}d{sides}");
    }
}

/// The classes of the marks that are not empty.
fn marks(svg: &str) -> Vec<&str> {
    const FRAME: [&str; 8] = ["chart", "swatch", "rule", "tick", "axis", "field", "hit", "curve"];
    let tags = svg.split('<').filter(|tag| !tag.contains(" d=\"\""));
    let classes = tags.filter_map(|tag| tag.split_once("class=\"")?.1.split('"').next());
    let mut marks: Vec<&str> = classes
        .filter(|class| !FRAME.iter().any(|frame| class.starts_with(frame)))
        .map(|class| class.trim_end_matches(" thin"))
        .collect();
    marks.sort();
    marks.dedup();
    marks
}

#[test]
fn a_legend_has_a_key_for_each_kind_of_mark_and_for_no_other() {
    let mut swatches = Vec::new();
    for lab in small_labs().chain(["coins?n=40&m1=20&m2=21".into()]) {
        let solution = solve(&lab);
        let played = played(&solution, 1, 1000);
        let (expected, unplayed) = (solution.expected(), Tally::default());
        let views = [(720.0, true, &played), (280.0, true, &played), (720.0, false, &played), (720.0, true, &unplayed)];
        for (width, shows_exact, tally) in views {
            let canvas = Canvas { lang: Lang::En, width, tally, expected, shows_exact, opened_count: None };
            for drawing in solution.charts().iter().map(|chart| chart.draw(canvas)) {
                assert_eq!(marks(&drawing.legend().0), marks(&drawing.inline().0), "{lab} at {width}");
                swatches.extend(drawing.keys.iter().map(|key| key.swatch));
            }
        }
    }
    assert!(swatches.contains(&Swatch::Dots) && swatches.contains(&Swatch::PlayedFigure { has_dot: false }));
}

#[test]
fn bars_that_have_words_for_names_are_each_named_and_their_names_do_not_touch() {
    let registry = crate::support::spinner::with_spinner(Default::default());
    for (bars, letters, width) in [(4, 11, 328.0), (4, 3, 328.0), (12, 6, 328.0), (3, 60, 240.0), (7, 12, 720.0)] {
        let words: String =
            ('a'..).take(bars).map(|letter| format!("\n{}", letter.to_string().repeat(letters))).collect();
        let id = kocka_lib::model::ProblemId { name: "spinner".into(), code: Some(format!("Wheel\n!words{words}")) };
        let solution = kocka_lib::model::Solution::of(registry.find(&id).unwrap().game(&[]).unwrap()).unwrap();
        let (tally, expected) = (&Tally::default(), solution.expected());
        let canvas = Canvas { lang: Lang::En, width, tally, expected, shows_exact: true, opened_count: None };
        let svg = solution.charts()[0].draw(canvas).inline().0;
        let span = |tick: &str| {
            let (parts, name) = (tick.split('"').collect::<Vec<_>>(), tick.split(['>', '<']).nth(1).unwrap());
            let (x, half) = (parts[1].parse::<f64>().unwrap(), name.chars().count() as f64 * 3.6);
            (parts[3].to_owned(), x - half, x + half)
        };
        let names: Vec<_> = svg.split("class=\"tick\"").skip(1).map(span).collect();
        assert_eq!(names.len(), bars, "{svg}");
        for (index, (row, left, right)) in names.iter().enumerate() {
            assert!(
                *left >= 0.0
                    && *right <= width
                    && names[..index].iter().all(|other| other.0 != *row || other.2 <= *left),
                "{svg}"
            );
        }
    }
}
