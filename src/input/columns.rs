//! A sample copied from a table with the input on the left and the output on the right.
//!
//! A PDF gives each row as one line with no mark between the columns, so only the statements'
//! layouts tell where the input's part ends.

use super::Block;

/// Which words of the coming lines are the input's, and which of the two columns is being read.
#[derive(Clone, Copy, Debug)]
pub(super) struct TextColumn {
    /// The input's words in its first lines, and then in each later one.
    widths: [u16; 6],
    input_lines: u32,
    is_output: bool,
}

impl TextColumn {
    /// This column's part of the next line.
    pub fn take<'a>(&mut self, line: Block<'a>) -> Block<'a> {
        if line.is_blank() {
            return line;
        }
        let width = if self.input_lines > 0 { self.widths[0] } else { 0 };
        self.widths.copy_within(1.., 0);
        self.input_lines = self.input_lines.saturating_sub(1);
        let right = line.words().nth(width.into()).map_or(line.skip(line.text.len()), |word| line.at_word(&word));
        if self.is_output { right } else { line.before(right) }
    }
}

/// The input and the output, if the table has the lines of a statement's input.
pub(super) fn split(table: Block) -> Option<(Block, Block)> {
    let rows = || table.lines().filter(|line| !line.is_blank());
    let number = |row: usize, index: usize| rows().nth(row)?.words().nth(index)?.text.parse::<u32>().ok();
    let (widths, input_lines) = match table.words().next()?.letter() {
        Some('A') => ([1; 6], 3),
        Some('B') => {
            let opened = u16::try_from(number(1, 1)?).ok()?;
            ([1, 2, 1, opened, opened, opened], number(2, 0)?.checked_add(3)?)
        }
        Some(_) => ([1, 5, 1, 1, 1, 1], number(2, 0)?.checked_add(3)?),
        None => ([10, 10, 10, 10, 1, 2], number(4, 0)?.checked_add(5)?),
    };
    let is_filled = |(index, row): &(usize, Block)| row.words().count() >= widths[(*index).min(5)].into();
    let filled = rows().take(input_lines as usize).enumerate().take_while(is_filled).count();
    let column = |is_output| Block { cut: Some(TextColumn { widths, input_lines, is_output }), ..table };
    let below_input = rows().nth(input_lines as usize);
    let (input, output) =
        (below_input.map_or(column(false), |line| column(false).before(line)), column(true).up_to_prose());
    (filled == input_lines as usize && !output.is_blank()).then_some((input, output))
}
