//! Random Markov chains, which CPython cannot enumerate, against plain linear algebra and plain unrolling.

use super::{exact, is_thorough, ratio};
use dashu_ratio::RBig;
use kocka_lib::random::{Random, Stream};
use std::collections::BTreeMap;

const FACES: usize = 3;

/// For each place and face, the next place and what is earned. The last two places end the game: lost, and won.
struct Board(Vec<[(usize, u32); FACES]>);

impl Board {
    fn random(seed: u64) -> Self {
        let mut stream = Stream::new(seed);
        let places = stream.between(1, 7);
        // Some boards have places that nothing leaves.
        let reach = |stream: &mut Stream| if stream.below(3) == 0 { places } else { places + 2 };
        let row = |_| {
            let reach = reach(&mut stream);
            [(); FACES].map(|()| (stream.below(reach) as usize, stream.between(1, 3)))
        };
        Self((0..places).map(row).collect())
    }

    fn programs(&self) -> [String; 2] {
        let (start, end) = (format!("from random import *\nBOARD = {:?}\n", self.0), self.0.len());
        let result = format!("{{'won': place > {end}, 'earned': earned, 'if won': earned if place > {end} else None}}");
        [
            format!(
                "{start}def trial():\n place = earned = 0\n while place < {end}:\n  place, gain = choice(BOARD[place])\n  earned += gain\n return {result}"
            ),
            format!(
                "{start}def trial(place=0, earned=0):\n if place >= {end}:\n  return {result}\n to, gain = BOARD[place][randrange(3)]\n return trial(to, earned + gain)"
            ),
        ]
    }

    /// The x with x = Px + b, where b is the mean of `gain` over the faces, and x is 0 wherever the game cannot end.
    fn solve(&self, gain: impl Fn(usize, u32) -> RBig) -> Vec<RBig> {
        let size = self.0.len();
        let mut can_end = vec![false; size];
        for place in (0..size).cycle().take(size * size) {
            can_end[place] |= self.0[place].iter().any(|&(to, _)| to >= size || can_end[to]);
        }
        let mut rows = vec![vec![RBig::ZERO; size + 1]; size];
        for (place, row) in rows.iter_mut().enumerate() {
            row[place] = FACES.into();
            for &(to, earned) in self.0[place].iter().filter(|_| can_end[place]) {
                row[size] += gain(to, earned);
                row[to.min(size)] -= RBig::from(u8::from(to < size));
            }
        }
        for pivot in 0..size {
            let unit: Vec<RBig> = rows[pivot].iter().map(|entry| entry / &rows[pivot][pivot]).collect();
            for row in &mut rows {
                *row = row.iter().zip(&unit).map(|(entry, part)| entry - part * &row[pivot]).collect();
            }
            rows[pivot] = unit;
        }
        rows.into_iter().map(|row| row[size].clone()).collect()
    }

    /// The chance of ending with each total up to `most`.
    fn totals(&self, most: u32) -> BTreeMap<u32, RBig> {
        let (mut open, mut ended) = (BTreeMap::from([((0, 0), RBig::ONE)]), BTreeMap::new());
        while let Some(((total, place), chance)) = open.pop_first() {
            for &(to, earned) in self.0[place].iter().filter(|(_, earned)| total + earned <= most) {
                let sum = if to < self.0.len() {
                    open.entry((total + earned, to)).or_default()
                } else {
                    ended.entry(total + earned).or_default()
                };
                *sum += &chance / RBig::from(FACES);
            }
        }
        ended
    }
}

#[test]
fn a_counter_may_be_compared_or_put_into_words() {
    for seed in 0..if is_thorough() { 1000 } else { 100 } {
        let (board, mark) = (Board::random(seed), seed as u32 % 12);
        let ends = &board.solve(|to, _| u8::from(to >= board.0.len()).into())[0];
        let few = board.totals(mark).into_values().fold(RBig::ZERO, |sum, chance| sum + chance);
        let questions =
            format!("{{'few': earned <= {mark}, 'many': earned > {mark}, 'told': f'{{earned}} points', 'won'");
        for source in board.programs().iter().filter(|_| !ends.is_zero()) {
            let questions = &exact(&source.replace("{'won'", &questions))["questions"];
            let chances = ["few", "many"].map(|name| ratio(&questions[name]["chance"]));
            assert_eq!(chances, [few.clone(), ends - &few], "{source}");
            let told = questions["told"]["outcomes"].as_array().unwrap().iter();
            let told: Vec<(u32, RBig)> = told
                .map(|own| {
                    let points = own["value"].as_str().unwrap().strip_suffix(" points").unwrap();
                    (points.parse().unwrap(), ratio(&own["chance"]))
                })
                .collect();
            assert_eq!(told, Vec::from_iter(board.totals(told.last().unwrap().0)), "{source}");
            assert_eq!(&told.iter().fold(ratio(&questions["told"]["rest"]), |sum, own| sum + &own.1), ends);
        }
    }
}

#[test]
fn chances_means_and_the_smallest_outcomes_are_those_of_the_chain() {
    let (mut endless_boards, boards) = (0, if is_thorough() { 3000 } else { 300 });
    for board in (0..boards).map(Board::random) {
        let size = board.0.len();
        let (wins, ends) =
            (board.solve(|to, _| u8::from(to > size).into()), board.solve(|to, _| u8::from(to >= size).into()));
        let win_from = |to: usize| wins.get(to).cloned().unwrap_or(u8::from(to > size).into());
        let (mean, won_mean) =
            (board.solve(|_, earned| earned.into()), board.solve(|to, earned| win_from(to) * RBig::from(earned)));
        endless_boards += u64::from(!ends[0].is_one());
        for source in board.programs() {
            let exact = exact(&source);
            let questions = &exact["questions"];
            assert_eq!(ratio(&exact["endless"]), RBig::ONE - &ends[0], "{source}");
            if ends[0].is_zero() {
                continue;
            }
            assert_eq!(ratio(&questions["won"]["chance"]), wins[0], "{source}");
            let listed = questions["earned"]["outcomes"].as_array().unwrap().iter();
            let listed: BTreeMap<u32, _> =
                listed.map(|own| (own["value"].as_str().unwrap().parse().unwrap(), ratio(&own["chance"]))).collect();
            assert_eq!(listed, board.totals(*listed.keys().last().unwrap()), "{source}");
            assert_eq!(
                listed.into_values().fold(ratio(&questions["earned"]["rest"]), |sum, chance| sum + chance),
                ends[0]
            );
            if !ends[0].is_one() {
                assert!(questions["earned"]["mean"].is_null(), "{source}");
                continue;
            }
            assert_eq!(ratio(&questions["earned"]["mean"]), mean[0], "{source}");
            assert!(wins[0].is_zero() || ratio(&questions["if won"]["mean"]) == &won_mean[0] / &wins[0], "{source}");
        }
    }
    assert!((boards / 20..boards / 2).contains(&endless_boards), "{endless_boards}");
}
