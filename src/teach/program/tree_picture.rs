//! The probability tree, drawn from left to right. A branch carries its draw and its fraction.

use super::tree_layout::{Band, CAPTION_HEIGHT, bands, columns, goes_on};
use crate::findings::{RowEnd, TreeNode, TreePart, TreeRow};
use crate::message::Value;
use crate::present::chart::{Drawing, LETTER_WIDTH, MIDDLE, Px, Swatch, keys};
use crate::text::Lang;
use maud::{Markup, html};

const RADIUS: f64 = 13.0;
/// From a node's centre to its branches' labels.
const FAN: f64 = 40.0;
/// In which branches bend towards the next column.
const BEND: f64 = 52.0;
const PADDING: f64 = 9.0;
const CODE_LETTER_WIDTH: f64 = 7.0;
/// So that a file has room for its title and its legend.
const NARROWEST_FILE: f64 = 360.0;
const MOST_LETTERS: usize = 26;
const MOST_CAPTION_LETTERS: usize = 40;

pub struct TreePicture<'a> {
    pub part: &'a TreePart,
    /// Empty if the reader is not to see it.
    pub source: &'a str,
    pub title: &'a str,
    pub lang: Lang,
    /// Gives the handler that opens or closes a node. A file has none.
    pub toggle: Option<&'a dyn Fn(&TreeNode) -> usize>,
}

/// Where the parts of a column's rows begin.
#[derive(Clone, Copy)]
struct Stops {
    node: f64,
    drawn: f64,
    effects: f64,
    end: f64,
}

/// A, B, …, Z, AA and so on, since a number would pass for an outcome.
pub fn node_name(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    (index / 26).checked_sub(1).map_or(String::new(), node_name) + &letter.to_string()
}

fn cut(text: String, most: usize) -> String {
    if text.chars().count() > most { text.chars().take(most - 1).chain(['…']).collect() } else { text }
}

fn width(text: &str) -> f64 {
    if text.is_empty() { 0.0 } else { text.chars().count() as f64 * LETTER_WIDTH + PADDING }
}

impl TreePicture<'_> {
    pub fn draw(&self) -> Drawing {
        let (nodes, mut stops) = (&self.part.nodes, Vec::<Stops>::new());
        for column in columns(nodes) {
            stops.push(self.stops(column, stops.last().map_or(RADIUS + 8.0, |before| before.end + BEND + RADIUS)));
        }
        let places: Vec<_> = nodes.iter().map(|node| stops[node.path.len()]).zip(bands(nodes)).collect();
        let rows = |at: usize| nodes[at].rows.iter().flatten().enumerate();
        let inside = html! {
            @for at in 0..nodes.len() { @for (number, row) in rows(at) { (self.branch(at, number, row, &places)) } }
            @for (at, &(stops, band)) in places.iter().enumerate() {
                (self.node(at, stops.node, band))
                @for (number, row) in rows(at) { (self.labels(&nodes[at], row, stops, band.row(number))) }
            }
        };
        let any = |test: fn(&TreeRow) -> bool| (0..nodes.len()).flat_map(rows).any(|(_, row)| test(row));
        let marks = [
            (any(|row| row.leads_to_outcome), Swatch::Line, msg!("tree-legend-chosen")),
            (any(|row| row.is_watched), Swatch::Walked, msg!("tree-legend-watched")),
        ];
        let narrowest = if self.toggle.is_some() { 0.0 } else { NARROWEST_FILE };
        Drawing {
            width: stops.iter().map(|column| column.end + 30.0).fold(narrowest, f64::max).ceil(),
            height: places.iter().map(|(_, band)| band.bottom + 12.0).fold(0.0, f64::max).ceil(),
            keys: keys(self.lang, marks),
            name: self.title.into(),
            inside,
        }
    }

    fn stops(&self, column: &[TreeNode], node: f64) -> Stops {
        let rows = column.iter().flat_map(|own| own.rows.iter().flatten().map(|row| self.texts(own, row)));
        let texts: Vec<_> = rows.collect();
        let widest = |part: usize| texts.iter().map(|texts| width(&texts[part])).fold(0.0, f64::max);
        let drawn = node + FAN + widest(0) + PADDING;
        let effects = drawn + widest(1) + 2.0 * PADDING;
        let caption_end = |own: &TreeNode| {
            let letters = self.captions(own).iter().map(|text| text.chars().count()).max().unwrap_or(0) as f64;
            node + letters * CODE_LETTER_WIDTH + if own.rows.is_some() { -RADIUS } else { 2.0 * RADIUS }
        };
        let end = column.iter().map(caption_end).fold(effects + widest(2) + PADDING, f64::max);
        Stops { node, drawn, effects, end }
    }

    /// Its chance, what is drawn, and what follows.
    fn texts(&self, node: &TreeNode, row: &TreeRow) -> [String; 3] {
        let mut effects = row.effects.clone();
        effects.extend(match row.end {
            RowEnd::Node(_) if goes_on(node, row, &self.part.nodes) => None,
            RowEnd::Node(next) => Some(msg!("tree-to", node = node_name(next)).into()),
            RowEnd::Uncounted => Some(msg!("tree-uncounted").into()),
            RowEnd::NotShown => Some(msg!("tree-not-shown").into()),
            RowEnd::Result => effects.is_empty().then(|| msg!("tree-end").into()),
        });
        let [chance, drawn, effects] =
            [row.chance.clone().into(), row.drawn.clone(), Value::List(effects)].map(|value| self.lang.show(&value));
        [chance, cut(drawn, MOST_LETTERS), cut(effects, MOST_CAPTION_LETTERS)]
    }

    /// Its variables, and the line of its draw.
    fn captions(&self, node: &TreeNode) -> [String; 2] {
        let code = |line: u32| match self.source.lines().nth(line as usize - 1) {
            Some(code) => format!("{line}: {}", code.trim()),
            None => self.lang.say(&msg!("tree-line", line = line)),
        };
        [node.values.clone(), node.line.map_or(String::new(), code)].map(|text| cut(text, MOST_CAPTION_LETTERS))
    }

    fn branch(&self, at: usize, number: usize, row: &TreeRow, places: &[(Stops, Band)]) -> Markup {
        let ((stops, band), nodes) = (places[at], &self.part.nodes);
        let (height, end, middle) = (band.row(number), Px(stops.end), Px(stops.end + BEND / 2.0));
        let (y, circle) = (Px(height), |at: usize| (places[at].0.node, places[at].1.centre));
        let (rest, back) = match row.end {
            RowEnd::Node(next) if goes_on(&nodes[at], row, nodes) => {
                let (x, to) = (Px(circle(next).0 - RADIUS), Px(circle(next).1));
                (format!("H{end}C{middle} {y} {middle} {to} {x} {to}"), None)
            }
            RowEnd::Node(next) => (format!("H{end}"), Some(way_back(stops, height, band, circle(next)))),
            _ => (format!("H{}", Px(stops.effects)), None),
        };
        let path = format!("M{} {}L{} {y}{rest}", Px(stops.node), Px(band.centre), Px(stops.node + FAN - 6.0));
        html! {
            @if row.is_watched { path.walked d={ (path) (back.as_ref().map_or("", |back| &back.0)) } {} }
            path.branch.curve[row.leads_to_outcome] d=(path) {}
            @if let Some((way, arrow)) = back { path.branch.back d=(way) {} path.arrow d=(arrow) {} }
        }
    }

    fn node(&self, at: usize, centre: f64, band: Band) -> Markup {
        let (node, name, x, y) = (&self.part.nodes[at], node_name(at), Px(centre), Px(band.centre));
        let ([values, code], is_open) = (self.captions(node), node.rows.is_some());
        let circle = html! {
            circle.node.closed[!is_open] cx=(x) cy=(y) r=(RADIUS as u32) {}
            text.cell x=(x) y=(y) dy=(MIDDLE) { (name) }
        };
        let label = self.lang.say(&msg!("tree-node", node = name.as_str(), values = node.values.as_str()));
        let (left, first_line, last_line) = (Px(centre - RADIUS), Px(band.top + 12.0), band.rows_top - CAPTION_HEIGHT);
        html! {
            @match self.toggle {
                Some(toggle) => g role="button" tabindex="0" id={ "node-" (name) } aria-label=(label)
                    aria-expanded=(is_open) data-click=(toggle(node)) {
                    circle.hit cx=(x) cy=(y) r="16" {}
                    (circle)
                },
                None => (circle),
            }
            @if is_open {
                text.start.code.state x=(left) y=(first_line) { (values) }
                text.start.code x=(left) y=(Px(last_line + 12.0)) { (code) }
            } @else {
                text.start.code.state x=(Px(centre + RADIUS + 6.0)) y=(y) dy=(MIDDLE) { (values) }
            }
        }
    }

    /// The fraction stands above the branch, and the draw in a gap of it, as at school.
    fn labels(&self, node: &TreeNode, row: &TreeRow, stops: Stops, height: f64) -> Markup {
        let ([chance, drawn, effects], y, above) = (self.texts(node, row), Px(height), Px(height - 6.0));
        let (is_result, is_chosen) = (row.end == RowEnd::Result, row.leads_to_outcome);
        let (top, leaf) = (Px(height - 11.0), width(&effects) + PADDING);
        html! {
            g data-branch=(row.chance.to_string()) data-walked=[row.is_watched.then_some("true")] {
                text.start.chance x=(Px(stops.node + FAN)) y=(above) { (chance) }
                rect.gap x=(Px(stops.drawn)) y=(top) width=(Px(width(&drawn))) height="22" {}
                text.cell x=(Px(stops.drawn + width(&drawn) / 2.0)) y=(y) dy=(MIDDLE) { (drawn) }
                @if matches!(row.end, RowEnd::Node(_)) {
                    text.start x=(Px(stops.effects)) y=(above) { (effects) }
                } @else {
                    rect.leaf.chosen[is_chosen].idle[!is_result] x=(Px(stops.effects)) y=(top) width=(Px(leaf))
                        height="22" rx="6" {}
                    text.cell[is_result] x=(Px(stops.effects + leaf / 2.0)) y=(y) dy=(MIDDLE) { (effects) }
                }
            }
        }
    }
}

/// From the end of a row, under its node's other rows, to a node that is no further right. And its arrowhead.
fn way_back(stops: Stops, height: f64, band: Band, (centre, to): (f64, f64)) -> (String, String) {
    let side = if to < band.bottom { 1.0 } else { -1.0 };
    let tip = to + side * (RADIUS + 1.0);
    let [end, right, y, under, x] = [stops.end, stops.end + 22.0, height, band.bottom, centre].map(Px);
    let turn = format!("M{end} {y}C{right} {y} {right} {under} {end} {under}");
    let home = format!("H{}Q{x} {under} {x} {}", Px(centre + FAN), Px(tip + side * 6.0));
    (turn + &home, format!("M{x} {}l4.5 {}h-9z", Px(tip), Px(side * 8.0)))
}
