//! Formulas as MathML, LaTeX and plain text.

use super::{Formula, Relation, Step, Term};
use crate::math::Fraction;
use crate::message::Value;
use crate::present::latex;
use crate::present::table::Format;
use crate::text::Lang;
use maud::{Markup, PreEscaped, html};

const LONGEST_WHOLE_SERIES: usize = 8;

/// In letters of plain text: a formula that surely fits a printed line, and a side of a printed fraction that does.
const LONGEST_DISPLAYED: usize = 70;
const LONGEST_STACKED: usize = 60;

#[derive(Clone, Copy, PartialEq)]
enum Notation {
    MathMl,
    Latex,
    Plain,
}

use Notation::{Latex, MathMl, Plain};

/// Each piece is a `<math>` of its own, because browsers do not break lines inside one.
pub fn mathml(formula: &Formula) -> Markup {
    // A term holds only numbers and our own letters, so its markup needs no escaping.
    html! { @for piece in MathMl.pieces(formula) { math displaystyle="true" { (PreEscaped(piece)) } " " } }
}

pub(super) fn plain(term: &Term) -> String {
    Plain.term(term)
}

/// A derivation to copy, with every digit. In LaTeX it is a whole document.
pub fn write_steps(steps: &[Step], format: Format, lang: Lang) -> String {
    let paragraph = |step: &Step| {
        let formula = step.formula.as_ref().map_or(String::new(), |formula| match format {
            Format::Latex => printed(formula),
            Format::Markdown => format!("\n\n$${}$$", Latex.pieces(formula).concat()),
            _ => format!("\n    {}", Plain.pieces(formula).concat()),
        });
        format.escape(&lang.say(&step.text)) + &formula + "\n"
    };
    let text = steps.iter().map(paragraph).collect::<Vec<_>>().join("\n");
    match format {
        Format::Latex => format!("{}\n{text}\n\\end{{document}}\n", latex::begin_document("amsmath", false)),
        _ => text,
    }
}

/// TeX breaks lines only in a formula that stands in a paragraph.
fn printed(formula: &Formula) -> String {
    let written = Latex.pieces(formula).concat();
    if Plain.pieces(formula).concat().chars().count() <= LONGEST_DISPLAYED {
        return format!("\n\\[ {written} \\]");
    }
    // TeX reads a line of the source into a buffer of limited size.
    let breakable = latex::with_breaks(&written).replace("\\allowbreak ", "\\allowbreak\n");
    format!("\n\\begin{{center}}\n$\\displaystyle {breakable}$\n\\end{{center}}")
}

impl Notation {
    /// A line may break between any two of these.
    fn pieces(self, formula: &Formula) -> Vec<String> {
        let side = |term: &Term| match term {
            Term::Sum(terms) => self.summands(terms),
            other => vec![self.term(other)],
        };
        let mut pieces = side(&formula.first);
        for (relation, term) in &formula.rest {
            let sign = match relation {
                Relation::Equals => self.sign("=", "="),
                Relation::Exceeds if self == MathMl => self.sign("&gt;", ">"),
                Relation::Exceeds => self.sign(">", ">"),
            };
            let mut side = side(term);
            side[0].insert_str(0, &sign);
            pieces.extend(side);
        }
        pieces
    }

    fn sign(self, sign: &str, latex: &str) -> String {
        match self {
            MathMl => format!("<mo form=\"infix\">{sign}</mo>"),
            Latex => format!(" {latex} "),
            Plain => format!(" {sign} "),
        }
    }

    fn term(self, term: &Term) -> String {
        match (term, self) {
            (Term::Number(value), MathMl) => {
                format!("<mn>{}</mn>", Lang::En.show(&Value::Fraction(Fraction::whole(value.clone()))))
            }
            (Term::Number(value), _) => value.to_string(),
            (Term::Letter(letter, _), MathMl) => format!("<mi>{letter}</mi>"),
            (Term::Letter(letter, _), _) => letter.to_string(),
            (Term::Sum(terms), _) => self.summands(terms).concat(),
            (Term::Series(terms), _) => self.series(terms),
            (Term::Difference(left, right), _) => self.term(left) + &self.sign("−", "-") + &self.factor(right),
            (Term::Product(left, right), _) => self.factor(left) + &self.sign("·", "\\cdot") + &self.factor(right),
            (Term::Quotient(top, bottom), MathMl) => {
                format!("<mfrac><mrow>{}</mrow><mrow>{}</mrow></mfrac>", self.term(top), self.term(bottom))
            }
            (Term::Quotient(top, bottom), Latex) if plain(top).len().max(plain(bottom).len()) <= LONGEST_STACKED => {
                format!("\\frac{{{}}}{{{}}}", self.term(top), self.term(bottom))
            }
            (Term::Quotient(top, bottom), _) => format!("{}/{}", self.beside_slash(top), self.beside_slash(bottom)),
            (Term::Power(base, exponent), MathMl) => format!("<msup><mn>{base}</mn><mn>{exponent}</mn></msup>"),
            (Term::Power(base, exponent), Latex) => format!("{base}^{{{exponent}}}"),
            (Term::Power(base, exponent), Plain) => format!("{base}^{exponent}"),
            (Term::Choose(n, k), MathMl) => {
                format!(
                    "<mrow class=\"binomial\">{}</mrow>",
                    self.bracketed(&format!("<mfrac linethickness=\"0\"><mn>{n}</mn><mn>{k}</mn></mfrac>"))
                )
            }
            (Term::Choose(n, k), Latex) => format!("\\binom{{{n}}}{{{k}}}"),
            (Term::Choose(n, k), Plain) => format!("C({n}, {k})"),
        }
    }

    /// Each term with the sign before it.
    fn summands(self, terms: &[Term]) -> Vec<String> {
        let Some((first, rest)) = terms.split_first() else { return vec![self.term(&super::number(0))] };
        let added = rest.iter().map(|term| self.sign("+", "+") + &self.term(term));
        std::iter::once(self.term(first)).chain(added).collect()
    }

    fn series(self, terms: &[Term]) -> String {
        match terms {
            [first, second, .., last] if terms.len() > LONGEST_WHOLE_SERIES => {
                let dots = self.sign("…", "\\dots").trim().into();
                [self.term(first), self.term(second), dots, self.term(last)].join(&self.sign("+", "+"))
            }
            _ => self.summands(terms).concat(),
        }
    }

    fn beside_slash(self, term: &Term) -> String {
        match term {
            Term::Product(..) | Term::Quotient(..) => self.bracketed(&self.term(term)),
            _ => self.factor(term),
        }
    }

    fn factor(self, term: &Term) -> String {
        match term {
            Term::Sum(terms) | Term::Series(terms) if terms.len() > 1 => self.bracketed(&self.term(term)),
            Term::Difference(..) => self.bracketed(&self.term(term)),
            _ => self.term(term),
        }
    }

    fn bracketed(self, inside: &str) -> String {
        if self == MathMl { format!("<mrow><mo>(</mo>{inside}<mo>)</mo></mrow>") } else { format!("({inside})") }
    }
}
