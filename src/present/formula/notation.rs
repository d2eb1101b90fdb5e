//! Formulas as MathML, LaTeX and plain text.

use super::{Formula, Relation, Step, Term};
use crate::math::Fraction;
use crate::message::Value;
use crate::present::table::Format;
use crate::text::Lang;
use maud::{Markup, PreEscaped, html};

const MOST_TERMS_SHOWN: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Notation {
    MathMl,
    Latex,
    Plain,
}

use Notation::{Latex, MathMl, Plain};

/// Each side is a `<math>` of its own, because browsers do not break lines inside one.
pub fn mathml(formula: &Formula) -> Markup {
    // A term holds only numbers and our own letters, so its markup needs no escaping.
    html! { @for side in MathMl.sides(formula) { math displaystyle="true" { (PreEscaped(side)) } " " } }
}

pub(super) fn plain(term: &Term) -> String {
    Plain.term(term)
}

/// A derivation to copy, with every digit.
pub fn write_steps(steps: &[Step], format: Format, lang: Lang) -> String {
    let paragraph = |step: &Step| {
        let formula = step.formula.as_ref().map_or(String::new(), |formula| match format {
            Format::Latex => format!("\n\\[ {} \\]", Latex.sides(formula).concat()),
            Format::Markdown => format!("\n\n$${}$$", Latex.sides(formula).concat()),
            _ => format!("\n    {}", Plain.sides(formula).concat()),
        });
        format.escape(&lang.say(&step.text)) + &formula + "\n"
    };
    steps.iter().map(paragraph).collect::<Vec<_>>().join("\n")
}

impl Notation {
    fn sides(self, formula: &Formula) -> Vec<String> {
        let related = formula.rest.iter().map(|(relation, term)| {
            let sign = match relation {
                Relation::Equals => self.sign("=", "="),
                Relation::Exceeds if self == MathMl => self.sign("&gt;", ">"),
                Relation::Exceeds => self.sign(">", ">"),
            };
            sign + &self.term(term)
        });
        std::iter::once(self.term(&formula.first)).chain(related).collect()
    }

    fn sign(self, sign: &str, latex: &str) -> String {
        match self {
            MathMl => format!("<mo>{sign}</mo>"),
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
            (Term::Letter(letter), MathMl) => format!("<mi>{letter}</mi>"),
            (Term::Letter(letter), _) => letter.to_string(),
            (Term::Sum(terms), _) => self.sum(terms),
            (Term::Difference(left, right), _) => self.term(left) + &self.sign("−", "-") + &self.factor(right),
            (Term::Product(left, right), _) => self.factor(left) + &self.sign("·", "\\cdot") + &self.factor(right),
            (Term::Quotient(top, bottom), MathMl) => {
                format!("<mfrac><mrow>{}</mrow><mrow>{}</mrow></mfrac>", self.term(top), self.term(bottom))
            }
            (Term::Quotient(top, bottom), Latex) => format!("\\frac{{{}}}{{{}}}", self.term(top), self.term(bottom)),
            (Term::Quotient(top, bottom), Plain) => match **bottom {
                Term::Product(..) | Term::Quotient(..) => format!("{}/({})", self.factor(top), self.term(bottom)),
                _ => format!("{}/{}", self.factor(top), self.factor(bottom)),
            },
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

    fn sum(self, terms: &[Term]) -> String {
        let written: Vec<String> = match terms {
            [] => vec![self.term(&super::number(0))],
            [first, second, .., last] if terms.len() > MOST_TERMS_SHOWN => {
                vec![self.term(first), self.term(second), self.sign("…", "\\dots").trim().into(), self.term(last)]
            }
            _ => terms.iter().map(|term| self.term(term)).collect(),
        };
        written.join(&self.sign("+", "+"))
    }

    fn factor(self, term: &Term) -> String {
        match term {
            Term::Sum(terms) if terms.len() > 1 => self.bracketed(&self.term(term)),
            Term::Difference(..) => self.bracketed(&self.term(term)),
            _ => self.term(term),
        }
    }

    fn bracketed(self, inside: &str) -> String {
        if self == MathMl { format!("<mrow><mo>(</mo>{inside}<mo>)</mo></mrow>") } else { format!("({inside})") }
    }
}
