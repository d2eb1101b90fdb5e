//! Worksheets from any game, and the same questions for Moodle.

use super::errors::alert;
use super::experiments::{UNTIL_SIX, lab, link_of, opened};
use super::{Tab, between};
use kocka_lib::app::Link;
use kocka_lib::classics::Classic;
use kocka_lib::math::Fraction;
use kocka_lib::present::Unit;
use kocka_lib::teach::program::{Variant, Working, dealt, moodle_xml, of_like_difficulty};
use kocka_lib::text::Lang;
use serde_json::{Value as Json, json};
use std::io::Write;
use std::process::{Command, Stdio};

fn set_of(items: &[&str], more: &str) -> Tab {
    let mut link = Link::to("worksheet").with("format", 2);
    link.pairs.extend(items.iter().map(|&item| ("item".into(), item.into())));
    opened(&format!("{link}{more}"))
}

fn with_game(game: Classic) -> Tab {
    opened(&Link::to("worksheet").with("format", 2).with("add", format!("experiment?name={}", game.name)).to_string())
}

fn variants(tab: &Tab) -> usize {
    between(&tab.markup(), "data-variants=\"", "\"").parse().unwrap()
}

fn sheets(tab: &Tab) -> Vec<String> {
    let markup = tab.markup();
    let text =
        |sheet: &str| between(sheet, "<ol>", "</ol>").split('<').filter_map(|tag| tag.split('>').nth(1)).collect();
    markup.split("data-variant=\"").skip(1).map(text).collect()
}

/// Reads the file as Moodle's importer does, and grades these responses to each question as Moodle would.
fn imported(xml: &str, responses: &[Vec<String>]) -> Json {
    let program = std::env::var("KOCKA_PYTHON").unwrap_or("python3".into());
    let mut command = Command::new(program);
    let mut child =
        command.args(["-B", "tests/library/moodle.py"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(json!([xml, responses]).to_string().as_bytes()).unwrap();
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn the_footer_leads_to_the_new_sheets_and_a_bare_link_to_the_old() {
    let mut tab = Tab::at("");
    assert!(tab.visit("worksheet").settle().shows("save-moodle") && sheets(&tab).len() == 4);
    assert!(!opened("worksheet").shows("save-moodle") && opened("worksheet").shows("name=\"go-fish\""));
}

/// Printed sheets depend on it.
#[test]
fn a_seed_always_gives_the_same_sheets_and_key() {
    let items = ["experiment?name=birthdays&p.people=3..5&p.days=7..40", "experiment?name=ludo&ask=turns&p.tries=2|3"];
    let mut tab = set_of(&items, "&students=3&seed=7");
    let questions = sheets(&tab);
    assert_eq!(sheets(&set_of(&items, "&students=30&seed=7"))[..3], questions);
    assert_eq!(sheets(tab.beside(&tab.link()).settle()), questions);
    insta::assert_snapshot!([questions, sheets(tab.fill("key", "on"))].concat().join("\n"));
}

#[test]
fn every_game_gives_several_variants_and_a_file_for_moodle() {
    for game in Classic::all() {
        let mut tab = with_game(game);
        let count = variants(&tab);
        assert!(count >= 2 && !tab.shows("data-note=\"unknown\""), "{}: {count}", game.name);
        assert!(sheets(&tab).iter().all(|sheet| sheet.ends_with('?') && !sheet.contains('{')), "{}", game.name);
        let questions = imported(&tab.click("save-moodle").saved(), &[]);
        assert_eq!(questions.as_array().unwrap().len(), count, "{}", game.name);
        assert!(questions[0]["feedback"].as_str().unwrap().contains(&Lang::En.say(&game.words("idea"))));
    }
}

#[test]
fn variants_that_are_much_easier_or_harder_are_left_out_unless_the_teacher_keeps_them() {
    let answers = [(352, 135u32), (1, 1), (121, 48), (7, 30), (123_456, 78_125)]
        .map(|(count, total)| Fraction::new(count, total));
    assert_eq!(of_like_difficulty(&answers.each_ref(), Unit::Amount), [true, false, true, true, false]);
    let mut tab = set_of(&["experiment?name=birthdays&p.people=1..12&p.days=7"], "");
    // The answers for 2 to 7 people have the denominators 7, 49, 343, 2401, 16807 and 117649.
    assert!(variants(&tab) == 3 && tab.shows("data-note=\"unlike\""));
    assert_eq!(variants(tab.fill("keep-all", "on").settle()), 12);
}

#[test]
fn no_variant_comes_again_before_all_have_come_and_neighbours_differ() {
    for (count, seed) in (2..=60).flat_map(|count| (0..5).map(move |seed| (count, seed))) {
        let dealt = dealt(count, 60, seed, 0);
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(dealt.chunks_exact(count).all(|round| (0..count).all(|variant| round.contains(&variant))));
    }
}

#[test]
fn spans_are_read_as_people_write_them() {
    let code = "from random import *\ndef trial(\n    n=3,\n    p=0.5,\n    way='a',  # a | b\n):\n    return n + p";
    let mut tab = set_of(&[&link_of(code, "&p.n=3&keep-all=1")], "");
    let spans = [
        ("p.n", ["3..6", "3 - 6", "6–3", "3...6", "3, 4; 5 | 6", "-2..1", "3..5, 4..6", " 1,2,3,4 "]),
        (
            "p.p",
            [
                "0.1..0.4",
                "0,1-0,4",
                "1/2 | 1/3 | 25% | 1",
                "0,5; 0,6; 0,7; 1",
                "1..4",
                "0.10..0.13",
                "1, 2, 3, 4",
                "-1..2",
            ],
        ),
    ];
    for (name, texts) in spans {
        for text in texts {
            assert_eq!(variants(tab.fill(name, text).settle()), 4, "{text}");
        }
        tab.fill(name, "1");
    }
    assert_eq!(variants(tab.fill("p.way", "A, b").settle()), 2);
}

#[test]
fn a_teachers_own_game_joins_the_set_and_nothing_is_lost() {
    let mut tab = lab(UNTIL_SIX, "");
    tab.click("add-to-worksheet").settle();
    assert!(tab.value("p.sides") == "6..9" && sheets(&tab)[0].contains("while randint"));
    tab.visit("doors").click("add-to-worksheet").settle().reload().settle();
    let items = |tab: &Tab| tab.markup().matches("id=\"item-").count();
    assert_eq!(items(&tab), 2);
    assert_eq!(items(tab.fill("game", "craps").click("add-item").click("remove-item").click("remove-item")), 1);
    assert_eq!(items(tab.click("undo").click("undo").back().forward()), 3);
}

#[test]
fn values_chosen_in_a_library_game_come_along() {
    let mut tab = opened("experiment?name=birthdays&p.people=30");
    tab.click("add-to-worksheet").settle();
    assert_eq!([tab.value("p.people"), tab.value("p.days")], ["30", "365"]);
}

#[test]
fn values_that_the_rules_leave_out_are_on_the_sheet() {
    let code = "from random import *\ndef trial(n=3, p=0.5, way='a'):\n    return random() < p ** n";
    let mut tab = set_of(&[&link_of(code, "&p.n=4")], "");
    assert!(sheets(&tab)[0].contains("call of trial(n=4, p=0.5, way=") && tab.shows("data-note=\"no-rules\""));
    assert_eq!(tab.click("change-game").settle().code(), code);
    let tab = set_of(&[&link_of(&format!("'Coins\\nDo all show heads with the chance {{p}}?'\n{code}"), "&p.n=4")], "");
    let asked = "values: n = 4; way = a. Do all show heads with the chance 0.5? Give the chance.";
    assert!(sheets(&tab)[0].ends_with(asked), "{:?}", sheets(&tab));
}

#[test]
fn nothing_can_be_printed_while_there_are_no_sheets() {
    let can_print = |tab: &Tab| tab.shows("data-action=\"print\" aria-disabled=\"false\"");
    for mut tab in [set_of(&["experiment?name=craps"], ""), opened("worksheet")] {
        assert!(can_print(&tab) && !can_print(tab.fill("students", "0").settle()));
    }
    assert!(!can_print(&set_of(&["experiment?name=craps&p.sides=x"], "")));
}

#[test]
fn what_goes_wrong_is_explained() {
    let items = [
        "experiment?name=craps&p.sides=many".into(),
        "experiment?name=craps&p.sides=".into(),
        "experiment?name=craps&p.sides=2.5".into(),
        "experiment?name=craps&p.sides=1..99999".into(),
        "experiment?name=doors&p.host=lazy".into(),
        link_of("import random\nprint(random.random() ** 2)", ""),
        link_of("def trial(n=1):\n    return 1 / 0", ""),
    ];
    let mut told: Vec<_> = items.iter().map(|item: &String| alert(&mut set_of(&[item], ""))).collect();
    told.push(alert(set_of(&["experiment?name=craps"; 10], "").click("add-item")));
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn moodle_gets_a_category_for_each_question_and_an_authors_words_stay_text() {
    let code = "'''A/B <i>]]> \\x01\n\nIs <script>x</script> {n} & more?\n'''\nfrom random import *\n\
        def trial(n=3):\n    return randint(1, n) + randint(1, n) == 3";
    let xml =
        set_of(&[&link_of(code, "&p.n=3..4"), "experiment?name=better-die&p.sides=4"], "").click("save-moodle").saved();
    insta::assert_snapshot!(serde_json::to_string_pretty(&imported(&xml, &[])).unwrap());
}

#[test]
fn moodle_takes_the_fraction_and_each_decimal_within_the_stated_tolerance_and_nothing_far_from_it() {
    let chances =
        (1..60).map(|count| (count, 60u32)).chain([(244, 495), (1, 4165), (9999, 10_000), (1, 10), (0, 1), (1, 1)]);
    let amounts = [(6, 1), (147, 10), (161, 36), (-17, 216), (-3, 1), (12_345, 7), (1, 1), (99_999, 10_000), (0, 1)];
    let all = chances.map(|own| (own, Unit::Chance)).chain(amounts.map(|own| (own, Unit::Amount)));
    let variant = |((count, total), unit)| Variant {
        exact: Fraction::new(count, total).reduced(),
        unit,
        rules: Vec::new(),
        code: None,
        question: String::new(),
        label: String::new(),
        idea: None,
        working: Working::default(),
    };
    let questions = [("All".to_owned(), all.map(variant).collect::<Vec<_>>())];
    let xml = moodle_xml("Test", &questions, Lang::En);
    let (stated, mut cases) = (imported(&xml, &[]), Vec::new());
    for (Variant { exact, unit, .. }, question) in questions[0].1.iter().zip(stated.as_array().unwrap()) {
        let tolerance: f64 = between(question["text"].as_str().unwrap(), "at most ", ".</p>").parse().unwrap();
        let (value, decimals) = (exact.to_f64(), -tolerance.log10().round() as usize);
        let mut own = vec![(exact.to_string(), true), (format!("{}/{}", &exact.count * 6, &exact.total * 6u8), true)];
        own.extend(
            [format!("{}/{}", &exact.count + 1, exact.total), format!("{value}e1"), format!("{}/7", value + 9.0)]
                .map(|text| (text, false)),
        );
        own.extend((!exact.is_zero()).then(|| (format!("{value:.9}%"), false)));
        for (step, places) in (-300..=300).flat_map(|step| (0..decimals + 3).map(move |places| (step, places))) {
            let text = format!("{:.places$}", value + f64::from(step) * tolerance / 100.0);
            let off = (text.parse::<f64>().unwrap() - value).abs() / tolerance;
            if (off <= 1.0 || off > 1.101) && !(exact.is_zero() && text.starts_with('-')) {
                let percentage = format!("{:.*}%", places.saturating_sub(2), text.parse::<f64>().unwrap() * 100.0);
                own.extend((*unit == Unit::Chance).then_some((percentage, off <= 1.0)));
                own.extend([(text.replace('.', ","), off <= 1.0), (text, off <= 1.0)]);
            }
        }
        own.sort();
        own.dedup();
        cases.push(own);
    }
    let responses: Vec<Vec<String>> = cases.iter().map(|own| own.iter().map(|case| case.0.clone()).collect()).collect();
    for (own, question) in cases.iter().zip(imported(&xml, &responses).as_array().unwrap()) {
        for ((text, is_right), grade) in own.iter().zip(question["grades"].as_array().unwrap()) {
            assert_eq!(grade == 100, *is_right, "{text} for {}", question["answer"]);
        }
    }
}
