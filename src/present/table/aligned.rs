/// Lines up cells for a terminal. Columns only ever widen, so a long table can be printed as it is made.
#[derive(Default)]
pub struct Aligned {
    widths: Vec<usize>,
}

impl Aligned {
    pub fn make_room(&mut self, cells: &[String]) {
        self.widths.resize(cells.len(), 0);
        for (width, cell) in self.widths.iter_mut().zip(cells) {
            *width = cell.chars().count().max(*width);
        }
    }

    pub fn lines(&mut self, rows: &[Vec<String>]) -> String {
        rows.iter().for_each(|cells| self.make_room(cells));
        let line = |cells: &Vec<String>| {
            let padded: Vec<_> =
                cells.iter().zip(&self.widths).map(|(cell, &width)| format!("{cell:>width$}")).collect();
            padded.join("  ") + "\n"
        };
        rows.iter().map(line).collect()
    }
}
