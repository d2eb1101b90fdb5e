//! `kocka casino`: the practice server. It lets players in, up to its caps, and each plays on their own.

mod connection;
mod visit;

use super::args::CasinoOptions;
use super::console::{CliResult, Console};
use super::system;
use crate::api::read_seed;
use crate::casino::Stamp;
use crate::message::Value;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::task::{Id, JoinSet};

/// The wait after a failed accept, which most likely means that the system is out of sockets.
const BREATHER: Duration = Duration::from_millis(100);

pub fn serve(options: CasinoOptions, console: Console) -> CliResult {
    options.seed.as_deref().map(read_seed).transpose()?;
    allow_sockets(options.max_connections);
    let options = Arc::new(options);
    // Not from the seed, so that the games of two casinos in one terminal have different stamps.
    let mut visitors = system::random_number()? >> 1;
    system::block_on(async {
        let (listener, address) = system::listen(&options.host, options.port).await?;
        console.print(&format!("listening on {address}"))?;
        let host = if address.ip().is_unspecified() {
            msg!("cli-casino-this-computer").into()
        } else {
            Value::from(address.ip().to_string())
        };
        console.remark(&msg!("cli-casino-open", host = host, port = address.port().to_string()));

        let mut visits = JoinSet::new();
        let mut players: HashMap<Id, IpAddr> = HashMap::new();
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                tokio::time::sleep(BREATHER).await;
                continue;
            };
            while let Some(ended) = visits.try_join_next_with_id() {
                players.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
            }
            let neighbours = players.values().filter(|&&address| address == peer.ip()).count();
            if players.len() < options.max_connections as usize && neighbours < options.max_per_address as usize {
                visitors += 1;
                let visit = visits.spawn(visit::host(stream, Arc::clone(&options), console.lang, Stamp::new(visitors)));
                players.insert(visit.id(), peer.ip());
            } else {
                visit::turn_away(stream, &options, console.lang);
            }
        }
    })
}

/// macOS starts a program with only 256 open files, and Linux with 1,024.
#[cfg(unix)]
fn allow_sockets(connections: u32) {
    use rustix::process::{Resource, getrlimit, setrlimit};
    const OTHER_FILES: u64 = 64;
    let mut limit = getrlimit(Resource::Nofile);
    let wanted = (u64::from(connections) + OTHER_FILES).min(limit.maximum.unwrap_or(u64::MAX));
    limit.current = limit.current.map(|current| current.max(wanted));
    let _ = setrlimit(Resource::Nofile, limit);
}

#[cfg(not(unix))]
fn allow_sockets(_connections: u32) {}
