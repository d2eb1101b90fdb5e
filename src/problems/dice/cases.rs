//! The combinations of faces that make one sum.

use super::Dice;
use crate::math::arrangements;
use crate::model::prelude::*;

const MOST_DRAWN_SINGLY: usize = 8;

/// Each combination once, with its faces in rising order, in dictionary order.
pub fn combinations(dice: Dice, sum: u32) -> impl Iterator<Item = Case> {
    let mut first = vec![0; dice.dice as usize];
    fill_lowest(&mut first, 1, sum, dice.sides);
    std::iter::successors(Some(first), move |faces| following(faces, dice.sides)).map(|faces| case(&faces))
}

/// Makes the earliest rising faces from `least` on that add up to `sum`.
fn fill_lowest(faces: &mut [u32], mut least: u32, mut sum: u32, sides: u32) {
    for (face, after) in (0..faces.len()).zip((0..faces.len() as u32).rev()) {
        least = least.max(sum.saturating_sub(after * sides));
        faces[face] = least;
        sum -= least;
    }
}

/// Raises the last face that can rise while those after it stay at least as high.
fn following(faces: &[u32], sides: u32) -> Option<Vec<u32>> {
    let mut tail_sum = 0;
    let start = (0..faces.len()).rev().find(|&start| {
        tail_sum += faces[start];
        (faces[start] + 1) * (faces.len() - start) as u32 <= tail_sum
    })?;
    let mut next = faces.to_vec();
    fill_lowest(&mut next[start..], faces[start] + 1, tail_sum, sides);
    Some(next)
}

fn case(faces: &[u32]) -> Case {
    let groups = || faces.chunk_by(|a, b| a == b).map(|equals| (equals[0], equals.len() as u32));
    let weight = arrangements(groups().map(|(_, size)| size));
    let (pieces, listed): (Vec<Piece>, _) = if faces.len() <= MOST_DRAWN_SINGLY {
        (faces.iter().copied().map(Piece::Die).collect(), Value::list(faces.iter().copied()))
    } else {
        let pieces = groups().flat_map(|(face, size)| [Piece::Die(face), Piece::Times(size)]).collect();
        (pieces, Value::list(groups().map(|(face, size)| format!("{face} (×{size})"))))
    };
    Case { scene: Scene::new(pieces, msg!("dice-case", faces = listed)), weight }
}
