//! The first page: what is going on, or in a new club what to do first. The club's name and its backup are
//! at its foot.

use maud::{Markup, html};

use super::widgets::{heading, step};
use super::{cards, devices, homework, tournaments};
use crate::class_list::LONGEST_NAME;
use crate::club::{Club, ONLY, Sheet};
use crate::i18n::Explain;
use crate::i18n::pages::{PageText, PupilsText, TodayText as Text};
use crate::store::Store;
use crate::teacher::school::today;
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Message, Result, backup};

pub fn page(request: &Request) -> Result<Reply> {
    let (school, title) = (request.school(), request.say(PageText::Today));
    let (club, pupils) = (school.club()?, school.pupils()?.len());
    let has_homework = !school.entries::<Sheet>()?.is_empty();
    let note = html! { (today()) " · " (request.fill(PageText::CountOfPupils, &[&pupils])) };
    let body = html! {
        (heading(title, note, html! {}))
        @for remark in &school.remarks { p.warning { (remark.explain(request.lang)) } }
        (cards::warning(request)?)
        @if !has_homework { (first_steps(request, pupils > 0)) }
        @if pupils > 0 {
            div.cards {
                section.card {
                    h2 { (request.say(PageText::Homework)) }
                    (homework::summary(request)?)
                }
                (tournaments::summary(request)?)
                (devices::summary(request)?)
            }
        }
        (upkeep(request, &club))
    };
    Ok(Reply::page(title, body))
}

fn first_steps(request: &Request, has_pupils: bool) -> Markup {
    let steps = [
        ("pupils/import", request.say(PupilsText::AddPupils), Text::AboutBringing),
        ("devices", request.say(Text::ConnectTheRoom), Text::AboutConnecting),
        ("homework", request.say(Text::SetHomework), Text::AboutSetting),
    ];
    html! {
        ol.cards.first-steps {
            @for (index, (path, label, about)) in steps.into_iter().enumerate() {
                @let is_done = index == 0 && has_pupils;
                @let is_next = (index == 0) != has_pupils;
                li.card {
                    b aria-hidden="true" { @if is_done { "✓" } @else { (index + 1) } }
                    p { (request.say(about)) }
                    a.button.accent[is_next].quiet[!is_next] href=(path) { (label) }
                }
            }
        }
    }
}

fn upkeep(request: &Request, club: &Club) -> Markup {
    html! {
        section.upkeep {
            form.actions method="post" action="name" {
                label.field {
                    (request.say(Text::ClubName))
                    input name="name" value=(club.name) maxlength=(LONGEST_NAME) autocomplete="off";
                }
                button.quiet #name { (request.say(PageText::Save)) }
            }
            div.actions {
                a.button.quiet href="backup" { (request.say(Text::BackUp)) }
                form method="post" action="restore" enctype="multipart/form-data" {
                    label.button.quiet.file {
                        (request.say(Text::Restore))
                        input type="file" name="file" data-submits;
                    }
                }
                (step("stop", "quiet", request.say(Text::Stop)))
            }
        }
    }
}

pub fn name_the_club(request: &Request) -> Result<Reply> {
    let (name, mut edit) = (request.form.line("name", LONGEST_NAME)?, request.school().edit());
    edit.put(ONLY, &Club { name, ..request.school().club()? });
    Ok(Reply::done("", edit.commit(Text::Named.into())?))
}

pub fn back_up(request: &Request) -> Result<Reply> {
    Ok(Reply::File {
        name: format!("gomoku-club-{}.db", today()),
        bytes: request.school().ask(Store::snapshot)?,
    })
}

pub fn restore(request: &Request) -> Result<Reply> {
    let (_, bytes) = request.form.file("file").ok_or(Message::from(Text::NotABackup))?;
    Ok(Reply::done("", backup::restore(request.school(), bytes)?))
}

pub fn stop(request: &Request) -> Result<Reply> {
    request.site.stop.notify_one();
    Ok(Reply::page(request.say(Text::HasStopped), html! { h1 { (request.say(Text::HasStopped)) } }))
}
