//! The inviter's one port: the page and its socket for browsers, and `/link` for other programs.

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Extension, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use socket2::{Domain, Type};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::conversation::{LONGEST_SILENCE, Socket, Switchboard};
use super::{PORT, Reach, discovery, interfaces, noise};
use crate::net::traffic::Peer;
use crate::net::{Addresses, Fault, Identity, NetEvent};

const MOST_CONNECTIONS: usize = 64;
const MOST_FROM_ONE_ADDRESS: usize = 32;
/// In bytes. A joiner's messages have about 200.
const LARGEST_MESSAGE: usize = 1024;
const LARGEST_REQUEST: usize = 16 << 10;

/// The path and the text of each of these files of `assets/page`.
macro_rules! page_files {
    ($($name:literal),*) => {
        &[$((concat!("/", $name), include_str!(concat!("../../../assets/page/", $name)))),*]
    };
}
const STYLES: &[(&str, &str)] = page_files!("page.css", "board.css");
const SCRIPTS: &[(&str, &str)] =
    page_files!("page.js", "board.js", "dom.js", "link.js", "panel.js", "words.js");
const PAGE: &str = include_str!("../../../assets/page/index.html");
const GONE: &str = "这个邀请已经结束，请重新扫码。\nThis invitation is over. Scan the code again.\n";

/// A connection counts against the limits for as long as this lives.
type Ticket = Arc<IpAddr>;

#[derive(Clone)]
struct Shared {
    identity: Identity,
    board: Switchboard,
}

pub async fn serve(mut identity: Identity, reach: Reach, board: &Switchboard) -> Result<Infallible, Fault> {
    let usual = if reach == Reach::Loopback { 0 } else { PORT };
    let wanted = if identity.port == 0 { usual } else { identity.port };
    let listener = listen(wanted, reach).or_else(|_| listen(0, reach)).map_err(discovery::fault_of)?;
    identity.port = listener.local_addr().map_err(discovery::fault_of)?.port();
    let addresses = interfaces::addresses(reach);
    let answering = discovery::answer(&identity, reach, board);
    board.report(NetEvent::Opened(identity.clone(), addresses)).await;
    let router = router(Shared { identity: identity.clone(), board: board.clone() });
    tokio::join!(accept(listener, router), answering, watch_addresses(addresses, reach, board)).0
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
async fn watch_addresses(mut known: Addresses, reach: Reach, board: &Switchboard) {
    loop {
        sleep(Duration::from_secs(1)).await;
        let addresses = interfaces::addresses(reach);
        if std::mem::replace(&mut known, addresses) != addresses {
            board.report(NetEvent::Moved(addresses)).await;
        }
    }
}

async fn accept(listener: TcpListener, router: Router) -> Result<Infallible, Fault> {
    let mut tickets: Vec<Weak<IpAddr>> = Vec::new();
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // Out of descriptors, most likely.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        tickets.retain(|ticket| ticket.strong_count() > 0);
        let from_there = tickets.iter().filter_map(Weak::upgrade).filter(|ip| **ip == from.ip()).count();
        if tickets.len() < MOST_CONNECTIONS && from_there < MOST_FROM_ONE_ADDRESS {
            let ticket = Ticket::new(from.ip());
            tickets.push(Arc::downgrade(&ticket));
            tokio::spawn(answer_requests(stream, router.clone().layer(Extension(ticket))));
        }
    }
}

/// `axum::serve` would wait for ever for a request. An upgrade ends this, and the socket lives on.
async fn answer_requests(stream: TcpStream, router: Router) {
    let _ = stream.set_nodelay(true);
    let mut http = hyper::server::conn::http1::Builder::new();
    let service = TowerToHyperService::new(router);
    let connection = http.max_buf_size(LARGEST_REQUEST).serve_connection(TokioIo::new(stream), service);
    let _ = timeout(LONGEST_SILENCE, connection.with_upgrades()).await;
}

fn router(shared: Shared) -> Router {
    let token = shared.identity.token();
    let mut router = Router::new()
        .route(&format!("/{token}"), get(async || file("text/html; charset=utf-8", PAGE)))
        .route(&format!("/{token}/socket"), get(browser))
        .route("/link", get(program))
        .fallback(async || (StatusCode::NOT_FOUND, GONE));
    for (kind, files) in [("text/css; charset=utf-8", STYLES), ("text/javascript; charset=utf-8", SCRIPTS)] {
        for &(path, text) in files {
            router = router.route(path, get(async move || file(kind, text)));
        }
    }
    router.with_state(shared)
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
    ];
    (headers, text).into_response()
}

fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
}

async fn browser(
    State(Shared { board, .. }): State<Shared>,
    Extension(ticket): Extension<Ticket>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let [origin, host] = [header::ORIGIN, header::HOST].map(|name| headers.get(name).map(|it| it.as_bytes()));
    if origin.is_some_and(|origin| origin.strip_prefix(b"http://") != host) {
        return StatusCode::FORBIDDEN.into_response();
    }
    limited(upgrade).on_upgrade(async move |socket| {
        board.converse(Accepted { socket, is_text: true, _ticket: ticket }, Peer::Browser).await;
    })
}

async fn program(
    State(Shared { identity, board }): State<Shared>,
    Extension(ticket): Extension<Ticket>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    // Only browsers send this, and some web page must not be able to ask for the seat.
    if headers.contains_key(header::ORIGIN) {
        return StatusCode::FORBIDDEN.into_response();
    }
    limited(upgrade).on_upgrade(async move |socket| {
        let socket = Accepted { socket, is_text: false, _ticket: ticket };
        match timeout(LONGEST_SILENCE, noise::accept(socket, &identity)).await {
            Ok(Ok((socket, peer))) => board.converse(socket, peer).await,
            Ok(Err(fault @ (Fault::Older | Fault::Newer))) => board.report(NetEvent::Failed(fault)).await,
            _ => {}
        }
    })
}

struct Accepted {
    socket: WebSocket,
    is_text: bool,
    _ticket: Ticket,
}

impl Socket for Accepted {
    async fn send(&mut self, message: Vec<u8>) -> Option<()> {
        let message = match self.is_text {
            true if message.is_empty() => return Some(()),
            true => Message::text(String::from_utf8(message).ok()?),
            false => Message::binary(message),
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
