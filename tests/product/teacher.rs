//! A running `gomoku club`, and as much of a browser as its plain forms need.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::player::gomoku;

pub struct Teacher {
    child: Child,
    /// Of the page, without `http://`.
    address: String,
}

impl Teacher {
    pub fn start(folder: &Path) -> Self {
        let mut command = gomoku();
        let mut child = command
            .args(["club", "--no-open", "--data-dir"])
            .arg(folder)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: address.trim_start_matches("http://").into() }
    }

    fn request(&self, method: &str, path: &str, body: &str) -> String {
        let (host, base) = self.address.split_once('/').unwrap();
        let (mut stream, mut answer, length) = (TcpStream::connect(host).unwrap(), String::new(), body.len());
        let head = format!("{method} /{base}{path} HTTP/1.0\r\nHost: {host}\r\nContent-Length: {length}");
        write!(stream, "{head}\r\n\r\n{body}").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    pub fn get(&self, path: &str) -> String {
        self.request("GET", path, "")
    }

    #[track_caller]
    pub fn post(&self, path: &str, fields: &[(&str, &str)]) {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        let answer = self.request("POST", path, &body);
        assert!(answer.starts_with("HTTP/1.0 303"), "{answer}");
    }

    /// The page, once it has these words.
    #[track_caller]
    pub fn until(&self, path: &str, words: &str) -> String {
        for _ in 0..1000 {
            let page = self.get(path);
            if page.contains(words) {
                return page;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("`{words}` never came: {}", self.get(path));
    }
}

/// As a power cut would.
impl Drop for Teacher {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// Each text of `page` that follows `before`, up to the next quote or tag.
pub fn after<'a>(page: &'a str, before: &str) -> Vec<&'a str> {
    page.split(before).skip(1).filter_map(|rest| rest.split(['"', '<']).next()).collect()
}
