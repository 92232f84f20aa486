//! An inviter's or a club's one port: the page and its socket for browsers, and `/link` for other programs.

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{Method, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use socket2::{Domain, Type};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::conversation::{LONGEST_SILENCE, Socket, Switchboard};
use super::{PORT, Reach, discovery, interfaces, noise, parcel};
use crate::net::traffic::Peer;
use crate::net::{Addresses, Fault, Identity, NetEvent};

/// In bytes. A joiner's messages have about 200.
const LARGEST_MESSAGE: usize = 1024;
const LARGEST_REQUEST: usize = 16 << 10;
/// For a file, on slow Wi-Fi.
const LONGEST_ANSWER: Duration = Duration::from_secs(30);

/// The path and the text of each of these files of `assets/page`.
macro_rules! page_files {
    ($($name:literal),*) => {
        &[$((concat!("/", $name), include_str!(concat!("../../../assets/page/", $name)))),*]
    };
}
const STYLES: &[(&str, &str)] = page_files!("page.css", "board.css", "lists.css");
const SCRIPTS: &[(&str, &str)] =
    page_files!("page.js", "board.js", "dom.js", "link.js", "lists.js", "panel.js", "words.js");
const PAGE: &str = include_str!("../../../assets/page/index.html");

#[derive(Clone, Copy, PartialEq)]
pub enum Venue {
    Table,
    Club,
}

impl Venue {
    /// In all, and from one address. A classroom's router may give all its devices one.
    fn most_connections(self) -> (usize, usize) {
        match self {
            Self::Table => (64, 32),
            Self::Club => (240, 200),
        }
    }

    fn unknown_token(self) -> &'static str {
        match self {
            Self::Table => "这个邀请已经结束，请重新扫码。\nThis invitation is over. Scan the code again.\n",
            Self::Club => {
                "这张卡不能用了，请找老师换一张。\nThis card does not work. Ask your teacher for a new one.\n"
            }
        }
    }
}

/// What a connection has at hand. It counts against the limits for as long as this lives.
struct Caller {
    ip: IpAddr,
    venue: Venue,
    identity: Identity,
    switchboard: Switchboard,
}

pub async fn serve(
    mut identity: Identity,
    venue: Venue,
    reach: Reach,
    switchboard: &Switchboard,
) -> Result<Infallible, Fault> {
    let usual = if reach == Reach::Loopback { 0 } else { PORT };
    let wanted = if identity.port == 0 { usual } else { identity.port };
    let listener = listen(wanted, reach).or_else(|_| listen(0, reach)).map_err(discovery::fault_of)?;
    identity.port = listener.local_addr().map_err(discovery::fault_of)?.port();
    if venue == Venue::Table {
        switchboard.lines().tokens = [identity.token()].into();
    }
    let addresses = interfaces::addresses(reach);
    let answering = discovery::answer(&identity, reach, switchboard);
    switchboard.report(NetEvent::Opened(identity.clone(), addresses)).await;
    tokio::join!(
        accept(listener, venue, &identity, switchboard),
        answering,
        watch_addresses(addresses, reach, switchboard)
    )
    .0
}

fn listen(port: u16, reach: Reach) -> io::Result<TcpListener> {
    let bind = |ip: IpAddr| {
        let address = SocketAddr::new(ip, port);
        let socket = socket2::Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        if ip.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        // For a restart. On Windows it would let two programs share the port.
        socket.set_reuse_address(cfg!(unix))?;
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        socket.listen(128)?;
        TcpListener::from_std(socket.into())
    };
    match reach {
        Reach::Loopback => bind(Ipv4Addr::LOCALHOST.into()),
        _ => bind(Ipv6Addr::UNSPECIFIED.into()).or_else(|_| bind(Ipv4Addr::UNSPECIFIED.into())),
    }
}

/// A link takes seconds to come up, and a cable may be plugged in at any time.
async fn watch_addresses(mut known: Addresses, reach: Reach, switchboard: &Switchboard) {
    loop {
        sleep(Duration::from_secs(1)).await;
        let addresses = interfaces::addresses(reach);
        if std::mem::replace(&mut known, addresses) != addresses {
            switchboard.report(NetEvent::Moved(addresses)).await;
        }
    }
}

async fn accept(
    listener: TcpListener,
    venue: Venue,
    identity: &Identity,
    switchboard: &Switchboard,
) -> Result<Infallible, Fault> {
    let mut callers: Vec<Weak<Caller>> = Vec::new();
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // Out of descriptors, most likely.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        callers.retain(|caller| caller.strong_count() > 0);
        let from_there = callers.iter().filter_map(Weak::upgrade).filter(|it| it.ip == from.ip()).count();
        let (most, most_from_there) = venue.most_connections();
        if callers.len() < most && from_there < most_from_there {
            let caller = Arc::new(Caller {
                ip: from.ip(),
                venue,
                identity: identity.clone(),
                switchboard: switchboard.clone(),
            });
            callers.push(Arc::downgrade(&caller));
            tokio::spawn(answer_requests(stream, caller));
        }
    }
}

/// `axum::serve` has no limits. An upgrade ends this, and the socket lives on.
async fn answer_requests(stream: TcpStream, caller: Arc<Caller>) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(move |request: Request<_>| {
        let answer = answer(request.into_parts().0, Arc::clone(&caller));
        async { Ok::<_, Infallible>(answer.await) }
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(LONGEST_SILENCE).max_buf_size(LARGEST_REQUEST);
    let _ =
        timeout(LONGEST_ANSWER, http.serve_connection(TokioIo::new(stream), service).with_upgrades()).await;
}

/// So few paths need no router, which would be a large part of the board's archive.
async fn answer(request: Parts, caller: Arc<Caller>) -> Response {
    let path = request.uri.path();
    let token = path.split('/').nth(1).filter(|&token| caller.switchboard.lines().tokens.contains(token));
    let after_token = token.map(|token| &path[1 + token.len()..]);
    let among = |files: &[(&str, &'static str)]| files.iter().find(|file| file.0 == path).map(|file| file.1);
    let header = |name| request.headers.get(name).map(|value| value.as_bytes());
    let origin = header(header::ORIGIN);
    if request.method != Method::GET && request.method != Method::HEAD {
        StatusCode::METHOD_NOT_ALLOWED.into_response()
    } else if origin
        .is_some_and(|origin| path == "/link" || origin.strip_prefix(b"http://") != header(header::HOST))
    {
        // Only browsers send an origin. No other site's page may come in, and no page may pose as a program.
        StatusCode::FORBIDDEN.into_response()
    } else if path == "/link" {
        upgrade(request, None, caller).await
    } else if after_token == Some("/socket") {
        let token = token.map(str::to_owned);
        upgrade(request, token, caller).await
    } else if after_token == Some("") {
        file("text/html; charset=utf-8", PAGE)
    } else if let Some(style) = among(STYLES) {
        file("text/css; charset=utf-8", style)
    } else if let Some(script) = among(SCRIPTS) {
        file("text/javascript; charset=utf-8", script)
    } else {
        (StatusCode::NOT_FOUND, caller.venue.unknown_token()).into_response()
    }
}

fn file(kind: &'static str, text: &'static str) -> Response {
    // Older Safaris do not count a page's own WebSocket as 'self'.
    let policy = "default-src 'self'; img-src 'self' data:; connect-src 'self' ws:; frame-ancestors 'none'";
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
        // A browser would keep six connections idle, and a few phones would use up the limit.
        (header::CONNECTION, "close"),
    ];
    (headers, text).into_response()
}

/// A browser has a `token`, and a program has none.
async fn upgrade(mut request: Parts, token: Option<String>, caller: Arc<Caller>) -> Response {
    let Ok(upgrade) = WebSocketUpgrade::from_request_parts(&mut request, &()).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let may_be_a_member = caller.venue == Venue::Club && token.is_none();
    let largest = if may_be_a_member { parcel::LARGEST_FRAME } else { LARGEST_MESSAGE };
    let limited = upgrade.read_buffer_size(largest).max_message_size(largest).max_frame_size(largest);
    limited.on_upgrade(async move |socket| {
        let frames = if token.is_some() { Frames::Text } else { Frames::Binary };
        let (socket, Caller { identity, switchboard, .. }) = (Accepted { socket, frames }, &*caller);
        if let Some(token) = token {
            return switchboard.converse(socket, Peer::Browser(token)).await;
        }
        match timeout(LONGEST_SILENCE, noise::accept(socket, identity)).await {
            Ok(Ok((socket, peer))) => switchboard.converse(socket, peer).await,
            Ok(Err(fault @ (Fault::Older | Fault::Newer))) => {
                switchboard.report(NetEvent::Failed(fault)).await
            }
            _ => {}
        }
    })
}

/// A browser's messages are text, and a program's are encrypted.
#[derive(Clone, Copy, PartialEq)]
enum Frames {
    Text,
    Binary,
}

struct Accepted {
    socket: WebSocket,
    frames: Frames,
}

impl Socket for Accepted {
    async fn send(&mut self, message: Vec<u8>) -> Option<()> {
        let message = match self.frames {
            Frames::Text if message.is_empty() => return Some(()),
            Frames::Text => Message::text(String::from_utf8(message).ok()?),
            Frames::Binary => Message::binary(message),
        };
        self.socket.send(message).await.ok()
    }

    async fn receive(&mut self) -> Option<Vec<u8>> {
        match self.socket.recv().await?.ok()? {
            Message::Close(_) => None,
            Message::Ping(_) | Message::Pong(_) => Some(Vec::new()),
            message => Some(message.into_data().into()),
        }
    }
}
