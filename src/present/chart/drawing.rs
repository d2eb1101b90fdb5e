//! A drawn chart, in the page and as a file.

use super::axes::{MIDDLE, Px};
use super::legend::{self, Key};
use crate::present::as_xml;
use maud::{Markup, PreEscaped, html};

/// A file has the light theme's colours written out, since few programs but browsers know CSS variables.
const COLOURS: [(&str, &str); 7] = [
    ("var(--ink)", "#1c2430"),
    ("var(--muted)", "#556070"),
    ("var(--line)", "#dde1e7"),
    ("var(--wash)", "#f3f4f6"),
    ("var(--card)", "#ffffff"),
    ("var(--exact)", "#1f5fbf"),
    ("var(--played)", "#b8480a"),
];

const HEADING_LETTER_WIDTH: f64 = 9.5;
const HEADING_LINE_HEIGHT: f64 = 20.0;
const MARGIN: f64 = 8.0;

/// An SVG's inside, with its size, its name and its legend.
pub struct Drawing {
    pub width: f64,
    pub height: f64,
    pub keys: Vec<Key>,
    pub name: String,
    pub inside: Markup,
}

impl Drawing {
    pub fn inline(&self) -> Markup {
        html! { svg.chart viewBox=(self.view_box(self.height)) role="img" aria-label=(self.name) { (self.inside) } }
    }

    /// At its own size, for one that has controls in it.
    pub fn interactive(&self) -> Markup {
        html! {
            svg.chart viewBox=(self.view_box(self.height)) width=(self.width as u32) height=(self.height as u32)
                role="group" aria-label=(self.name) { (self.inside) }
        }
    }

    /// A `span` for each key, to go under `inline`.
    pub fn legend(&self) -> Markup {
        legend::for_page(&self.keys)
    }

    /// A file that needs nothing else: it carries its title, its legend, its styles and a white background.
    pub fn standalone(&self) -> String {
        let heading = wrapped(&self.name, ((self.width - 2.0 * MARGIN) / HEADING_LETTER_WIDTH) as usize);
        let top = heading.len() as f64 * HEADING_LINE_HEIGHT + 12.0;
        let (legend_height, legend) = legend::for_file(&self.keys, self.width);
        let legend_top = top + self.height + MARGIN;
        let (width, height) = (self.width as u32, (legend_top + legend_height) as u32);
        let lowered = |by: f64| format!("translate(0 {})", Px(by));
        as_xml(html! {
            svg.chart xmlns="http://www.w3.org/2000/svg" viewBox=(self.view_box(height.into()))
                width=(width) height=(height) font-family="system-ui, sans-serif"
            {
                title { (self.name) }
                style { (PreEscaped(plain_styles())) }
                rect width=(width) height=(height) fill="white" {}
                @for (number, line) in (1..).zip(&heading) {
                    text.heading x=(MARGIN as u32) y=(Px(f64::from(number) * HEADING_LINE_HEIGHT)) dy=(MIDDLE) {
                        (line)
                    }
                }
                g transform=(lowered(top)) { (self.inside) }
                g.legend transform=(lowered(legend_top)) { (legend) }
            }
        })
    }

    fn view_box(&self, height: f64) -> String {
        format!("0 0 {} {}", self.width as u32, height as u32)
    }
}

/// The page's rules for marks, in CSS that any renderer reads.
fn plain_styles() -> String {
    const MARKS: &str = ":is(.chart, .swatch)";
    let rules = include_str!("../../../www/styles/drawing.css").lines().filter(|line| line.starts_with(MARKS));
    let styles: String = rules.map(|rule| rule.replace(MARKS, ".chart") + "\n").collect();
    COLOURS.iter().fold(styles, |styles, (variable, colour)| styles.replace(variable, colour))
}

fn wrapped(text: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < letters => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
