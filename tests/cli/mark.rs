use super::support::{Finished, PATIENCE, command, finish, has_control_codes, start};
use serde_json::json;
use std::fs;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const MODEL: &str = include_str!("../../www/programs/solutions/casino.py");
const CPP_MODEL: &str = include_str!("../../www/programs/solutions/casino.cpp");
const STARTER: &str = include_str!("../../www/programs/starters/robot.py");

fn class(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn mark(folder: &TempDir, options: &str) -> Finished {
    finish(command(&format!("mark --seed 7 {options}")).current_dir(folder), "")
}

#[test]
fn a_class_gets_a_grid_a_csv_and_notes() {
    let broken = CPP_MODEL.replace("char game;", "char game");
    let files = [
        ("3A/Žofia.py", MODEL),
        ("3A/Čestmír/main.cpp", CPP_MODEL),
        ("3A/Čestmír/popis.pdf", "%PDF-"),
        ("3A/=cmd\u{1b}[2J<b>.py", STARTER),
        ("3A/random.py", "import random\nprint(random.choice([]))"),
        ("3A/dana.cpp", &broken),
        ("3A/Emil.docx", "PK"),
    ];
    let folder = class(&files);
    let marked = mark(&folder, "3A --time-limit 120 --csv marks.csv --notes notes.html");
    assert!(marked.status == 0 && marked.errors.contains("no sandbox") && !has_control_codes(&marked.out));
    let [csv, notes] = ["marks.csv", "notes.html"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    insta::assert_snapshot!(marked.out + &csv.replace('\r', ""));
    assert_eq!(notes.matches("<article").count(), 6);
    for text in ["&lt;b&gt;", "Always staying", "Error in line 47", "A semicolon is missing", "IndexError"] {
        assert!(notes.contains(text), "{text} in {notes}");
    }
    assert!(!notes.contains("kocka-"), "a traceback names the temporary folder");
}

#[test]
fn a_pupils_levels_are_those_of_the_judge() {
    let folder = class(&[("eva.py", STARTER)]);
    let marked = mark(&folder, "eva.py --json --time-limit 120").json();
    let mut judged =
        finish(command("judge --json --seed 7 --time-limit 120 python3 eva.py").current_dir(&folder), "").json();
    for level in judged["levels"].as_array_mut().unwrap() {
        level["failure"].as_object_mut().unwrap().remove("repeat").unwrap();
    }
    let (levels, mistakes) = (&judged["levels"], &judged["mistakes"]);
    let pupil = json!({"name": "eva", "file": "eva.py", "points": 0, "levels": levels, "mistakes": mistakes});
    assert_eq!(marked, json!({"seed": "7", "pupils": [pupil]}));
}

/// The first is slow for as long as the second runs, which is until the first has had to give up every level.
#[test]
fn a_time_limit_that_another_program_caused_is_taken_back() {
    let folder = class(&[]);
    let place = |name: &str| format!("{:?}", folder.path().join(name));
    let (starts, busy) = (place("starts"), place("done"));
    let slowed = format!("import os\nopen({starts}, 'a').write('x')\nwhile not os.path.exists({busy}): pass\n{MODEL}");
    let neighbour = format!(
        "import os, time\nwhile not os.path.exists({starts}) or os.path.getsize({starts}) < 2: time.sleep(0.01)\nopen({busy}, 'w')\n{MODEL}"
    );
    fs::write(folder.path().join("a.py"), slowed).unwrap();
    fs::write(folder.path().join("b.py"), neighbour).unwrap();
    let pupils = &mark(&folder, "a.py b.py --game A --threads 2 --time-limit 3 --json").json()["pupils"];
    assert_eq!([&pupils[0]["points"], &pupils[1]["points"]], [3, 3]);
    assert!(fs::read(folder.path().join("starts")).unwrap().len() > 15, "no game was played again");
}

#[test]
fn the_teachers_settings_hide_no_missing_flush() {
    let unflushed = format!("import sys\ninput = sys.stdin.readline\n{}", MODEL.replace(", flush=True", ""));
    let folder = class(&[("a.py", &unflushed)]);
    let mut marking = command("mark a.py --game B --time-limit 0.5 --json");
    let json = finish(marking.current_dir(&folder).env("PYTHONUNBUFFERED", "1"), "").json();
    assert_eq!(json["pupils"][0]["levels"][0]["verdict"], "time-limit");
}

#[cfg(target_os = "linux")]
#[test]
fn no_program_outlives_the_command() {
    let folder = class(&[]);
    let id_file = folder.path().join("id");
    let endless = format!("import os\nopen({id_file:?}, 'w').write(str(os.getpid()))\nwhile True: pass");
    fs::write(folder.path().join("a.py"), endless).unwrap();
    let mut marking = start(command("mark a.py --time-limit 600").current_dir(&folder));
    let wait_for = |holds: &dyn Fn() -> bool| {
        let begun = Instant::now();
        while !holds() {
            assert!(begun.elapsed() < PATIENCE);
            std::thread::sleep(Duration::from_millis(20));
        }
    };
    let id = || fs::read_to_string(&id_file).unwrap_or_default();
    wait_for(&|| !id().is_empty());
    marking.kill().and_then(|()| marking.wait()).unwrap();
    wait_for(&|| {
        !fs::read_to_string(format!("/proc/{}/status", id())).is_ok_and(|status| status.contains("State:\tR"))
    });
}

#[test]
fn what_goes_wrong_is_named_before_anything_runs() {
    let folder = class(&[("a.py", MODEL), ("b.cpp", CPP_MODEL), ("empty/.hidden", ""), ("not.zip", "PK")]);
    let without_tools = finish(command("mark b.cpp").current_dir(&folder).env("PATH", ""), "");
    let commands = ["missing", "empty", "not.zip", "--csv a.py b.cpp", "a.py --notes empty", "a.py --csv no/marks.csv"];
    let told = commands.iter().map(|options| (mark(&folder, options), mark(&folder, &format!("{options} --json"))));
    let no_tool = finish(command("mark --json b.cpp").current_dir(&folder).env("PATH", ""), "");
    let lines = told.chain([(without_tools, no_tool)]).map(|(plain, json)| {
        assert_eq!(plain.status, 2);
        format!("{}: {}", json.json()["error"]["kind"].as_str().unwrap(), plain.errors)
    });
    insta::assert_snapshot!(lines.collect::<String>());
    assert_eq!(fs::read_to_string(folder.path().join("a.py")).unwrap(), MODEL);
}

#[cfg(unix)]
#[test]
fn a_program_that_ends_its_judge_costs_only_its_own_row() {
    let folder = class(&[("a.py", "import os\nos.kill(os.getppid(), 9)"), ("b.py", MODEL)]);
    let pupils = &mark(&folder, ". --game A --time-limit 120 --json").json()["pupils"];
    assert_eq!([&pupils[0]["points"], &pupils[1]["points"]], [0, 3]);
    insta::assert_snapshot!(format!("class-desk-lost: {}", pupils[0]["levels"][0]["failure"]["message"]));
}
