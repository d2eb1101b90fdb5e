//! Small drawings of the things that the games are played with.

use super::art::{Art, bunch_of_tails};
use super::things::Thing;
use crate::message::Message;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Piece {
    Die(u32),
    /// Two dice of six sides, of which the first is marked.
    Pair([u32; 2]),
    Door(Door),
    Coin {
        value: u32,
        is_second_side: bool,
    },
    Skull {
        tails: u32,
    },
    /// A card without a rank lies face down.
    Card {
        rank: Option<u32>,
        is_marked: bool,
    },
    Ball(u32),
    Thing(Thing),
    /// The piece before it stands for this many.
    Times(u32),
    /// Pieces left out.
    Gap,
    /// Which of three skulls each of three players chose, from 0.
    Drops([u8; 3]),
    Tails(u32),
    Art(Art),
}

/// What a die shows before it is thrown.
pub const UNKNOWN_FACE: u32 = 0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    pub number: u32,
    pub is_open: bool,
    pub has_prize: bool,
    pub is_picked: bool,
    pub is_switched_to: bool,
}

/// A drawing, and a sentence that says all that it shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scene {
    pub pieces: Vec<Piece>,
    pub caption: Message,
}

impl Piece {
    /// From a word of a library game's picture, such as `die:6` or `hat`.
    pub fn named(word: &str) -> Option<Self> {
        let (name, number) = word.split_once(':').map_or((word, None), |(name, number)| (name, number.parse().ok()));
        Some(match name {
            "die" => Self::Die(number?),
            "coin" => Self::Coin { value: number?, is_second_side: number? % 2 == 0 },
            "card" => Self::Card { rank: number, is_marked: false },
            "ball" => Self::Ball(number?),
            _ => Self::Thing(name.parse().ok()?),
        })
    }
}

impl Scene {
    pub const MOST_PIECES: usize = 24;

    pub fn new(pieces: impl IntoIterator<Item = Piece>, caption: Message) -> Self {
        let mut pieces: Vec<Piece> = pieces.into_iter().take(Self::MOST_PIECES + 1).collect();
        if let Some(extra) = pieces.get_mut(Self::MOST_PIECES) {
            *extra = Piece::Gap;
        }
        Self { pieces, caption }
    }
}

/// A row of pieces. Screen readers skip it, so say what it shows beside it.
pub fn draw_all(pieces: &[Piece]) -> Markup {
    html! { span.pieces aria-hidden="true" { @for piece in pieces { (draw(*piece)) } } }
}

pub fn draw(piece: Piece) -> Markup {
    match piece {
        Piece::Die(face) => frame(40, 40, die(face)),
        Piece::Pair(faces) => frame(80, 40, pair(faces)),
        Piece::Door(door) => frame(36, 60, self::door(door)),
        Piece::Coin { value, is_second_side } => frame(
            40,
            40,
            html! {
                circle.coin.second[is_second_side] cx="20" cy="20" r="18" {}
                circle.rim cx="20" cy="20" r="14.5" {}
                (label(20, 20, value))
            },
        ),
        Piece::Skull { tails } => frame(
            44,
            64,
            html! {
                path.paper d="M22 2C10 2 3 10 3 20c0 7 4 11 8 13v8h22v-8c4-2 8-6 8-13C41 10 34 2 22 2z" {}
                path.ink d="M10 21a5 5 0 1 0 10 0a5 5 0 1 0-10 0M24 21a5 5 0 1 0 10 0a5 5 0 1 0-10 0M22 26l-3 6h6z" {}
                path.rim d="M17 36v5M22 36v5M27 36v5" {}
                (label(22, 54, tails))
            },
        ),
        Piece::Card { rank, is_marked } => frame(
            32,
            44,
            html! {
                rect.paper.marked[is_marked].back[rank.is_none()] x="1.5" y="1.5" width="29" height="41" rx="4" {}
                @match rank {
                    Some(rank) => (label(16, 22, rank)),
                    None => path.rim d="M16 8l9 14-9 14-9-14zM16 16l4 6-4 6-4-6z" {},
                }
            },
        ),
        Piece::Ball(number) => frame(
            40,
            40,
            html! {
                circle.wood cx="20" cy="20" r="18" {}
                circle.paper cx="20" cy="20" r="12" {}
                (label(20, 20, number))
            },
        ),
        Piece::Thing(thing) => frame(44, 44, thing.draw()),
        Piece::Times(times) => html! { span.times { "×" (times) } },
        Piece::Gap => html! { span.times { "…" } },
        Piece::Drops(choices) => frame(42, 36, drops(choices)),
        Piece::Tails(count) => bunch_of_tails(count),
        Piece::Art(art) => art.draw(),
    }
}

fn frame(width: u32, height: u32, inside: Markup) -> Markup {
    let view_box = format!("0 0 {width} {height}");
    html! { svg.piece viewBox=(view_box) width=(width) height=(height) aria-hidden="true" { (inside) } }
}

fn label(x: u32, y: u32, number: u32) -> Markup {
    let size = [17, 16, 14, 11, 9, 8, 7][(number.max(1).ilog10() as usize).min(6)];
    html! { text.numeral x=(x) y=(y) font-size=(size) { (number) } }
}

/// As the data of one path, for a die that begins at `left`.
fn pips(face: u32, left: u32) -> Option<String> {
    // Places on a 3 × 3 grid, read row by row.
    const PIPS: [&[u32]; 6] = [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];
    let dot = |pip: &u32| {
        format!("M{}.8 {}a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0", left + 7 + pip % 3 * 9, 11 + pip / 3 * 9)
    };
    Some(PIPS.get((face as usize).wrapping_sub(1))?.iter().map(dot).collect())
}

fn die(face: u32) -> Markup {
    html! {
        rect.paper x="2" y="2" width="36" height="36" rx="8" {}
        @match pips(face, 0) {
            Some(pips) => path.ink d=(pips) {},
            None if face == UNKNOWN_FACE => text.numeral x="20" y="20" font-size="22" { "?" },
            None => (label(20, 20, face)),
        }
    }
}

fn pair([first, second]: [u32; 2]) -> Markup {
    html! {
        rect.paper.marked x="2" y="2" width="36" height="36" rx="8" {}
        rect.paper x="42" y="2" width="36" height="36" rx="8" {}
        path.ink d={ (pips(first, 0).unwrap_or_default()) (pips(second, 40).unwrap_or_default()) } {}
    }
}

fn drops(choices: [u8; 3]) -> Markup {
    let below = |player: usize| choices[..player].iter().filter(|&&skull| skull == choices[player]).count();
    html! {
        path.paper d={ @for left in ["1.5", "15", "28.5"] { "M" (left) " 8v21a6 6 0 0 0 12 0V8" } } {}
        @for (player, skull) in choices.into_iter().enumerate() {
            circle class={ "player-" (player + 1) } cx=(7.5 + f64::from(skull) * 13.5) cy=(29 - 9 * below(player))
                r="4" {}
        }
    }
}

fn door(door: Door) -> Markup {
    const STAR: &str = "M18 27l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5-4.8-4.6 6.6-.9z";
    html! {
        path.(if door.is_open { "doorway" } else { "wood" }) d="M3 48V14Q3 2 18 2t15 12v34z" {}
        @if !door.is_open && !door.has_prize { circle.ink cx="27" cy="32" r="1.8" {} }
        (label(18, 17, door.number))
        @if door.has_prize { path.prize d=(STAR) {} }
        @if door.is_picked { path.ink d="M18 51l7 8H11z" {} }
        @if door.is_switched_to { path.paper d="M18 51l7 8H11z" {} }
    }
}
