//! What a line in a terminal means. The practice casino, the live robot and the grader all go by these rules.

use crate::input::{Block, Word};

/// A line's numbers, perhaps after a prompt such as `guess>`. None for a banner or any other line with words.
pub(super) fn protocol_part(line: Block) -> Option<Block> {
    Some(line).filter(|line| line.is_data()).or_else(|| after_prompt(line).filter(|rest| rest.is_data()))
}

pub(super) fn after_prompt(line: Block) -> Option<Block> {
    Some(line.skip(line.text.rfind(['>', '?'])? + 1))
}

/// The answers on a line that a person typed, or none if any word of it is not a whole number.
///
/// They count in order, each when its turn comes. The first that is refused takes the rest of the line with it.
pub fn typed_answers(line: Block<'_>) -> Option<impl Iterator<Item = Word<'_>>> {
    // On its own, a word cannot be the start of `1,000`.
    line.words().all(|word| word.is_integer()).then(|| line.words().map(|word| Word::new(word.text, word.place)))
}
