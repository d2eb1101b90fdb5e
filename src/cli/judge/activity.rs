//! What a program is doing when its time runs out. Only Linux lets the judge look.

use crate::casino::Ending;
use tokio::process::ChildStdin;

#[cfg(target_os = "linux")]
pub fn of_program(input: &ChildStdin) -> Ending {
    use std::fs;
    use std::os::fd::AsRawFd;
    use std::path::PathBuf;

    /// The number of the system call `read`.
    const READ: &str = cfg_select! {
        target_arch = "x86_64" => "0",
        any(target_arch = "aarch64", target_arch = "riscv64", target_arch = "loongarch64") => "63",
        _ => "3",
    };
    let pipe = fs::read_link(format!("/proc/self/fd/{}", input.as_raw_fd())).ok();
    let reads_input = |thread: &PathBuf| {
        let call = fs::read_to_string(thread.join("syscall")).ok()?;
        let file = call.strip_prefix(READ)?.strip_prefix(" 0x")?.split(' ').next()?;
        let file = fs::read_link(thread.join(format!("fd/{}", u32::from_str_radix(file, 16).ok()?))).ok()?;
        Some(Some(file) == pipe)
    };
    let runs = |thread: &PathBuf| {
        fs::read(thread.join("status")).is_ok_and(|status| String::from_utf8_lossy(&status).contains("\nState:\tR"))
    };

    // The program may be a script that has started the real one.
    let threads: Vec<_> = (super::relatives::descendants().into_iter())
        .flat_map(|process| fs::read_dir(format!("/proc/{}/task", process.as_raw_nonzero())).into_iter().flatten())
        .filter_map(|thread| Some(thread.ok()?.path()))
        .collect();
    match (threads.iter().any(|thread| reads_input(thread) == Some(true)), threads.iter().any(runs)) {
        (true, false) => Ending::Waiting,
        (false, true) => Ending::TimedOut,
        _ => Ending::Unresponsive,
    }
}

#[cfg(not(target_os = "linux"))]
pub fn of_program(_input: &ChildStdin) -> Ending {
    Ending::Unresponsive
}
