//! States opened one by one, and work done in slices.

use super::{files, request};
use dashu_ratio::RBig;
use kocka_lib::experiment::{Branch, BranchEnd, Experiment, Reductions, SlicedJob, Tree};

fn tree_of(source: &str) -> Tree {
    let mut solver = Experiment::load(&request(source)).unwrap().solver(Reductions::ALL).unwrap();
    solver.finish().unwrap();
    solver.into_tree()
}

fn drawn(branches: &[Branch]) -> Vec<String> {
    let draws = |branch: &Branch| {
        branch.draws.iter().map(|draw| format!("{}@{} ", draw.value, draw.place.line)).collect::<String>()
    };
    branches.iter().map(|branch| format!("{}{} {:?}", draws(branch), branch.chance, branch.leads_to)).collect()
}

#[test]
fn a_branch_has_its_line_its_value_and_its_chance_and_a_cycle_loops_back() {
    let mut tree = tree_of("from random import *\nn = 1\nwhile random() < 1/3:\n    n += 1\nprint(n)");
    let first = tree.branches(Tree::START, 10).unwrap().unwrap();
    assert_eq!(drawn(&first), ["< 1/3@3 1/3 State(1)", "> 1/3@3 2/3 End"]);
    let again = tree.branches(1, 10).unwrap().unwrap();
    assert_eq!(drawn(&again), drawn(&first));
    assert_eq!((&first[0].adds, &again[0].adds), (&vec![2], &vec![1]));
    assert_eq!((first[1].results[0].outcome.to_string(), again[1].results[0].has_counters), ("1".into(), true));
}

#[test]
fn equal_states_join_and_equal_cards_are_one_branch() {
    let mut tree =
        tree_of("from random import *\ndef trial():\n    a, b = sample('xxy', 2)\n    return a == b or None");
    assert_eq!(drawn(&tree.branches(Tree::START, 10).unwrap().unwrap()), ["'x'@3 2/3 State(1)", "'y'@3 1/3 State(2)"]);
    assert_eq!(drawn(&tree.branches(1, 10).unwrap().unwrap()), ["'x'@3 1/2 End", "'y'@3 1/2 Uncounted"]);
    let mut tree = tree_of("from random import *\nprint(randint(1, 4) % 2 * randint(0, 1))");
    assert_eq!(
        drawn(&tree.branches(Tree::START, 3).unwrap().unwrap()),
        ["1@2 1/4 State(1)", "2@2 1/4 State(2)", "3@2 1/4 State(1)"]
    );
}

#[test]
fn an_unsolved_tree_begins_again_if_it_has_merged_too_much() {
    let source = "from random import *\nprint(randint(1, 3) < randint(1, 3))";
    let mut tree = Experiment::load(&request(source)).unwrap().solver(Reductions::ALL).unwrap().into_tree();
    assert_eq!(tree.branches(Tree::START, 10).unwrap().unwrap().len(), 1);
    assert_eq!(tree.branches(1, 10).unwrap(), None);
    assert_eq!(tree.branches(Tree::START, 10).unwrap().unwrap().len(), 3);
}

#[test]
fn the_branches_of_every_games_states_add_up_to_one() {
    for (name, source) in files("games") {
        let (mut tree, mut last) = (tree_of(&source), Tree::START);
        for state in 0..100 {
            let branches = tree.branches(state, usize::MAX).unwrap().unwrap();
            let total = branches.iter().fold(RBig::ZERO, |total, branch| total + &branch.chance);
            assert_eq!(total, u8::from(state <= last).into(), "{name}");
            for branch in branches {
                assert!(!branch.draws.is_empty(), "{name}");
                last = if let BranchEnd::State(next) = branch.leads_to { last.max(next) } else { last };
            }
        }
    }
}

#[test]
fn the_fractions_and_the_bounds_come_in_slices_too() {
    let dice = "print(sum(randint(1, 6) for _ in range(1000)))";
    let walk = "p = [0, 0, 0]\nwhile max(map(abs, p)) < 8:\n    p[randrange(3)] += choice([-1, 1])\nprint(p[0])";
    for body in [dice, walk] {
        let mut job = SlicedJob::new(&request(&format!("from random import *\n{body}")), true, None).unwrap();
        let shares: Vec<f64> = (0..50).map(|_| (!job.advance().unwrap()).then(|| job.progress()).unwrap()).collect();
        assert!(shares[5..].is_sorted_by(|a, b| a < b) && shares[49] < 0.5, "{shares:?}");
    }
}

#[test]
fn long_work_comes_in_slices_whose_progress_rises() {
    let source = "from random import *\ndice = [randint(1, 6) for _ in range(40)]\nprint(dice[0] < dice[1])";
    let mut job = SlicedJob::new(&request(source), true, None).unwrap();
    let shares: Vec<f64> = (0..5).map(|_| (!job.advance().unwrap()).then(|| job.progress()).unwrap()).collect();
    assert!(shares.is_sorted_by(|a, b| a < b) && shares[4] < 0.5, "{shares:?}");
}
