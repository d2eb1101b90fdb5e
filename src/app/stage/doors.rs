use super::Hands;
use crate::message::Message;
use crate::present::art::Art;
use crate::present::round::DoorRow;
use maud::{Markup, html};

const MOST_DRAWN: u32 = 100;
const MOST_TAGGED: u32 = 12;
const MOST_ROOMY: u32 = 35;
/// Of a longer row, the doors that are drawn beside those that matter. Up to half of them are open ones.
const SAMPLED: usize = 4;

pub fn are_all_drawn(row: &DoorRow) -> bool {
    row.doors <= MOST_DRAWN
}

/// Such doors have no room for a tag.
fn is_crowd(row: &DoorRow) -> bool {
    row.doors > MOST_TAGGED && are_all_drawn(row)
}

/// Buttons that say what a crowd's tags would. Switching has one only where a single door is left for it.
pub fn offers(row: &DoorRow, moves: &[u32]) -> Vec<(u32, Message)> {
    let Some(pick) = row.pick.filter(|_| is_crowd(row)) else { return Vec::new() };
    let stay = moves.iter().filter(|&&door| door == pick).map(|&door| (door, msg!("stage-stay-at", door = door)));
    let others = moves.iter().filter(|&&door| door != pick && moves.len() == 2);
    stay.chain(others.map(|&door| (door, msg!("stage-switch-to", door = door)))).collect()
}

pub fn draw(hands: Hands, row: &DoorRow) -> Markup {
    let mut drawn: Vec<u32> = (1..=row.doors).collect();
    if !are_all_drawn(row) {
        let closed = drawn.iter().filter(|door| !row.opened.contains(door));
        let sampled: Vec<u32> = row.opened.iter().take(SAMPLED / 2).chain(closed).take(SAMPLED).copied().collect();
        drawn.retain(|door| sampled.contains(door) || [row.pick, row.guess, row.prize].contains(&Some(*door)));
    }
    let size = match drawn.len() as u32 {
        _ if !are_all_drawn(row) => "several",
        ..=3 => "three",
        4..=5 => "few",
        6..=MOST_TAGGED => "several",
        drawn if drawn <= MOST_ROOMY => "crowd roomy",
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
    if is_crowd(row) {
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
        span.tag {
            @if let Some(tag) = tag {
                (hands.ui.word(tag))
            } @else if is_open && !are_all_drawn(row) {
                // In a sample, its place does not tell which door it is.
                span aria-hidden="true" { (number) }
            }
        }
    };
    hands.control(number, &class, Some(label), inside)
}
