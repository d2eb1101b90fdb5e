//! `kocka relay`: serves the page, and bridges its WebSocket to one TCP casino.
//!
//! Any page in the student's browser can reach a loopback port, so only the token lets one in.
//! The bytes pass unread, and no request can name another casino.

use super::args::RelayOptions;
use super::console::{CliResult, Console, Status};
use super::system;
use crate::message::Result;
use axum::Router;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use futures_util::{SinkExt, StreamExt};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use subtle::ConstantTimeEq;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tower_http::services::ServeDir;

const CASINO_UNREACHABLE: u16 = 4502;
/// The casino broke off the connection, so it may not have read all that the page sent.
const CASINO_RESET: u16 = 4503;
const CONNECT_TIME: Duration = Duration::from_secs(10);
const GOODBYE_TIME: Duration = Duration::from_secs(2);
/// In bytes: room for the answers to a million rounds.
const LONGEST_MESSAGE: usize = 16 << 20;

struct Bridge {
    casino: String,
    token: String,
}

#[derive(serde::Deserialize)]
struct RelayQuery {
    #[serde(default)]
    token: String,
}

pub fn serve(options: RelayOptions, console: Console) -> CliResult {
    check_address(&options.casino)?;
    let site = find_site(options.site)?;
    let token = format!("{:016x}{:016x}", system::random_number()?, system::random_number()?);
    system::block_on(async {
        let (listener, address) = system::listen("127.0.0.1", options.port).await?;
        let relay = format!("ws://{address}/relay?token={token}");
        let encoded: String = form_urlencoded::byte_serialize(relay.as_bytes()).collect();
        let link = format!("http://{address}/#casino?mode=live&relay={encoded}");
        if console.json {
            console.print_json(&serde_json::json!({ "link": link, "relay": relay }))?;
        } else {
            console.print(&link)?;
        }

        let router = Router::new().route("/relay", get(admit));
        let router = match site {
            Some(site) => {
                console.remark(&msg!("cli-relay-open", casino = options.casino.as_str()));
                router.fallback_service(ServeDir::new(site))
            }
            None => {
                console.remark(&msg!("cli-relay-no-site", casino = options.casino.as_str(), relay = relay));
                router.fallback((StatusCode::NOT_FOUND, console.lang.word("cli-relay-no-page")))
            }
        };
        let router = router.with_state(Arc::new(Bridge { casino: options.casino, token }));
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        axum::serve(listener, router).await.map_err(system::refusal)?;
        Ok(Status::Success)
    })
}

fn check_address(address: &str) -> Result<()> {
    let is_host = |host: &str| !host.is_empty() && !host.contains(|c: char| c.is_whitespace() || "/@".contains(c));
    match address.rsplit_once(':') {
        Some((host, port)) if is_host(host) && port.parse::<u16>().is_ok_and(|port| port > 0) => Ok(()),
        _ => Err(error!("bad-address", found = address)),
    }
}

fn find_site(given: Option<PathBuf>) -> Result<Option<PathBuf>> {
    if let Some(site) = given {
        let missing = error!("no-site", folder = site.display().to_string());
        return if site.join("index.html").is_file() { Ok(Some(site)) } else { Err(missing) };
    }
    let executable = std::env::current_exe().ok();
    let beside =
        executable.as_deref().and_then(Path::parent).into_iter().flat_map(|dir| [dir.join("dist"), dir.into()]);
    // Somebody else's `index.html` must not make a whole folder, such as Downloads, public.
    let is_ours = |dir: &PathBuf| ["index.html", "embed.js"].iter().all(|file| dir.join(file).is_file());
    Ok(beside.chain(["dist".into()]).find(is_ours))
}

async fn admit(
    State(bridge): State<Arc<Bridge>>,
    Query(ticket): Query<RelayQuery>,
    upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    if !bool::from(ticket.token.as_bytes().ct_eq(bridge.token.as_bytes())) {
        return StatusCode::FORBIDDEN.into_response();
    }
    // A page that also speaks to websockify may offer its `binary` subprotocol.
    let accept = |upgrade: WebSocketUpgrade| upgrade.protocols(["binary"]).max_message_size(LONGEST_MESSAGE);
    upgrade.map(|upgrade| accept(upgrade).on_upgrade(|page| connect(page, bridge))).into_response()
}

async fn connect(mut page: WebSocket, bridge: Arc<Bridge>) {
    let (code, reason) = match timeout(CONNECT_TIME, TcpStream::connect(&bridge.casino)).await {
        Ok(Ok(casino)) => match pass_bytes(&mut page, casino).await {
            Ok(()) => (close_code::NORMAL, ""),
            Err(_) => (CASINO_RESET, "casino-reset"),
        },
        _ => (CASINO_UNREACHABLE, "casino-unreachable"),
    };
    // Dropping the socket before the page has answered could lose the last lines and the code.
    let goodbye = async {
        let _ = page.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await;
        while let Some(Ok(_)) = page.next().await {}
    };
    let _ = timeout(GOODBYE_TIME, goodbye).await;
}

/// The two directions run side by side, so that neither waits for the other. It ends when either side hangs up.
async fn pass_bytes(page: &mut WebSocket, mut casino: TcpStream) -> std::io::Result<()> {
    let _ = casino.set_nodelay(true);
    let (mut to_page, mut from_page) = page.split();
    let (mut from_casino, mut to_casino) = casino.split();
    let downward = async {
        let mut bytes = vec![0; 16 << 10];
        while let length @ 1.. = from_casino.read(&mut bytes).await?
            && to_page.send(Message::binary(bytes[..length].to_vec())).await.is_ok()
        {}
        Ok(())
    };
    let upward = async {
        while let Some(Ok(message)) = from_page.next().await {
            if matches!(message, Message::Binary(_) | Message::Text(_)) {
                // A casino that no longer listens may still have last words.
                let _ = to_casino.write_all(&message.into_data()).await;
            }
        }
    };
    tokio::select! {
        ending = downward => ending,
        () = upward => Ok(()),
    }
}
