use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

pub const KOCKA: &str = env!("CARGO_BIN_EXE_kocka");
/// Only there to end a broken test. Nothing is timed.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub struct Finished {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Finished {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {}{}", self.out, self.errors))
    }

    pub fn verdicts(&self) -> Vec<String> {
        let json = self.json();
        json["levels"].as_array().unwrap().iter().map(|level| level["verdict"].as_str().unwrap().to_owned()).collect()
    }
}

pub fn start(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Finished {
    let mut child = start(command);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

/// A program, and any `kocka` that it starts, without the machine's language.
pub fn in_english(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("LC_ALL", "C").env_remove("LANGUAGE").env_remove("LC_MESSAGES").env("LANG", "C");
    command
}

pub fn command(arguments: &str) -> Command {
    let mut command = in_english(KOCKA);
    command.args(arguments.split_whitespace());
    command
}

pub fn kocka(arguments: &str, input: impl AsRef<[u8]>) -> Finished {
    finish(&mut command(arguments), input)
}

/// The time limit is generous unless the options set one.
pub fn judge(options: &str, program: &[&str]) -> Finished {
    let limit = if options.contains("--time-limit") { "" } else { "--time-limit 120" };
    finish(command(&format!("judge --seed 7 {limit} {options} --")).args(program), "")
}

pub fn has_control_codes(text: &str) -> bool {
    text.chars().any(|character| character.is_control() && character != '\n')
}

/// A casino or a relay on a free port, stopped when dropped.
pub struct Server {
    pub child: Child,
    pub first_line: String,
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        let mut child = start(command.args(["--port", "0"]));
        let mut first_line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut first_line).unwrap();
        Self { child, first_line: first_line.trim_end().to_owned() }
    }

    pub fn casino(options: &str) -> Self {
        Self::start(&mut command(&format!("casino {options}")))
    }

    pub fn address(&self) -> &str {
        self.first_line.strip_prefix("listening on ").unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Client(pub BufReader<TcpStream>);

impl Client {
    pub fn connect(address: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn send(&mut self, text: &str) {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
    }

    /// Empty once the server has hung up.
    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        line
    }

    pub fn rest(&mut self) -> String {
        let mut rest = String::new();
        self.0.read_to_string(&mut rest).unwrap();
        rest
    }
}
