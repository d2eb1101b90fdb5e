use crate::support::{Client, Server, has_control_codes, kocka, start};
use kocka_lib::casino::{LiveGame, interaction};
use std::io::{BufRead, BufReader, Write};
use std::process::Command;

const MENU_LINES: usize = 5;

/// Plays the best strategy until the casino hangs up, and gives all that it said.
fn play(client: &mut Client) -> (LiveGame, String) {
    let (mut live, mut heard) = (LiveGame::default(), String::new());
    loop {
        let line = client.line();
        if line.is_empty() {
            return (live, heard);
        }
        live.hear(line.as_bytes());
        heard += &line;
        client.send(&live.play());
    }
}

fn seated(casino: &Server) -> Client {
    let mut client = Client::connect(casino.address());
    let menu: String = (0..MENU_LINES).map(|_| client.line()).collect();
    assert!(menu.ends_with("press Enter.\n"), "{menu}");
    client
}

#[test]
fn with_a_game_it_speaks_the_bare_protocol_on_loopback() {
    for game in ["A", "B", "C"] {
        let casino = Server::casino(&format!("--game {game} --level 3 --rounds 50 --seed 5"));
        assert!(casino.address().starts_with("127.0.0.1:"));
        let (live, heard) = play(&mut Client::connect(casino.address()));
        assert!(live.is_over() && live.record().played() == 50);
        assert!(heard.strip_prefix(game).unwrap().chars().all(|c| c.is_ascii_digit() || c == ' ' || c == '\n'));
        assert_eq!(play(&mut Client::connect(casino.address())).1, heard, "one seed, one game");
    }
}

#[test]
fn without_a_seed_each_player_gets_a_new_game() {
    let casino = Server::casino("--game B --rounds 200");
    let [first, second] = [(); 2].map(|()| play(&mut Client::connect(casino.address())).1);
    assert_ne!(first, second);
}

#[test]
fn the_bare_casino_hangs_up_on_bad_output_without_a_word() {
    let casino = Server::casino("--game A --rounds 3");
    let mut client = Client::connect(casino.address());
    client.send("hello\n");
    assert_eq!(client.rest(), "A\n6\n3\n");
}

#[test]
fn a_terminal_copy_of_a_netcat_game_grades() {
    let casino = Server::casino("--rounds 2 --seed 3");
    let (host, port) = casino.address().split_once(':').unwrap();
    let mut netcat = start(Command::new("nc").args([host, port]));
    let mut keyboard = netcat.stdin.take().unwrap();
    let mut lines = BufReader::new(netcat.stdout.take().unwrap()).lines().map(|line| line.unwrap() + "\n");

    let mut screen = String::new();
    let typing = [(MENU_LINES, "D7"), (1, "b 3"), (6, "99"), (1, "one"), (1, "1"), (1, "1"), (1, "2"), (1, "1")];
    for (lines_before, typed) in typing {
        screen.extend(lines.by_ref().take(lines_before));
        writeln!(keyboard, "{typed}").unwrap();
        screen += &format!("{typed}\n");
    }
    screen.extend(lines.take(4));
    let _ = netcat.kill();
    netcat.wait().unwrap();
    let stamp = &screen[screen.find('[').unwrap()..=screen.find(']').unwrap()];
    insta::assert_snapshot!(screen.replace(stamp, "[kocka-123456]"));

    let graded = kocka("grade --json", format!("$ nc {host} {port}\n{screen}$ "));
    let guesses: Vec<_> =
        graded.json()["rounds"].as_array().unwrap().iter().map(|round| round["guess"].clone()).collect();
    assert_eq!((graded.status, guesses), (0, vec![1.into(), 1.into()]));
    assert!(screen.contains(graded.json()["message"].as_str().unwrap()), "the casino's own score agrees");
}

#[test]
fn the_robot_plays_every_game_in_every_language_through_the_words() {
    for lang in ["en", "sk", "hr"] {
        let casino = Server::casino(&format!("--lang {lang} --rounds 3"));
        for choice in ["a", "B2\r", " c, 3"] {
            let mut client = Client::connect(casino.address());
            client.send(&format!("{choice}\n"));
            let (live, heard) = play(&mut client);
            assert!(live.is_over(), "{heard}");
            let rounds = |text: String| kocka("grade --json", text).json()["rounds"].as_array().unwrap().clone();
            assert_eq!(rounds(heard), rounds(interaction(live.record().dialogue())));
        }
    }
}

#[test]
fn a_copy_has_every_digit_of_a_long_game_and_of_a_huge_guess() {
    for lang in ["en", "sk", "hr"] {
        let casino = Server::casino(&format!("--lang {lang} --rounds 10001"));
        let mut client = Client::connect(casino.address());
        client.send(&format!("A\n{}-1{}\n", "14 ".repeat(10_000), "0".repeat(30)));
        let graded = kocka("grade --json", client.rest()).json();
        assert_eq!(graded["expected"], "91250/81");
        assert_eq!(graded["rounds"][10_000]["guess"], format!("-1{}", "0".repeat(30)));
    }
}

#[test]
fn a_class_of_200_plays_at_once_beside_bad_clients() {
    let casino = Server::casino("--rounds 20");
    let (_silent, mut unfinished, mut deaf) = (seated(&casino), seated(&casino), seated(&casino));
    unfinished.send("B");
    deaf.send(&"?\n".repeat(20_000));
    let mut class: Vec<_> = (0..200).map(|_| seated(&casino)).collect();
    class.iter_mut().for_each(|student| student.send("B3\n"));
    for student in class.iter_mut().rev() {
        let (live, heard) = play(student);
        assert!(live.is_over() && heard.contains("in 20 rounds"), "{heard}");
    }
}

#[test]
fn connections_are_capped_and_a_free_seat_is_given_again() {
    for cap in ["--max-connections 2", "--max-per-address 2"] {
        let casino = Server::casino(cap);
        let (first, _second) = (seated(&casino), seated(&casino));
        assert!(Client::connect(casino.address()).rest().contains("is full"));
        drop(first);
        assert!((0..10_000).any(|_| Client::connect(casino.address()).line().starts_with("Welcome")));
    }
}

#[test]
fn an_endless_line_is_cut_off() {
    let casino = Server::casino("");
    let mut client = seated(&casino);
    client.send(&"7".repeat(70_000));
    assert!(client.rest().contains("longer than"));
}

#[test]
fn an_idle_player_is_cut_off() {
    let casino = Server::casino("--idle-time 0.2");
    assert!(Client::connect(casino.address()).rest().contains("away for too long"));
}

#[test]
fn control_codes_are_not_echoed() {
    let casino = Server::casino("--rounds 1");
    let mut client = seated(&casino);
    client.send("\x1b[2Jx\nA\n\x1b[2Jy\n14\n");
    let heard = client.rest();
    assert!(heard.contains("[2Jx") && heard.contains("[2Jy") && !has_control_codes(&heard), "{heard:?}");
}
