//! The casino's view, driven without a browser.

use kocka_lib::app::{App, Effect, Host};

const RELAY: &str = "casino?relay=ws://127.0.0.1:1";

fn open(fragment: &str) -> App {
    let mut app = App::new(Host::default(), 1);
    app.load(fragment);
    app
}

/// The markup between `start` and the next `end`.
fn between(app: &App, start: &str, end: &str) -> Option<String> {
    let markup = app.render().0.into_string();
    Some(markup.split_once(start)?.1.split_once(end)?.0.to_owned())
}

fn click(app: &mut App, action: &str) {
    let button = between(app, &format!("data-action=\"{action}\""), ">").unwrap();
    let handler: usize = button.rsplit('"').nth(1).unwrap().parse().expect("the button is enabled");
    app.render().1[handler].clone()(app, String::new());
}

fn alert(app: &App) -> Option<String> {
    between(app, "role=\"alert\" tabindex=\"-1\" data-kind=\"", "</p>").map(|alert| alert.replace("\">", ": "))
}

fn connecting(fragment: &str) -> App {
    let mut app = open(fragment);
    click(&mut app, "connect");
    app
}

fn connected() -> App {
    let mut app = connecting(RELAY);
    app.relay_opened();
    app
}

fn closed(mut app: App, code: u16) -> App {
    app.relay_closed(code);
    app
}

#[test]
fn each_failure_says_what_to_do() {
    let failures = [
        open("casino?input=hello"),
        connecting("casino?mode=live"),
        connecting("casino?relay=127.0.0.1:9948"),
        closed(connecting(RELAY), 1006),
        closed(connected(), 4502),
        closed(connected(), 1000),
        closed(connected(), 1006),
    ];
    insta::assert_snapshot!(failures.map(|app| alert(&app).unwrap()).join("\n"));
}

#[test]
fn only_a_click_connects_and_leaving_hangs_up() {
    let mut app = open(RELAY);
    assert_eq!(app.effects, []);
    click(&mut app, "connect");
    app.load(&format!("{RELAY}&theme=dark"));
    assert_eq!(app.effects, [Effect::Connect("ws://127.0.0.1:1".into())]);
    app.load("casino?relay=ws://127.0.0.1:2");
    assert_eq!(app.effects.last(), Some(&Effect::HangUp));
}

#[test]
fn the_robot_stops_when_the_casino_breaks_the_protocol() {
    let mut app = connected();
    click(&mut app, "robot");
    assert_eq!(app.relay_heard("C\n2 3 1 4 5\n3\n2\n"), "1\n");
    assert_eq!(app.relay_heard("9\n"), "");
    assert!(alert(&app).unwrap().starts_with("out-of-range"));
    assert_eq!(app.relay_heard("0\n"), "");
    click(&mut app, "robot");
    assert_eq!(app.effects.last(), Some(&Effect::Send("4\n".into())));
}
