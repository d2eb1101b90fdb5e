//! A problem that is made at run time: an author's words, open outcomes, failures, and a late or missing answer.

use super::errors::alert;
use super::support::spinner::with_spinner;
use super::{Tab, after, between};
use kocka_lib::app::Link;
use kocka_lib::problems::built_in;

pub fn spinner(code: &str, more: &str) -> Tab {
    Tab::among(with_spinner(built_in()), &format!("{}{more}", Link::to("spinner").with("code", code)))
}

fn value(tab: &Tab, kind: &str) -> String {
    between(after(&tab.markup(), &format!("data-{kind}=\"result\"")), "data-value=\"", "\"").into()
}

fn rows(tab: &Tab) -> Vec<String> {
    tab.markup().split("<th scope=\"row\">").skip(1).map(|rest| rest.split('<').next().unwrap().into()).collect()
}

#[test]
fn it_has_a_lab_whose_link_makes_it_again() {
    let mut tab = spinner("Until red\nred\nblue", "");
    tab.fill("most", "3").work(1000);
    assert_eq!((value(&tab, "figure"), tab.app.title()), ("7/4".into(), "Until red".into()));
    assert!((value(&tab, "estimate").parse::<f64>().unwrap() - 1.75).abs() < 0.03);
    let mut other = tab.beside(&tab.link());
    assert_eq!(value(other.work(1000), "estimate"), value(&tab, "estimate"));
    assert_eq!(value(tab.visit("dice").back().work(1000), "figure"), "7/4");
}

#[test]
fn an_authors_words_stay_text() {
    let word = "=<b>{ $x }&\\_";
    let mut tab = spinner(&format!("{word}\n!words\n{word}\nblue"), "&lang=sk");
    tab.work(1000).toggle("table").toggle("why").toggle("enough").click("add-1").work(1000);
    assert!(tab.shows("=&lt;b&gt;{ $x }&amp;\\_") && !tab.shows("<b>"));
    assert_eq!(tab.app.title(), word);
    assert!(tab.click("export-csv").work(10).saved().contains("\n\"=\"\"=<b>"));
    assert!(tab.click("export-latex").work(10).saved().contains("\\{ \\$x \\}\\&\\textbackslash{}\\_"));
    assert!(!tab.click("export-svg").saved().contains("<b>"));
}

#[test]
fn the_simulation_runs_while_the_exact_answer_is_late_and_goes_on_when_it_comes() {
    let mut tab = spinner("Until red\nred\nblue", "");
    let solving = tab.take_job().unwrap();
    tab.work(1000).toggle("table").toggle("convergence");
    let (estimate, seen) = (value(&tab, "estimate"), rows(&tab));
    assert!(tab.shows("data-trials=\"10000\"") && tab.shows("Working it out") && !tab.shows("data-figure"));
    assert!((10..20).contains(&seen.len()) && seen[0] == "1" && !tab.shows("class=\"bar"), "{seen:?}");

    tab.finish(solving);
    assert_eq!((value(&tab, "estimate"), rows(&tab).len()), (estimate, 25));
    assert!(
        tab.shows("data-figure") && tab.shows("class=\"bar") && !tab.shows("Working it out") && !tab.app.has_work()
    );
    let mut in_order = spinner("Until red\nred\nblue", "");
    let drawn = |tab: &Tab| between(&tab.markup(), "class=\"trail\"", ">").to_owned();
    assert_eq!(drawn(in_order.work(1000).toggle("convergence")), drawn(&tab));
}

#[test]
fn without_an_exact_answer_it_says_why_and_still_simulates_and_exports() {
    let mut tab = spinner("Until red\nred\nblue\n!hard", "");
    assert!(tab.work(1000).shows("Line 4, column 1") && tab.shows("not known") && !tab.shows("role=\"alert\""));
    assert!(!tab.shows("section-why") && !tab.shows("section-enough"));
    let seen = rows(tab.toggle("table")).len();
    assert_eq!(tab.click("export-csv").work(10).saved().lines().count(), seen + 1);
    assert!(rows(tab.click("add-1000000").work(1000)).len() > seen);
    assert!((value(&tab, "estimate").parse::<f64>().unwrap() - 2.0).abs() < 0.005);

    let (estimate, seen) = (value(&tab, "estimate"), rows(&tab));
    tab.reload().toggle("table");
    assert!(tab.shows("data-trials=\"1010000\""));
    assert_eq!((value(&tab, "estimate"), rows(&tab)), (estimate, seen));
    assert!(rows(tab.click("reset")).is_empty() && tab.shows("data-trials=\"0\""));
}

#[test]
fn a_prediction_stays_hidden_until_it_is_revealed_whenever_the_answer_comes() {
    let mut tab = spinner("Red\n!words\nred\nblue\nblue", "&predict=1");
    let solving = tab.take_job().unwrap();
    tab.fill("answer", "1/3").click("commit").click("add-100").work(100).click("reveal");
    assert!(tab.shows("data-trials=\"100\"") && !tab.shows("data-outcome"));
    assert!(tab.finish(solving).shows("data-outcome=\"right\""));
}

#[test]
fn a_failure_in_solving_stands_in_place_of_every_figure() {
    let mut tab = spinner("Until red\nred\n!wrong\nblue", "&trials=1000000000");
    let solving = tab.take_job().unwrap();
    assert!(tab.work(5).shows("data-estimate"));
    assert!(alert(tab.finish(solving)).contains("Line 3, column 1"));
    assert!(!tab.shows("data-estimate") && !tab.app.has_work());
}

#[test]
fn a_failure_in_playing_stops_the_run_at_the_same_trial_in_whatever_order_the_workers_answer() {
    let code = format!("Rarely\n!words\n{}BANG", "red\n".repeat(300));
    let (mut in_order, mut reversed) = (spinner(&code, ""), spinner(&code, ""));
    let jobs: Vec<_> = std::iter::from_fn(|| reversed.take_job()).collect();
    jobs.into_iter().rev().for_each(|job| _ = reversed.finish(job));
    let trials = |tab: &Tab| between(&tab.markup(), "data-trials=\"", "\"").parse::<u32>().unwrap();
    assert!((1..10_000).contains(&trials(in_order.work(1000))));
    assert_eq!(trials(&reversed), trials(&in_order));
    assert!(alert(&mut reversed).contains("Line 303, column 1") && !reversed.app.has_work());
}

#[test]
fn a_text_that_makes_no_problem_is_refused_with_its_place() {
    insta::assert_snapshot!(alert(&mut spinner("", "")));
}
