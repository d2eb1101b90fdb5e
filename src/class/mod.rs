//! A class's programs: whose each file is, its marks, and what a teacher takes away. The hosts read and run the files.

mod files;
mod gradebook;
mod marks;
mod note;
mod pupils;

pub use files::{HandedFile, PupilProgram, check_listing, check_zip_size, is_zip, name_in_zip};
pub use gradebook::Gradebook;
pub use marks::{Marks, remedy_of};
pub use note::note;
pub use pupils::{MOST_PUPILS, Submission, alphabetical, submissions};
