//! The teacher's program in a process of its own, and as much of a browser as its plain forms need.

use std::io::{self, BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use crate::cli::Result;
use crate::cli::bench::memory_figure;
use crate::rules::SIZES;

pub const PATIENCE: Duration = Duration::from_secs(300);

/// This binary again, kept on loopback. It is killed when dropped.
pub struct Program {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Program {
    pub fn start(arguments: &[&str], data_dir: &Path) -> Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(arguments).args(["--lang", "en", "--data-dir"]).arg(data_dir);
        command.env("GOMOKU_NET", "loopback").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let output = BufReader::new(child.stdout.take().ok_or("there is no pipe")?).lines();
        Ok(Self { child, output })
    }

    pub fn tell(&mut self, line: &str) -> Result {
        Ok(writeln!(self.child.stdin.as_ref().ok_or("there is no pipe")?, "{line}")?)
    }

    pub fn next_line(&mut self) -> Result<String> {
        Ok(self.output.next().ok_or("the program has stopped")??)
    }

    pub fn peak_memory(&self) -> String {
        memory_figure(self.child.id(), "VmHWM:").unwrap_or("not measured".into())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub struct Teacher {
    pub program: Program,
    host: String,
    secret: String,
}

impl Teacher {
    pub fn start(folder: &Path) -> Result<Self> {
        let mut program = Program::start(&["club", "--no-open"], folder)?;
        let address = program.next_line()?;
        let (host, secret) = address.trim_start_matches("http://").split_once('/').ok_or("no address")?;
        Ok(Self { program, host: host.into(), secret: secret.into() })
    }

    fn request(&self, method: &str, path: &str, body: &str) -> io::Result<String> {
        let Self { host, secret, .. } = self;
        let mut stream = TcpStream::connect(host)?;
        let head =
            format!("{method} /{secret}{path} HTTP/1.0\r\nHost: {host}\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes())?;
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer)?;
        Ok(String::from_utf8_lossy(&answer).into_owned())
    }

    pub fn get(&self, path: &str) -> Result<String> {
        let answer = self.request("GET", path, "")?;
        let (_, body) = answer
            .split_once("\r\n\r\n")
            .filter(|_| answer.starts_with("HTTP/1.0 200"))
            .ok_or(format!("the page {path} does not open"))?;
        Ok(body.into())
    }

    /// Returns the path that it leads to.
    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> Result<String> {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        let answer = self.request("POST", path, &body)?;
        let redirection = format!("location: /{}", self.secret);
        let target = answer.lines().find_map(|line| line.strip_prefix(&redirection));
        Ok(target.ok_or(format!("the form {path} was refused"))?.into())
    }

    /// `HOST:PORT`, for boards.
    pub fn address(&self) -> Result<String> {
        Ok(values(&self.get("devices")?, r#"id="address">"#).pop().ok_or("boards cannot come in")?)
    }

    pub fn admit_next_board(&self) -> Result {
        let asker = eventually(|| Ok(values(&self.get("devices")?, r#"name="asker" value=""#).pop()))?;
        self.post("devices/admit", &[("asker", &asker)]).map(drop)
    }

    pub fn pupil_ids(&self) -> Result<Vec<String>> {
        Ok(values(&self.get("tournaments/new")?, r#"name="pupil" value=""#))
    }

    /// Swiss, on 15×15 and with no clock. Returns its path.
    pub fn new_tournament(&self, pupil_ids: &[String]) -> Result<String> {
        let size = (15 - SIZES.start()).to_string();
        let mut fields = vec![("title", "Sample"), ("size", &size)];
        fields.extend(["system", "scoring", "rule", "opening"].map(|choice| (choice, "0")));
        fields.extend(pupil_ids.iter().map(|id| ("pupil", id.as_str())));
        self.post("tournaments/new", &fields)
    }

    pub fn pair_first_round(&self, tournament: &str) -> Result {
        self.post(&format!("{tournament}/pair"), &[("rounds", "0")]).map(drop)
    }
}

/// Each text of `page` that follows `before`, up to the next quote or tag.
pub fn values(page: &str, before: &str) -> Vec<String> {
    page.split(before).skip(1).filter_map(|rest| rest.split(['"', '<']).next()).map(Into::into).collect()
}

pub fn eventually<T>(mut look: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        if let Some(found) = look()? {
            return Ok(found);
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    Err("the club does not answer".into())
}
