//! Lines to and from one player, within the caps on their length and on waiting.

use crate::casino::LONGEST_LINE;
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, copy, sink};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};

const GOODBYE_TIME: Duration = Duration::from_secs(1);

/// Why a player is heard no more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cut {
    Left,
    Idle,
    LongLine,
}

pub struct Connection {
    stream: BufReader<TcpStream>,
    idle_time: Duration,
    deadline: Instant,
}

impl Connection {
    pub fn new(stream: TcpStream, idle_time: Duration) -> Self {
        let _ = stream.set_nodelay(true);
        Self { stream: BufReader::new(stream), idle_time, deadline: Instant::now() + idle_time }
    }

    /// Only progress in the game buys more time, so that a trickle of blank lines cannot hold a seat.
    pub fn renew(&mut self) {
        self.deadline = Instant::now() + self.idle_time;
    }

    pub async fn send(&mut self, text: &str) -> Result<(), Cut> {
        let sent = timeout_at(self.deadline, self.stream.write_all(text.as_bytes())).await;
        sent.map_err(|_| Cut::Idle)?.map_err(|_| Cut::Left)
    }

    pub async fn line(&mut self) -> Result<String, Cut> {
        // Buffered lines are ready at once, so a flood would otherwise neither give way nor time out.
        tokio::task::consume_budget().await;
        if Instant::now() >= self.deadline {
            return Err(Cut::Idle);
        }
        let mut line = Vec::new();
        let mut capped = (&mut self.stream).take(LONGEST_LINE as u64 + 1);
        match timeout_at(self.deadline, capped.read_until(b'\n', &mut line)).await {
            Err(_) => Err(Cut::Idle),
            Ok(Ok(0) | Err(_)) => Err(Cut::Left),
            Ok(Ok(length)) if length > LONGEST_LINE && !line.ends_with(b"\n") => Err(Cut::LongLine),
            Ok(Ok(_)) => Ok(String::from_utf8_lossy(&line).into_owned()),
        }
    }

    /// Closing with input unread would reset the connection, and could lose the last words.
    pub async fn hang_up(mut self, last_words: &str) {
        let goodbye = async {
            self.stream.write_all(last_words.as_bytes()).await?;
            self.stream.shutdown().await?;
            copy(&mut self.stream, &mut sink()).await
        };
        let _ = timeout(GOODBYE_TIME, goodbye).await;
    }
}
