//! Where a tree's nodes stand. Each branch has a row of its own, so no two labels ever meet.

use crate::findings::{RowEnd, TreeNode, TreeRow};

const ROW_HEIGHT: f64 = 32.0;
/// Of a line of small text above an open node's branches.
pub const CAPTION_HEIGHT: f64 = 16.0;
const BETWEEN_NODES: f64 = 12.0;
const MARGIN: f64 = 8.0;
/// Nothing stands more than this above the root, which must be in sight first.
const MOST_RISE: f64 = 170.0;

/// The room that a node takes in its column.
#[derive(Clone, Copy, Default)]
pub struct Band {
    pub top: f64,
    /// Where its rows begin.
    pub rows_top: f64,
    /// Of its circle.
    pub centre: f64,
    pub bottom: f64,
}

impl Band {
    /// With its top at zero.
    fn of(node: &TreeNode, nodes: &[TreeNode]) -> Self {
        let Some(rows) = &node.rows else {
            return Self { centre: ROW_HEIGHT / 2.0, bottom: ROW_HEIGHT, ..Self::default() };
        };
        let rows_top =
            (usize::from(!node.values.is_empty()) + usize::from(node.line.is_some())) as f64 * CAPTION_HEIGHT;
        let band =
            Self { rows_top, bottom: rows_top + rows.len().max(1) as f64 * ROW_HEIGHT + 10.0, ..Self::default() };
        // A chain of draws, each with one way on, keeps to a straight line.
        let centre = match Vec::from_iter((0..rows.len()).filter(|&number| goes_on(node, &rows[number], nodes)))[..] {
            [only] if rows.len() <= 3 => band.row(only),
            _ => (band.row(0) + band.row(rows.len().max(1) - 1)) / 2.0,
        };
        Self { centre, ..band }
    }

    fn lowered(self, by: f64) -> Self {
        Self { top: self.top + by, rows_top: self.rows_top + by, centre: self.centre + by, bottom: self.bottom + by }
    }

    /// A fraction stands on its branch, so the branch is low in its row.
    pub fn row(self, number: usize) -> f64 {
        self.rows_top + (number as f64 + 0.65) * ROW_HEIGHT
    }
}

/// Whether a branch leads to the next column. A node's column is the length of its path.
pub fn goes_on(node: &TreeNode, row: &TreeRow, nodes: &[TreeNode]) -> bool {
    matches!(row.end, RowEnd::Node(next) if nodes[next].path.len() > node.path.len())
}

pub fn columns(nodes: &[TreeNode]) -> impl Iterator<Item = &[TreeNode]> {
    nodes.chunk_by(|a, b| a.path.len() == b.path.len())
}

/// Each node stands as near to the branches that lead to it as the others allow.
pub fn bands(nodes: &[TreeNode]) -> Vec<Band> {
    let (mut bands, mut start): (Vec<Band>, _) = (nodes.iter().map(|node| Band::of(node, nodes)).collect(), 0);
    for column in columns(nodes) {
        let mut order: Vec<(f64, usize)> = Vec::new();
        for at in start..start + column.len() {
            let wanted = mean_arrival(at, &nodes[..start], &bands).unwrap_or(bands[at].centre);
            order.insert(order.partition_point(|known| known.0 <= wanted), (wanted, at));
        }
        let (mut free, mut pushed) = (f64::MIN, 0.0);
        for &(wanted, at) in &order {
            let top = wanted - bands[at].centre;
            bands[at] = bands[at].lowered(top.max(free));
            let gap = if nodes[at].rows.is_some() { BETWEEN_NODES } else { 0.0 };
            (pushed, free) = (pushed + bands[at].top - top, bands[at].bottom + gap);
        }
        let rise = (pushed / column.len() as f64).min(bands[order[0].1].top + MOST_RISE);
        order.iter().for_each(|&(_, at)| bands[at] = bands[at].lowered(-rise));
        start += column.len();
    }
    let top = bands.iter().map(|band| band.top).fold(0.0, f64::min);
    bands.into_iter().map(|band| band.lowered(MARGIN - top)).collect()
}

/// The mean height of the rows of earlier nodes that lead to this one.
fn mean_arrival(at: usize, earlier: &[TreeNode], bands: &[Band]) -> Option<f64> {
    let (mut sum, mut count) = (0.0, 0.0);
    for (node, band) in earlier.iter().zip(bands) {
        for (number, _) in node.rows.iter().flatten().enumerate().filter(|(_, row)| row.end == RowEnd::Node(at)) {
            (sum, count) = (sum + band.row(number), count + 1.0);
        }
    }
    (count > 0.0).then_some(sum / count)
}
