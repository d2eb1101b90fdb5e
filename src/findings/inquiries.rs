//! What the page may ask the engine. An inquiry travels with its `Request` as bytes, and so does the reply.

use super::{Answer, ExactFigures, NodePath, Outline, RunTally, TreePart};
use crate::message::Value;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::ops::Range;

pub trait Inquiry: Into<AnyInquiry> {
    type Reply: DeserializeOwned;
}

macro_rules! inquiries {
    ($($kind:ident => $reply:ty),+) => {
        #[derive(Serialize, Deserialize)]
        pub enum AnyInquiry {
            $($kind($kind)),+
        }

        $(impl From<$kind> for AnyInquiry {
            fn from(inquiry: $kind) -> Self {
                Self::$kind(inquiry)
            }
        }

        impl Inquiry for $kind {
            type Reply = $reply;
        })+
    };
}

inquiries!(
    ReadProgram => Outline,
    SolveProgram => Option<ExactFigures>,
    PlayProgram => PlayedStretch,
    WatchProgram => WatchedTrial,
    OpenTree => TreePart
);

#[derive(Serialize, Deserialize)]
pub struct ReadProgram;

#[derive(Serialize, Deserialize)]
pub struct SolveProgram {
    /// For one of many games, such as a chart's points. It gives up early, and then there are no figures.
    pub is_one_of_many: bool,
}

/// Plays these trials, or as many of the first as a short job allows.
#[derive(Serialize, Deserialize)]
pub struct PlayProgram {
    pub seed: u64,
    pub trials: Range<u64>,
    /// A counter, and the counter of which it is read as a share.
    pub share: Option<[String; 2]>,
}

#[derive(Serialize, Deserialize)]
pub struct PlayedStretch {
    /// One after another, cut at the points of the convergence plot.
    pub tallies: Vec<RunTally>,
    pub work: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WatchProgram {
    pub seed: u64,
    pub trial: u64,
}

#[derive(Serialize, Deserialize)]
pub struct WatchedTrial {
    /// The first draws, each with its line.
    pub draws: Vec<(u32, String)>,
    pub has_more_draws: bool,
    /// By question. None if the trial did not end.
    pub results: Option<Vec<(String, Value)>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OpenTree {
    /// The leaves show its results.
    pub question: String,
    /// The paths to it are wanted. For a counter they are those that add to it.
    pub outcome: Option<Answer>,
    pub watched: Option<WatchProgram>,
    /// The nodes that the reader has opened or closed.
    pub toggled: Vec<(NodePath, bool)>,
}
