//! The judge's children and their children, from Linux's `/proc`.

use rustix::process::{Pid, WaitId, WaitIdOptions, getpid, waitid};
use std::fs;

pub fn children() -> Vec<Pid> {
    children_of(getpid(), &parents())
}

pub fn descendants() -> Vec<Pid> {
    let parents = parents();
    let (mut found, mut generation) = (Vec::new(), vec![getpid()]);
    // The list is not read in one instant, so it could hold a circle.
    while !generation.is_empty() && found.len() < parents.len() {
        generation = generation.into_iter().flat_map(|parent| children_of(parent, &parents)).collect();
        found.extend(&generation);
    }
    found
}

fn children_of(parent: Pid, parents: &[(Pid, Pid)]) -> Vec<Pid> {
    parents.iter().filter(|&&(_, other)| other == parent).map(|&(child, _)| child).collect()
}

/// Each process with its parent. Not every kernel lists a process's children.
fn parents() -> Vec<(Pid, Pid)> {
    let id = |text: &str| Pid::from_raw(text.parse().ok()?);
    let with_parent = |entry: fs::DirEntry| {
        let child = id(entry.file_name().to_str()?)?;
        let status = fs::read(entry.path().join("status")).ok()?;
        Some((child, id(String::from_utf8_lossy(&status).lines().find_map(|line| line.strip_prefix("PPid:\t"))?)?))
    };
    let look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    match waitid(WaitId::All, look) {
        Ok(_) => fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(with_parent).collect(),
        // There is no child at all, as after most runs.
        Err(_) => Vec::new(),
    }
}
