//! A run of N trials is the seed's first N, however it is cut up.

use crate::{CONTEST_LABS, LIMITS, game, run, small_labs, solve};
use kocka_lib::present::picture::{Piece, Scene};
use kocka_lib::random::Stream;
use kocka_lib::simulate::{BLOCK_TRIALS, MOST_TRIALS, Progress, Tally, run_plainly};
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
        let game = game(&lab);
        cuts.sort();
        let mut tally = Tally::default();
        for stretch in cuts.windows(2) {
            tally.add(&run(&game, seed, first + stretch[0]..first + stretch[1]));
        }
        prop_assert_eq!(tally, run(&game, seed, first + cuts[0]..first + cuts[cuts.len() - 1]));
    }

    #[test]
    fn progress_counts_the_finished_prefix_in_any_order(
        lab in select(CONTEST_LABS),
        seed: u64,
        targets in prop::array::uniform3(1..150_000u64),
        most in 1..30_000u64,
    ) {
        let (game, gauge) = (game(lab), solve(lab).figures()[0].gauge.clone());
        let estimate = |tally: &Tally| vec![gauge.read(tally).map(|estimate| estimate.value)];
        let (mut progress, mut order) = (Progress::default(), Stream::new(seed));
        for (target, is_stopped) in targets.into_iter().zip([false, true, false]) {
            progress.extend_to(progress.tally.trials + target);
            let mut stretches: Vec<_> = std::iter::from_fn(|| progress.next_stretch(most)).collect();
            order.shuffle(&mut stretches);
            stretches.truncate(stretches.len() - usize::from(is_stopped));
            for stretch in stretches {
                progress.take(stretch.start, run(&game, seed, stretch), &estimate);
            }
            prop_assert_eq!(progress.is_running(), is_stopped);
            progress.stop();
            prop_assert_eq!(&progress.tally, &run(&game, seed, 0..progress.target()));
        }
        prop_assert!(progress.history.is_sorted_by(|earlier, later| earlier.0 < later.0));
        for (trials, estimates) in &progress.history {
            prop_assert_eq!(estimates[0], gauge.read(&run(&game, seed, 0..*trials)).map(|estimate| estimate.value));
        }
    }
}

#[test]
fn the_longest_run_has_a_short_history_and_steps_in_whole_blocks() {
    let mut progress = Progress::default();
    progress.extend_to(MOST_TRIALS);
    while let Some(stretch) = progress.next_stretch(MOST_TRIALS) {
        progress.take(stretch.start, Tally::numbered(stretch.end - stretch.start, Vec::new()), &|_| Vec::new());
    }
    assert!(progress.tally.trials == MOST_TRIALS && (100..200).contains(&progress.history.len()));
    for lab in CONTEST_LABS.iter().chain(LIMITS) {
        let step = game(lab).step_size();
        assert!(step > 0 && step.is_multiple_of(BLOCK_TRIALS));
    }
}

#[test]
fn other_seeds_and_other_blocks_give_other_trials() {
    for (game, bound) in [(game("dice?dice=40"), 6), (game("birthdays"), 365)] {
        let first_draws = |(seed, block)| {
            let mut draws = game.draws(seed, block * BLOCK_TRIALS);
            [(); 20].map(|()| draws.below(bound))
        };
        let trials = [0, 1, 2, 1 << 32].into_iter().flat_map(|seed| [0, 1, 2, 1 << 20].map(|block| (seed, block)));
        assert_eq!(trials.map(first_draws).collect::<std::collections::BTreeSet<_>>().len(), 16);
    }
}

/// So a kernel plays the very game that its readable trial describes, and "+1" shows the trial that it adds.
#[test]
fn the_readable_trial_makes_of_a_trials_draws_what_the_run_counted() {
    let edges = [0, 1, 255, 256, 257, BLOCK_TRIALS - 1, BLOCK_TRIALS, 10_000, MOST_TRIALS - 1];
    for (lab, more) in small_labs().map(|lab| (lab, 300)).chain(LIMITS.iter().map(|&lab| (lab.into(), 0))) {
        let (game, solution) = (game(&lab), solve(&lab));
        for trial in edges.into_iter().chain(0..more) {
            let mut replayed = run_plainly(&|_| game.play(&mut *game.draws(7, trial)), 0, 0..1).unwrap();
            replayed.list(solution.exact.outcomes());
            let counted = solution.aligned(&run(&game, 7, trial..trial + 1));
            assert!(replayed.bins == counted.bins, "trial {trial} of {lab}");
            assert!(game.watch(7, trial).unwrap().pieces.len() <= Scene::MOST_PIECES + 1);
        }
    }
}

#[test]
fn a_scenes_caption_tells_of_its_trials_outcome() {
    for (lab, trial) in
        CONTEST_LABS.iter().chain(&["doors?host=random"]).flat_map(|lab| (0..300).map(move |trial| (lab, trial)))
    {
        let game = game(lab);
        let (caption, outcome) =
            (game.watch(7, trial).unwrap().caption, game.play(&mut *game.draws(7, trial)).unwrap().outcome);
        let told = |name| crate::integer_of(&caption, name) as u32;
        let winner = || outcome.get::<(u32, bool)>().0;
        let agrees = match &*caption.key {
            "dice-scene" => told("sum") == outcome.get::<u32>(),
            "doors-scene-stay" => winner() == 0 && told("pick") == told("prize"),
            "doors-scene-switch" => winner() == 1 && told("switch") == told("prize"),
            "doors-scene-neither" => winner() == 2,
            "doors-scene-revealed" => winner() == 3,
            "coins-scene" => (told("hint"), told("answer")) == outcome.get::<(u32, u32)>(),
            "skulls-scene" => told("b") - told("a") == outcome.get::<u32>(),
            "skulls-scene-tie" => 0 == outcome.get::<u32>(),
            "first-ask-scene" => told("cards") == outcome.get::<u32>(),
            other => panic!("{other} is no scene"),
        };
        assert!(agrees, "trial {trial} of {lab} is {outcome:?}, not {caption:?}");
    }
}

#[test]
fn the_host_that_is_shown_keeps_the_rules_and_has_no_favourite_doors() {
    let lab = game("doors?n=4&k=1");
    let mut rounds = std::collections::BTreeMap::new();
    for trial in 0..9600 {
        let pieces = lab.watch(7, trial).unwrap().pieces;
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
