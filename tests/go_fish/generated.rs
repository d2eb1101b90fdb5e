use crate::read_text;
use kocka_lib::problems::go_fish::game::{CardTable, generate, tests};
use std::collections::HashSet;

fn is_whole_pack(table: &CardTable) -> bool {
    let loose = table.hands.iter().chain([&table.deck]).flatten();
    let set_aside = table.pokers.iter().flatten().flat_map(|rank| [rank; 4]);
    let mut cards: Vec<u8> = loose.chain(set_aside).copied().collect();
    cards.sort();
    cards.into_iter().eq((1..=10).flat_map(|rank| [rank; 4]))
}

#[test]
fn generated_games_are_valid_and_need_no_note() {
    let mut lengths = HashSet::new();
    for seed in 0..1000 {
        let game = generate(seed);
        let reading = read_text(&game.to_string()).unwrap();
        assert_eq!((&reading.game, &reading.notes), (&game, &vec![]), "seed {seed}");
        assert!(!reading.replay.ended() && !reading.replay.end().deck.is_empty(), "seed {seed}");
        assert!(reading.replay.steps.iter().all(|step| is_whole_pack(&step.after)), "seed {seed}");
        lengths.insert(game.moves.len());
    }
    assert_eq!(lengths, (1..=15).collect());
}

#[test]
fn a_seed_always_gives_the_same_game() {
    insta::assert_snapshot!(generate(42));
}

/// Teachers have noted seeds down, so these are the tests of the first release.
#[test]
fn a_seed_always_gives_the_same_tests() {
    let inputs: String = (0..50).flat_map(tests).map(|test| test.game.to_string()).collect();
    let fnv = inputs
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    assert_eq!(fnv, 0x9e7b_36dd_7ba5_d5db);
}

#[test]
fn the_judges_tests_are_valid_and_shortest_first() {
    for seed in 0..20 {
        let tests = tests(seed);
        assert!(tests.is_sorted_by_key(|test| test.game.moves.len()));
        for test in tests {
            let notes = read_text(&test.game.to_string()).unwrap().notes;
            assert!(notes.is_empty() || test.title.key != "fish-test-generated", "seed {seed}: {notes:?}");
        }
    }
}

#[test]
fn results_survive_the_trip_from_a_worker() {
    let test = tests(1).pop().unwrap();
    let sent = (read_text(&test.game.to_string()).unwrap(), test.game.diagnose("Cards: 1"), test);
    assert_eq!(sent, postcard::from_bytes(&postcard::to_stdvec(&sent).unwrap()).unwrap());
}
