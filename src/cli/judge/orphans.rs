//! Ends the children that left the program's process group, as `setsid` does.
//!
//! Linux can hand such orphans to the judge. On Windows nothing leaves its job, and macOS offers no way.

#[cfg(target_os = "linux")]
mod system {
    use rustix::process::{
        Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, set_child_subreaper, waitid, waitpid,
    };
    use std::fs;

    pub struct Orphans {
        /// Children that the judge had already, such as the `tee` of a shell's `> >(tee log)`.
        strangers: Vec<Pid>,
    }

    impl Orphans {
        pub fn adopt() -> Self {
            let _ = set_child_subreaper(Some(getpid()));
            Self { strangers: children() }
        }

        /// Each one that ends hands its own children over.
        pub fn end(self) {
            while let Some(child) = children().into_iter().find(|child| !self.strangers.contains(child))
                && kill_process(child, Signal::KILL).is_ok()
                && waitpid(Some(child), WaitOptions::empty()).is_ok()
            {}
        }
    }

    /// Not every kernel lists a process's children, but each process names its parent.
    fn children() -> Vec<Pid> {
        let parent = format!("\nPPid:\t{}\n", std::process::id());
        let child = |entry: fs::DirEntry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let status = fs::read(entry.path().join("status")).ok()?;
            String::from_utf8_lossy(&status).contains(&parent).then_some(id)
        };
        let look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        match waitid(WaitId::All, look) {
            Ok(_) => fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect(),
            // There is no child at all, as after most runs.
            Err(_) => Vec::new(),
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
