//! How far a pupil has come on the path, for their page and their report.

use maud::{Markup, html};

use crate::i18n::PathHeading;
use crate::i18n::pages::ReportText as Text;
use crate::learn::Progress;
use crate::learn::path::{Chapter, MOST_STARS, PathSummary};
use crate::teacher::web::Request;

fn summary(request: &Request, progress: &Progress) -> Markup {
    let PathSummary { steps_done, steps, stars, stickers, chapter } = progress.path_summary();
    html! {
        h2 { (request.say(PathHeading::Path)) }
        p.note {
            (request.fill(Text::PathSum, &[&steps_done, &steps, &stars, &stickers]))
            @if let Some(chapter) = chapter {
                " " (request.fill(Text::NextChapter, &[&(chapter.index() + 1), &request.say(chapter.title())]))
            }
        }
    }
}

/// A box for each chapter, with its stars. It takes one line of paper.
pub fn strip(request: &Request, progress: &Progress) -> Markup {
    html! {
        (summary(request, progress))
        ol.chapters { @for chapter in Chapter::all() {
            @let stars: u8 = chapter.steps().into_iter().map(|step| progress.stars(step)).sum();
            li.sticker[progress.has_sticker(chapter)] title=(request.say(chapter.title())) {
                @if stars > 0 { "★" (stars) }
            }
        } }
    }
}

/// Every step's stars, in two tables side by side.
pub fn steps(request: &Request, progress: &Progress) -> Markup {
    let chapters = Vec::from_iter(Chapter::all());
    html! {
        (summary(request, progress))
        div.path-steps { @for half in chapters.chunks(Chapter::COUNT.div_ceil(2)) {
            table {
                thead { tr {
                    @for title in [Text::Chapter, Text::Shown, Text::Practised, Text::Played, Text::Sticker] {
                        th { (request.say(title)) }
                    }
                } }
                tbody { @for &chapter in half { (row(request, chapter, progress)) } }
            }
        } }
    }
}

fn row(request: &Request, chapter: Chapter, progress: &Progress) -> Markup {
    html! {
        tr {
            th { (chapter.index() + 1) ". " (request.say(chapter.title())) }
            @for step in chapter.steps() {
                @match progress.stars(step) {
                    0 => td.note { "·" },
                    stars => td.stars { ("★".repeat(stars.into())) ("☆".repeat((MOST_STARS - stars).into())) },
                }
            }
            td { @if progress.has_sticker(chapter) { "✓" } }
        }
    }
}
