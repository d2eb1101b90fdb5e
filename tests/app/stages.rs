//! The one stage in the labs, on the start view and in the casino.

use super::errors::alert;
use super::games::saved;
use super::support::usual_labs;
use super::{Tab, after, between};
use kocka_lib::casino::{CasinoGame, Dealer, Letter, Level};
use kocka_lib::text::Lang;

/// Makes the last move on offer until the round has a result.
pub fn play_round(tab: &mut Tab) -> &mut Tab {
    if tab.shows("data-action=\"next-round\"") {
        tab.click("next-round");
    }
    loop {
        let chosen = *tab.moves().last().unwrap();
        if tab.play(chosen).shows("data-luck") {
            return tab;
        }
    }
}

fn stage(tab: &Tab) -> String {
    let words = between(&tab.markup(), "class=\"stage-words\"", "</p>").to_owned();
    words + &tally(tab).iter().map(|line| format!("{line:?}")).collect::<String>()
}

/// The wins and rounds of each strategy.
fn tally(tab: &Tab) -> Vec<[u32; 2]> {
    let line =
        |rest: &str| [between(rest, "\"", "\""), between(rest, "data-rounds=\"", "\"")].map(|n| n.parse().unwrap());
    tab.markup().split("data-wins=").skip(1).map(line).collect()
}

#[test]
fn every_usual_lab_of_the_contest_has_a_stage_that_plays_in_each_language() {
    let labs = usual_labs().into_iter().filter(|lab| !lab.starts_with("birthdays"));
    for (lab, lang) in labs.zip(Lang::ALL.into_iter().cycle()) {
        let mut tab = Tab::at(&lab);
        tab.app.cx.lang = lang;
        if tab.moves().is_empty() {
            let lowest = between(&tab.markup(), "stage-field", "</form>").to_owned();
            assert!(lowest.contains("name=\"guess\""), "{lab}");
        } else {
            assert!(play_round(&mut tab).shows("data-luck"), "{lab}");
        }
    }
}

#[test]
fn a_result_stays_until_the_player_goes_on_and_the_tally_counts_by_strategy() {
    let mut tab = Tab::at("doors?n=3&k=1&seed=5");
    let mut expected = [[0, 0], [0, 0]];
    for round in 0..12 {
        let is_switching = round % 3 > 0;
        let guess = if is_switching { *tab.play(1).moves().last().unwrap() } else { tab.play(1).moves()[0] };
        let has_won = tab.play(guess).shows("data-luck=\"won\"");
        assert_eq!(has_won, tab.shows(&format!("Door {guess}, open, with the prize")));
        assert_eq!(has_won, tab.shows("confetti"));
        let [wins, rounds] = &mut expected[usize::from(is_switching)];
        (*wins, *rounds) = (*wins + u32::from(has_won), *rounds + 1);
        let result = stage(&tab);
        assert!(tab.moves().is_empty());
        assert_eq!(stage(tab.work(9).reload()), result);
        assert_eq!(tally(tab.click("next-round")), expected);
    }
}

#[test]
fn a_seed_gives_the_same_rounds_to_everyone() {
    let rounds = |link: &str| {
        let mut tab = Tab::at(link);
        [(); 8].map(|()| stage(play_round(&mut tab)))
    };
    for problem in ["dice", "doors", "coins", "skulls", "go-fish"] {
        let [first, again, other] = [1, 1, 2].map(|seed| rounds(&format!("{problem}?seed={seed}")));
        assert!(first == again && first != other, "{problem}");
    }
}

#[test]
fn a_move_in_a_lab_changes_nothing_outside_the_stage() {
    let around = |tab: &Tab| tab.markup().split("<!--stage-->").step_by(2).map(str::to_owned).collect::<Vec<_>>();
    for problem in ["dice", "doors", "coins", "skulls", "go-fish"] {
        let mut tab = Tab::at(&format!("{problem}?seed=1"));
        let before = around(&tab);
        assert_eq!(before.len(), 2);
        assert!((0..5).all(|_| around(play_round(&mut tab)) == before), "{problem}");
    }
}

#[test]
fn each_skull_shows_its_tails() {
    for players in 1..=8 {
        let markup = Tab::at(&format!("skulls?players={players}&seed=1")).play(2).markup();
        let skulls = between(&markup, "class=\"skulls\"", "class=\"camp\"");
        let drawn = skulls.split("class=\"tuft\"").skip(1).map(|rest| between(rest, "d=\"", "\"").matches('M').count());
        assert_eq!(drawn.sum::<usize>(), players);
    }
}

#[test]
fn the_stage_is_a_panel_of_its_own() {
    assert!(!Tab::at("doors?show=chart").shows("data-stage"));
    let alone = Tab::at("doors?show=stage");
    assert!(alone.shows("data-stage") && !alone.shows("data-figure"));
}

#[test]
fn a_typed_move_must_be_a_closed_door() {
    let mut tab = Tab::at("doors?n=1000&k=998&seed=1");
    tab.fill("guess", "1").click("send");
    let open = (2..).find(|door| !tab.moves().contains(door)).unwrap();
    insta::assert_snapshot!(alert(tab.fill("guess", &open.to_string()).click("send")));
    assert_eq!(tab.value("guess"), open.to_string());
    assert!(tab.fill("guess", " ").click("send").shows("Type your answer first."));
}

#[test]
fn a_row_of_any_length_shows_opened_doors_and_a_way_to_stay() {
    for doors in 4..=120 {
        let markup = Tab::at(&format!("doors?n={doors}&k=2&seed=1")).play(3).markup();
        assert_eq!(markup.matches("class=\"door open").count(), 2, "{doors}");
        assert!(markup.contains(">Stay<") != markup.contains(">Stay at 3<"), "{doors}");
    }
}

#[test]
fn the_casino_shows_what_its_dealer_drew() {
    let mut tab = Tab::at("casino?game=B&n=3&k=1&rounds=30&seed=4");
    let seed = Level::new(Letter::B, 1).unwrap().deals(4)[0].seed;
    let mut dealer = Dealer::new(CasinoGame::new(Letter::B, &[3, 1]).unwrap(), seed);
    for round in 0..30 {
        dealer.start_round();
        let (pick, prize) = (round % 3 + 1, dealer.secret());
        assert!(!tab.play(pick).shows("with the prize"));
        assert!(!tab.moves().contains(&dealer.open(pick)[0]));
        assert!(tab.play(pick).shows(&format!("Door {prize}, open, with the prize")));
        if round < 29 {
            tab.click("next-round");
        }
    }
    let hits: u32 = between(after(&tab.markup(), "data-figure=\"hits\""), "data-value=\"", "\"").parse().unwrap();
    assert_eq!(tally(&tab), [[hits, 30], [0, 0]]);
    assert_eq!(tally(tab.reload()), [[hits, 30], [0, 0]]);
    assert_eq!(saved(&mut tab).matches('>').count(), 60);
}

#[test]
fn the_casinos_tally_agrees_with_its_referee_in_every_game() {
    for game in ["A", "B", "C"] {
        let mut tab = Tab::at(&format!("casino?game={game}&rounds=500&seed=2"));
        let hits =
            between(after(&tab.click("robot").markup(), "data-figure=\"hits\""), "data-value=\"", "\"").to_owned();
        let [wins, rounds] = [0, 1].map(|part| tally(&tab).iter().map(|line| line[part]).sum::<u32>());
        assert_eq!((wins.to_string(), rounds), (hits, 500), "{game}");
    }
}

#[test]
fn the_dice_invite_another_guess_until_the_game_is_over() {
    let mut tab = Tab::at("casino?game=A&rounds=2");
    assert!(tab.play(14).shows("Guess again.") && !tab.play(14).shows("Guess again."));
}

#[test]
fn the_keys_of_three_coins_name_their_sums() {
    let tab = Tab::at("story?problem=coins&step=1");
    assert!(["0 <small>sum 3, 6<", "1 <small>sum 4<", "2 <small>sum 5<"].iter().all(|label| tab.shows(label)));
}

#[test]
fn the_casino_folds_away_what_its_link_does_not_ask_for() {
    let shown = |link: &str| ["name=\"seed\"", "id=\"dialogue\"", "mode-live"].map(|part| Tab::at(link).shows(part));
    assert_eq!(shown("casino?game=B"), [false, false, false]);
    assert_eq!(shown("casino?game=B&seed=3"), [true, false, false]);
    assert_eq!(shown("casino?dialogue=1"), [false, true, false]);
}

#[test]
fn a_projector_shows_only_the_stage_and_the_chart() {
    let mut tab = Tab::at("dice?n=8");
    assert!(tab.click("projector").link().contains("projector=1"));
    assert!(tab.shows("data-stage") && tab.shows("class=\"chart"));
    assert!(["<header", "id=\"controls\"", "id=\"sections\""].iter().all(|part| !tab.shows(part)));
    assert_eq!(tab.click("leave-projector").value("n"), "8");
    let mut tab = Tab::at("dice?predict=1&projector=1");
    assert!(tab.fill("answer", "12").click("commit").click("add-100").work(9).shows("data-trials=\"100\""));
}
