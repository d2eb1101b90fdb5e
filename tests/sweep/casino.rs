//! A short casino game with a lab's parameters, solved and graded.

use crate::modular::{Factorials, PRIME, over, power, residue, sum, times};
use crate::twins::coins_table;
use kocka_lib::api;
use kocka_lib::casino::Letter;
use kocka_lib::model::Settings;
use kocka_lib::random::{Random, Stream};
use kocka_lib::text::Lang;
use serde_json::json;

const ROUNDS: usize = 3;

pub fn check(problem: &str, settings: &Settings, lang: Lang, stream: &mut Stream) {
    let Some(letter) = Letter::ALL.into_iter().find(|letter| letter.problem() == problem) else { return };
    let values: Vec<u32> = letter.parameters().iter().map(|name| crate::whole(settings, name)).collect();
    let clues: Vec<Vec<u32>> = (0..ROUNDS).map(|_| clue(&values, stream)).collect();
    let line = |numbers: &Vec<u32>| numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ") + "\n";
    let said: String = clues.iter().filter(|clue| !clue.is_empty()).map(line).collect();
    let input = format!("{letter}\n{}{ROUNDS}\n{said}", line(&values));

    let output = api::solve(&input).unwrap().output;
    let grade = json!(api::grade(&format!("Input:\n{input}\nOutput:\n{output}")).unwrap().worded(lang).unwrap());
    assert_eq!((&grade["complete"], &grade["expected"]), (&json!(true), &grade["best_expected"]));

    let guesses = grade["rounds"].as_array().unwrap().iter().map(|round| round["guess"].as_u64().unwrap());
    let chances = guesses.zip(&clues).map(|(guess, clue)| chance(settings, &values, clue, guess));
    assert_eq!(residue(&grade["expected"]), sum(chances));
}

/// What the casino says in a round. Our robot picks door 1, so the host opens the last doors.
fn clue(values: &[u32], stream: &mut Stream) -> Vec<u32> {
    match *values {
        [doors, opened] => (doors - opened + 1..=doors).collect(),
        [n, c1, c2, m1, _] => {
            let firsts = stream.between(0, n);
            vec![(firsts * (c1 % m1) + (n - firsts) * (c2 % m1)) % m1]
        }
        _ => Vec::new(),
    }
}

fn chance(settings: &Settings, values: &[u32], clue: &[u32], guess: u64) -> u64 {
    match *values {
        [sides] => {
            assert_eq!(guess, 2 * (u64::from(sides) + 1));
            // Inclusion and exclusion over the dice that would pass their highest face.
            let factorials = Factorials::up_to(2 * sides + 1);
            let too_high = times(4, if sides > 1 { factorials.choose(sides + 1, 3) } else { 0 });
            over(sum([factorials.choose(2 * sides + 1, 3), PRIME - too_high]), power(sides.into(), 4))
        }
        [doors, opened] => over((doors - 1).into(), (doors * (doors - opened - 1)).into()),
        _ => {
            let row = &coins_table(settings)[clue[0] as usize];
            over(row[guess as usize], sum(row.iter().copied()))
        }
    }
}
