//! Changes of whole words and lines, which leave a program readable far more often than changes of bytes do.

use kocka_lib::random::{Random, Stream};

const NUMBERS: &[&str] =
    &["0", "1", "-1", "3", "0.5", "True", "None", "4294967296", "9223372036854775807", "(-2**63)", "2**64", "10**5"];
const VALUES: &[&str] = &["[]", "[1, 2]", "()", "{}", "{1}", "''", "'ž'", "range(3)", "iter([1, 2])", "len"];

/// None leaves the change to libFuzzer.
pub fn mutate(source: &str, seed: u32) -> Option<String> {
    let random: &mut dyn Random = &mut Stream::new(seed.into());
    let mut lines: Vec<String> = source.lines().map(String::from).collect();
    let [at, other] = [(); 2].map(|()| random.below(lines.len().max(1) as u32) as usize);
    let (line, indent) = (lines.get(at)?.clone(), lines[at].len() - lines[at].trim_start().len());
    match random.below(8) {
        0 => return None,
        1 => _ = lines.remove(at),
        2 => lines.insert(at, format!("{}{}", &line[..indent], lines[other].trim_start())),
        _ => {
            let mut words = words_of(&line);
            let at_word = random.below(words.len().max(1) as u32) as usize;
            let first = words.get(at_word)?.chars().next()?;
            let mut alike = words_of(source);
            alike.retain(|word| word.starts_with(|letter| kind_of(letter) == kind_of(first)));
            words[at_word] = match random.below(5) {
                0 if kind_of(first) < 2 => random.pick(NUMBERS),
                1 if kind_of(first) < 2 => random.pick(VALUES),
                _ => random.pick(&alike),
            };
            lines[at] = words.concat();
        }
    }
    Some(lines.join("\n"))
}

/// Digits, letters, operators, and anything else.
fn kind_of(letter: char) -> u8 {
    match letter {
        '0'..='9' => 0,
        'a'..='z' | 'A'..='Z' | '_' => 1,
        '+' | '-' | '*' | '/' | '%' | '<' | '>' | '=' | '!' | '&' | '|' => 2,
        _ => 3,
    }
}

fn words_of(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next().map(kind_of) {
        let (word, after) =
            rest.split_at(rest.find(|letter| kind_of(letter).max(1) != first.max(1)).unwrap_or(rest.len()));
        words.push(word);
        rest = after;
    }
    words
}
