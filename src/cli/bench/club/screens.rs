//! What a pupil plays on: a board, which is the whole loop with its own store, or a page's socket.

use std::collections::BTreeSet;
use std::net::TcpStream;
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::teacher::eventually;
use crate::app::Launch;
use crate::cli::bench::SCREEN;
use crate::cli::options::Options;
use crate::cli::runner::Runner;
use crate::cli::{Result, launch};
use crate::device::Mock;
use crate::net::VERSION;
use crate::screens::Route;

const HEARTBEAT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Sight {
    pub stones: BTreeSet<String>,
    pub is_own_turn: bool,
    pub is_won: bool,
}

pub trait PupilScreen {
    /// It waits a little for news first.
    fn look(&mut self) -> Result<Sight>;

    fn play(&mut self, point: &str) -> Result;
}

pub struct Board(Runner);

impl Board {
    /// It waits to be admitted, and then finds the pupil by the numbers of their group's card and their own.
    pub fn seat(folder: &Path, club: &str, group: usize, pupil: usize) -> Result<Self> {
        let mock = Mock::new(SCREEN);
        let loaded = launch::load(&Options::default(), Some(folder), &mock);
        let first = Some(Route::Join(Some(club.parse()?)));
        let mut runner = Runner::start(Launch { first, stays_on_loopback: true, ..loaded }, mock)?;
        eventually(|| {
            runner.obey("sleep 1")?;
            Ok((runner.app.state()["club"]["standing"] == "merged").then_some(()))
        })?;
        for id in ["players".into(), format!("group_{group}"), format!("player_{pupil}"), "back".into()] {
            runner.obey("settle")?;
            runner.obey("wait 500")?;
            runner.obey(&format!("press {id}"))?;
        }
        Ok(Self(runner))
    }
}

impl PupilScreen for Board {
    fn look(&mut self) -> Result<Sight> {
        self.0.serve_link(HEARTBEAT);
        let state = self.0.app.state();
        let Some(moves) = state["moves"].as_array() else { return Ok(Sight::default()) };
        Ok(Sight {
            stones: moves.iter().filter_map(Value::as_str).map(Into::into).collect(),
            is_own_turn: state["link"] == "connected" && state["seat"] == state["to_move"],
            is_won: !state["result"].is_null(),
        })
    }

    fn play(&mut self, point: &str) -> Result {
        self.0.obey(&format!("play {point}"))
    }
}

pub struct Phone {
    socket: WebSocket<TcpStream>,
    view: Value,
    spoke_at: Instant,
}

impl Phone {
    /// With the address on a pupil's card.
    pub fn open(url: &str) -> Result<Self> {
        let (host, token) = url.trim_start_matches("http://").split_once('/').ok_or("a card has no token")?;
        let mut request = format!("ws://{host}/{token}/socket").into_client_request()?;
        request.headers_mut().insert("origin", format!("http://{host}").parse()?);
        let stream = TcpStream::connect(host)?;
        stream.set_nodelay(true)?;
        let (socket, _) = tungstenite::client(request, stream)?;
        let mut phone = Self { socket, view: json!({"revision": 0}), spoke_at: Instant::now() };
        phone.send(Value::Null)?;
        Ok(phone)
    }

    fn send(&mut self, command: Value) -> Result {
        let message =
            json!({"version": VERSION, "lang": "zh", "seen": self.view["revision"], "command": command});
        self.spoke_at = Instant::now();
        Ok(self.socket.send(Message::text(message.to_string()))?)
    }
}

impl PupilScreen for Phone {
    fn look(&mut self) -> Result<Sight> {
        if self.spoke_at.elapsed() > HEARTBEAT {
            self.send(Value::Null)?;
        }
        self.view = serde_json::from_slice(&self.socket.read()?.into_data())?;
        Ok(Sight {
            stones: self.view["stones"].as_object().into_iter().flat_map(|all| all.keys().cloned()).collect(),
            is_own_turn: self.view["moves"].as_object().is_some_and(|moves| !moves.is_empty()),
            is_won: self.view["marks"]["winning"].as_array().is_some_and(|line| !line.is_empty()),
        })
    }

    fn play(&mut self, point: &str) -> Result {
        self.send(self.view["moves"][point].clone())
    }
}
