use crate::read_text;
use kocka_lib::problems::go_fish::game::{Rule, samples};
use kocka_lib::text::Lang;

const ONE_OF_EACH: &str = "1 2 3 4 5 6 7 8 9 10\n";
const IN_ORDER: &str = "1 1 1 1 2 2 2 2 3 3\n3 3 4 4 4 5 5 5 6 6\n4 5 6 6 7 7 7 8 8 8\n7 8 9 9 9 9 10 10 10 10\n";

fn even_deal(moves: &str) -> String {
    ONE_OF_EACH.repeat(4) + moves
}

/// The output, or the error, and then the notes, in every language.
fn report(text: &str) -> String {
    let (mut report, notices) = match read_text(text) {
        Ok(reading) => (reading.replay.answer().to_string(), reading.notes),
        Err(error) => (String::new(), vec![error]),
    };
    for notice in notices {
        let place = notice.place.unwrap();
        report += &format!("{} at {}:{}\n", notice.kind(), place.line, place.column);
        Lang::ALL.iter().for_each(|lang| report += &format!("  {}\n", lang.say(&notice.message)));
    }
    report
}

#[test]
fn samples_give_the_official_outputs() {
    let outputs = samples().map(|game| read_text(&game.to_string()).unwrap().replay.answer().to_string());
    assert_eq!(outputs, ["1\n0 0 0\n", "2\n1 0 2\n", "3\n2 0 1\n"]);
}

#[test]
fn samples_break_the_rule_where_the_statement_does() {
    let unheld = samples().map(|game| {
        (1..).zip(game.replay().steps).filter(|(_, step)| !step.held).map(|(number, _)| number).collect::<Vec<u8>>()
    });
    assert_eq!(unheld, [vec![], vec![3], vec![1, 3, 7]]);
}

#[test]
fn errors_name_their_cause() {
    let broken = [
        even_deal("2\n2 5\n1 7\n"),
        even_deal("1\n2 5\n").replacen("9 10", "9 3", 1),
        even_deal("1\n2 5\n").replacen("10", "11", 1),
        even_deal("1\n4 5\n"),
        even_deal("0\n"),
        even_deal("1001\n"),
        even_deal("2\n2 5\n3"),
        even_deal("1\n2 5\n3 7\n"),
        ONE_OF_EACH.repeat(3),
        even_deal("1\n2 5\n").replacen("4 ", "", 1),
        even_deal("2\n2\n3 7\n"),
        (1..).zip(even_deal("1\n2 5\n").lines()).map(|(number, line)| format!("{number} {line}\n")).collect(),
    ];
    insta::assert_snapshot!(broken.map(|text| report(&text)).concat());
}

#[test]
fn a_number_left_out_or_doubled_is_found_in_its_own_line() {
    for text in samples().map(|game| game.to_string()) {
        let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
        let places = lines.iter().enumerate().flat_map(|(row, line)| (0..line.len()).map(move |index| (row, index)));
        for (row, index) in places.filter(|&(row, _)| row != 4) {
            for copies in [0, 2] {
                let mut changed = lines.clone();
                changed[row].splice(index..=index, vec![lines[row][index]; copies]);
                let changed: String = changed.iter().map(|line| line.join(" ") + "\n").collect();
                let error = read_text(&changed).unwrap_err();
                assert_eq!(error.place.unwrap().line as usize, row + 1, "{changed}");
                assert!(row > 4 || error.kind() == "row-length", "{changed}");
            }
        }
    }
}

#[test]
fn a_hand_that_is_only_wrapped_is_not_blamed() {
    let error = read_text(&even_deal("1\n4 5\n").replacen("5 ", "5\n", 1)).unwrap_err();
    assert_eq!((error.kind(), error.place.unwrap().line), ("out-of-range", 7));
}

#[test]
fn our_readings_come_with_notes() {
    let games =
        [samples()[2].to_string(), format!("{IN_ORDER}1\n3 3\n"), format!("{IN_ORDER}16\n2 3\n{}", "2 1\n".repeat(15))];
    insta::assert_snapshot!(games.map(|text| report(&text)).concat());
}

#[test]
fn the_deck_ends_the_game_only_when_a_draw_finds_it_empty() {
    // Rank 1 is set aside in the deal, so every ask for it fails.
    let asks = "2 1\n1 1\n".repeat(6);
    let replay = read_text(&format!("{IN_ORDER}12\n{asks}")).unwrap().replay;
    assert!(replay.table(10).deck.is_empty() && !replay.steps[9].ends_game());
    assert_eq!((replay.steps.len(), replay.steps[10].rule), (11, Rule::DeckEmpty));
}

#[test]
fn a_replay_explains_every_move() {
    let replay = samples()[1].replay();
    let told = |lang: Lang| {
        let sentences = |moves| replay.explanation(moves).iter().map(|message| lang.say(message)).collect::<Vec<_>>();
        (0..=replay.steps.len()).map(|moves| sentences(moves).join(" ") + "\n").collect::<String>()
    };
    insta::assert_snapshot!(Lang::ALL.map(told).join("\n"));
}

#[test]
fn an_editors_line_numbers_are_named() {
    for game in samples() {
        for mark in [" ", "\t"] {
            let text: String =
                (1..).zip(game.to_string().lines()).map(|(number, line)| format!("{number}{mark}{line}\n")).collect();
            assert_eq!(read_text(&text).unwrap_err().kind(), "line-numbers", "{text}");
        }
    }
}
