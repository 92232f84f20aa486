//! A sheet's title, and whom it is for. For a draft, this is the last step.

use maud::{Markup, html};

use super::{path, problem, title, title_field};
use crate::club::{Audience, Sheet};
use crate::i18n::pages::{HomeworkText as Text, PageText};
use crate::teacher::Result;
use crate::teacher::edit::Receipt;
use crate::teacher::homework::{self, Draft, doubts};
use crate::teacher::pages::widgets::{heading, picked_pupils, pupil_picker};
use crate::teacher::web::{Reply, Request};

pub fn page(request: &Request, id: u64) -> Result<Reply> {
    let (school, draft) = (request.school(), request.school().entry::<Draft>(id)?);
    let (title, audience, action, label) = match &draft {
        Some(draft) => (draft.title.clone(), Audience::default(), "/set", request.say(Text::Set)),
        None => {
            let sheet: Sheet = school.existing(id)?;
            (sheet.title, sheet.audience, "/reassign", request.say(PageText::Save))
        }
    };
    let pupils = school.pupils()?;
    let ticked = pupils.iter().filter(|(id, pupil)| audience.includes(*id, pupil)).map(|(id, _)| *id);
    let ticked = std::collections::HashSet::<_>::from_iter(ticked);
    let body = html! {
        (heading(request.say(Text::WhoIsItFor), html! { (request.say(Text::AboutGroups)) }, html! {}))
        form.card method="post" action=(path(id, action)) {
            div.actions { (title_field(request, &title)) }
            section {
                @if pupils.is_empty() { a.button href="pupils" { (request.say(Text::AddPupilsFirst)) } }
                (pupil_picker(request, &pupils, &|id| ticked.contains(&id)))
            }
            @if let Some(draft) = &draft { div #doubts data-live { (findings(request, draft)) } }
            p.actions {
                a.button.quiet href=(path(id, "")) { (request.say(PageText::Back)) }
                button.accent { (label) }
            }
        }
    };
    Ok(Reply::page(title, body))
}

fn findings(request: &Request, draft: &Draft) -> Markup {
    let Some(problems) = request.site.checker.all(&draft.problems) else {
        return html! { p.note { (request.say(Text::Checking)) } };
    };
    let doubts = doubts(&problems);
    html! {
        @if doubts.is_empty() {
            p.note { (request.say(Text::AllProved)) }
        } @else {
            div.warning {
                @for (number, checked) in (1..).zip(&problems).filter(|(_, checked)| checked.is_in_doubt()) {
                    p { b { (request.fill(Text::Number, &[&number])) } " " (problem::verdict(request.lang, &checked.exercise)) }
                }
                // The id has other doubts come unticked.
                label.tick id={ "accept-" (doubts.replace(' ', "-")) } {
                    input type="checkbox" name="accepted" value=(doubts);
                    (request.say(Text::Accept))
                }
            }
        }
    }
}

/// A pupil who is ticked with their whole group has the sheet only by way of that group.
fn choice(request: &Request) -> Result<(String, Audience)> {
    let (groups, picked) =
        (Vec::from_iter(request.form.all("group").map(str::to_owned)), picked_pupils(request)?);
    let singles = request.school().pupils()?.into_iter();
    let singles = singles.filter(|(id, pupil)| !groups.contains(&pupil.group) && picked.contains(id));
    let audience = Audience { pupils: singles.map(|(id, _)| id).collect(), groups };
    if audience == Audience::default() {
        Err(Text::TickSomebody.into())
    } else {
        Ok((title(request)?, audience))
    }
}

pub fn set(request: &Request, id: u64) -> Result<Receipt> {
    Draft::set(request.school(), &request.site.checker, id, choice(request)?, request.form.text("accepted"))
}

pub fn reassign(request: &Request, id: u64) -> Result<Receipt> {
    let (title, audience) = choice(request)?;
    homework::reassign(request.school(), id, title, audience)
}
