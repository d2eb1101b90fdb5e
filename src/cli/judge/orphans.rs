//! Ends the children that left the program's process group, as `setsid` does.
//!
//! Linux can hand such orphans to the judge. On Windows nothing leaves its job, and macOS offers no way.

#[cfg(target_os = "linux")]
mod system {
    use crate::cli::judge::relatives::children;
    use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid};

    pub struct Orphans {
        /// Children that the judge had already, such as the `tee` of a shell's `> >(tee log)`.
        strangers: Vec<Pid>,
    }

    impl Orphans {
        pub fn adopt() -> Self {
            let _ = set_child_subreaper(Some(getpid()));
            Self { strangers: children() }
        }

        /// A generation at a time, since each one that ends hands its own children over.
        pub fn end(self) {
            loop {
                let mut killed = children();
                killed.retain(|&child| !self.strangers.contains(&child) && kill_process(child, Signal::KILL).is_ok());
                if killed.into_iter().filter(|&child| waitpid(Some(child), WaitOptions::empty()).is_ok()).count() == 0 {
                    return;
                }
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub struct Orphans;

    impl Orphans {
        pub fn adopt() -> Self {
            Self
        }

        pub fn end(self) {}
    }
}

pub use system::Orphans;
