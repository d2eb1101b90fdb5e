//! Rows of bars.

use super::{captioned, px};
use crate::math::{Fraction, UBig};
use crate::message::{Message, Value};
use crate::text::Lang;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

const DIGIT_WIDTH: f64 = 6.5;
const MOST_TERMS_LISTED: usize = 12;

/// Shares of all the outcomes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hill {
    /// What the first bar is called. The others count up from there.
    pub first: u32,
    /// Each with whether it is marked.
    pub shares: Vec<(f64, bool)>,
    pub caption: Message,
}

/// How the counts for one die more come from the counts before it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SlidingWindow {
    pub sides: u32,
    /// The number of dice before, which is also their lowest sum.
    pub dice: u32,
    pub before: Vec<UBig>,
    /// Empty where the reader is to add them up.
    pub after: Vec<UBig>,
    pub sum: u32,
    /// Whether only the counts up to `sum` are drawn.
    pub is_growing: bool,
}

/// Where a row stands.
struct BarRow {
    left: f64,
    step: f64,
    floor: f64,
    height: f64,
    first: u32,
    /// The bars from this one on are left out.
    drawn: usize,
}

impl BarRow {
    fn draw(&self, bars: &[(f64, bool)], counts: &[UBig]) -> Markup {
        let tallest = bars.iter().map(|bar| bar.0).fold(0.0, f64::max);
        let x = |index: usize| self.left + index as f64 * self.step;
        let top = |index: usize| px(self.floor - (bars[index].0 / tallest * self.height).max(1.0));
        let (gap, floor) = (if self.step > 5.0 { 1.0 } else { 0.0 }, self.floor);
        let bar = |index| format!("M{} {floor}V{}H{}V{floor}", px(x(index) + gap), top(index), px(x(index + 1) - gap));
        let path = |is_marked| (0..self.drawn).filter(|&i| bars[i].1 == is_marked).map(bar).collect::<String>();
        let middle = |index: usize| px(x(index) + self.step / 2.0);
        let room = |digits: usize| (digits as f64 * DIGIT_WIDTH / self.step).ceil() as usize;
        let every = room((self.first as usize + bars.len()).to_string().len() + 1);
        let longest = counts.iter().map(|count| count.to_string().len()).max().unwrap_or(0);
        let (is_upright, is_numbered) = (room(longest) <= 1, self.step >= 10.0 && longest <= 4);
        let turn = |index| (!is_upright).then(|| format!("rotate(-90 {} {})", middle(index), top(index) - 6.0));
        html! {
            path.bar d=(path(false)) {}
            path.marked d=(path(true)) {}
            @for index in (0..bars.len()).step_by(every) {
                text.axis x=(middle(index)) y=(floor + 10.0) { (self.first as usize + index) }
            }
            @for (index, count) in counts.iter().enumerate().take(self.drawn).filter(|_| is_numbered) {
                text.count.start[!is_upright] x=(middle(index)) y=(top(index) - 6.0) transform=[turn(index)] {
                    (count.to_string())
                }
            }
        }
    }
}

impl Hill {
    pub(super) fn draw(&self, lang: Lang, width: f64) -> Markup {
        let step = ((width - 24.0) / self.shares.len() as f64).min(56.0);
        let left = (width - step * self.shares.len() as f64) / 2.0;
        let row = BarRow { left, step, floor: 150.0, height: 144.0, first: self.first, drawn: self.shares.len() };
        captioned(width, 170.0, row.draw(&self.shares, &[]), &self.caption, lang)
    }
}

impl SlidingWindow {
    pub fn sums(&self) -> RangeInclusive<u32> {
        self.dice + 1..=(self.dice + 1) * self.sides
    }

    /// The sums of the dice before from which the last die can reach `sum`.
    fn covered(&self) -> RangeInclusive<u32> {
        self.sum.saturating_sub(self.sides).max(self.dice)..=(self.sum - 1).min(self.dice * self.sides)
    }

    pub fn terms(&self) -> Vec<UBig> {
        self.covered().map(|sum| self.before[(sum - self.dice) as usize].clone()).collect()
    }

    pub(super) fn draw(&self, lang: Lang, width: f64) -> Markup {
        let places = if self.after.is_empty() { self.before.len() } else { self.after.len() + 1 };
        let (step, covered) = ((width - 8.0) / places as f64, self.covered());
        let x = |sum: u32| px(4.0 + f64::from(sum - self.dice) * step);
        let row = |first: u32, floor: f64, counts: &[UBig], marked: &RangeInclusive<u32>| {
            let tallest = &counts[counts.len() / 2];
            let bar = |(sum, count): (u32, &UBig)| {
                (Fraction::new(count.clone(), tallest.clone()).to_f64(), marked.contains(&sum))
            };
            let bars: Vec<_> = (first..).zip(counts).map(bar).collect();
            let drawn = if self.is_growing && first > self.dice { (self.sum + 1 - first) as usize } else { bars.len() };
            // Long counts stand on end above their bars.
            let height = if tallest.to_string().len() as f64 * DIGIT_WIDTH > step { 56.0 } else { 66.0 };
            html! {
                text.head.start x="4" y=(floor - 100.0) { (lang.say(&msg!("diagram-dice", dice = first))) }
                (BarRow { left: x(first), step, floor, height, first, drawn }.draw(&bars, counts))
            }
        };
        let (left, right) = (x(*covered.start()), x(covered.end() + 1));
        let inside = html! {
            rect.window x=(left) y="20" width=(px(right - left)) height="108" rx="5" {}
            (row(self.dice, 108.0, &self.before, &covered))
            @if !self.after.is_empty() {
                path.funnel d={ "M" (left) " 128H" (right) "L" (x(self.sum + 1)) " 170V244H" (x(self.sum)) "V170z" } {}
                (row(self.dice + 1, 244.0, &self.after, &(self.sum..=self.sum)))
            }
        };
        captioned(width, if self.after.is_empty() { 132.0 } else { 264.0 }, inside, &self.caption(), lang)
    }

    fn caption(&self) -> Message {
        let (terms, (from, to)) = (self.terms(), self.covered().into_inner());
        let caption = match self.after.get((self.sum - self.dice - 1) as usize) {
            None => msg!("diagram-window-open"),
            Some(count) if (2..=MOST_TERMS_LISTED).contains(&terms.len()) => {
                let terms: Vec<_> = terms.iter().map(UBig::to_string).collect();
                msg!("diagram-window", count = Value::Text(format!("{} = {count}", terms.join(" + "))))
            }
            Some(count) => msg!("diagram-window", count = count.clone()),
        };
        caption.with("sum", self.sum).with("from", from).with("to", to)
    }
}
