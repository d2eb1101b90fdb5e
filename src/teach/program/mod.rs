//! What a lab and a worksheet make of the engine's findings.

mod moodle;
mod moodle_answers;
mod outcomes;
mod quantity;
mod spans;
mod tree_layout;
mod tree_picture;
mod variants;
mod wording;
mod working;

pub use moodle::moodle_xml;
pub use outcomes::Outcomes;
pub use quantity::{Quantity, QuantityKind};
pub use spans::{Positions, number_of, read_span, written};
pub use tree_picture::{TreePicture, node_name};
pub use variants::{MOST_VARIANTS, Variant, candidates, dealt, of_like_difficulty};
pub use wording::{Wording, for_the_page, label_of};
pub use working::Working;
