//! Drawings for the library's cards, each 44 by 44.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Thing {
    Box,
    Cake,
    Child,
    Flag,
    Hat,
    Pawn,
    Pegs,
    Sock,
    Star,
    Test,
    Ticket,
}

impl Thing {
    pub fn draw(self) -> Markup {
        html! { @for (class, path) in self.shapes() { path class=(class) d=(path) {} } }
    }

    fn shapes(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Box => &[("wood", "M5 18h34v23H5zM3 10h38v8H3z"), ("coin", "M19 15h6v9h-6z")],
            Self::Cake => &[
                ("wood", "M5 23h34v18H5z"),
                ("paper", "M20 12h4v10h-4zM5 22h34v6q-4 5-8.5 0q-4 5-8.5 0q-4 5-8.5 0q-4 5-8.5 0z"),
                ("prize", "M22 2q6 7 0 8q-6-1 0-8z"),
            ],
            Self::Child => &[
                ("coin", "M9 42q0-16 13-16t13 16z"),
                ("paper", "M11 15a11 11 0 1 0 22 0a11 11 0 1 0-22 0"),
                ("ink", "M17 12h2v3h-2zM25 12h2v3h-2zM17 19q5 6 10 0q-5 2.5-10 0"),
            ],
            Self::Flag => &[("coin", "M11 5h27l-7 9 7 9H11z"), ("wood", "M7 2h4v40H7z")],
            Self::Hat => {
                &[("wood", "M10 7q12-3 24 0l-2 27H12zM2 33q20 4 40 0q0 8-20 8T2 33"), ("ink", "M11 26h22l-1 7H12z")]
            }
            Self::Pawn => {
                &[("coin", "M19 16h6l8 22q0 4-11 4t-11-4z"), ("coin", "M14 10a8 8 0 1 0 16 0a8 8 0 1 0-16 0")]
            }
            Self::Pegs => {
                &[("wood", "M16 3h12l14 38H2z"), ("pegs", "M22 12v0M17 22v0M27 22v0M12 32v0M22 32v0M32 32v0")]
            }
            Self::Sock => &[("paper", "M19 3h16v25q0 4-4 6l-14 7q-7 2-9-4q-1-5 4-8l7-4z"), ("coin", "M19 3h16v8H19z")],
            Self::Star => &[("prize", "M22 3l6 12 13 2-9.5 9.5 2.5 13.5-12-6.5-12 6.5 2.5-13.5L3 17l13-2z")],
            Self::Test => &[("paper", "M16 6h12v4H16zM3 10h38v30H3z"), ("coin", "M19 15h6v7h7v6h-7v7h-6v-7h-7v-6h7z")],
            Self::Ticket => &[
                ("coin", "M2 9h40v9a4 4 0 0 0 0 8v9H2v-9a4 4 0 0 0 0-8z"),
                ("rim", "M31 11v22M11 17h15M11 22h15M11 27h10"),
            ],
        }
    }
}
