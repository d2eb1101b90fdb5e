//! A stage plays the game that the simulation plays: round N of a seed has the draws of its trial N.

use crate::{fraction, game};
use kocka_lib::math::Outcome;
use kocka_lib::model::Playable;
use kocka_lib::present::round::{CardSpread, Luck, Round, Tableau};
use kocka_lib::problems::go_fish::{RaceToFour, RuleQuiz};
use kocka_lib::random::Random;
use kocka_lib::simulate::{Trial, stream_of};
use kocka_lib::text::Lang;

const SEED: u64 = 9;
const ROUNDS: u32 = 200;

/// Gives the check a way to make moves in a round, and that round's trial.
fn each_round(lab: &str, mut check: impl FnMut(&dyn Fn(&[u32]) -> Round, Trial)) {
    let (game, stage) = (game(lab), game(lab).stage().unwrap());
    for number in 0..ROUNDS {
        let round = |moves: &[u32]| worded(stage.round(SEED, number, moves));
        check(&round, game.play(&mut stream_of(SEED, number.into())).unwrap());
    }
}

/// A missing message or value stops the test.
fn worded(round: Round) -> Round {
    for message in round.words.iter().chain(round.buttons.iter().map(|button| &button.1)) {
        Lang::ALL.iter().for_each(|lang| drop(lang.say(message)));
    }
    round
}

fn luck(round: &Round) -> Luck {
    round.result.unwrap().luck
}

fn cards(round: &Round) -> &CardSpread {
    let Tableau::Cards(spread) = &round.tableau else { panic!("{round:?} has no cards") };
    spread
}

#[test]
fn the_dice_show_the_trials_sum_and_only_that_guess_wins() {
    for lab in ["dice", "dice?n=1&dice=1", "dice?n=20&dice=3", "dice?n=2&dice=15"] {
        each_round(lab, |round, trial| {
            let Tableau::Dice(waiting) = round(&[]).tableau else { panic!() };
            assert!(waiting.faces.is_empty());
            let wins: Vec<u32> =
                round(&[]).moves.into_iter().filter(|&sum| luck(&round(&[sum])) == Luck::Won).collect();
            let Tableau::Dice(thrown) = round(&wins).tableau else { panic!() };
            assert_eq!(wins, [thrown.faces.iter().sum::<u32>()]);
            assert_eq!(Trial::from(wins[0]).outcome, trial.outcome);
        });
    }
}

#[test]
fn the_coins_give_the_trials_hint_and_stay_hidden_until_the_guess() {
    for lab in ["coins", "coins?n=1", "coins?n=25&c1=2&c2=7&m1=5&m2=6", "coins?m2=1"] {
        each_round(lab, |round, trial| {
            let Tableau::Coins(hidden) = round(&[]).tableau else { panic!() };
            assert!(hidden.sides.is_empty());
            let wins: Vec<u32> = round(&[]).moves.into_iter().filter(|&r| luck(&round(&[r])) == Luck::Won).collect();
            let Tableau::Coins(shown) = round(&wins).tableau else { panic!() };
            let sum: u32 = shown.sides.iter().map(|&side| shown.values[side as usize]).sum();
            assert_eq!(wins, [sum % shown.answers]);
            assert_eq!(Trial::from((hidden.hint, wins[0])).outcome, trial.outcome);
        });
    }
}

#[test]
fn the_prize_stays_where_it_is_and_a_knowing_host_never_shows_it() {
    for (n, k) in (3..=7).flat_map(|n| (1..=n - 2).map(move |k| (n, k))) {
        each_round(&format!("doors?n={n}&k={k}"), |round, _| {
            let mut prizes = Vec::new();
            for pick in 1..=n {
                let deciding = round(&[pick]);
                let Tableau::Doors(row) = &deciding.tableau else { panic!() };
                assert_eq!((row.prize, row.opened.len() as u32, deciding.moves.len() as u32), (None, k, n - k));
                assert!(deciding.allows(pick) && row.opened.iter().all(|&door| !deciding.allows(door)));
                prizes.extend(deciding.moves.iter().filter(|&&guess| luck(&round(&[pick, guess])) == Luck::Won));
            }
            assert_eq!(prizes, vec![prizes[0]; n as usize] as Vec<u32>);
        });
    }
}

#[test]
fn with_the_trials_own_pick_staying_wins_when_it_does_in_the_trial() {
    for lab in ["doors?n=3&k=1", "doors?n=5&k=2&host=random"] {
        let mut number = 0..;
        each_round(lab, |round, trial| {
            let doors = round(&[]).moves.len() as u32;
            let mut draws = stream_of(SEED, number.next().unwrap());
            let [_, pick] = [(); 2].map(|()| draws.between(1, doors));
            let ends_as =
                |winner: u32| [false, true].map(|any| Trial::from((winner, any)).outcome).contains(&trial.outcome);
            let staying = luck(&round(&[pick, pick]));
            assert_eq!((staying == Luck::Won, staying == Luck::Void), (ends_as(0), ends_as(3)));
        });
    }
}

#[test]
fn the_skulls_hold_the_trials_tails_and_every_tail_is_paid_to_someone() {
    for (players, prize) in [(1, 2), (3, 2), (9, 2), (30, 5)] {
        each_round(&format!("skulls?players={players}&prize={prize}"), |round, trial| {
            let gap = |choice: u32| -> Outcome {
                let Tableau::Skulls(row) = round(&[choice]).tableau else { panic!() };
                assert_eq!(row.tails.iter().sum::<u32>(), players);
                assert!(row.tails[choice as usize - 1] > 0);
                let Some(payout) = row.payout else { return Trial::from(0u32).outcome };
                let [a, b, c] = payout.order.map(|place| row.tails[place]);
                let unclaimed = if a == 0 { c } else { 0 };
                assert_eq!(&payout.winnings + &payout.profit, fraction((players - unclaimed).into(), 1));
                assert_eq!(luck(&round(&[choice])) == Luck::Won, payout.order[0] == choice as usize - 1);
                Trial::from(b - a).outcome
            };
            assert!([1, 2, 3].map(gap).contains(&trial.outcome));
        });
    }
}

#[test]
fn asking_player_2_brings_the_trials_cards() {
    for held in 1..=3 {
        each_round(&format!("go-fish?held={held}"), |round, trial| {
            let (before, after) = (round(&[]), round(&[round(&[]).buttons[0].0]));
            assert_eq!(cards(&before).hands[0].iter().filter(|&&rank| rank == Some(7)).count(), held);
            let given = (cards(&before).hands[1].len() - cards(&after).hands[1].len()) as u32;
            assert_eq!((Trial::from(given).outcome, luck(&after) == Luck::Won), (trial.outcome, given > 0));
        });
    }
}

#[test]
fn a_race_to_four_ends_keeps_its_forty_cards_and_hides_the_others_hands() {
    let mut lucks = Vec::new();
    for number in 0..ROUNDS {
        let mut moves = Vec::new();
        lucks.push(loop {
            let round = worded(RaceToFour.round(SEED, number, &moves));
            let CardSpread { hands, deck, pokers, arrival, .. } = cards(&round);
            assert_eq!(hands.concat().len() + deck.len() + 4 * pokers.concat().len(), 40);
            let handed = arrival.iter().filter(|cards| cards.to != 1 && cards.from.is_some());
            let seen = [&hands[1], &hands[2], deck].into_iter().flatten().flatten().count();
            assert_eq!(seen, handed.map(|cards| cards.places.len()).sum::<usize>());
            match round.result {
                Some(result) => break result.luck,
                None => moves.push(round.buttons.first().map_or_else(|| round.moves[0], |button| button.0)),
            }
            assert!(moves.len() < 200);
        });
    }
    assert!(lucks.contains(&Luck::Won) && lucks.contains(&Luck::Lost));
}

#[test]
fn any_three_moves_of_the_quiz_follow_three_different_rules() {
    let right = |number: u32| {
        let choices = worded(RuleQuiz.round(SEED, number, &[])).buttons.into_iter().map(|button| button.0);
        let wins = |said: &u32| luck(&worded(RuleQuiz.round(SEED, number, &[*said]))) == Luck::Won;
        let [only] = choices.filter(wins).collect::<Vec<_>>()[..] else { panic!("round {number}") };
        only
    };
    let rules: Vec<u32> = (0..30).map(right).collect();
    assert!(rules.windows(3).all(|three| three[0] != three[1] && three[1] != three[2] && three[0] != three[2]));
}
