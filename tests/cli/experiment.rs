use crate::support::{Finished, KOCKA, command, finish, has_control_codes, in_english, kocka};

const GAMES: &str = "tests/experiments/games";

fn printed(run: Finished) -> String {
    format!("{}{}[{}]\n", run.out, run.errors, run.status)
}

#[test]
fn a_file_gets_its_figures_in_words_and_tables() {
    let tosses = "from random import *\ns = ''\nwhile s[-1:] != 'H':\n    s += choice('HT')\nprint(len(s) % 2 == 1)";
    let runs = [
        (format!("exact {GAMES}/better-die-max.py sides=4"), ""),
        (format!("simulate {GAMES}/better-die-max.py sides=4 --lang sk"), ""),
        (format!("simulate {GAMES}/ruin-script.py --lang hr"), ""),
        (format!("exact {GAMES}/million-list.py --input 2"), ""),
        (format!("simulate {GAMES}/two-girls-none.py --trials 1000 --seed 5"), ""),
        ("exact -".into(), tosses),
        ("simulate -".into(), "from random import *\nprint(int(random() * 2))"),
        ("exact - --input -3 --input 4".into(), "print(int(input()) * int(input()))"),
        ("exact -".into(), "print(1 / 0)"),
        (format!("simulate {GAMES}/craps-loop trials=100"), ""),
        (format!("exact {GAMES}/birthday-seen"), ""),
        (
            "exact -".into(),
            "from random import *\nif randint(0, 1):\n    print('The coin shows its better side, and so')\n    print('you win')",
        ),
        (
            "exact -".into(),
            "from random import *\nfor n in 2, 3:\n c = [0] * n\n for _ in range(1000):\n  for _ in 'ab':\n   c[randrange(n)] += 1",
        ),
    ];
    insta::assert_snapshot!(runs.map(|(line, input)| format!("$ {line}\n{}", printed(kocka(&line, input)))).join("\n"));
}

#[test]
fn the_million_throw_script_gives_146_in_1296() {
    let exact = kocka(&format!("exact {GAMES}/million-list.py --input 6 --json"), "").json();
    assert_eq!(exact["questions"]["counts"]["outcomes"][10], serde_json::json!({ "value": "14", "chance": "73/648" }));
}

#[test]
fn a_game_of_the_library_goes_by_its_name_unless_a_file_has_it() {
    let chance = |run: Finished| run.json()["questions"]["result"]["chance"].clone();
    assert_eq!(chance(kocka("exact craps --json", "")), "244/495");
    assert_eq!(chance(kocka("exact Birthdays people=3 days=10 --json", "")), "7/25");
    assert_eq!(kocka("simulate craps --trials 500 --json", "").json()["estimates"]["result"]["exact"], "244/495");
    assert_eq!(kocka("exact until-six --json --lang sk", "").json()["title"], "Čakanie na šestku");

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("craps.py"), "print(True)").unwrap();
    assert_eq!(chance(finish(command("exact craps --json").current_dir(folder.path()), "")), "1");
    let unknown = kocka("exact crap", "");
    assert!(unknown.status == 2 && unknown.errors.contains("craps"), "{}", unknown.errors);
}

#[test]
fn threads_change_neither_a_run_nor_its_error() {
    let rough = "from random import *\nprint(random() ** 0.5)";
    // The solver cannot get past the product, so it is the simulation that meets the error.
    let late = "from random import *\nprint((random() * random() > 2) / randint(0, 20000))";
    for source in [rough, late, include_str!("../experiments/games/ruin-script.py")] {
        let run = |threads| kocka(&format!("simulate - --trials 200000 --json --threads {threads}"), source);
        assert_eq!(run(1).status, if source == late { 2 } else { 0 });
        assert_eq!([2, 7].map(|threads| printed(run(threads))), [1, 1].map(|threads| printed(run(threads))));
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let source = "from random import randint\ndef trial():\n\treturn 'šesť' if randint(1, 6) == 6 else 'nie'\n";
    let utf_16: Vec<u8> = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = printed(kocka("exact -", source));
    assert!(expected.contains("šesť       1/6"), "{expected}");
    for saved in [utf_16, format!("\u{feff}{}", source.replace('\n', "\r\n")).into(), source.replace('\n', "\r").into()]
    {
        assert_eq!(printed(kocka("exact -", saved)), expected);
    }
}

#[test]
fn a_programs_words_stay_text_in_a_terminal() {
    let sources =
        ["'''\x1b[2J'''\ndef trial(w='\\x1b[31m'):\n    return {w: w + '\\x9b\\r'}", "assert False, '\\x1b]0;x\\x07'"];
    for (source, line) in
        sources.iter().flat_map(|source| ["exact -", "simulate -", "exact - --json"].map(|line| (source, line)))
    {
        let text = printed(kocka(line, source));
        assert!(!has_control_codes(&text) && text.contains(['␛', '\\']), "{text:?}");
    }
}

/// `scripts/bench` has their times.
#[cfg(target_os = "linux")]
#[test]
fn a_hostile_program_ends_within_500_mb_and_with_its_place() {
    let deep = ["(", "-", "not ", "[", "lambda: ", "1 + ", "1 if 1 else ", "f'{", "x.y(", "2 ** ", "lambda a, b: "];
    let deep = deep.map(|part| format!("x = {}1", part.repeat(30_000 / part.len())));
    let listed =
        include_str!("../experiments/hostile.txt").split("### ").filter_map(|section| section.split_once('\n'));
    for source in listed.map(|(_, source)| source).chain(deep.iter().map(String::as_str)) {
        let limited = "ulimit -d 488281; exec \"$0\" simulate - --json --threads 2";
        let result = finish(in_english("sh").args(["-c", limited, KOCKA]), source).json();
        let said = result.get("error").unwrap_or(&result["notes"][0]);
        assert!(said["line"].is_u64(), "{}: {result}", &source[..source.len().min(200)]);
    }
}
