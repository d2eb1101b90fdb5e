//! Input as people paste it.

use crate::{error_kind, kinds, output};
use kocka_lib::api::{self, SAMPLES};
use kocka_lib::input::Paste;
use kocka_lib::message::Place;
use kocka_lib::text::Lang;

fn assert_clean(form: impl Fn(&str) -> String) {
    for sample in SAMPLES {
        let text = form(sample.input);
        assert_eq!(output(&text), output(sample.input), "{text:?}");
    }
}

#[test]
fn any_line_ending_or_separator_will_do() {
    for ending in ["\r\n", "\r", "\n\n\n", " ", " \t\n", ";\n", ","] {
        for space in [" ", "\t", "\n", "\u{a0}", "\u{202f}", ",", ", ", ";", " \u{200b}"] {
            assert_clean(|input| {
                input.split('\n').map(|line| line.replace(' ', space)).collect::<Vec<_>>().join(ending)
            });
        }
    }
}

#[test]
fn invisible_characters_and_case_mean_nothing() {
    assert_clean(|input| format!("\u{feff}{input}"));
    assert_clean(|input| input.chars().flat_map(|character| [character, '\u{200b}']).collect());
    assert_clean(str::to_lowercase);
}

#[test]
fn titles_headings_and_fences_are_skipped() {
    let above = [
        "Primjer 2\n",
        "Príklad:\n\n",
        "1. primjer\n",
        "A game of chance\n",
        "Input:\n",
        "Input 2:\n",
        "Input 2\n",
        "Input: ",
        "Vstup\n",
        "Príklad vstupu 1: ",
        "Ulaz\n",
        "# Sample 3\n**Input:**\n",
        "Input and output\nInput: 4 lines of numbers\n",
        "Input and output\n",
        "7\nUlaz\n",
        "70 bodova\n",
        "3\nGO FISH\n1 sekunda, 32 MB, 70 bodova\n12\nUlaz\n",
        "4\nInput: ",
        "Input\nCopy\n",
    ];
    for above in above {
        assert_clean(|input| format!("{above}{input}"));
    }
    assert_clean(|input| format!("```text\n{input}```\n"));
    assert_clean(|input| format!("Ulaz\n  ~~~\n{input}  ~~~"));
}

#[test]
fn an_output_block_is_checked_and_never_read_as_input() {
    let headings = [
        "Output:\n",
        "Output: ",
        "Output 2\n",
        "Sample Output 1:\n",
        "## OUTPUT\n```\n",
        "**Output:**\n\n",
        "Výstup\n",
        "Vy\u{301}stup\n",
        "V\u{fffd}stup\n",
        "Príklad výstupu:\n",
        "Izlaz\n",
        "Output\nCopy\n",
        "Copy\nVýstup:\nKopírovať\n",
        "OutputCopy\n",
    ];
    for sample in SAMPLES {
        let note = if sample.name.starts_with("Go Fish") { "output-correct" } else { "output-graded" };
        for heading in headings {
            for below in ["", "```\n", "---\n7\n", "In move 1 he gets 2 cards.\n3 4\n"] {
                let text = format!("{}{heading}{}{below}", sample.input, sample.output);
                let solved = api::solve(&text).unwrap();
                assert_eq!(solved.output, output(sample.input), "{text:?}");
                assert_eq!(kinds(&solved.notes).last(), Some(&note), "{text:?}");
            }
        }
    }
}

/// Every sample, laid out by `form` from its input and its output, is solved and graded as if it were clean.
fn assert_clean_with_output(form: impl Fn(&str, &str) -> String) {
    let result = |text: &str| {
        let graded = api::grade(text).unwrap_or_else(|error| panic!("{text:?} gives {error:?}"));
        let json = serde_json::json!(graded.worded(Lang::En).unwrap());
        let note = api::solve(text).unwrap().notes.pop().unwrap().message;
        (output(text), note, ["rounds", "complete", "correct", "message"].map(|key| json[key].clone()))
    };
    for sample in SAMPLES {
        let text = form(sample.input, sample.output);
        assert_eq!(result(&text), result(&sample.with_output()), "{text:?}");
    }
}

#[test]
fn an_input_and_its_output_may_share_a_line() {
    let flat = |text: &str| text.replace('\n', " ");
    assert_clean_with_output(|input, output| format!("Input: {} Output: {}", flat(input), flat(output)));
    assert_clean_with_output(|input, output| format!("Ulaz {} Izlaz {}", flat(input), flat(output)));
    assert_clean_with_output(|input, output| format!("{} Výstup: {output}", input.trim_end()));
}

#[test]
fn a_table_has_the_input_on_the_left_and_the_output_on_the_right() {
    for gap in [" ", "\t", "      "] {
        assert_clean_with_output(|input, output| {
            let cell = |text: &str, row| text.lines().nth(row).unwrap_or("").to_owned();
            let rows: String = (0..14).map(|row| cell(input, row) + gap + &cell(output, row) + "\r\n").collect();
            format!("5\nUlaz{gap}Izlaz\n{rows}Pojašnjenje 2. primjera: 3 4\n")
        });
        // A browser copies one cell after the other.
        assert_clean_with_output(|input, output| format!("Input{gap}Output\n{}{gap}{output}", input.trim_end()));
    }
}

#[test]
fn what_an_editor_prints_around_an_output_is_not_the_programs() {
    let around = [
        ("C:\\Python312\\python.exe C:\\Users\\ana\\main.py \n", "\nProcess finished with exit code 0\n"),
        ("", "\nProcess returned 0 (0x0)   execution time : 0.031 s\nPress any key to continue.\n"),
        ("", "\n--------------------------------\nProcess exited after 0.1 seconds with return value 0\n"),
        ("", "\n\n...Program finished with exit code 0\nPress ENTER to exit console."),
        ("Output\nCopy\n", "\n=== Code Execution Successful ===\n"),
    ];
    for (above, below) in around {
        let words = |text: &str| {
            Paste::output_alone(text).unwrap().words().map(|word| word.text.to_owned()).collect::<Vec<_>>()
        };
        assert_eq!(words(&format!("{above}2\n1 0 2\n{below}")), ["2", "1", "0", "2"]);
        assert_eq!(words(&format!("{above}Cards: 2\n{below}")), ["Cards:", "2"], "the program's own words stay");
        assert_clean_with_output(|input, output| {
            format!("{input}Output:\n{above}{output}{below}").replace("Output\n", "")
        });
    }
}

#[test]
fn prose_without_an_output_heading_is_an_error() {
    assert_eq!(error_kind("A\n6\n5\nThat is all.\n"), "left-over");
}

#[test]
fn a_grouped_number_is_refused_only_where_it_could_be_meant() {
    for text in ["A 6 1,500", "A 1,000 5", "A\n6\n2 000", "A\n6\n2\u{a0}000", "C 7 1,500 2 3 4 0", "A 6 1,000,000"] {
        assert_eq!(error_kind(text), "ambiguous-number", "{text}");
    }
    assert_eq!(output("A 6,100"), "14\n".repeat(100));
    assert_eq!(output("B 1000 2 1\n100,200"), "1\n2\n");
    assert_eq!(output("C\n1,500,501,2,2\n1\n1"), "1\n");
    assert_eq!(output("C\n1 500 501 2 2\n1\n1"), "1\n");
}

#[test]
fn signs_are_read_and_numbers_never_wrap() {
    assert_eq!(output("A +6 01"), "14\n");
    for sides in ["-6", "−6", "4294967302", "18446744073709551622"] {
        assert_eq!(error_kind(&format!("A {sides} 1")), "out-of-range", "{sides}");
    }
}

#[test]
fn a_place_counts_characters_and_every_kind_of_line_ending() {
    let error = api::solve("Príklad\r\n\rVstup: C\n2\u{a0}3 1 štyri 5").unwrap_err();
    assert_eq!(error.place, Some(Place { line: 4, column: 7, length: 5 }));
    let error = api::solve("Príklad vstupu: B 5 4").unwrap_err();
    assert_eq!(error.place, Some(Place { line: 1, column: 21, length: 1 }));
}

#[test]
fn a_quoted_word_is_short_and_has_no_control_codes() {
    let error = api::solve(&format!("A\n\u{1b}[2J\u{9b}{}", "x".repeat(1000))).unwrap_err();
    let message = Lang::En.tell(&error);
    assert!(message.contains("␛[2J") && message.len() < 200 && !message.contains(char::is_control), "{message}");
}

#[test]
fn a_consoles_prompts_around_an_output_are_not_the_programs() {
    let around = [
        ("= RESTART: C:/Users/Ana/fish.py\n", ">>> "),
        (">>> \n===== RESTART: /home/ana/fish.py =====\n", ">>> \n"),
        ("PS C:\\Users\\Ana> py fish2.py\n", "PS C:\\Users\\Ana> "),
        ("D:\\>fish.exe < 2.txt\n", "\nD:\\>\nD:\\>"),
        ("ana@skola:~$ python3 fish.py\n", "ana@skola:~$ "),
        ("ana@Mac kruzok % ./fish\n", "ana@Mac kruzok % "),
    ];
    for (above, below) in around {
        let printed = |output: &str| Paste::output_alone(&[above, output, below].concat()).unwrap().as_printed();
        assert_eq!(printed("2\n1 0 2\n"), "2\n1 0 2\n", "{above}");
        assert!(printed(&format!("2\n{below}\n3\n")).contains('3'), "a second run is not dropped");
    }
}
