//! The games that are written out rather than generated.

use super::{Ask, DEALT, FishGame};

fn game([first, second, third, deck]: [[u8; DEALT]; 4], moves: &[(u8, u8)]) -> FishGame {
    let moves = moves.iter().map(|&(player, rank)| Ask { player, rank }).collect();
    FishGame { hands: [first, second, third], deck, moves }
}

/// The statement's three samples.
pub fn samples() -> [FishGame; 3] {
    [
        game([[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]; 4], &[(2, 5), (3, 7), (2, 2)]),
        game(
            [
                [1, 4, 4, 5, 5, 5, 6, 8, 9, 10],
                [2, 2, 2, 3, 4, 4, 5, 6, 6, 10],
                [1, 2, 3, 3, 7, 7, 8, 9, 9, 10],
                [3, 1, 7, 8, 7, 9, 8, 10, 1, 6],
            ],
            &[(2, 4), (3, 6), (1, 5), (2, 5), (2, 2)],
        ),
        game(
            [
                [4, 4, 2, 2, 3, 8, 9, 9, 10, 10],
                [1, 1, 3, 3, 5, 5, 5, 6, 6, 6],
                [7, 7, 8, 9, 8, 10, 1, 1, 4, 7],
                [7, 6, 8, 9, 2, 2, 4, 5, 10, 3],
            ],
            &[(3, 7), (2, 7), (2, 6), (3, 6), (3, 2), (2, 1), (1, 2), (2, 10)],
        ),
    ]
}

/// Player 2 is dealt four sevens.
pub(super) fn dealt_poker() -> FishGame {
    game(
        [
            [1, 1, 2, 3, 4, 5, 6, 8, 9, 10],
            [7, 7, 7, 7, 1, 2, 3, 4, 5, 6],
            [2, 3, 4, 5, 6, 8, 8, 9, 9, 10],
            [10, 1, 2, 3, 4, 5, 6, 8, 9, 10],
        ],
        &[(2, 1)],
    )
}

/// Player 1 has no seven, and asks player 2 for his three.
pub(super) fn unheld_ask() -> FishGame {
    game(
        [
            [1, 1, 2, 3, 4, 5, 6, 8, 9, 10],
            [7, 7, 7, 8, 1, 2, 3, 4, 5, 6],
            [2, 3, 4, 5, 6, 7, 8, 9, 9, 10],
            [10, 1, 2, 3, 4, 5, 6, 8, 9, 10],
        ],
        &[(2, 7)],
    )
}
