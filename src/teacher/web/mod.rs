//! The teacher's own listener. It is on loopback, and everything lies under a secret that is new at each
//! start: other people may use this computer, and any site can make its browser send a request.

mod reply;
mod request;

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Body;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
pub use reply::{Notice, Page, Reply};
pub use request::Request;
use tokio::sync::Notify;

use super::homework::Checker;
use super::room::SharedRoom;
use super::{School, pages};
use crate::net::fresh_identity;

/// After this a page asks again whether there is news.
const LONGEST_WAIT: Duration = Duration::from_secs(25);
const POLICY: &str = "default-src 'self'; img-src 'self' data:; form-action 'self'; frame-ancestors 'none'";

pub struct Listener {
    socket: TcpListener,
    site: Arc<Site>,
}

/// What every request has at hand.
pub struct Site {
    pub school: Arc<School>,
    pub room: Arc<SharedRoom>,
    pub checker: Checker,
    port: u16,
    /// Such as `/SECRET/`. Every link is relative to it.
    pub base: String,
    /// For the next page that is opened.
    pub notice: Mutex<Option<Notice>>,
    pub stop: Notify,
}

impl Listener {
    pub fn open(school: Arc<School>, room: Arc<SharedRoom>) -> io::Result<Self> {
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        socket.set_nonblocking(true)?;
        let (port, base) =
            (socket.local_addr()?.port(), format!("/{}/", fresh_identity().password("teacher", 26)));
        let checker = Checker::start(&school);
        let site = Site { school, room, checker, port, base, notice: Mutex::default(), stop: Notify::new() };
        Ok(Self { socket, site: Arc::new(site) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}{}", self.site.port, self.site.base)
    }

    pub fn serve(self) -> io::Result<()> {
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let socket = tokio::net::TcpListener::from_std(self.socket)?;
            loop {
                let accepted = tokio::select! {
                    accepted = socket.accept() => accepted,
                    _ = tokio::signal::ctrl_c() => return Ok(()),
                    () = self.site.stop.notified() => break,
                };
                match accepted {
                    Ok((stream, _)) => drop(tokio::spawn(converse(stream, Arc::clone(&self.site)))),
                    // Out of descriptors, most likely.
                    Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
                }
            }
            // For the page that says so.
            tokio::time::sleep(Duration::from_millis(300)).await;
            Ok(())
        })
    }
}

async fn converse(stream: tokio::net::TcpStream, site: Arc<Site>) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(move |request: axum::http::Request<_>| {
        let answer = answer(request.map(Body::new), Arc::clone(&site));
        async { Ok::<_, Infallible>(guarded(answer.await)) }
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    let _ = http.timer(TokioTimer::new()).serve_connection(TokioIo::new(stream), service).await;
}

async fn answer(http: axum::http::Request<Body>, site: Arc<Site>) -> Response {
    let path = http.uri().path().strip_prefix(&site.base).filter(|_| is_from_our_page(&http, site.port));
    let Some(path) = path.map(str::to_owned) else {
        let cure = "请使用 gomoku club 显示的地址。\nUse the address that gomoku club printed.\n";
        return (StatusCode::FORBIDDEN, cure).into_response();
    };
    if ![Method::GET, Method::POST].contains(http.method()) {
        return StatusCode::METHOD_NOT_ALLOWED.into_response();
    }
    if let Some(seen) = path.strip_prefix("news/") {
        return await_news(&site.school, seen).await.into_response();
    }
    let request = Request::read(http, path, site).await;
    let answering = tokio::task::spawn_blocking(move || pages::answer(&request));
    answering.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

/// A site that points its own name at loopback sends that name, and one that posts a form sends its origin.
fn is_from_our_page(http: &axum::http::Request<Body>, port: u16) -> bool {
    let header = |name| http.headers().get(name).map(HeaderValue::as_bytes);
    let host = header(header::HOST);
    ["127.0.0.1", "localhost"].iter().any(|name| host == Some(format!("{name}:{port}").as_bytes()))
        && header(header::ORIGIN).is_none_or(|origin| origin.strip_prefix(b"http://") == host)
}

async fn await_news(school: &School, seen: &str) -> String {
    let mut news = school.news();
    let _ = tokio::time::timeout(LONGEST_WAIT, news.wait_for(|news| news.any.to_string() != seen)).await;
    news.borrow().any.to_string()
}

fn guarded(mut response: Response) -> Response {
    let guards = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // With `no-referrer`, our own forms would send no origin.
        (header::REFERRER_POLICY, "same-origin"),
        // Or an erased name would stay in the browser's cache.
        (header::CACHE_CONTROL, "no-store"),
    ];
    response.headers_mut().extend(guards.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
