//! The live connection, with the socket's events made up.

use super::games::saved;
use super::{Tab, between};
use kocka_lib::app::RelayEvent::{self, Closed, Heard, NotSent, Opened};
use kocka_lib::app::{Effect, Host};

const RELAY: &str = "casino?relay=ws://127.0.0.1:1";

fn alert(tab: &Tab) -> String {
    between(&tab.markup(), "role=\"alert\" tabindex=\"-1\" data-kind=\"", "</p>").replace("\">", ": ")
}

fn connecting(mut tab: Tab, events: impl IntoIterator<Item = RelayEvent>) -> Tab {
    tab.click("connect");
    for event in events {
        let has_opened = matches!(event, Opened);
        tab.app.hear_relay(event);
        if has_opened {
            tab.click("robot");
        }
    }
    tab.draw();
    tab
}

fn heard(text: &str) -> RelayEvent {
    Heard(text.into())
}

#[test]
fn each_failure_says_what_to_do() {
    let on_https = Tab::on(Host { is_https: true, ..Host::default() }, RELAY);
    let failures = [
        Tab::at("casino?input=hello"),
        connecting(Tab::at("casino?mode=live"), []),
        connecting(Tab::at("casino?relay=127.0.0.1:9948"), []),
        connecting(Tab::at(RELAY), [Closed(1006)]),
        connecting(on_https, [Closed(1006)]),
        connecting(Tab::at(RELAY), [Opened, Closed(4502)]),
        connecting(Tab::at(RELAY), [Opened, heard("We are full.\n"), Closed(1000)]),
        connecting(Tab::at(RELAY), [Opened, heard("B\n3 1\n5\n"), Closed(1000)]),
        connecting(Tab::at(RELAY), [Opened, heard("B\n3 1\n5\n"), Closed(1006)]),
        connecting(Tab::at(RELAY), [Opened, heard("A\n6\n5\n"), Closed(4503)]),
        connecting(Tab::at(RELAY), [Opened, heard("A\n6\n5\n"), NotSent, Closed(1000)]),
    ];
    insta::assert_snapshot!(failures.map(|tab| alert(&tab)).join("\n"));
}

#[test]
fn only_a_click_connects_and_leaving_hangs_up() {
    let mut tab = Tab::at(RELAY);
    assert_eq!(tab.app.cx.effects, []);
    assert_eq!(tab.click("connect").fill("theme", "dark").app.cx.effects, [Effect::Connect("ws://127.0.0.1:1".into())]);
    assert_eq!(tab.go("casino?relay=ws://127.0.0.1:2").app.cx.effects.last(), Some(&Effect::HangUp));
}

#[test]
fn the_robot_stops_when_the_casino_breaks_the_protocol() {
    let mut tab = connecting(Tab::at(RELAY), [Opened]);
    assert_eq!(tab.app.hear_relay(heard("C\n2 3 1 4 5\n3\n2\n")), "1\n");
    assert_eq!(tab.app.hear_relay(heard("9\n")), "");
    assert!(alert(&tab).starts_with("out-of-range"));
    assert_eq!(tab.app.hear_relay(heard("0\n")), "");
    assert_eq!(tab.click("robot").app.cx.effects.last(), Some(&Effect::Send("4\n".into())));
}

#[test]
fn a_game_outlives_a_full_casino_a_reload_and_the_next_game() {
    let first = "<A\n<6\n<2\n>14\n>14\n";
    let tab = connecting(Tab::at(RELAY), [Opened, heard("A\n6\n2\n"), Closed(1000)]);
    let mut tab = connecting(tab, [Opened, heard("We are full.\n"), Closed(1000)]);
    assert_eq!([saved(&mut tab), saved(tab.reload())], [first; 2]);
    let mut tab = connecting(tab, [Opened, heard("A\n7\n1\n"), Closed(1000)]);
    assert_eq!([saved(&mut tab), saved(tab.click("undo"))], ["<A\n<7\n<1\n>16\n", first]);
}
