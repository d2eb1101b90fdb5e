//! Robots played in memory, on many seeds.

use kocka_lib::casino::{CasinoGame, Clue, Ending, Letter, ProtocolStep, Record, Referee, RobotMistake, sheets};
use kocka_lib::judge::{Aftermath, Assignment, Exam, Examination, Judged, TestCase};
use kocka_lib::problems::coins::Coins;
use kocka_lib::random::{Random, Stream};
use kocka_lib::teach::story::Remedy;
use kocka_lib::text::Lang;

const SEEDS: u64 = if option_env!("KOCKA_ALL").is_some() { 300 } else { 12 };

/// What a robot knows when it guesses. It gives none to crash.
struct Turn<'a> {
    values: Vec<u32>,
    clue: Clue<'a>,
    random: &'a mut Stream,
}

type Robot = fn(&mut Turn) -> Option<u32>;

impl Turn<'_> {
    fn n(&self) -> u32 {
        self.values[0]
    }

    fn hint(&self) -> u32 {
        if let Clue::Hint(hint) = self.clue { hint } else { unreachable!() }
    }

    fn pick(&self) -> u32 {
        if let Clue::Doors { pick, .. } = self.clue { pick } else { unreachable!() }
    }

    fn closed(&self) -> Vec<u32> {
        let Clue::Doors { opened, .. } = self.clue else { unreachable!() };
        (1..=self.n()).filter(|&door| !opened.contains(&(door as u16))).collect()
    }

    fn others(&self) -> Vec<u32> {
        self.closed().into_iter().filter(|&door| door != self.pick()).collect()
    }

    fn coins(&self) -> Coins {
        let [n, c1, c2, m1, m2] = self.values[..].try_into().unwrap();
        Coins { n, c1, c2, m1, m2 }
    }

    /// The answers with the most throws after the hint.
    fn likeliest(&self, Coins { n, c1, c2, m1, m2 }: Coins, is_weighted: bool) -> Vec<u32> {
        let (mut row, mut ways) = (vec![0; m2 as usize], 1);
        for heads in 0..=n {
            let sum = heads * c1 + (n - heads) * c2;
            row[(sum % m2) as usize] += u32::from(sum % m1 == self.hint()) * if is_weighted { ways } else { 1 };
            ways = ways * (n - heads) / (heads + 1);
        }
        (0..m2).filter(|&answer| Some(&row[answer as usize]) == row.iter().max()).collect()
    }

    fn swapped(&self) -> Vec<u32> {
        self.likeliest(Coins { m1: self.coins().m2, m2: self.coins().m1, ..self.coins() }, true)
    }

    fn any(&mut self, items: Vec<u32>) -> Option<u32> {
        Some(items[self.random.below(items.len() as u32) as usize])
    }
}

fn examine(letter: Letter, seed: u64, robot: Robot) -> Examination {
    let mut examination = Examination::new(Assignment { exam: Exam::Casino(Some(letter)), seed }.series());
    let random = &mut Stream::new(seed);
    while let Some(TestCase::Casino(deal)) = examination.next_case() {
        let (mut referee, mut ending) = (Referee::new(deal), Ending::Finished);
        while referee.is_waiting() && ending == Ending::Finished {
            match reply(deal.game, referee.record(), robot, random) {
                Some(number) => referee.feed(format!("{number}\n").as_bytes()),
                None => ending = Ending::Crashed,
            }
        }
        let aftermath = Aftermath { ending, errors: String::new(), line: None, exit: None, advice: None };
        examination.record(Judged::Casino(referee.finish(ending).into()), aftermath);
    }
    examination
}

fn reply(game: CasinoGame, record: &Record, robot: Robot, random: &mut Stream) -> Option<u32> {
    if record.step() == ProtocolStep::Pick {
        return Some(random.between(1, game.values()[0]));
    }
    robot(&mut Turn { values: game.values(), clue: record.clue(record.played()), random })
}

fn assert_named(letter: Letter, robots: &[(&str, Robot)]) {
    for (seed, (index, (kind, robot))) in (0..SEEDS).flat_map(|seed| robots.iter().enumerate().map(move |r| (seed, r)))
    {
        let examination = examine(letter, seed, *robot);
        let named: Vec<_> = examination.mistakes().into_iter().map(|mistake| mistake.kind()).collect();
        // On a few seeds, the weights decide no game of any level.
        let expected = if examination.points() == 3 { vec![] } else { vec![*kind] };
        assert!(examination.points() < 3 || *kind == "unweighted-sums", "robot {index}, seed {seed}");
        assert_eq!(named, expected, "robot {index}, seed {seed}");
    }
}

#[test]
fn mistakes_with_dice() {
    assert_named(
        Letter::A,
        &[
            ("fixed-sum", |_| Some(14)),
            ("fixed-sum", |_| Some(4)),
            ("fixed-sum", |_| Some(15)),
            ("off-by-one", |turn| Some(2 * turn.n() + 1)),
            ("off-by-one", |turn| Some(2 * turn.n() + 3)),
            ("off-by-one", |turn| Some(2 * turn.n())),
            ("unknown", |turn| Some(turn.n())),
            ("unknown", |turn| Some(turn.random.between(4, 4 * turn.values[0]))),
        ],
    );
}

#[test]
fn mistakes_with_doors() {
    assert_named(
        Letter::B,
        &[
            ("always-stays", |turn| Some(turn.pick())),
            ("fifty-fifty", |turn| turn.any(turn.closed())),
            ("fifty-fifty", |turn| turn.closed().pop()),
            ("opened-door", |turn| Some(turn.pick() % turn.n() + 1)),
            ("opened-door", |turn| turn.any((1..=turn.n()).collect())),
            ("unknown", |_| Some(0)),
            ("unknown", |turn| if turn.random.below(10) > 0 { Some(turn.pick()) } else { turn.others().pop() }),
        ],
    );
}

#[test]
fn mistakes_with_coins() {
    assert_named(
        Letter::C,
        &[
            ("ignores-hint", |_| Some(0)),
            ("ignores-hint", |turn| Some(turn.n() * turn.coins().c1 % turn.coins().m2)),
            ("echoes-hint", |turn| Some(turn.hint())),
            ("echoes-hint", |turn| Some(turn.hint() % turn.coins().m2)),
            ("unweighted-sums", |turn| Some(turn.likeliest(turn.coins(), false)[0])),
            ("unweighted-sums", |turn| turn.any(turn.likeliest(turn.coins(), false))),
            ("swapped-moduli", |turn| turn.swapped().pop()),
            ("swapped-moduli", |turn| (turn.hint() < turn.coins().m2).then(|| turn.swapped()[0])),
            ("unknown", |turn| Some((turn.hint() + 1) % turn.coins().m2)),
            ("unknown", |turn| turn.any((0..turn.coins().m2).collect())),
        ],
    );
}

#[test]
fn right_robots_are_never_accused_even_if_they_crash() {
    let robots: [(Letter, Robot, bool); 4] = [
        (Letter::A, |turn| Some(2 * turn.n() + 2), true),
        (Letter::B, |turn| turn.any(turn.others()), true),
        (Letter::C, |turn| turn.any(turn.likeliest(turn.coins(), true)), true),
        (Letter::C, |turn| (turn.hint() < turn.coins().m2).then(|| turn.likeliest(turn.coins(), true)[0]), false),
    ];
    for (seed, (letter, robot, is_whole)) in (0..SEEDS).flat_map(|seed| robots.map(|robot| (seed, robot))) {
        let examination = examine(letter, seed, robot);
        assert!(examination.mistakes().is_empty() && (examination.points() == 3 || !is_whole), "{letter} {seed}");
    }
}

#[test]
fn a_transcript_is_accused_only_of_what_it_shows() {
    let cases = [
        ("A\n8\n3", "14 14 14", Some("fixed-sum")),
        ("A\n8\n3", "17 17 17", Some("off-by-one")),
        ("A\n6\n3", "14 14 14", None),
        ("A\n6\n5", "1 1 1 1 1", Some("unknown")),
        ("B\n3 1\n3\n2\n3\n2", "1 1 1 1 1 1", Some("always-stays")),
        ("B\n3 1\n1\n2", "1 1", Some("unknown")),
        ("B\n5 2\n1\n1 2", "5 2", Some("opened-door")),
        ("C\n7 1 2 3 4\n3\n0\n1\n2", "0 1 2", Some("echoes-hint")),
        ("C\n7 1 2 3 4\n3\n0\n1\n2", "0 0 0", Some("ignores-hint")),
        ("C\n7 1 2 3 4\n3\n1\n1\n1", "0 0 0", Some("unknown")),
        ("C\n7 1 2 3 4\n3\n0\n1\n2", "1 2 3", None),
    ];
    for (input, output, kind) in cases {
        let sheet = sheets(&format!("Input:\n{input}\nOutput:\n{output}\n")).unwrap().remove(0);
        assert_eq!(sheet.mistake.map(RobotMistake::kind), kind, "{input} {output}");
    }
}

#[test]
fn each_mistake_has_one_sentence_and_a_step() {
    let lines = RobotMistake::ALL.iter().map(|&mistake| {
        for lang in Lang::ALL {
            let sentence = lang.say(&mistake.explanation());
            assert!(sentence.ends_with('.') && !sentence.contains(". "), "{sentence}");
        }
        let remedy = Remedy::of(mistake, mistake.letter().unwrap_or(Letter::A));
        format!("{}: {} {}", mistake.kind(), remedy.link(), Lang::En.say(&remedy.invitation()))
    });
    insta::assert_snapshot!(lines.collect::<Vec<_>>().join("\n"));
}
