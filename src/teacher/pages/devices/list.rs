//! The devices that are admitted.

use std::collections::HashMap;

use maud::{Markup, html};

use super::HOME;
use crate::club::Pupil;
use crate::game::ProfileId;
use crate::i18n::pages::DevicesText;
use crate::net::club::Dismissal;
use crate::teacher::room::{Device, LastSeen};
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Message, Result};

const LONGEST_NAME: usize = 24;

pub struct Row {
    id: u64,
    name: String,
    last_seen: Option<LastSeen>,
    /// The names of the pupils at it; `None` if it is not online.
    seated: Option<Vec<String>>,
}

/// In the order in which they were admitted.
pub fn rows(request: &Request) -> Result<Vec<Row>> {
    let online = Vec::from_iter(request.room().lock().devices.online());
    let mut seated = request.school().ask(move |store| {
        let mut names = |seats: [Option<ProfileId>; 2]| {
            let pupils = seats.into_iter().flatten().filter_map(|id| store.entry::<Pupil>(id.0).transpose());
            pupils.map(|pupil| pupil.map(|it| it.name)).collect::<std::result::Result<Vec<_>, _>>()
        };
        online
            .iter()
            .map(|it| Ok((it.device, names(it.seated)?)))
            .collect::<std::result::Result<HashMap<_, _>, _>>()
    })?;
    let mut last_seen: HashMap<u64, LastSeen> = request.school().entries()?.into_iter().collect();
    let admitted = request.school().entries::<Device>()?.into_iter().filter(|(_, it)| it.dismissal.is_none());
    let row = |(id, Device { name, .. })| Row {
        id,
        name,
        last_seen: last_seen.remove(&id),
        seated: seated.remove(&id),
    };
    Ok(admitted.map(row).collect())
}

pub fn count(request: &Request, rows: &[Row]) -> String {
    let online = rows.iter().filter(|row| row.seated.is_some()).count();
    request.fill(DevicesText::OnlineOf, &[&online, &rows.len()])
}

pub fn card(request: &Request, rows: &[Row]) -> Markup {
    html! {
        section #admitted .card.scrolls {
            @if rows.is_empty() {
                p.note { (request.say(DevicesText::NoDevices)) }
            } @else {
                h2 { (count(request, rows)) }
                table {
                    thead { tr {
                        @for title in [DevicesText::DeviceName, DevicesText::Connection, DevicesText::WhoIsAtIt] {
                            th { (request.say(title)) }
                        }
                        td {}
                    } }
                    tbody { @for it in rows { (row(request, it)) } }
                }
            }
        }
    }
}

fn row(request: &Request, Row { id, name, last_seen, seated }: &Row) -> Markup {
    let (id, about) = (format!("{id:016x}"), |phrase| request.fill(phrase, &[name]));
    html! {
        tr.device id={ "device-" (id) } {
            th scope="row" {
                form method="post" action={ "devices/" (id) "/name" } {
                    input name="name" value=(name) size="12" maxlength=(LONGEST_NAME) required data-submits
                        aria-label=(about(DevicesText::NameOf));
                }
            }
            @match (seated, last_seen) {
                (Some(_), _) => td.online { (request.say(DevicesText::Online)) },
                (_, Some(LastSeen(time))) => td.note { (request.fill(DevicesText::LastSeen, &[time])) },
                _ => td.note { (request.say(DevicesText::NeverSeen)) },
            }
            td.seated { @for name in seated.iter().flatten() { bdi { (name) } " " } }
            td.figure {
                form method="post" action={ "devices/" (id) "/revoke" } {
                    button.quiet data-confirm=(about(DevicesText::AskRevoke))
                        aria-label=(about(DevicesText::RevokeName)) { (request.say(DevicesText::Revoke)) }
                }
            }
        }
    }
}

pub fn rename(request: &Request, id: u64) -> Result<Reply> {
    let name = request.form.line("name", LONGEST_NAME)?;
    if name.is_empty() {
        return Err(DevicesText::NeedsAName.into());
    }
    let mut edit = request.school().edit();
    let device: Device = request.school().existing(id)?;
    let what = Message::fill(DevicesText::Renamed, &[&device.name, &name]);
    edit.put(id, &Device { name, ..device });
    Ok(Reply::done(HOME, edit.commit(what)?))
}

/// There is no Undo, as a device that has been told calls no more.
pub fn revoke(request: &Request, id: u64) -> Result<Reply> {
    let mut edit = request.school().edit();
    let device: Device = request.school().existing(id)?;
    let what = Message::fill(DevicesText::Revoked, &[&device.name]);
    edit.put(id, &Device { dismissal: Some(Dismissal::Revoked), ..device });
    edit.commit_for_good()?;
    Ok(Reply::done(HOME, what))
}
