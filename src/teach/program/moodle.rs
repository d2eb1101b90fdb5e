//! A set of questions as Moodle XML: a category for each question, with all of its variants in it.

use super::moodle_answers::accepted;
use super::{Variant, written};
use crate::math::{Fraction, UBig};
use crate::message::Value;
use crate::present::formula::write_steps;
use crate::present::table::Format;
use crate::present::{Unit, as_xml};
use crate::text::Lang;
use maud::{Markup, PreEscaped, html};

/// Moodle cuts a name at 255 letters.
const LONGEST_TITLE: usize = 120;

/// `questions` have their titles. `name` is that of the category around theirs.
pub fn moodle_xml(name: &str, questions: &[(String, Vec<Variant>)], lang: Lang) -> String {
    let category = |(number, (title, variants)): (u32, &(String, Vec<Variant>))| {
        let title = format!("{number}. {}", title.chars().take(LONGEST_TITLE).collect::<String>());
        // Two slashes are one slash of a name, and Moodle removes what looks like a tag.
        let title = title.replace('<', "‹").replace('>', "›");
        let name_of = |number: u32| lang.say(&msg!("moodle-name", title = title.as_str(), variant = number));
        html! {
            question type="category" { category { text { "top/" (name) "/" (title.replace('/', "//")) } } } "\n"
            @for (number, variant) in (1..).zip(variants) {
                (question(&name_of(number), variant, lang)) "\n"
            }
        }
    };
    let quiz = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
        quiz { "\n" @for question in (1..).zip(questions) { (category(question)) } } "\n"
    };
    as_xml(quiz)
}

fn question(name: &str, variant: &Variant, lang: Lang) -> Markup {
    let accepted = accepted(&variant.exact, variant.unit);
    let tolerance = Fraction::new(1, UBig::from(10u8).pow(accepted.decimals));
    let how = if variant.unit == Unit::Chance { msg!("moodle-how-chance") } else { msg!("moodle-how-amount") };
    let text = html! {
        @for paragraph in &variant.rules { p { (paragraph) } }
        @if let Some(code) = &variant.code { pre { (code) } }
        p { strong { (variant.question) } }
        p { (lang.say(&how.with("tolerance", written(&tolerance, lang)))) }
    };
    html! {
        question type="shortanswer" {
            name { text { (name) } }
            questiontext format="html" { text { (text.0) } }
            generalfeedback format="html" { text { (feedback(variant, lang).0) } }
            defaultgrade { "1" } penalty { "0.3333333" } usecase { "0" }
            @for (pattern, is_right) in &accepted.patterns {
                answer fraction=(if *is_right { 100 } else { 0 }) { text { (pattern) } }
            }
        }
    }
}

fn feedback(Variant { idea, working, exact, unit, label, .. }: &Variant, lang: Lang) -> Markup {
    let forms = unit.forms(exact, None).into_iter().map(|(sign, value)| sign.to_owned() + &lang.show_whole(&value));
    let path = |[draws, factors, product]: &[Value; 3]| {
        let (factors, product) = (lang.show(factors), lang.show(product));
        format!(
            "{}: {factors}{}",
            lang.show(draws),
            if factors == product { String::new() } else { format!(" = {product}") }
        )
    };
    html! {
        @if let Some(idea) = idea { p { (idea) } }
        @if !working.paths.is_empty() {
            p { (lang.word("moodle-paths")) }
            ul { @for row in &working.paths { li { (path(row)) } } }
        }
        @for line in write_steps(&working.steps, Format::Plain, lang).lines().filter(|line| !line.is_empty()) {
            p { (line.trim()) }
        }
        p { strong { (label) ": " (forms.collect::<String>()) } }
    }
}
