use kocka_lib::casino::{
    CasinoGame, Clue, Deal, Ending, Letter, Level, ProtocolStep, Record, Referee, Verdict, pass_mark,
};
use kocka_lib::math::{UBig, pascal_row};
use kocka_lib::problems::coins::blind_guess;

/// Plays a level with a robot that picks door 1 and guesses by `strategy`.
fn verdict(level: Level, seed: u64, strategy: fn(CasinoGame, &Record) -> u32) -> Verdict {
    let mut verdicts = level.deals(seed).into_iter().map(|deal| game_verdict(deal, strategy));
    verdicts.find(|&verdict| verdict != Verdict::Passed).unwrap_or(Verdict::Passed)
}

fn game_verdict(deal: Deal, strategy: fn(CasinoGame, &Record) -> u32) -> Verdict {
    let mut referee = Referee::new(deal);
    while referee.is_waiting() {
        let reply =
            if referee.record().step() == ProtocolStep::Pick { 1 } else { strategy(deal.game, referee.record()) };
        referee.feed(format!("{reply}\n").as_bytes());
    }
    referee.finish(Ending::Finished).verdict
}

fn levels_of(letter: Letter) -> impl Iterator<Item = Level> {
    Level::ALL.into_iter().filter(move |level| level.letter == letter)
}

fn best(_: CasinoGame, record: &Record) -> u32 {
    record.best_move().unwrap()
}

#[test]
fn the_best_robot_earns_nine_points() {
    for seed in 0..10 {
        assert_eq!(Level::ALL.map(|level| verdict(level, seed, best)), [Verdict::Passed; 9], "seed {seed}");
    }
}

#[test]
fn a_robot_that_stays_fails_all_of_b() {
    let stay = |_, record: &Record| match record.clue(record.played()) {
        Clue::Doors { pick, .. } => pick,
        other => panic!("{other:?}"),
    };
    for (level, seed) in levels_of(Letter::B).flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        assert!(matches!(verdict(level, seed, stay), Verdict::TooFewHits | Verdict::WeakGuesses), "{level} {seed}");
    }
}

#[test]
fn a_robot_that_ignores_the_hint_loses_three_games_in_each_level_of_c() {
    let blind = |game, _: &Record| match game {
        CasinoGame::Coins(coins) => blind_guess(&coins.pairs()).0,
        other => panic!("{other:?}"),
    };
    for (level, seed) in levels_of(Letter::C).flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        let lost = level.deals(seed).into_iter().filter(|&deal| game_verdict(deal, blind) != Verdict::Passed);
        assert!(lost.count() >= 3, "{level} {seed}");
    }
}

#[test]
fn a_guess_one_off_the_best_sum_passes_only_the_lenient_level() {
    let one_off = |game, record: &Record| best(game, record) - 1;
    let verdicts: Vec<_> = levels_of(Letter::A).map(|level| verdict(level, 1, one_off)).collect();
    assert_eq!(verdicts, [Verdict::WeakGuesses, Verdict::Passed, Verdict::WeakGuesses]);
    assert_eq!(verdict(Level::ALL[0], 1, |_, _| 13), Verdict::WeakGuesses);
    assert_eq!(verdict(Level::ALL[0], 1, |_, _| 7), Verdict::TooFewHits);
}

#[test]
fn every_seed_keeps_the_levels_rules() {
    let sizes = [(6, 6), (6, 10), (6, 10), (3, 3), (3, 8), (3, 10), (1, 1), (5, 5), (1, 10)];
    for seed in 0..500 {
        for (level, size) in Level::ALL.into_iter().zip(sizes) {
            let (name, deals) = (level.to_string(), level.deals(seed));
            let games = deals.map(|deal| deal.game.values());
            let ns = games.iter().map(|values| values[0]);
            assert_eq!((ns.clone().min().unwrap(), ns.max().unwrap()), size, "{name} {seed}");
            for deal in deals {
                assert_eq!(CasinoGame::new(level.letter, &deal.game.values()), Ok(deal.game));
                assert_eq!((deal.rounds, deal.lenient), (2000, name == "A2" || name == "C2"));
            }
            match name.as_str() {
                "B1" | "B2" => assert!(games.iter().all(|values| values[1] == 1)),
                "B3" => assert!(games.iter().any(|values| values[1] == 1) && games.contains(&vec![10, 8])),
                _ => assert!(games.iter().flatten().all(|value| (1..=10).contains(value))),
            }
            if level.letter == Letter::C {
                let most = if name == "C2" { 0.7 } else { 0.9 };
                assert!(deals.iter().filter(|deal| blind_share(deal.game) <= most + 1e-12).count() >= 3);
            }
        }
    }
    assert_ne!(Level::ALL[8].deals(1), Level::ALL[8].deals(2));
}

fn blind_share(game: CasinoGame) -> f64 {
    let CasinoGame::Coins(coins) = game else { panic!("{game:?}") };
    let pairs = coins.pairs();
    blind_guess(&pairs).1.to_f64() / kocka_lib::math::Strategy::best(&pairs).chance().to_f64()
}

/// The pass mark by its definition, in integers.
fn exact_mark(rounds: u32, count: u32, total: u32) -> u32 {
    let all = UBig::from(total).pow(rounds as usize);
    let mut missed = UBig::ZERO;
    let too_often = pascal_row(rounds).enumerate().position(|(hits, ways)| {
        missed += ways * UBig::from(count).pow(hits) * UBig::from(total - count).pow(rounds as usize - hits);
        &missed * 1_000_000u32 > all
    });
    too_often.unwrap() as u32
}

#[test]
fn pass_marks_match_exact_arithmetic() {
    for (count, total) in [(146, 1296), (67, 1000), (2, 3), (7, 48), (9, 10), (91, 128), (4, 5), (1023, 1024), (1, 1)] {
        for rounds in [0, 1, 5, 100, 2000] {
            let mark = pass_mark(rounds, f64::from(count) / f64::from(total));
            assert_eq!(mark, exact_mark(rounds, count, total), "{rounds} rounds at {count}/{total}");
        }
    }
    // 4.753 standard deviations of 500 below the mean.
    assert_eq!(pass_mark(1_000_000, 0.5), 497_623);
}
