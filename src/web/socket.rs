//! The live relay's WebSocket.

use super::effects::wait;
use super::mount::Mounted;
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
pub fn connect(mounted: &Rc<Mounted>, address: &str) {
    match open(mounted, address) {
        Some(socket) => drop(mounted.socket.replace(Some(socket))),
        None => tell(mounted, RelayEvent::Closed(ABNORMAL_CLOSURE)),
    }
}

/// In a binary frame, since websockify takes no other.
pub fn send(mounted: &Mounted, text: &str) {
    let is_sent = |Socket { socket, .. }: &Socket| {
        socket.ready_state() == WebSocket::OPEN && socket.send_with_u8_array(text.as_bytes()).is_ok()
    };
    if !text.is_empty() && !mounted.socket.borrow().as_ref().is_some_and(is_sent) {
        mounted.app.borrow_mut().hear_relay(RelayEvent::NotSent);
    }
}

fn open(mounted: &Rc<Mounted>, address: &str) -> Option<Socket> {
    let (decoder, streaming) = (TextDecoder::new().ok()?, TextDecodeOptions::new());
    streaming.set_stream(true);
    let socket = WebSocket::new(address).ok()?;
    socket.set_binary_type(BinaryType::Arraybuffer);
    let is_drawing_due = Rc::default();
    let hear = move |mounted: &Rc<Mounted>, event: &Event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        let decode = || decoder.decode_with_buffer_source_and_options(data.unchecked_ref(), &streaming).ok();
        let heard = RelayEvent::Heard(data.as_string().or_else(decode).unwrap_or_default());
        let replies = mounted.app.borrow_mut().hear_relay(heard);
        send(mounted, &replies);
        draw_soon(mounted, &is_drawing_due);
    };
    let listeners = [
        listen(mounted, &socket, "open", Box::new(|mounted, _| tell(mounted, RelayEvent::Opened))),
        listen(mounted, &socket, "message", Box::new(hear)),
        listen(mounted, &socket, "close", Box::new(closed)),
    ];
    Some(Socket { socket, _listeners: listeners })
}

fn closed(mounted: &Rc<Mounted>, event: &Event) {
    tell(mounted, RelayEvent::Closed(event.unchecked_ref::<CloseEvent>().code()));
}

fn tell(mounted: &Rc<Mounted>, event: RelayEvent) {
    mounted.update(|app| drop(app.hear_relay(event)));
}

type SocketListener = Box<dyn Fn(&Rc<Mounted>, &Event)>;

/// The hold is weak, so that freeing the element drops the socket.
fn listen(mounted: &Rc<Mounted>, socket: &WebSocket, name: &'static str, listener: SocketListener) -> EventListener {
    let mounted = Rc::downgrade(mounted);
    EventListener::new(socket, name, move |event| {
        if let Some(mounted) = mounted.upgrade() {
            listener(&mounted, event);
        }
    })
}

fn draw_soon(mounted: &Rc<Mounted>, is_due: &Rc<Cell<bool>>) {
    if is_due.replace(true) {
        return;
    }
    let (mounted, is_due) = (Rc::downgrade(mounted), is_due.clone());
    spawn_local(async move {
        wait(DRAW_MILLISECONDS).await;
        is_due.set(false);
        if let Some(mounted) = mounted.upgrade() {
            mounted.update(|_| {});
        }
    });
}
