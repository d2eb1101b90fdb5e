//! Each contest problem's JSON against another way to work it out, modulo a prime.

use crate::modular::{Factorials, PRIME, over, power, residue, sum, times};
use kocka_lib::model::Settings;
use serde_json::{Value, json};

pub fn check(problem: &str, settings: &Settings, json: &Value) {
    match problem {
        "dice" => dice(settings, json),
        "doors" => doors(settings, json),
        "coins" => coins(settings, json),
        "skulls" => skulls(settings, json),
        "go-fish" => go_fish(settings, json),
        // Any other is held to its own trial, in `shown`.
        _ => {}
    }
}

fn list(json: &Value) -> &[Value] {
    json.as_array().unwrap()
}

/// Orders whole numbers by their digits.
fn size(count: &Value) -> (usize, &str) {
    count.as_str().map(|digits| (digits.len(), digits)).unwrap()
}

/// The places of the largest counts.
fn peaks(counts: &[Value]) -> Vec<usize> {
    let peak = counts.iter().map(size).max().unwrap();
    (0..counts.len()).filter(|&place| size(&counts[place]) == peak).collect()
}

/// The counts are the coefficients of (1 + x + … + xⁿ⁻¹)ᵐ, so both agree at any x.
fn dice(settings: &Settings, json: &Value) {
    const X: u64 = 123_456_789;
    let [sides, dice] = ["n", "dice"].map(|name| u64::from(crate::whole(settings, name)));
    let counts: Vec<u64> = list(&json["counts"]).iter().map(residue).collect();
    let at_x = counts.iter().rev().fold(0, |value, count| (value * X + count) % PRIME);
    assert_eq!(at_x, power(sum((0..sides).map(|face| power(X, face))), dice));

    let (total, best) = (power(sides, dice), peaks(list(&json["counts"])));
    assert_eq!(residue(&json["total"]), total);
    assert_eq!(json["best"], json!(best.iter().map(|&place| place as u64 + dice).collect::<Vec<_>>()));
    assert_eq!(residue(&json["chance"]), over(counts[best[0]], total));
    let range = json["from"].as_u64().unwrap()..=json["to"].as_u64().unwrap();
    let in_range = (dice..).zip(counts).filter(|(sum, _)| range.contains(sum)).map(|(_, count)| count);
    assert_eq!(residue(&json["range"]), over(sum(in_range), total));
}

/// The prize is behind some closed door, and only a host who knows leaves the pick's chance as it was.
fn doors(settings: &Settings, json: &Value) {
    let [doors, opened] = ["n", "k"].map(|name| u64::from(crate::whole(settings, name)));
    let [stay, switch, any] = ["stay", "switch", "any"].map(|key| residue(&json[key]));
    assert_eq!(
        stay,
        over(1, if settings.named("host").unwrap().to_string() == "knows" { doors } else { doors - opened })
    );
    assert_eq!(sum([stay, times(switch, doors - opened - 1)]), 1);
    assert_eq!(times(any, doors - opened), 1);
}

pub fn coins_table(settings: &Settings) -> Vec<Vec<u64>> {
    let [n, c1, c2, m1, m2] = ["n", "c1", "c2", "m1", "m2"].map(|name| u64::from(crate::whole(settings, name)));
    let (factorials, mut table) = (Factorials::up_to(n as u32), vec![vec![0; m2 as usize]; m1 as usize]);
    for firsts in 0..=n {
        let total = firsts * c1 + (n - firsts) * c2;
        let cell = &mut table[(total % m1) as usize][(total % m2) as usize];
        *cell = sum([*cell, factorials.choose(n as u32, firsts as u32)]);
    }
    table
}

fn coins(settings: &Settings, json: &Value) {
    let (table, total, mut hits) = (coins_table(settings), power(2, crate::whole(settings, "n").into()), 0);
    assert_eq!(list(&json["table"]).len(), table.len());
    for (hint, row) in list(&json["table"]).iter().map(list).enumerate() {
        assert_eq!(row.iter().map(residue).collect::<Vec<_>>(), table[hint]);
        let best = peaks(row)[0];
        assert_eq!(json["best"][hint], json!((row[best] != "0").then_some(best)));
        hits = sum([hits, table[hint][best]]);
    }
    let [chance, blind, gain] = ["chance", "blind", "gain"].map(|key| residue(&json[key]));
    assert_eq!((chance, sum([blind, gain])), (over(hits, total), chance));
    let column = |answer: usize| sum(table.iter().map(|row| row[answer]));
    assert!((0..table[0].len()).any(|answer| column(answer) == times(blind, total)));
}

/// Goes through every way to fill the three skulls, in any order.
fn skulls(settings: &Settings, json: &Value) {
    let players = crate::whole(settings, "players");
    let (factorials, mut decided, mut winners, mut kept) = (Factorials::up_to(players), 0, 0, 0);
    for (first, second) in (0..=players).flat_map(|first| (0..=players - first).map(move |second| (first, second))) {
        let mut tails = [first, second, players - first - second].map(u64::from);
        tails.sort_unstable();
        if tails[0] < tails[1] && tails[1] < tails[2] {
            let ways = times(factorials.choose(players, first), factorials.choose(players - first, second));
            decided = sum([decided, ways]);
            winners = sum([winners, ways * tails[0]]);
            kept = sum([kept, ways * (tails[0] + tails[1])]);
        }
    }
    let paid = times(winners, residue(&settings.named("prize").unwrap().to_string().into()));
    let figure = |key: &str| (!json[key].is_null()).then(|| residue(&json[key]));
    assert_eq!(figure("decided"), Some(over(decided, power(3, players.into()))));
    assert_eq!(figure("profit"), (players >= 3).then(|| over(sum([kept, PRIME - paid]), decided)));
    assert_eq!(figure("break_even"), (players >= 6).then(|| over(kept, winners)));
}

/// Places the wanted cards among the 30 unseen ones, of which the opponent holds the first 10.
fn go_fish(settings: &Settings, json: &Value) {
    let (wanted, factorials) = (4 - crate::whole(settings, "held"), Factorials::up_to(30));
    let share_within = |places: u32| over(factorials.choose(places, wanted), factorials.choose(30, wanted));
    assert_eq!(sum([residue(&json["chance"]), share_within(20)]), 1);
    assert_eq!(residue(&json["poker"]), share_within(10));
    assert_eq!(residue(&json["mean"]), over(wanted.into(), 3));
}
