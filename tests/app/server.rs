//! A running app, and a client that can send it any header.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::castle;

pub struct App {
    pub child: Child,
    pub host: String,
    pub token: String,
}

pub struct Response {
    pub status: u16,
    pub head: String,
    pub body: String,
}

/// `castle app`, keeping its attempts in `data`.
pub fn command(data: &Path, flags: &str) -> Command {
    let mut command = castle(&format!("app --no-open {flags}"));
    command.env("CASTLE_DATA", data);
    command
}

impl App {
    pub fn start(data: &Path) -> Self {
        Self::spawn(&mut command(data, "--port 0"))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let mut url = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut url).unwrap();
        let parts = url.trim_end().strip_prefix("http://").and_then(|url| url.split_once("/?token="));
        let (host, token) = parts.unwrap_or_else(|| panic!("{url:?} is not the app's address"));
        Self { child, host: host.to_owned(), token: token.to_owned() }
    }

    /// `line` is the method and the path.
    pub fn send(&self, line: &str, headers: &[(&str, &str)], body: &[u8]) -> Response {
        let headers: String = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let head = format!(
            "{line} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    /// A request as the page sends it.
    pub fn post(&self, route: &str, body: &[u8]) -> Response {
        let headers = [("Host", &*self.host), ("Authorization", &format!("Bearer {}", self.token))];
        self.send(&format!("POST /api/{route}"), &headers, body)
    }

    #[track_caller]
    pub fn ask(&self, route: &str, request: Value) -> Value {
        let response = self.post(route, request.to_string().as_bytes());
        assert_eq!(response.status, 200, "{}", response.body);
        serde_json::from_str(&response.body).unwrap()
    }
}

impl Drop for App {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[track_caller]
pub fn wait_for<Found>(mut look: impl FnMut() -> Option<Found>) -> Found {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(50));
    }
}
