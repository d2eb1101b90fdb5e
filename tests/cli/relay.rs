use crate::support::{Client, PATIENCE, Server, command};
use kocka_lib::casino::LiveGame;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

struct Relay {
    server: Server,
    address: String,
    socket: String,
}

impl Relay {
    fn start(casino: &str, options: &str, folder: &Path) -> Self {
        let server = Server::start(command(&format!("relay {casino} {options}")).current_dir(folder));
        let (page, query) = server.first_line.split_once("/#casino?mode=live&").unwrap();
        let address = page.strip_prefix("http://").unwrap().to_owned();
        let socket = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "relay").unwrap().1.into_owned();
        assert!(address.starts_with("127.0.0.1:") && socket.starts_with(&format!("ws://{address}/relay?token=")));
        Self { server, address, socket }
    }

    fn to(casino: &str) -> Self {
        Self::start(casino, "", &std::env::temp_dir())
    }

    /// A refusal is its HTTP status.
    fn open(&self, url: &str) -> Result<WebSocket<TcpStream>, u16> {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        match tungstenite::client(url, stream) {
            Ok((socket, _)) => Ok(socket),
            Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
            Err(other) => panic!("{other}"),
        }
    }

    fn get(&self, path: &str) -> String {
        let mut client = Client::connect(&self.address);
        client.send(&format!("GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", self.address));
        client.rest()
    }
}

fn mock_casino() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

/// Hands over each binary frame, and gives the close frame's code and reason.
fn until_closed(socket: &mut WebSocket<TcpStream>, mut reply: impl FnMut(&[u8]) -> String) -> (u16, String) {
    loop {
        match socket.read().unwrap() {
            Message::Binary(bytes) => socket.send(Message::binary(reply(&bytes))).unwrap(),
            Message::Close(Some(frame)) => return (frame.code.into(), frame.reason.to_string()),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_whole_game_passes_through_and_ends_normally() {
    let casino = Server::casino("--game B --level 3 --rounds 100");
    let relay = Relay::to(casino.address());
    let mut live = LiveGame::default();
    let closed = until_closed(&mut relay.open(&relay.socket).unwrap(), |bytes| {
        live.hear(bytes);
        live.play()
    });
    assert_eq!((closed.0, live.record().played()), (1000, 100));
}

#[test]
fn bytes_pass_unchanged_and_a_closed_page_hangs_up() {
    let (listener, address) = mock_casino();
    let relay = Relay::to(&address);
    let mut page = relay.open(&relay.socket).unwrap();
    let (mut casino, _) = listener.accept().unwrap();
    casino.set_read_timeout(Some(PATIENCE)).unwrap();

    casino.write_all(b"\xff").unwrap();
    assert_eq!(page.read().unwrap(), Message::binary(&b"\xff"[..]));
    page.send(Message::text("ž\n")).unwrap();
    page.send(Message::binary(&b"\0\xfe"[..])).unwrap();
    page.close(None).unwrap();
    let mut received = Vec::new();
    casino.read_to_end(&mut received).unwrap();
    assert_eq!(received, b"\xc5\xbe\n\0\xfe");
}

#[test]
fn only_the_token_lets_a_page_in() {
    let (listener, address) = mock_casino();
    let (relay, other) = (Relay::to(&address), Relay::to(&address));
    let (bare, token) = relay.socket.split_once("?token=").unwrap();
    let foreign = other.socket.split_once("?token=").unwrap().1;
    for query in [String::new(), "?token=".into(), format!("?token={}", &token[1..]), format!("?token={foreign}")] {
        assert_eq!(relay.open(&format!("{bare}{query}")).err(), Some(403), "{query}");
    }
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err(), "a refused page must not reach the casino");
}

#[test]
fn a_casino_that_refuses_is_reported_by_the_close_code() {
    // Bound but not listening: the port refuses, and stays ours.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let relay = Relay::to(&closed.local_addr().unwrap().to_string());
    let closed = until_closed(&mut relay.open(&relay.socket).unwrap(), |_| panic!("nobody is there"));
    assert_eq!(closed, (4502, "casino-unreachable".to_owned()));
}

#[test]
fn the_site_is_served_and_nothing_beside_it() {
    let (_listener, address) = mock_casino();
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("dist")).unwrap();
    for (file, text) in
        [("dist/index.html", "the page"), ("dist/embed.js", ""), ("dist/a.wasm", ""), ("diary", "private")]
    {
        fs::write(folder.path().join(file), text).unwrap();
    }
    for options in ["--site dist", ""] {
        let relay = Relay::start(&address, options, folder.path());
        assert!(relay.get("/").ends_with("the page"));
        assert!(relay.get("/a.wasm").contains("application/wasm"));
        assert!(["/../diary", "/%2e%2e/diary"].iter().all(|path| relay.get(path).starts_with("HTTP/1.1 404")));
    }
}

#[test]
fn without_a_site_it_says_how_to_connect_another_copy() {
    let (_listener, address) = mock_casino();
    let folder = tempfile::tempdir().unwrap();
    let mut relay = Relay::start(&address, "", folder.path());
    let advice = BufReader::new(relay.server.child.stderr.take().unwrap()).lines().nth(2).unwrap().unwrap();
    assert_eq!(advice, relay.socket);
    assert!(relay.get("/").contains("no page to show"));
}
