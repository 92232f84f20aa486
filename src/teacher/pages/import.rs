//! Bringing a class in: a list, its preview, and then the pupils.

use std::collections::HashSet;

use maud::html;

use super::pupils::group_suggestions;
use super::widgets::heading;
use crate::class_list::{self, Entry, LONGEST_NAME};
use crate::club::PupilStatus;
use crate::i18n::Explain;
use crate::i18n::pages::{PageText, PupilsText as Text};
use crate::record::encoding::Encoding;
use crate::teacher::Result;
use crate::teacher::enrolment::{self, Fate};
use crate::teacher::web::{Reply, Request};

pub fn form(request: &Request) -> Result<Reply> {
    let title = request.say(Text::AddPupils);
    let limit = class_list::MOST_BYTES >> 20;
    let body = html! {
        (heading(title, html! { (request.say(Text::WhatIsKept)) }, html! {}))
        form.card.prose method="post" action="pupils/preview" enctype="multipart/form-data" {
            label.field { (request.say(Text::Paste)) textarea name="pasted" rows="9" autofocus {} }
            label.field { (request.fill(Text::OrAFile, &[&limit])) input type="file" name="file"; }
            label.field {
                (request.say(Text::GroupIfNone))
                input name="group" list="groups" maxlength=(LONGEST_NAME) autocomplete="off";
            }
            (group_suggestions(&request.school().pupils()?))
            details {
                summary { (request.say(Text::Garbled)) }
                label.field {
                    (request.say(Text::Encoding))
                    select name="encoding" {
                        option value="" { (request.say(Text::Automatic)) }
                        @for name in ["GBK", "Big5", "UTF-8", "Shift_JIS", "Windows-1252"] { option { (name) } }
                    }
                }
            }
            button.accent { (request.say(Text::Preview)) }
        }
    };
    Ok(Reply::page(title, body))
}

pub fn preview(request: &Request) -> Result<Reply> {
    let (form, pasted) = (&request.form, request.form.text("pasted"));
    let mut list = match (form.file("file"), pasted.trim().is_empty()) {
        (Some((_, bytes)), true) => {
            class_list::read(bytes, Encoding::for_label(form.text("encoding").as_bytes()))?
        }
        (None, false) => class_list::read_text(pasted)?,
        _ => return Err(Text::OneOrTheOther.into()),
    };
    let group = form.line("group", LONGEST_NAME)?;
    list.entries.iter_mut().filter(|it| it.group.is_empty()).for_each(|it| it.group.clone_from(&group));

    let pupils = request.school().all_pupils()?;
    let mut names: HashSet<String> = pupils.iter().map(|(_, pupil)| pupil.name.clone()).collect();
    let fates = enrolment::plan(pupils, &list.entries);
    let remarks = list.entries.iter().zip(&fates).map(|(entry, fate)| match fate {
        Fate::New if names.insert(entry.name.clone()) => request.say(Text::New).into(),
        Fate::New => request.say(Text::NewNamesake).into(),
        Fate::Known { before, .. } if before.status == PupilStatus::Removed => {
            request.say(Text::WasRemoved).into()
        }
        Fate::Known { before, after, .. } => {
            let text = if before == after { Text::Known } else { Text::Updated };
            request.fill(text, &[&format!("{} {}", before.name, before.detail()).trim_end()])
        }
    });
    let added = fates.iter().filter(|fate| fate.is_new()).count();
    let title = request.say(Text::Preview);
    let actions = html! {
        a.button.quiet href="pupils/import" { (request.say(PageText::Back)) }
        button.accent autofocus { (request.say(Text::AddTicked)) }
    };
    let body = html! {
        form method="post" action="pupils/import" {
            (heading(title, html! { (request.fill(Text::Counts, &[&added, &(fates.len() - added)])) }, actions))
            @for note in &list.notes { p.warning { (note.explain(request.lang)) } }
            div.card.scrolls { table data-all {
                thead { tr {
                    th { label.tick { input type="checkbox" checked; (request.say(Text::Row)) } }
                    @for title in [PageText::Name, PageText::Group, PageText::Number] { th { (request.say(title)) } }
                    td {}
                } }
                tbody { @for (entry, remark) in list.entries.iter().zip(remarks) { tr {
                    td { label.tick {
                        // No cell has a tab in it.
                        input type="checkbox" name="row" checked
                            value={ (entry.name) "\t" (entry.group) "\t" (entry.number) };
                        (entry.row)
                    } }
                    th { bdi { (entry.name) } }
                    td { bdi { (entry.group) } }
                    td { bdi { (entry.number) } }
                    td.note { (remark) }
                } } }
            } }
        }
    };
    Ok(Reply::page(title, body))
}

pub fn add(request: &Request) -> Result<Reply> {
    let entry = |(row, cells): (usize, &str)| match Vec::from_iter(cells.split('\t'))[..] {
        [name, group, number] if !name.is_empty() => {
            Ok(Entry { row, name: name.into(), group: group.into(), number: number.into() })
        }
        _ => Err(PageText::Gone.into()),
    };
    let entries = request.form.all("row").enumerate().map(entry).collect::<Result<Vec<_>>>()?;
    if entries.is_empty() {
        return Err(Text::TickSomebody.into());
    }
    Ok(Reply::done("pupils", enrolment::enrol(request.school(), &entries)?.1))
}
