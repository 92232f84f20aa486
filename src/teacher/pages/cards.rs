//! Pupils' cards, ten to a sheet of A4.

use std::collections::HashMap;

use maud::{Markup, html};
use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

use super::widgets::print_bar;
use crate::club::ONLY;
use crate::i18n::pages::PupilsText as Text;
use crate::teacher::cards::PrintedAddress;
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Result, cards};

const CARDS_A_SHEET: usize = 10;
/// In modules, as the standard asks.
const QUIET_ZONE: i32 = 4;

/// Everybody's, or those of one `group` or one `pupil`.
pub fn page(request: &Request) -> Result<Reply> {
    let (school, form) = (request.school(), &request.form);
    let address = request.room().lock().address().ok_or(Text::NoAddress)?;
    let mut edit = school.edit();
    edit.put(ONLY, &PrintedAddress(address.clone()));
    edit.commit_from_the_room()?;
    let tokens: HashMap<_, _> =
        cards::all(school)?.into_iter().map(|it| (it.printed_for, it.token)).collect();
    let (club, mut pupils) = (school.club()?, school.pupils()?);
    pupils.retain(|(id, pupil)| {
        (!form.has("group") || form.text("group") == pupil.group)
            && (!form.has("pupil") || form.text("pupil") == id.to_string())
            && tokens.contains_key(id)
    });
    let body = html! {
        (print_bar(request, "pupils", html! {}))
        div.actions.print-bar { p.note.prose { (request.fill(Text::AboutCards, &[&address])) } }
        @if address.starts_with("127.") { div.actions.print-bar { p.warning { (request.say(Text::NoAddress)) } } }
        @for sheet in pupils.chunks(CARDS_A_SHEET) {
            div.paper.pupil-cards {
                @for (id, pupil) in sheet {
                    @let url = format!("http://{address}/{}", tokens[id]);
                    div.pupil-card {
                        (qr_code(&url))
                        div {
                            p.note { bdi { (club.name) } }
                            h2 { bdi { (pupil.name) } }
                            p { bdi { (pupil.detail()) } }
                            p.note { (request.say(Text::ScanMe)) }
                        }
                        p.address { (url) }
                    }
                }
            }
        }
    };
    Ok(Reply::bare(request.say(Text::Cards), body))
}

/// For the first page.
pub fn warning(request: &Request) -> Result<Markup> {
    let (printed, now) = (request.school().entry::<PrintedAddress>(ONLY)?, request.room().lock().address());
    Ok(html! {
        div #cards-warning data-live {
            @if let Some((PrintedAddress(printed), now)) = printed.zip(now).filter(|(then, now)| then.0 != *now) {
                p.warning {
                    (request.fill(Text::CardsOutOfDate, &[&printed, &now])) " "
                    a href="pupils/cards" { (request.say(Text::PrintCards)) }
                }
            }
        }
    })
}

fn qr_code(text: &str) -> Markup {
    // Any mask can be read. Trying all eight for the best would be nearly all of this page's time.
    let (segments, mask) = (QrSegment::make_segments(text), Some(Mask::new(2)));
    let code = QrCode::encode_segments_advanced(
        &segments,
        QrCodeEcc::Medium,
        Version::MIN,
        Version::MAX,
        mask,
        true,
    );
    let Ok(code) = code else { return html! {} };
    let mut path = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) && !code.get_module(x - 1, y) {
            let run = (x..).take_while(|&x| code.get_module(x, y)).count();
            path += &format!("M{x} {y}.5h{run}");
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        svg.qr viewBox={ (-QUIET_ZONE) " " (-QUIET_ZONE) " " (side) " " (side) } aria-hidden="true" { path d=(path) {} }
    }
}
