//! "Find my mistake" against real programs with one bug each. Needs `python3` and `g++`.

use crate::pupils::{Edit, PUPILS, Pupil};
use kocka_lib::problems::go_fish::game::{FishGame, Mistake, generate, samples, tests};
use rayon::prelude::*;
use std::collections::{BTreeMap, HashMap};
use std::io::{Seek, Write};
use std::process::Command;

/// Calls the program's `main` until the input ends.
const RUN_MANY_CPP: &str = r#"
#undef main
int main() {
    for (char next; scanf(" %c", &next) == 1; putchar('\f')) ungetc(next, stdin), program();
}"#;

/// The samples, the judge's tests, generated games, and games whose first move gets no card.
fn games() -> Vec<FishGame> {
    let judged = (0..4).flat_map(tests).map(|test| test.game).filter(|game| !samples().contains(game));
    let first_move_fails = (1000..1100).map(generate).filter_map(|mut game| {
        game.moves.truncate(1);
        game.moves[0].player = 5 - game.moves[0].player;
        (game.answer().received == 0).then_some(game)
    });
    samples().into_iter().chain(judged).chain((0..500).map(generate)).chain(first_move_fails).collect()
}

fn outputs(pupil: &Pupil, edits: &[Edit], games: &[FishGame]) -> Vec<String> {
    let source = edits.iter().fold(pupil.source.to_owned(), |source, (right, wrong)| {
        assert!(source.contains(right), "{} has no {right:?}", pupil.file);
        source.replace(right, wrong)
    });
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("python3");
    command.args(["-c", include_str!("pupils/run_many.py"), &source]);
    if pupil.file.ends_with(".cpp") {
        let (file, binary) = (folder.path().join(pupil.file), folder.path().join("program"));
        std::fs::write(&file, source + RUN_MANY_CPP).unwrap();
        assert!(Command::new("g++").args(["-Dmain=program", "-o"]).args([&binary, &file]).status().unwrap().success());
        command = Command::new(binary);
    }
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(games.iter().map(FishGame::to_string).collect::<Vec<_>>().join("\x0c").as_bytes()).unwrap();
    input.rewind().unwrap();
    let run = command.stdin(input).output().unwrap();
    assert!(run.status.success(), "{} with {edits:?}: {}", pupil.file, String::from_utf8_lossy(&run.stderr));
    let outputs: Vec<_> = String::from_utf8(run.stdout).unwrap().split_terminator('\x0c').map(String::from).collect();
    assert_eq!(outputs.len(), games.len());
    outputs
}

#[derive(Clone, Copy, Default)]
struct Tally {
    failed: usize,
    named: usize,
    named_first: usize,
    suspects: usize,
}

impl Tally {
    fn add(&mut self, bug: Mistake, suspects: &[&str]) {
        self.failed += 1;
        self.named += usize::from(suspects.contains(&bug.kind()));
        self.named_first += usize::from(suspects.first() == Some(&bug.kind()));
        self.suspects += suspects.len();
    }

    fn is_good(&self) -> bool {
        10 * self.named >= 9 * self.failed && self.suspects <= 3 * self.failed
    }

    fn line(&self, name: &str) -> String {
        let Self { failed, named, named_first, suspects } = *self;
        let [named, first, suspects] = [100 * named, 100 * named_first, suspects].map(|sum| sum as f64 / failed as f64);
        format!("{name:36} {failed:5} failed {named:5.1}% named {first:5.1}% first {suspects:.2} suspects")
    }
}

#[test]
fn the_programs_are_right_until_a_bug_is_put_in() {
    let games = games();
    for pupil in &PUPILS {
        for (game, output) in games.iter().zip(outputs(pupil, &[], &games)) {
            assert_eq!(output, game.answer().to_string(), "{}:\n{game}", pupil.file);
        }
    }
}

/// `--nocapture` shows the figures.
#[test]
fn the_bug_is_named_in_nine_failing_games_of_ten_among_three_suspects() {
    let games = games();
    let programs: Vec<_> = PUPILS.iter().flat_map(|pupil| pupil.bugs.iter().map(move |bug| (pupil, bug))).collect();
    let printed: Vec<_> = programs.par_iter().map(|(pupil, (_, edits))| outputs(pupil, edits, &games)).collect();

    let (mut diagnoses, mut poor) = (HashMap::new(), Vec::new());
    let mut tallies = BTreeMap::<String, Tally>::new();
    for ((pupil, (bug, edits)), outputs) in programs.into_iter().zip(&printed) {
        let mut groups = vec![format!("style {}", pupil.file), format!("bug {}", bug.kind()), "all".to_owned()];
        // Mistakes in printing are easy, and fail every game.
        if !bug.kind().starts_with("printed") {
            groups.push("all in the rules".to_owned());
        }
        let mut own = Tally::default();
        for (index, (game, output)) in games.iter().zip(outputs).enumerate() {
            let diagnosis = diagnoses.entry((index, output)).or_insert_with(|| game.diagnose(output));
            if !diagnosis.correct {
                let suspects = diagnosis.kinds();
                own.add(*bug, &suspects);
                groups.iter().for_each(|group| tallies.entry(group.clone()).or_default().add(*bug, &suspects));
                let is_sample = index < samples().len();
                assert!(
                    !is_sample || suspects.contains(&bug.kind()),
                    "{}, sample {}: {edits:?}",
                    pupil.file,
                    index + 1
                );
            }
        }
        let line = own.line(&format!("{} {}", pupil.file, bug.kind()));
        println!("{line}");
        poor.extend((own.failed == 0 || 10 * own.named < 8 * own.failed).then_some(line));
    }
    tallies.iter().for_each(|(group, tally)| println!("{}", tally.line(group)));
    poor.extend(tallies.iter().filter(|(_, tally)| !tally.is_good()).map(|(group, tally)| tally.line(group)));
    assert!(poor.is_empty(), "{poor:#?}");
}
