//! Where the casino's parts stand. In our own game all but the stage is folded away.

use super::{Casino, Mode, board, deal_form, dialogue, transcript, write_up};
use crate::app::parts::{Context, Link, Panel, TextBox, Ui};
use crate::app::task;
use crate::casino::Letter;
use maud::{Markup, html};

const SETTINGS: &str = "deal";
const DIALOGUE: &str = "dialogue";
const MODES: &str = "modes";

/// Opens what a link asks for. A bookmark always has a seed, and so asks for nothing.
pub fn unfold(link: &Link, cx: &mut Context) {
    let lists_panels = cx.options.panels.is_some();
    let is_setting = |name: &str| {
        ["level", "rounds", "seed"].contains(&name) || Letter::ALL.iter().any(|game| game.parameters().contains(&name))
    };
    let names_settings = link.get("drawn").is_none() && link.pairs.iter().any(|(name, _)| is_setting(name));
    for (section, is_asked) in [(SETTINGS, names_settings), (DIALOGUE, link.is_on(DIALOGUE)), (MODES, false)] {
        if is_asked || lists_panels {
            cx.set_open(section, true);
        }
    }
}

pub fn view(ui: &Ui<Casino>, casino: &Casino) -> Markup {
    let place_button = |place| TextBox::place_button(&ui.part(|casino| Some(&mut casino.transcript)), place);
    let error_place = casino.grading.error_place().filter(|_| casino.mode == Mode::Grade);
    let (options, is_playing) = (&ui.cx.options, casino.mode == Mode::Play);
    let grading = ui.part(|casino| Some(&mut casino.grading));
    html! {
        div.stack.casino[is_playing] id={ "mode-" (casino.mode.name()) } {
            (ui.heading(&ui.word("casino-title")))
            @if !is_playing { (modes(ui, casino)) (lead(ui, casino)) }
            (mode_view(ui, casino))
        }
        @if !options.is_projected {
            (casino.grading.view(&grading, is_playing, error_place.map(place_button)))
            div #sections {
                @if is_playing { (folded(ui, casino)) }
                @if options.panels.is_none() { (task::section(ui, &Letter::ALL.map(Letter::problem))) }
                @if options.shows(Panel::Why) { (write_up::sections(ui)) }
            }
            @if is_playing { (ui.projector_button()) }
        }
    }
}

fn mode_view(ui: &Ui<Casino>, casino: &Casino) -> Markup {
    let beside_dialogue = |controls: Markup| html! { div.beside-dialogue { (controls) (dialogue::view(ui, casino)) } };
    let (play, play_ui) = (&casino.play, &ui.part(|casino| Some(&mut casino.play)));
    let can_choose = ui.cx.options.shows(Panel::Controls);
    match casino.mode {
        Mode::Play => html! {
            @if can_choose { (deal_form::game_choice(play_ui, play.settings.level)) }
            @if let Some(error) = play.settings_error.as_ref().filter(|_| !(can_choose && ui.cx.is_open(SETTINGS))) {
                (ui.alert(error))
            }
            (board::view(play_ui, play))
            @if !ui.cx.options.is_projected { (lead(ui, casino)) }
        },
        Mode::Grade => transcript::view(&ui.part(|casino| Some(&mut casino.transcript)), &casino.transcript),
        Mode::Hand => beside_dialogue(casino.by_paste.view(&ui.part(|casino| Some(&mut casino.by_paste)))),
        Mode::Live => beside_dialogue(casino.live.view(&ui.part(|casino| Some(&mut casino.live)))),
    }
}

fn folded(ui: &Ui<Casino>, casino: &Casino) -> Markup {
    let play = &casino.play;
    let settings = || {
        let game = play.referee.as_ref().map(|referee| referee.deal().game);
        html! {
            (deal_form::view(&ui.part(|casino| Some(&mut casino.play)), &play.settings, game))
            @if let Some(error) = &play.settings_error { (ui.alert(error)) }
        }
    };
    html! {
        @if ui.cx.options.shows(Panel::Controls) { (ui.section(SETTINGS, &ui.word("casino-settings"), &settings)) }
        (ui.section(DIALOGUE, &ui.word("casino-lines"), &|| dialogue::view(ui, casino)))
        (ui.section(MODES, &ui.word("casino-other-modes"), &|| modes(ui, casino)))
    }
}

fn lead(ui: &Ui<Casino>, casino: &Casino) -> Markup {
    html! {
        @if ui.cx.options.shows(Panel::Rules) {
            p.rules {
                (ui.word(&format!("casino-lead-{}", casino.mode.name())))
                @if casino.mode == Mode::Hand && ui.cx.host.is_windows { " " (ui.word("casino-no-netcat")) }
            }
        }
    }
}

fn modes(ui: &Ui<Casino>, casino: &Casino) -> Markup {
    let button = |mode: Mode| {
        let name = format!("mode-{}", mode.name());
        let choose = ui.on(move |casino, cx| {
            casino.mode = mode;
            cx.focus(if mode == Mode::Play { ".title" } else { "#modes [aria-pressed=true]" });
        });
        let (label, is_on) = (ui.word(&format!("casino-{name}")), mode == casino.mode);
        html! { button type="button" data-action=(name) aria-pressed=(is_on) data-click=(choose) { (label) } }
    };
    html! { div.modes.no-print #modes { @for mode in Mode::ALL { (button(mode)) } } }
}
