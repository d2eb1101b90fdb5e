//! The live relay's WebSocket.

use super::effects::wait;
use super::mount::Live;
use crate::app::RelayEvent;
use gloo_events::EventListener;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BinaryType, CloseEvent, Event, MessageEvent, TextDecodeOptions, TextDecoder, WebSocket};

/// A robot at full speed hears thousands of lines a second, far more than can be drawn.
const DRAW_MILLISECONDS: i32 = 80;
/// What a browser reports for a connection that ended without a close frame.
const ABNORMAL_CLOSURE: u16 = 1006;

/// Dropping it hangs up, and nothing more is heard from it.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

/// The browser refuses some addresses on the spot, such as a malformed one.
pub fn connect(live: &Rc<Live>, address: &str) {
    match open(live, address) {
        Some(socket) => drop(live.socket.replace(Some(socket))),
        None => tell(live, RelayEvent::Closed(ABNORMAL_CLOSURE)),
    }
}

/// In a binary frame, since websockify takes no other.
pub fn send(live: &Live, text: &str) {
    let is_sent = |Socket { socket, .. }: &Socket| {
        socket.ready_state() == WebSocket::OPEN && socket.send_with_u8_array(text.as_bytes()).is_ok()
    };
    if !text.is_empty() && !live.socket.borrow().as_ref().is_some_and(is_sent) {
        live.app.borrow_mut().hear_relay(RelayEvent::NotSent);
    }
}

fn open(live: &Rc<Live>, address: &str) -> Option<Socket> {
    let (decoder, streaming) = (TextDecoder::new().ok()?, TextDecodeOptions::new());
    streaming.set_stream(true);
    let socket = WebSocket::new(address).ok()?;
    socket.set_binary_type(BinaryType::Arraybuffer);
    let is_drawing_due = Rc::default();
    let hear = move |live: &Rc<Live>, event: &Event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        let decode = || decoder.decode_with_buffer_source_and_options(data.unchecked_ref(), &streaming).ok();
        let heard = RelayEvent::Heard(data.as_string().or_else(decode).unwrap_or_default());
        let replies = live.app.borrow_mut().hear_relay(heard);
        send(live, &replies);
        draw_soon(live, &is_drawing_due);
    };
    let listeners = [
        listen(live, &socket, "open", Box::new(|live, _| tell(live, RelayEvent::Opened))),
        listen(live, &socket, "message", Box::new(hear)),
        listen(live, &socket, "close", Box::new(closed)),
    ];
    Some(Socket { socket, _listeners: listeners })
}

fn closed(live: &Rc<Live>, event: &Event) {
    tell(live, RelayEvent::Closed(event.unchecked_ref::<CloseEvent>().code()));
}

fn tell(live: &Rc<Live>, event: RelayEvent) {
    live.update(|app| drop(app.hear_relay(event)));
}

type Listener = Box<dyn Fn(&Rc<Live>, &Event)>;

/// The hold is weak, so that freeing the element drops the socket.
fn listen(live: &Rc<Live>, socket: &WebSocket, name: &'static str, listener: Listener) -> EventListener {
    let live = Rc::downgrade(live);
    EventListener::new(socket, name, move |event| {
        if let Some(live) = live.upgrade() {
            listener(&live, event);
        }
    })
}

fn draw_soon(live: &Rc<Live>, is_due: &Rc<Cell<bool>>) {
    if is_due.replace(true) {
        return;
    }
    let (live, is_due) = (Rc::downgrade(live), is_due.clone());
    spawn_local(async move {
        wait(DRAW_MILLISECONDS).await;
        is_due.set(false);
        if let Some(live) = live.upgrade() {
            live.update(|_| {});
        }
    });
}
