//! What several commands need from the operating system.

use super::console::CliResult;
use crate::api::read_seed;
use crate::message::{Notice, Result, Value};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::error::Error;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use tokio::net::{TcpListener, TcpSocket, lookup_host};

/// What starts Python in a terminal. On Windows, `python3` only opens a shop.
pub const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };
/// Connections that may wait to be accepted: a whole class presses Enter at once.
const BACKLOG: u32 = 1024;

/// The commonest causes are in the reader's language, and the others in the system's own words.
pub fn cause(error: &(dyn Error + 'static)) -> Value {
    let key = match error.downcast_ref().map(io::Error::kind) {
        Some(ErrorKind::NotFound) => "cli-cause-not-found",
        Some(ErrorKind::PermissionDenied) => "cli-cause-not-allowed",
        Some(ErrorKind::IsADirectory) => "cli-cause-folder",
        Some(ErrorKind::StorageFull) => "cli-cause-disk-full",
        Some(ErrorKind::AddrInUse) => "cli-cause-port-in-use",
        Some(ErrorKind::AddrNotAvailable) => "cli-cause-foreign-address",
        _ => return error.to_string().into(),
    };
    msg!(key).into()
}

pub fn refusal(error: impl Error + 'static) -> Notice {
    error!("system", cause = cause(&error))
}

pub fn random_number() -> Result<u64> {
    getrandom::u64().map_err(refusal)
}

/// Short enough to copy from a projector.
pub fn seed_or_random(seed: Option<&str>) -> Result<u64> {
    seed.map_or_else(|| Ok(random_number()? % 1_000_000_000), read_seed)
}

/// Runs on this thread alone, since all the work is waiting for pipes and sockets.
pub fn block_on(work: impl Future<Output = CliResult>) -> CliResult {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(refusal)?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_background();
    outcome
}

pub async fn listen(host: &str, port: u16) -> Result<(TcpListener, SocketAddr)> {
    let bind = async {
        // `localhost` has two addresses, and most clients try the older kind.
        let address = lookup_host((host, port)).await?.min_by_key(SocketAddr::is_ipv6);
        let address = address.ok_or(ErrorKind::AddrNotAvailable)?;
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // It allows a prompt restart on Unix, but on Windows it would allow stealing a busy port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        let listener = socket.listen(BACKLOG)?;
        listener.local_addr().map(|address| (listener, address))
    };
    bind.await
        .map_err(|error: io::Error| error!("cannot-listen", address = format!("{host}:{port}"), cause = cause(&error)))
}

/// Drawn on standard error if that is a terminal, and wiped when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {msg}").expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
