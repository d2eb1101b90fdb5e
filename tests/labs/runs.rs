//! A run of N trials is the seed's first N, however it is cut up.

use crate::{DEFAULTS, LIMITS, integer_of, setup, small_labs};
use kocka_lib::present::picture::{Piece, Scene};
use kocka_lib::random::Stream;
use kocka_lib::simulate::{BLOCK_TRIALS, MOST_TRIALS, Progress, Tally, draws_of, run, step_size};
use proptest::prelude::*;
use proptest::sample::select;

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn any_split_gives_the_same_tally(
        lab in select(small_labs().collect::<Vec<_>>()),
        seed: u64,
        first in select(vec![0, (1 << 32) - 10_000, MOST_TRIALS - 30_000]),
        mut cuts in prop::collection::vec(prop_oneof![0..30_000u64, (0..100u64).prop_map(|cut| cut * 256)], 2..8),
    ) {
        let game = setup(lab).game();
        cuts.sort();
        let mut tally = Tally::default();
        for stretch in cuts.windows(2) {
            tally.add(&run(&*game, seed, first + stretch[0]..first + stretch[1]));
        }
        prop_assert_eq!(tally, run(&*game, seed, first + cuts[0]..first + cuts[cuts.len() - 1]));
    }

    #[test]
    fn progress_counts_the_finished_prefix_in_any_order(
        lab in select(DEFAULTS),
        seed: u64,
        targets in prop::array::uniform3(1..150_000u64),
        most in 1..30_000u64,
    ) {
        let (game, gauge) = (setup(lab).game(), setup(lab).solve().figures().remove(0).gauge);
        let (mut progress, mut order) = (Progress::default(), Stream::new(seed));
        for (target, is_stopped) in targets.into_iter().zip([false, true, false]) {
            progress.extend_to(progress.tally.trials + target);
            let mut stretches: Vec<_> = std::iter::from_fn(|| progress.next_stretch(most)).collect();
            order.shuffle(&mut stretches);
            stretches.truncate(stretches.len() - usize::from(is_stopped));
            for stretch in stretches {
                progress.take(stretch.start, run(&*game, seed, stretch), &[&gauge]);
            }
            prop_assert_eq!(progress.is_running(), is_stopped);
            progress.stop();
            prop_assert_eq!(&progress.tally, &run(&*game, seed, 0..progress.target()));
        }
        prop_assert!(progress.history.is_sorted_by(|earlier, later| earlier.0 < later.0));
        for (trials, estimates) in &progress.history {
            prop_assert_eq!(estimates[0], gauge.read(&run(&*game, seed, 0..*trials)).map(|estimate| estimate.value));
        }
    }
}

#[test]
fn the_longest_run_has_a_short_history_and_steps_in_whole_blocks() {
    let mut progress = Progress::default();
    progress.extend_to(MOST_TRIALS);
    while let Some(stretch) = progress.next_stretch(MOST_TRIALS) {
        progress.take(stretch.start, Tally { trials: stretch.end - stretch.start, bins: Vec::new() }, &[]);
    }
    assert!(progress.tally.trials == MOST_TRIALS && (100..200).contains(&progress.history.len()));
    for lab in DEFAULTS.iter().chain(LIMITS) {
        let step = step_size(&*setup(lab).game());
        assert!(step > 0 && step.is_multiple_of(BLOCK_TRIALS));
    }
}

#[test]
fn other_seeds_and_other_blocks_give_other_trials() {
    let game = setup("dice?dice=40").game();
    let trials = [0, 1, 2, 1 << 32].into_iter().flat_map(|seed| [0, 1, 2, 1 << 20].map(|block| (seed, block)));
    let draws: std::collections::BTreeSet<_> =
        trials.map(|(seed, block)| draws_of(&*game, seed, block * BLOCK_TRIALS)).collect();
    assert_eq!(draws.len(), 16);
}

/// Whether a scene's caption tells of the trial that went into this bin.
fn shows(scene: &Scene, bin: usize, lab: &str) -> bool {
    let told = |name| integer_of(&scene.caption, name);
    let given = |name| integer_of(&setup(lab).rules(), name);
    match &*scene.caption.key {
        "dice-scene" => bin == told("sum") - given("dice"),
        "doors-scene-stay" => bin / 2 == 0,
        "doors-scene-switch" => bin / 2 == 1,
        "doors-scene-neither" => bin / 2 == 2,
        "doors-scene-revealed" => bin == 6,
        "coins-scene" => bin == told("hint") * given("m2") + told("answer"),
        "skulls-scene" => bin == told("b") - told("a"),
        "skulls-scene-tie" => bin == 0,
        "first-ask-scene" => bin == told("cards"),
        other => panic!("{other} is no scene"),
    }
}

#[test]
fn the_trial_that_is_shown_is_the_one_that_was_counted() {
    let edges = [0, 1, 255, 256, 257, BLOCK_TRIALS - 1, BLOCK_TRIALS, 10_000, MOST_TRIALS - 1];
    for (lab, more) in small_labs().map(|lab| (lab, 300)).chain(LIMITS.iter().map(|&lab| (lab, 0))) {
        let (setup, game) = (setup(lab), setup(lab).game());
        for trial in edges.into_iter().chain(0..more) {
            let scene = setup.scene(&draws_of(&*game, 7, trial));
            let bin = run(&*game, 7, trial..trial + 1).bins.iter().position(|&count| count > 0).unwrap();
            assert!(shows(&scene, bin, lab), "trial {trial} of {lab} is in bin {bin}, not {:?}", scene.caption);
            assert!(scene.pieces.len() <= Scene::MOST_PIECES + 1);
        }
    }
}

#[test]
fn the_host_that_is_shown_keeps_the_rules_and_has_no_favourite_doors() {
    let lab = setup("doors?n=4&k=1");
    let mut rounds = std::collections::BTreeMap::new();
    for trial in 0..9600 {
        let pieces = lab.scene(&draws_of(&*lab.game(), 7, trial)).pieces;
        let doors: Vec<_> =
            pieces.iter().map(|piece| if let Piece::Door(door) = piece { door } else { panic!() }).collect();
        let [opened] = doors.iter().filter(|door| door.is_open).collect::<Vec<_>>()[..] else { panic!("{doors:?}") };
        assert!(!opened.has_prize && !opened.is_picked && !opened.is_switched_to);
        assert_eq!(doors.iter().filter(|door| door.is_picked != door.is_switched_to).count(), 2);
        let (prize, pick) = (doors.iter().position(|d| d.has_prize), doors.iter().position(|d| d.is_picked));
        *rounds.entry((prize, pick, opened.number)).or_insert(0.0) += 1.0;
    }
    assert_eq!(rounds.len(), 4 * 3 + 12 * 2);
    for ((prize, pick, _), times) in rounds {
        let expected: f64 = if prize == pick { 200.0 } else { 300.0 };
        assert!((times - expected).abs() < 4.5 * expected.sqrt());
    }
}
