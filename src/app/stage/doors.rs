use super::Hands;
use crate::present::art::Art;
use crate::present::round::DoorRow;
use maud::{Markup, html};

const MOST_DRAWN: u32 = 100;
const MOST_TAGGED: u32 = 12;
/// Of a longer row, the closed doors that are drawn beside those that matter.
const SAMPLED: usize = 3;

pub fn are_all_drawn(row: &DoorRow) -> bool {
    row.doors <= MOST_DRAWN
}

pub fn draw(hands: Hands, row: &DoorRow) -> Markup {
    let mut drawn: Vec<u32> = (1..=row.doors).collect();
    if !are_all_drawn(row) {
        let sampled: Vec<u32> = drawn.iter().copied().filter(|door| !row.opened.contains(door)).take(SAMPLED).collect();
        drawn.retain(|door| sampled.contains(door) || [row.pick, row.guess, row.prize].contains(&Some(*door)));
    }
    let size = match drawn.len() as u32 {
        _ if !are_all_drawn(row) => "several",
        ..=3 => "three",
        4..=5 => "few",
        6..=MOST_TAGGED => "several",
        _ => "crowd",
    };
    html! {
        div.doors.(size) {
            @for &number in &drawn { (door(hands, row, number)) }
            @if drawn.last() != Some(&row.doors) { span.more { "… " (row.doors) } }
        }
    }
}

fn door(hands: Hands, row: &DoorRow, number: u32) -> Markup {
    let [is_pick, is_guess, has_prize] = [row.pick, row.guess, row.prize].map(|door| door == Some(number));
    let is_open = is_guess || has_prize || row.opened.contains(&number);
    let is_deciding = row.pick.is_some() && row.prize.is_none();
    let (label, tag) = match () {
        _ if has_prize => ("stage-door-prize", None),
        _ if is_open => ("casino-door-open", None),
        _ if is_pick => ("casino-door-picked", Some(if hands.play.is_some() { "stage-stay" } else { "stage-yours" })),
        _ => ("casino-door", hands.play.and(Some("stage-switch"))),
    };
    let tag = if is_guess { Some("stage-yours") } else { tag.filter(|_| is_deciding) };
    let is_own = is_guess || (is_pick && row.guess.is_none());
    let class = ["door", if is_open { " open" } else { "" }, if is_own { " own" } else { "" }].concat();
    let label = msg!(label, door = number);
    if row.doors > MOST_TAGGED && are_all_drawn(row) {
        // One element each, since the host opens nearly a hundred at once.
        let (class, name) = (class + if has_prize { " lit" } else { "" }, hands.ui.say(&label));
        let inside = html! { (number) @if has_prize { (Art::Trophy.draw()) } };
        return hands.named_control(number, &class, Some(name), inside);
    }
    let inside = html! {
        span.doorway.lit[has_prize] aria-hidden="true" {
            // Always there, so that the leaf after it stays the same element, and swings.
            span { @if has_prize { (Art::Trophy.draw()) } @else if is_open { (Art::Cobweb.draw()) } }
            span.swing { (Art::DoorLeaf.draw()) span.plate { (number) } }
        }
        span.tag { @if let Some(tag) = tag { (hands.ui.word(tag)) } }
    };
    hands.control(number, &class, Some(label), inside)
}
