//! What the screens are made of. Nothing here knows any screen.

mod command;
mod context;
mod draft;
mod effect;
mod jobs;
mod lesson_plan;
mod link;
mod navigation;
mod options;
mod packing;
mod screen;
mod staging;
mod store;
mod text_box;
mod ui;
mod widgets;

pub use command::{Command, ToolFailure, WorkshopCommand};
pub use context::{Context, Destination, Host, IS_WHOLE_CORE};
pub use draft::{Change, Draft, TRANSCRIPT, slot_for};
pub use effect::{Effect, Selection};
pub use jobs::*;
pub use lesson_plan::{LESSON_FORMAT, LessonPlan, LessonStep, file_name};
pub use link::Link;
pub use navigation::{MENU, first_link};
pub use options::{CodeAccess, Options, PROJECTED_WIDTH, Panel, Seed, Theme};
pub use packing::{pack, unpack};
pub use screen::{AnyUi, Screen, ScreenKind};
pub use staging::Staging;
pub use store::Store;
pub use text_box::{News, TextBox, fits_text_box, visible_part};
pub use ui::{Handler, Ui, Widgets};
