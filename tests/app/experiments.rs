//! The lab of a game written in Python.

use super::errors::alert;
use super::{Tab, after, between};
use kocka_lib::app::{Command, Host, JobFailure, Link};
use kocka_lib::experiment::{Experiment, ExperimentReport, Request, RunPlan};
use kocka_lib::text::Lang;

pub const UNTIL_SIX: &str = "from random import randint\ndef trial(sides=6):\n    throws = 1\n    \
    while randint(1, sides) != sides:\n        throws += 1\n    return throws\n";

pub const TEST_SCRIPT: &str = "import random\nn = int(input())\nsick = positive = 0\nfor i in range(100000):\n    \
    ill = random.randint(1, n) == 1\n    if random.random() < (0.9 if ill else 0.05):\n        positive += 1\n        \
    if ill:\n            sick += 1\nprint(sick / positive)\n";

pub fn link_of(code: &str, more: &str) -> String {
    format!("{}{more}", Link::to("experiment").with("code", code))
}

pub fn lab(code: &str, more: &str) -> Tab {
    opened(&link_of(code, more))
}

pub fn opened(fragment: &str) -> Tab {
    let mut tab = Tab::at(fragment);
    tab.settle();
    tab
}

impl Tab {
    pub fn settle(&mut self) -> &mut Self {
        self.work(100_000)
    }

    pub fn type_code(&mut self, code: &str) -> &mut Self {
        self.call("id=\"code\"", "data-change", code).settle()
    }

    pub fn code(&self) -> String {
        super::tab::unescaped(between(&self.markup(), "data-code=\"", "\""))
    }

    pub fn figure(&self, key: &str) -> String {
        between(after(&self.markup(), &format!("data-figure=\"{key}\"")), "data-value=\"", "\"").into()
    }

    pub fn estimate(&self, key: &str) -> f64 {
        between(after(&self.markup(), &format!("data-estimate=\"{key}\"")), "data-value=\"", "\"").parse().unwrap()
    }

    fn open_file(&mut self, text: &str) -> &mut Self {
        self.call("name=\"experiment\"", "data-file", text).settle()
    }
}

#[test]
fn it_opens_on_an_example_that_works_in_each_language() {
    for lang in Lang::ALL {
        let mut tab = opened(&format!("experiment?lang={}", lang.code()));
        assert_eq!((tab.figure("result"), tab.value("sides")), ("7".into(), "6".into()));
        assert_eq!(tab.fill("sides", "10").settle().figure("result"), "11");
        assert!(!after(&tab.markup(), "id=\"intro\"").contains("{sides}") && !tab.shows("role=\"alert\""));
    }
}

#[test]
fn the_simulation_is_the_commands_however_it_is_cut_into_stretches() {
    for (trials, seed) in [(1, 1), (777, 2), (10_000, 1), (123_456, 9)] {
        let experiment = Experiment::load(&Request::of(UNTIL_SIX)).unwrap();
        let plan = RunPlan { seed, trials, is_chosen: true };
        let tally = experiment.simulate(plan).unwrap();
        let json = ExperimentReport { experiment: &experiment, exact: None, run: Some((&tally, plan)) }.json(Lang::En);
        let tab = lab(UNTIL_SIX, &format!("&trials={trials}&seed={seed}"));
        assert!(tab.shows(&format!("data-trials=\"{trials}\"")));
        assert_eq!(tab.estimate("result"), json["estimates"]["result"]["value"].as_f64().unwrap());
    }
}

#[test]
fn after_typing_the_answer_waits_only_for_a_few_trials_and_the_run_ends_as_any_other() {
    let mut tab = lab("print(1)", "");
    tab.call("id=\"code\"", "data-change", UNTIL_SIX).work(3);
    assert!(tab.figure("result") == "6" && tab.shows("data-trials=\"500\""));
    assert_eq!(tab.settle().estimate("result"), lab(UNTIL_SIX, "").estimate("result"));
}

#[test]
fn the_simulation_shows_before_the_exact_answer() {
    let mut tab = Tab::at(&link_of(UNTIL_SIX, ""));
    let (reading, solving) = (tab.take_job().unwrap(), tab.take_job().unwrap());
    tab.finish(reading).settle();
    let estimate = tab.estimate("result");
    assert!(tab.shows("Working it out") && !tab.shows("data-figure") && tab.shows("class=\"dot\""));
    assert_eq!((tab.finish(solving).figure("result"), tab.estimate("result")), ("6".into(), estimate));
}

#[test]
fn broken_code_keeps_the_last_good_result_as_old_and_marks_its_line() {
    let mut tab = lab(UNTIL_SIX, "");
    for (from, to, place) in [("throws += 1", "throws +=", "5 "), ("return throws", "return 1 / (throws - 9)", "6 ")] {
        tab.type_code(&UNTIL_SIX.replace(from, to));
        assert!(tab.shows("data-note=\"outdated\"") && tab.shows(&format!("data-failed=\"{place}")), "{to}");
        assert_eq!(tab.figure("result"), "6");
    }
    tab.type_code(&UNTIL_SIX.replace("sides=6", "sides=8"));
    assert!(tab.figure("result") == "8" && !tab.shows("outdated\"") && !tab.shows("data-failed"));
    assert!(tab.type_code("").shows("data-note=\"outdated\""));
}

#[test]
fn each_kind_of_parameter_has_its_control_and_its_place_in_the_link() {
    let code = "from random import random\ndef trial(\n    N=2,  # -3..5 Coins\n    p=0.25,\n    seed=True,\n    \
        way='up',  # up | down\n):\n    return N * (random() < p) * (2 if seed else 1) * (1 if way == 'up' else -1)";
    let mut tab = lab(code, "");
    assert!(tab.figure("result") == "1" && tab.shows("min=\"-3\" max=\"5\" value=\"2\""));
    tab.call("aria-label=\"p\"", "data-input", "75").settle().fill("way", "down").settle().fill("N", "-3").settle();
    assert_eq!((tab.figure("result"), tab.value("p")), ("9/2".into(), "0.75".into()));
    assert_eq!(tab.call("type=\"checkbox\" name=\"seed\"", "data-input", "").settle().figure("result"), "9/4");
    assert!(tab.link().ends_with("&p.p=0.75&p.way=down&p.N=-3&p.seed=False"), "{}", tab.link());
    assert_eq!(tab.beside(&tab.link()).settle().figure("result"), "9/4");
    // An element's attributes come in small letters.
    assert_eq!(lab(code, "&n=4&p.seed=0&seed=5").figure("result"), "1");
    assert!(tab.toggle("share").fill("site", "school.example").shows("&lt;kocka-lab link="));
}

#[test]
fn a_value_gives_way_when_the_author_changes_its_default() {
    let mut tab = lab(UNTIL_SIX, "&sides=9");
    assert_eq!(tab.type_code(&UNTIL_SIX.replace("throws = 1", "throws = 0")).figure("result"), "8");
    assert_eq!(tab.type_code(&UNTIL_SIX.replace("sides=6", "sides=4")).figure("result"), "4");
}

#[test]
fn the_editor_says_when_a_control_overrules_the_code() {
    let mut tab = lab(UNTIL_SIX, "&sides=9");
    assert_eq!(tab.click("own-values").settle().figure("result"), "6");
    assert!(!tab.shows("own-values"));
}

#[test]
fn a_program_that_prints_nothing_gets_advice_and_no_figure() {
    let tab = lab("import random\ndef game(n=3):\n    return random.randint(1, n)", "");
    assert!(tab.shows("data-note=\"prints-nothing\"") && !tab.shows("data-figure"));
}

#[test]
fn a_slider_that_moves_faster_than_the_workers_still_shows_results() {
    let mut tab = lab(UNTIL_SIX, "&show=controls,answer");
    let mut seen = Vec::new();
    for sides in 7..20 {
        seen.push(tab.fill("sides", &sides.to_string()).work(2).figure("result"));
    }
    seen.dedup();
    assert!(seen.len() > 4 && tab.settle().figure("result") == "19", "{seen:?}");
}

#[test]
fn a_script_shows_its_loop_takes_input_and_reads_one_counter_as_a_share() {
    let mut tab = lab(TEST_SCRIPT, "");
    assert!(alert(&mut tab).contains("Type it into the box"));
    tab.fill("input", "100").settle();
    assert!(tab.shows("data-trial=\"4 9\"") && tab.figure("positive") == "117/2000");
    assert_eq!(tab.fill("as-share", "on").settle().figure("sick/positive"), "2/13");
    assert!((tab.estimate("sick/positive") - tab.estimate("sick") / tab.estimate("positive")).abs() < 1e-12);
    assert_eq!(tab.beside(&tab.link()).settle().figure("sick/positive"), "2/13");
    assert_eq!(tab.fill("share-part", "positive").settle().figure("positive/sick"), "13/2");
}

#[test]
fn another_loop_can_be_chosen_and_stays_chosen_when_lines_are_added_above_it() {
    let code = "from random import *\nsixes = 0\nfor i in range(10):\n    sixes += randint(1, 6) == 6\nprint(sixes)";
    let mut tab = lab(code, "");
    assert!(tab.figure("result") == "5/3" && !tab.shows("data-trial="));
    assert_eq!(tab.fill("loop", "3").settle().figure("sixes"), "1/6");
    assert!(tab.type_code(&format!("# Sixes\n\n{code}")).shows("data-trial=\"5 6\"") && tab.link().contains("loop=5"));
    assert_eq!(tab.fill("loop", "").settle().figure("result"), "5/3");
}

#[test]
fn the_curve_fills_in_point_by_point_and_stays_while_its_own_slider_moves() {
    let mut tab = Tab::at("experiment?name=birthdays");
    let points = |tab: &Tab| between(&tab.markup(), "data-points=\"", "\"").parse::<u32>().unwrap();
    assert!((1..20).contains(&points(tab.work(15))));
    assert_eq!(points(tab.settle()), 59);
    assert_eq!(points(tab.fill("people", "30").work(3)), 59);
    let csv = tab.settle().toggle("values-curve").click("export-csv").saved();
    assert!(csv.lines().nth(1).unwrap().starts_with("2,") && csv.contains("1/365"), "{csv}");
    assert_eq!(points(tab.fill("chart-over", "days").settle()), 37);
    assert!(tab.link().contains("chart-over=days"));

    let broken = lab("from random import *\ndef trial(n=3):  # 0..5\n    return randint(1, n)", "");
    assert!(points(&broken) == 5 && broken.shows("Some values have no point"));
}

#[test]
fn a_prediction_hides_every_exact_figure_until_it_is_revealed() {
    let mut tab = opened("experiment?name=craps&predict=1");
    let is_hidden =
        |tab: &Tab| ["data-figure", "class=\"bar", "id=\"curve", "section-why", "244"].map(|mark| !tab.shows(mark));
    assert!(is_hidden(&tab) == [true; 5] && tab.shows("What is the chance"));
    tab.fill("answer", "0.49").click("commit").click("add-100").settle();
    assert!(is_hidden(&tab) == [true; 5] && tab.shows("data-trials=\"100\""));
    assert!(tab.reload().settle().shows("data-trials=\"100\""));
    assert!(tab.click("reveal").settle().shows("data-outcome=\"right\"") && tab.figure("result") == "244/495");
    assert_eq!(is_hidden(tab.fill("sides", "5").settle())[..4], [true; 4]);
}

#[test]
fn a_draft_outlives_reloads_links_files_and_the_library() {
    let mut tab = opened("experiment");
    let example = tab.code();
    assert_eq!(tab.type_code(UNTIL_SIX).reload().settle().code(), UNTIL_SIX);
    assert_eq!(tab.beside("experiment").code(), UNTIL_SIX);
    assert_eq!(tab.go("experiment?name=craps").settle().visit("experiment").settle().code(), UNTIL_SIX);
    tab.go("experiment?name=craps").settle().click("change-game").settle();
    assert!(tab.code().contains("def trial") && tab.figure("result") == "244/495");
    assert_eq!(tab.click("undo").settle().code(), UNTIL_SIX);
    assert_eq!(tab.open_file("\u{feff}print(1)\r\n").code(), "print(1)\n");
    assert_eq!(tab.click("download-program").saved(), "print(1)\n");
    assert_eq!(tab.click("starter").code(), example);
    assert_eq!(tab.click("undo").click("undo").code(), UNTIL_SIX);
}

#[test]
fn a_long_run_comes_back_without_being_played_again() {
    let mut tab = lab(UNTIL_SIX, "");
    let estimate = tab.click("add-1000000").settle().estimate("result");
    assert_eq!(tab.reload().work(2).estimate("result"), estimate);
    assert!(tab.shows("data-trials=\"1010000\""));
}

#[test]
fn the_author_chooses_whether_readers_see_and_change_the_code() {
    let seen = |access: &str| {
        let mut tab = lab(UNTIL_SIX, "");
        let preview = tab.toggle("share").fill("share-code", access).markup();
        let mut reader = opened(&super::tab::unescaped(between(&preview, "preview link=\"", "\"")));
        reader.toggle("why").settle();
        assert_eq!(reader.figure("result"), "6");
        ["id=\"code\"", "section-code", "while randint", "change-game"].map(|mark| reader.shows(mark))
    };
    assert_eq!(seen("hide"), [false; 4]);
    assert_eq!(seen("read"), [false, true, true, false]);
    assert_eq!(seen("edit"), [true, false, true, false]);
}

#[test]
fn an_authors_words_and_a_programs_output_stay_text() {
    let word = "=<b>{x}&$_";
    let code = format!(
        "'''{word}\n\n{word} {{x}}\nq: {word}. {word}?\n'''\nfrom random import choice\n\
        def trial(\n    n=2,  # {word}\n    x='{word}{word}',\n):\n   
            return {{'q': choice([x, 'b'] * n), '{word}': 1}}"
    );
    let mut tab = lab(&code, "");
    tab.toggle("why").toggle("convergence").settle().click("walk").settle().toggle("table");
    assert!(tab.shows("=&lt;b&gt;") && !tab.shows("<b>") && tab.app.title() == word);
    assert!(tab.click("export-csv").saved().contains("\n\"=\"\"=<b>"));
    assert!(tab.click("export-latex").saved().contains("\\{x\\}\\&\\$\\_"));
    assert!(!tab.click("export-svg").saved().contains("<b>"));
}

#[test]
fn the_docstring_gives_rules_for_the_values_and_names_for_the_questions() {
    let code = "'''Title\n\nThrow {n}\ndice {m}.\nway=up: Go up.\nway=down: Go down.\nNote: this stays.\n\
        never: Never. Is it?\nsum: The sum. What is the sum?\n'''\n\
        def trial(n=0.5, way='up'):\n    return {'never': None, 'sum': n}";
    let tab = lab(code, "&lang=sk");
    assert!(tab.shows(">Throw 0,5 dice {m}. Go up. Note: this stays.<") && tab.shows(">Priemer: The sum<"));
    assert!(
        lab(code, "&predict=1&way=down").shows("Go down. Note") && lab(code, "&predict=1").shows("What is the sum?")
    );
}

#[test]
fn any_game_of_the_engines_tests_fills_every_panel() {
    let folder = std::fs::read_dir("tests/experiments/games").unwrap();
    let mut sources: Vec<String> = folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let odd = [
        "print(10 ** 400 * randint(1, 2))",
        "print(10 ** 50 / randint(3, 4))",
        "print(random() * 3)",
        "print((randint(1, 99), randint(1, 99)))",
        "print(randint(1, 30000))",
        "print(choice([True, 1, 2.5, 'a', '']))",
        "def trial():\n    return None",
        "def trial():\n    while random() < 0.5:\n        pass\n    return 1",
        "t = {}\nfor i in range(5000):\n    k = choice('ab')\n    t[k] = t.get(k, 0) - 3",
        "n = 0\nwhile random() < 0.5:\n    n += 1\nprint(n % 2 == 0)",
    ];
    sources.extend(odd.map(|body| format!("from random import *\n{body}")));
    for source in sources {
        let mut tab = lab(&source, "&input=6&trials=300&show=answer,simulation,table,why");
        assert!(!tab.shows("role=\"alert\"") && tab.shows("data-trials=\"300\""), "{source}");
        if tab.shows("section-why") {
            tab.toggle("why").toggle("table").toggle("convergence").click("add-1").settle();
            assert!(
                tab.shows("data-walked") || source.contains("random() * 3") || source.contains("30000"),
                "{source}"
            );
        }
        tab.app.cx.options.panels = None;
        assert!(!tab.shows("NaN") && !tab.shows("role=\"alert\"") && !tab.shows("34028236"), "{source}");
    }
}

#[test]
fn a_game_that_never_ends_stops_by_itself_and_says_where() {
    let tab = lab("from random import *\nwhile True:\n    randint(1, 6)", "&trials=1000000000");
    assert!(!tab.app.has_work() && tab.shows("data-note=\"always-endless\"") && tab.shows("stopped-unfinished"));
}

#[test]
fn python_in_the_start_view_leads_here() {
    let mut tab = Tab::at("");
    assert_eq!(tab.call("name=\"input\"", "data-replace", UNTIL_SIX).settle().figure("result"), "6");
    assert!(tab.back().shows("data-note=\"python\"") && tab.link().starts_with("solve"));
    let mut robot = Tab::at("");
    assert!(robot.fill("input", "game = input()\nprint(14)\n").shows("Test it in the Workshop"));
}

#[test]
fn an_element_reads_a_file_of_its_host() {
    let element = || Tab::on(Host::default(), "experiment?src=six.py&sides=4&class=wide");
    let mut tab = element();
    assert_eq!(tab.commands(), [Command::Fetch { address: "six.py".into() }]);
    tab.app.hear_file("six.py", Some(UNTIL_SIX.into()));
    assert!(tab.settle().figure("result") == "4" && tab.link().contains("code=") && !tab.shows("role=\"alert\""));
}

/// Released links must keep their figures and their trials.
#[test]
fn a_link_of_format_1_gives_what_it_always_gave() {
    let link = "experiment?format=1&code=from+random+import+*%0Adef+trial%28n%3D2%29%3A%0A++++return+\
        %7B%27a%27%3A+randint%281,+n%29,+%27b%27%3A+random%28%29+%3C+0.1%7D&show-code=hide&p.n=5&chart-of=b&seed=7&trials=500";
    let tab = opened(link);
    assert_eq!((tab.link(), tab.figure("a"), tab.figure("b")), (link.into(), "3".into(), "1/10".into()));
    insta::assert_snapshot!(format!("{} {}", tab.estimate("a"), tab.estimate("b")));
}

#[test]
fn what_goes_wrong_is_explained() {
    let long = "#".repeat(40_000);
    let links = [
        "experiment?name=crap".into(),
        "experiment?src=game.py".into(),
        "experiment?name=craps&side=5".into(),
        "experiment?name=craps&sides=2.5".into(),
        "experiment?name=craps&show-code=maybe".into(),
        "experiment?format=2&name=craps".into(),
        link_of(&long, ""),
        link_of("print(input())", ""),
        link_of("from random import *\nn = 0\nwhile n < 9:\n    if random() < 0.5:\n        break", "&loop=3"),
    ];
    let mut told: Vec<String> = links.iter().map(|link| alert(&mut opened(link))).collect();
    for file in ["", "%PDF-1.4", "print('\u{fffd}')", &long] {
        let mut tab = lab(UNTIL_SIX, "");
        told.push(alert(tab.open_file(file)));
        assert_eq!(tab.code(), UNTIL_SIX);
    }
    let mut element = Tab::on(Host::default(), "experiment?src=gone.py");
    element.app.hear_file("gone.py", None);
    told.push(alert(&mut element));

    let mut offline = Tab::at("experiment?name=craps");
    while let Some(job) = offline.take_job() {
        offline.app.finish_job(job.id, Err(JobFailure::EngineNotLoaded));
    }
    told.push(alert(&mut offline));
    assert_eq!(offline.click("load-again").settle().figure("result"), "244/495");
    offline.app.cx.error = Some(kocka_lib::error!("view-not-loaded"));
    told.push(alert(&mut offline));
    insta::assert_snapshot!(told.join("\n"));
}
