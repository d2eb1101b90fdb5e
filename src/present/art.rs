//! The stage's large drawings. They share the outline and the colours of the small pieces.

use maud::{Markup, html};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Art {
    /// The part of a door that swings.
    DoorLeaf,
    Trophy,
    Cobweb,
    Skull,
    Shaman,
    Player,
    Curtain,
}

type Shapes = &'static [(&'static str, &'static str)];

/// Every other tail stands behind its neighbours, and higher.
pub fn bunch_of_tails(count: u32) -> Markup {
    const STEP: u32 = 7;
    const PARTS: [(&str, &str); 2] =
        [("fur", "m5 31q-3-9 1-18h4q-3 9 0 18z"), ("tuft", "m8 16q-8-4-5-12l3 3 2-6 2 6 4-3q1 9-6 12z")];
    let row = |first: u32, shape: &str| -> String {
        (first..count).step_by(2).map(|place| format!("M{} {}{shape}", place * STEP, 3 - first * 3)).collect()
    };
    html! {
        svg.art.tail viewBox={ "0 0 " (9 + count * STEP) " 35" } aria-hidden="true" {
            @for first in (0..count.min(2)).rev() {
                @for (class, shape) in PARTS { path class=(class) d=(row(first, shape)) {} }
            }
        }
    }
}

impl Art {
    pub fn draw(self) -> Markup {
        let (name, view_box, shapes) = self.shapes();
        let stretch = (self == Self::Curtain).then_some("none");
        html! {
            svg.art.(name) viewBox=(view_box) preserveAspectRatio=[stretch] aria-hidden="true" {
                @for (class, path) in shapes { path class=(class) d=(path) {} }
            }
        }
    }

    fn shapes(self) -> (&'static str, &'static str, Shapes) {
        match self {
            Self::DoorLeaf => (
                "leaf",
                "0 0 60 96",
                &[
                    ("paint", "M1 95V30a29 29 0 0 1 58 0v65z"),
                    ("groove", "M11 62h16v24H11zM33 62h16v24H33z"),
                    ("bone", "M17 30a13 13 0 1 0 26 0a13 13 0 1 0-26 0"),
                    ("metal", "M47 53a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0"),
                ],
            ),
            Self::Trophy => (
                "trophy",
                "0 0 60 96",
                &[
                    ("rays", "M30 14v9M13 22l5 8M47 22l-5 8"),
                    ("handle", "M18 42h-7q-1 14 11 15M42 42h7q1 14-11 15"),
                    ("metal", "M26 64h8v13h-8zM17 36h26v13q0 17-13 17T17 49z"),
                    ("metal", "M18 77h24v9H18z"),
                    ("shine", "M30 41l2.2 4.6 5 .7-3.6 3.5.9 5-4.5-2.4-4.5 2.4.9-5-3.6-3.5 5-.7z"),
                ],
            ),
            Self::Cobweb => (
                "cobweb",
                "0 0 60 96",
                &[
                    (
                        "thread",
                        "M60 34L34 14M60 34L30 34M60 34L40 56M50 26q1 5-2 8q4 3 4 9M41 19q2 10-4 15q8 6 8 17M30 34v30",
                    ),
                    ("spider", "M26 68a4 4 0 1 0 8 0a4 4 0 1 0-8 0"),
                    ("thread", "M26 67l-5-3M26 69l-5 3M34 67l5-3M34 69l5 3"),
                ],
            ),
            Self::Skull => (
                "skull",
                "0 0 80 76",
                &[
                    ("bone", "M10 16Q2 26 4 38q2 13 15 17v13q0 6 6 6h30q6 0 6-6V55q13-4 15-17q2-12-6-22z"),
                    ("hollow", "M10 16a30 9 0 1 0 60 0a30 9 0 1 0-60 0"),
                    (
                        "hollow",
                        "M17 41a9 9 0 1 0 18 0a9 9 0 1 0-18 0M45 41a9 9 0 1 0 18 0a9 9 0 1 0-18 0M40 50l-4 8h8z",
                    ),
                    ("line", "M30 65v9M40 65v9M50 65v9"),
                    ("shine", "M26 38a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M54 38a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"),
                ],
            ),
            Self::Shaman => (
                "shaman",
                "0 0 48 52",
                &[
                    ("feather", "M24 17q-6-9 0-16q6 7 0 16M19 19Q9 15 9 5q10 3 10 14M29 19q10-4 10-14q-10 3-10 14"),
                    ("fur", "M7 51q0-15 17-15t17 15z"),
                    ("skin", "M13 26a11 11 0 1 0 22 0a11 11 0 1 0-22 0"),
                    ("metal", "M14 18h20l1 4H13z"),
                    ("line", "M20 26v1.5M28 26v1.5M20 31q4 3 8 0M18 42l1 4M24 43v5M30 42l-1 4"),
                ],
            ),
            Self::Player => (
                "player",
                "0 0 24 30",
                &[("paint", "M2 29q0-13 10-13t10 13z"), ("skin", "M5 9a7 7 0 1 0 14 0a7 7 0 1 0-14 0")],
            ),
            Self::Curtain => (
                "curtain",
                "0 0 240 100",
                &[
                    (
                        "cloth",
                        "M0 0h240v94q-15 10-30 0-15 10-30 0-15 10-30 0-15 10-30 0\
                         -15 10-30 0-15 10-30 0-15 10-30 0-15 10-30 0z",
                    ),
                    ("fold", "M24 0h6v94l-6 3zM54 0h6v94l-6 3zM84 0h6v94l-6 3zM114 0h6v94l-6 3z"),
                    ("fold", "M144 0h6v94l-6 3zM174 0h6v94l-6 3zM204 0h6v94l-6 3zM0 0h240v7H0z"),
                ],
            ),
        }
    }
}
