//! Devices that ask to join, each known by the six digits on its screen.

use maud::{Markup, html};

use super::HOME;
use crate::i18n::pages::DevicesText;
use crate::net::{TableId, six_digits};
use crate::sorting::Sorting;
use crate::teacher::room::{Asker, Device};
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Message, Result};

/// A form names the digits too, so that it admits nothing but what the teacher saw.
fn value(asker: &Asker) -> String {
    format!("{}-{}", asker.connection, asker.code)
}

pub fn card(request: &Request) -> Markup {
    let askers = Vec::from_iter(request.room().lock().devices.askers());
    html! {
        section #asking .card hidden[askers.is_empty()] {
            header {
                h2 { (request.fill(DevicesText::Asking, &[&askers.len()])) }
                @if askers.len() > 1 {
                    form method="post" action="devices/admit" {
                        button.accent { (request.fill(DevicesText::AdmitAll, &[&askers.len()])) }
                        @for asker in &askers { input type="hidden" name="asker" value=(value(asker)); }
                    }
                }
            }
            p.note { (request.say(DevicesText::CompareDigits)) }
            div.askers {
                @for asker in &askers {
                    @let digits = six_digits(asker.code);
                    form.asker id={ "asker-" (asker.connection) } method="post" action="devices/admit" {
                        input type="hidden" name="asker" value=(value(asker));
                        b { (digits) }
                        button aria-label=(request.fill(DevicesText::AdmitCode, &[&digits])) {
                            (request.say(DevicesText::Admit))
                        }
                        button.quiet formaction="devices/decline"
                            aria-label=(request.fill(DevicesText::DeclineCode, &[&digits])) {
                            (request.say(DevicesText::Decline))
                        }
                    }
                }
            }
        }
    }
}

fn chosen(request: &Request) -> Result<Vec<Asker>> {
    let is_chosen = |asker: &Asker| request.form.all("asker").any(|sent| sent == value(asker));
    let askers = Vec::from_iter(request.room().lock().devices.askers().filter(is_chosen));
    if askers.is_empty() { Err(DevicesText::NoLongerAsking.into()) } else { Ok(askers) }
}

pub fn admit(request: &Request) -> Result<Reply> {
    let mut askers = chosen(request)?;
    askers.order_by_key(|asker| (asker.key, asker.connection));
    askers.dedup_by_key(|asker| asker.key);
    askers.order_by_key(|asker| asker.connection);
    let mut edit = request.school().edit();
    let known = request.school().entries::<Device>()?;
    let is_free = |name: &String| known.iter().all(|(_, it)| it.dismissal.is_some() || it.name != *name);
    let names = (1..).map(|number| request.fill(DevicesText::Numbered, &[&number])).filter(is_free);
    for (&Asker { key, .. }, name) in askers.iter().zip(names) {
        edit.put(TableId::of(&key).bits(), &Device { key, name, dismissal: None });
    }
    Ok(Reply::done(HOME, edit.commit(Message::fill(DevicesText::Admitted, &[&askers.len()]))?))
}

pub fn decline(request: &Request) -> Result<Reply> {
    for asker in chosen(request)? {
        request.room().lock().decline(asker.connection, request.school());
    }
    Ok(Reply::done(HOME, Message::from(DevicesText::Declined)))
}
