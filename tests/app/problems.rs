//! What every problem of the registry gets from the page, without being named here.

use super::support::{registry, usual_labs};
use super::{Tab, between};

fn open(link: &str) -> Tab {
    let mut tab = Tab::among(registry(), link);
    tab.work(1000);
    assert!(!tab.shows("role=\"alert\""), "{link}: {}", between(&tab.markup(), "role=\"alert\"", "</p>"));
    tab
}

fn names() -> Vec<String> {
    registry().listed().iter().map(|problem| problem.name().to_owned()).collect()
}

/// The values of the figures and of their estimates.
fn values(tab: &Tab) -> Vec<String> {
    tab.markup().split("data-value=\"").skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
}

#[test]
fn every_lab_has_its_figures_and_a_link_that_gives_them_again() {
    for lab in usual_labs() {
        let mut tab = open(&lab);
        tab.fill("seed", "5").click("add-1").click("add-100").work(1000);
        assert!(
            tab.shows("data-trials=\"10101\"") && tab.shows("data-figure") && tab.shows("<svg class=\"chart"),
            "{lab}"
        );
        assert_eq!(values(&open(&tab.link())), values(&tab), "{lab}");
    }
}

#[test]
fn every_lab_opens_each_section_in_each_language_and_saves_its_table_and_chart() {
    for (name, lang) in names().iter().flat_map(|name| ["en", "sk", "hr"].map(|lang| (name, lang))) {
        let mut tab = open(&format!("{name}?lang={lang}"));
        assert!(tab.click("add-1").work(10).shows("id=\"trial-10001\""), "{name}");
        assert!(tab.click("export-svg").saved().contains("</svg>"), "{name}");
        for section in ["why", "table", "convergence", "enough"] {
            assert!(!tab.toggle(section).work(10).shows("class=\"waiting\""), "{section} of {name}");
        }
        for format in ["csv", "markdown", "latex"] {
            assert!(tab.click(&format!("export-{format}")).work(10).saved().lines().count() > 1, "{format} of {name}");
        }
    }
}

#[test]
fn every_exercise_takes_its_exact_answer() {
    for problem in registry().listed() {
        for (number, exercise) in (1..).zip(&problem.exercises) {
            let solution = kocka_lib::model::Solution::of(problem.game(&exercise.parameters).unwrap()).unwrap();
            let link =
                kocka_lib::app::Link::to_problem(&problem.id, exercise.parameters.clone()).with("exercise", number);
            let mut tab = open(&link.to_string());
            assert!(!tab.shows("data-figure"), "{link}");
            tab.fill("answer", &solution.answers(&exercise.key)[0].to_string()).click("commit");
            assert!(tab.shows("data-outcome=\"right\""), "{link}");
        }
    }
}

#[test]
fn every_problem_has_a_tab_a_card_a_lesson_step_and_a_worksheet() {
    for name in names() {
        assert_eq!(open("solve").markup().matches(&format!("href=\"#{name}\"")).count(), 2, "{name}");
        assert!(open("lesson").shows(&format!("data-view=\"{name}\"")), "{name}");
        let key = open(&format!("worksheet?problems={name}&students=3&questions=4&key=1"));
        assert_eq!(values(&key).len(), 12, "{name}");
    }
}

#[test]
fn a_new_problem_leaves_the_usual_worksheet_as_it_was_printed() {
    let sheets =
        |tab: Tab| super::after(&tab.markup(), "class=\"sheets\"").split("id=\"share\"").next().unwrap().to_owned();
    let link = "worksheet?questions=10";
    assert_eq!(sheets(open(link)), sheets(Tab::at(link)));
    assert!(!sheets(open(link)).contains("birthday"));
}
