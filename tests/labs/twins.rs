//! Each exact solver against a naive twin that lists every case.

use crate::{exact_json, figure, fraction};
use kocka_lib::math::{Fraction, Strategy, UBig};
use kocka_lib::problems::coins::{Coins, blind_guess};
use kocka_lib::problems::dice::Dice;
use serde_json::json;

/// Every sequence of `length` numbers below `bound`.
pub fn sequences(bound: u32, length: u32) -> impl Iterator<Item = Vec<u32>> {
    (0..bound.pow(length)).map(move |code| (0..length).map(|place| code / bound.pow(place) % bound).collect())
}

#[test]
fn dice_match_a_list_of_all_throws() {
    for (sides, dice) in (1..=10).flat_map(|sides| (1..=5).map(move |dice| (sides, dice))) {
        let mut counts = vec![0u32; (sides * dice + 3) as usize];
        for throw in sequences(sides, dice) {
            counts[(throw.iter().sum::<u32>() + dice) as usize] += 1;
        }
        let table = Dice { sides, dice }.sums();
        for (sum, &count) in (0u32..).zip(&counts) {
            assert_eq!(*table.count(sum), UBig::from(count), "{dice} dice of {sides}, sum {sum}");
        }
        let best: Vec<u32> = (0..).zip(&counts).filter(|(_, c)| Some(*c) == counts.iter().max()).map(|b| b.0).collect();
        assert_eq!(table.likeliest::<u32>(), best);
        assert_eq!(table.counts().sum::<UBig>(), *table.total());
        assert!(table.count(i64::MIN).is_zero() && table.count(i64::MAX).is_zero());
    }
}

#[test]
fn many_dice_match_adding_one_die_at_a_time() {
    for (sides, dice) in [(2, 1000), (6, 200), (37, 41), (1000, 3)] {
        let mut counts = vec![UBig::ONE];
        for _ in 0..dice {
            let with_one_more =
                |sum: usize| counts[sum.saturating_sub(sides - 1)..counts.len().min(sum + 1)].iter().sum();
            counts = (0..counts.len() + sides - 1).map(with_one_more).collect();
        }
        let table = Dice { sides: sides as u32, dice }.sums();
        assert!((i64::from(dice)..).zip(&counts).all(|(sum, count)| table.count(sum) == count), "{dice} of {sides}");
    }
}

#[test]
fn the_largest_dice_tables_hold_every_throw_once() {
    for (sides, dice) in [(1000, 100), (100, 1000)] {
        let table = Dice { sides, dice }.sums();
        assert_eq!(table.counts().sum::<UBig>(), *table.total());
    }
}

/// The chances of staying, switching and any closed door, over every prize and every set that the host may open.
fn doors_by_listing(doors: u32, opened: u32, host_knows: bool) -> [Fraction; 3] {
    let (mut wins, mut counted) = ([Fraction::ZERO; 3], Fraction::ZERO);
    for prize in 0..doors {
        // The pick is door 0, and a set of doors is a mask.
        let spared = 1 | u32::from(host_knows) << prize;
        let sets: Vec<u32> = (0..1u32 << doors).filter(|set| set.count_ones() == opened && set & spared == 0).collect();
        let weight = fraction(1, u64::from(doors) * sets.len() as u64);
        for set in sets.iter().filter(|&set| set >> prize & 1 == 0) {
            let closed: Vec<u32> = (0..doors).filter(|door| set >> door & 1 == 0).collect();
            counted = &counted + &weight;
            for (wins, guesses) in wins.iter_mut().zip([&closed[..1], &closed[1..], &closed]) {
                *wins = &*wins + &(&weight * &fraction(guesses.contains(&prize).into(), guesses.len() as u64));
            }
        }
    }
    wins.map(|wins| &wins / &counted)
}

#[test]
fn doors_match_a_list_of_all_rounds() {
    for (doors, opened) in (3..=10).flat_map(|doors| (1..=doors - 2).map(move |opened| (doors, opened))) {
        for host in ["knows", "random"] {
            let lab = format!("doors?n={doors}&k={opened}&host={host}");
            let listed = doors_by_listing(doors, opened, host == "knows");
            assert_eq!(["stay", "switch", "any"].map(|key| figure(&lab, key).exact.unwrap()), listed, "{lab}");
            assert_eq!(figure(&lab, "chance").exact, listed.into_iter().max(), "{lab}");
        }
    }
}

#[test]
fn coins_match_a_list_of_all_throws_for_every_contest_game() {
    let (mut games, mut useless_hints) = (0, 0);
    for sides in sequences(10, 3) {
        let [n, c1, c2] = [0, 1, 2].map(|index| sides[index] + 1);
        let sums: Vec<u32> =
            sequences(2, n).map(|throw| throw.iter().map(|&side| [c1, c2][side as usize]).sum()).collect();
        for (m1, m2) in sequences(10, 2).map(|moduli| (moduli[0] + 1, moduli[1] + 1)) {
            let mut rows = vec![vec![0u32; m2 as usize]; m1 as usize];
            for sum in &sums {
                rows[(sum % m1) as usize][(sum % m2) as usize] += 1;
            }
            let coins = Coins { n, c1, c2, m1, m2 };
            let table = coins.pairs();
            assert!(table.counts().cloned().eq(rows.concat().into_iter().map(UBig::from)), "{coins:?}");

            let peaks: Vec<u32> = rows.iter().map(|row| *row.iter().max().unwrap()).collect();
            let best =
                rows.iter().zip(&peaks).map(|(row, &peak)| (0..m2).find(|&j| peak > 0 && row[j as usize] == peak));
            let strategy = Strategy::best(&table);
            assert!(strategy.replies.iter().map(|reply| reply.guess).eq(best), "{coins:?}");
            let hits: u32 = peaks.iter().sum();
            let blind_hits = (0..m2 as usize).map(|j| rows.iter().map(|row| row[j]).sum::<u32>()).max().unwrap();
            assert_eq!(strategy.chance(), Fraction::new(hits, 1u32 << n), "{coins:?}");
            assert_eq!(blind_guess(&table).1, Fraction::new(blind_hits, 1u32 << n), "{coins:?}");
            games += 1;
            useless_hints += u32::from(hits == blind_hits);
        }
    }
    assert_eq!(games, 100_000);
    assert_eq!((useless_hints + 500) / 1000, 45, "a constant guess is best in 45% of the games");
}

#[test]
fn the_largest_coins_match_throwing_one_coin_at_a_time() {
    let coins = Coins { n: 10_000, c1: 1_000_000, c2: 999_999, m1: 7, m2: 3 };
    let mut by_remainder = vec![UBig::ZERO; 21];
    by_remainder[0] = UBig::ONE;
    for _ in 0..coins.n {
        let before = |sum: u32, side: u32| &by_remainder[((sum + 21 - side % 21) % 21) as usize];
        by_remainder = (0..21).map(|sum| before(sum, coins.c1) + before(sum, coins.c2)).collect();
    }
    let table = coins.pairs();
    assert!((0u32..21).all(|sum| *table.count((sum % 7, sum % 3)) == by_remainder[sum as usize]));
}

#[test]
fn the_first_ask_matches_a_list_of_all_hands() {
    let mut counts = [[0u32; 4]; 3];
    // A hand is a mask of 10 bits in 30, and the wanted cards are the lowest bits.
    let mut hand: u32 = (1 << 10) - 1;
    while hand < 1 << 30 {
        for (counts, wanted) in counts.iter_mut().zip([0b111, 0b11, 0b1]) {
            counts[(hand & wanted).count_ones() as usize] += 1;
        }
        let carried = hand + (1 << hand.trailing_zeros());
        hand = carried | (hand ^ carried) >> (hand.trailing_zeros() + 2);
    }
    for (held, counts) in (1..).zip(counts) {
        let (counts, total) = (&counts[..5 - held], counts.iter().sum::<u32>());
        let answer = exact_json(&format!("go-fish?held={held}"));
        let share = |hands: u32| Fraction::new(hands, total).to_string();
        assert_eq!(answer["counts"], json!(counts.iter().map(u32::to_string).collect::<Vec<_>>()));
        assert_eq!(answer["total"], total.to_string());
        assert_eq!(answer["chance"], share(total - counts[0]));
        assert_eq!(answer["poker"], share(counts[4 - held]));
        assert_eq!(answer["mean"], share((0..).zip(counts).map(|(cards, hands)| cards * hands).sum()));
    }
}
