//! Merging with a stick, and taking in the players on it who are no pupils.

use std::path::{Path, PathBuf};

use maud::{Markup, html};

use super::HOME;
use crate::i18n::pages::{DevicesText, PageText};
use crate::store::{Admit, Import, find_stick, stick_around};
use crate::teacher::pages::widgets::{heading, picked_pupils};
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Message, Result};

pub fn card(request: &Request) -> Markup {
    let mounted = find_stick().map(|stick| stick.display().to_string());
    html! {
        form.card method="post" action="devices/stick" {
            h2 { (request.say(DevicesText::NoNetwork)) }
            p.note { (request.say(DevicesText::AboutStick)) }
            label.field {
                (request.say(DevicesText::Folder))
                input name="folder" value=[mounted] placeholder=(request.say(DevicesText::FolderExample));
            }
            button { (request.say(DevicesText::MergeWithStick)) }
        }
    }
}

/// Windows puts quotes round a path that is copied.
fn folder(typed: &str) -> Option<PathBuf> {
    match typed.trim().trim_matches(['"', '\'', '“', '”']) {
        "" => find_stick(),
        path => Some(stick_around(path.into())),
    }
}

pub fn merge(request: &Request) -> Result<Reply> {
    let stick = folder(request.form.text("folder")).ok_or(DevicesText::NoStick)?;
    let admit = Admit::Only(picked_pupils(request)?.into_iter().collect());
    let (import, is_private) = request.school().take_from_stick(&stick, &admit)?;
    // A child who brings work from home must not go back with the whole class.
    let is_left_alone = is_private && !request.form.has("for_the_club");
    if !is_left_alone {
        request.school().write_to_stick(&stick)?;
    }
    let written = if is_left_alone { DevicesText::NotWritten } else { DevicesText::Written };
    let mut sentences =
        vec![written.into(), Message::fill(DevicesText::Merged, &[&import.updated, &import.new])];
    if import.unreadable > 0 {
        sentences.push(Message::fill(DevicesText::Unreadable, &[&import.unreadable]));
    }
    let outcome = Message::joined(&sentences);
    if request.form.has("asked") || (import.strangers.is_empty() && !is_left_alone) {
        return Ok(Reply::done(HOME, outcome));
    }
    let title = request.say(DevicesText::MergeWithStick);
    let body = html! {
        (heading(title, html! { (outcome.text(request.lang)) }, html! {}))
        (questions(request, &stick, &import, is_left_alone))
    };
    Ok(Reply::page(title, body))
}

fn questions(request: &Request, stick: &Path, import: &Import, is_left_alone: bool) -> Markup {
    html! {
        form.card.prose method="post" action="devices/stick" {
            input type="hidden" name="folder" value=(stick.display());
            input type="hidden" name="asked";
            @if !import.strangers.is_empty() {
                h2 { (request.say(DevicesText::Strangers)) }
                p { (request.say(DevicesText::AboutStrangers)) }
                @for (player, name) in &import.strangers {
                    label.tick { input type="checkbox" name="pupil" value=(player) checked; bdi { (name) } }
                }
            }
            @if is_left_alone {
                h2 { (request.say(DevicesText::SomebodysStick)) }
                p { label.tick { input type="checkbox" name="for_the_club"; (request.say(DevicesText::MakeItOurs)) } }
            }
            div.actions {
                button.accent { (request.say(DevicesText::GoOn)) }
                a.button.quiet href=(HOME) { (request.say(PageText::Back)) }
            }
        }
    }
}
