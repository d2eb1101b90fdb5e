//! What tables and derivations share as documents for pdflatex. They use only packages that every TeX has.

/// A line may break after this many digits of one number.
pub const UNBROKEN_DIGITS: usize = 10;

const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// The text is ragged, since the patterns that hyphenate Slovak and Croatian may not be installed.
pub fn begin_document(packages: &str, is_landscape: bool) -> String {
    let turned = if is_landscape { ",landscape" } else { "" };
    format!(
        "\\documentclass{{article}}\n\
         \\usepackage[T1]{{fontenc}}\n\
         \\usepackage[utf8]{{inputenc}}\n\
         \\usepackage[a4paper,margin=15mm{turned}]{{geometry}}\n\
         \\usepackage{{lmodern,{packages}}}\n\
         \\setlength{{\\parskip}}{{1ex}}\n\
         \\begin{{document}}\n\
         \\raggedright\n"
    )
}

/// Makes text stand for itself, and lets a line break inside its long numbers.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '%' | '&' | '$' | '#' | '_' | '{' | '}' => escaped.extend(['\\', letter]),
            '\\' => escaped += "\\textbackslash{}",
            '^' | '~' => escaped += &format!("\\{letter}{{}}"),
            '<' | '>' | '|' => escaped.extend(['$', letter, '$']),
            '\u{a0}' => escaped.push('~'),
            '−' => escaped += "$-$",
            '×' => escaped += "$\\times$",
            '≈' => escaped += "$\\approx$",
            '≤' => escaped += "$\\le$",
            '≥' => escaped += "$\\ge$",
            '…' => escaped += "\\dots\\allowbreak{}",
            '⁻' => escaped += "\\textsuperscript{$-$}",
            _ => match RAISED_DIGITS.chars().position(|digit| digit == letter) {
                Some(digit) => escaped += &format!("\\textsuperscript{{{digit}}}"),
                None => escaped.push(letter),
            },
        }
    }
    with_breaks(&escaped)
}

/// A fraction counts as one number.
pub fn with_breaks(text: &str) -> String {
    let mut broken = String::with_capacity(text.len());
    let mut run = 0;
    for letter in text.chars() {
        if letter.is_ascii_digit() && run >= UNBROKEN_DIGITS {
            broken += "\\allowbreak ";
            run = 0;
        }
        run = if letter.is_ascii_digit() || letter == '/' { run + 1 } else { 0 };
        broken.push(letter);
    }
    broken
}
