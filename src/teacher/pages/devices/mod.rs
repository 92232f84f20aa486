//! The Devices page: admitting boards, naming and revoking them, and the stick.

mod asking;
mod list;
mod stick;

use maud::{Markup, html};

use super::widgets::heading;
use super::{Route, id, no_such_page};
use crate::i18n::pages::{DevicesText, PageText};
use crate::net::Fault;
use crate::teacher::Result;
use crate::teacher::web::{Reply, Request};

const HOME: &str = "devices";

pub(super) fn route(request: &Request, route: Route<'_>) -> Result<Reply> {
    match route {
        Route::Get([]) => page(request),
        Route::Post(["admit"]) => asking::admit(request),
        Route::Post(["decline"]) => asking::decline(request),
        Route::Post(["stick"]) => stick::merge(request),
        Route::Post([device, "name"]) => list::rename(request, id(device)?),
        Route::Post([device, "revoke"]) => list::revoke(request, id(device)?),
        _ => no_such_page(),
    }
}

fn page(request: &Request) -> Result<Reply> {
    let (title, rows) = (request.say(PageText::Devices), list::rows(request)?);
    let body = html! {
        (heading(title, html! { div #joining data-live { (how_to_join(request)) } }, html! {}))
        div.beside {
            div #devices .stack data-live {
                (asking::card(request))
                (list::card(request, &rows))
            }
            (stick::card(request))
        }
    };
    Ok(Reply::page(title, body))
}

fn how_to_join(request: &Request) -> Markup {
    let room = request.room().lock();
    let (address, fault, mismatch) = (room.address(), room.fault, room.devices.mismatch);
    drop(room);
    html! {
        (request.say(DevicesText::HowToJoin)) " "
        @match address {
            _ if fault.is_some() => p.warning { (request.say(DevicesText::CannotListen)) },
            Some(address) => { (request.say(DevicesText::OrType)) " " b #address { (address) } },
            None => (request.say(DevicesText::NoAddress)),
        }
        @if let Some(fault) = mismatch {
            p.warning { (request.say(if fault == Fault::Older { DevicesText::Older } else { DevicesText::Newer })) }
        }
    }
}

/// For the Today page.
pub(super) fn summary(request: &Request) -> Result<Markup> {
    let (rows, asking) = (list::rows(request)?, request.room().lock().devices.askers().count());
    Ok(html! {
        section #devices .card data-live {
            h2 { (request.say(PageText::Devices)) }
            @if rows.is_empty() { p.note { (request.say(DevicesText::HowToJoin)) } }
            @else { p { (list::count(request, &rows)) } }
            @if asking > 0 { a.button.accent href=(HOME) { (request.fill(DevicesText::Asking, &[&asking])) } }
            @else { a.button.quiet href=(HOME) { (request.say(PageText::Devices)) } }
        }
    })
}
