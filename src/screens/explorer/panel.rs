//! The next moves: discs on the board, and rows in the panel.

use super::{Explorer, FILTER, GAMES, GO_ON, MORE_MOVES, MOVE, SKIPPED, STOP, filters};
use crate::i18n::{ExplorerText, Label};
use crate::learn::explorer::{Filter, Tally};
use crate::rules::Move;
use crate::store::IndexProgress;
use crate::ui::gfx::{Align, Color, Rect, TextStyle};
use crate::ui::{Button, Shape, Tone, View, place, theme};

const LAST_ROW: Rect = place::panel(416, 56);
/// Narrower than this, a part of the bar has no room for its percentage.
const NARROWEST_LABEL: i32 = 46;

/// Row 0 is for all the games, and the moves follow.
fn row(index: usize) -> Rect {
    place::panel(44 + 61 * index as i32, 57)
}

fn percent(part: usize, whole: usize) -> usize {
    (100 * part + whole / 2) / whole.max(1)
}

impl Explorer {
    /// It takes the last row.
    fn note(&self) -> Option<(Button, ExplorerText)> {
        if !self.findings.answer.is_complete {
            Some((GO_ON, ExplorerText::GoOn))
        } else {
            (self.findings.fault_count > 0).then_some((SKIPPED, ExplorerText::LeftOut))
        }
    }

    /// If not all fit, one row turns the page.
    fn moves_a_page(&self) -> usize {
        let rows = MOVE.len() - usize::from(self.note().is_some());
        rows - usize::from(self.findings.answer.statistics.next.len() > rows)
    }

    pub(super) fn pages_of_moves(&self) -> usize {
        self.findings.answer.statistics.next.len().div_ceil(self.moves_a_page()).max(1)
    }

    pub(super) fn shown_moves(&self) -> &[(Move, Tally)] {
        self.findings
            .answer
            .statistics
            .next
            .chunks(self.moves_a_page())
            .nth(self.page_of_moves)
            .unwrap_or_default()
    }

    pub(super) fn draw_panel(&self, filter: &Filter, view: &mut View) {
        let (lang, narrowing) = (view.lang, filters::summary(filter, view.lang));
        let header = if view.has_banner { place::panel(23, 20) } else { place::HEADER };
        let style = theme::CAPTION.aligned(Align::Left);
        match (view.aiming.clone(), narrowing.clone()) {
            (Some((aim, color)), _) => view.text(header, aim, style.colored(color).user_text()),
            (None, Some(narrowing)) => view.text(header, narrowing, style.colored(theme::GOLD).user_text()),
            (None, None) => view.header(lang.say(ExplorerText::Explore)),
        }
        match self.indexing {
            Some(so_far) => draw_progress(so_far, view),
            None => self.draw_findings(view),
        }
        let third = |index| LAST_ROW.column(index, 3, place::GAP);
        view.button(Button::BACK, third(0), lang.say(Label::Back), Tone::Plain);
        let tone = Tone::Plain.enabled_if(!self.position.moves().is_empty());
        let ink = view.button_face(Button::PREVIOUS, third(1), tone);
        view.chevron(third(1).centre(), -1, 9, ink);
        let tone = if narrowing.is_some() { Tone::Accent } else { Tone::Plain };
        view.button(FILTER, third(2), lang.say(ExplorerText::Narrow), tone);
    }

    fn draw_findings(&self, view: &mut View) {
        let (lang, answer) = (view.lang, &self.findings.answer);
        if let Some((button, text)) = self.note() {
            let area = row(MOVE.len());
            view.button_face(button, area, Tone::Quiet);
            let text = lang.fill(text, &[&self.findings.fault_count]);
            view.text(area.inset(10, 4), text, theme::CAPTION.colored(theme::GOLD));
        }
        let total = answer.statistics.total;
        if total.games == 0 {
            let why = match answer.searched[usize::from(self.position.size())] {
                _ if self.findings.has_failed => ExplorerText::NoIndex,
                1.. => ExplorerText::NoneReachIt,
                0 if answer.searched.iter().any(|&games| games > 0) => ExplorerText::NoneOnThisBoard,
                0 => ExplorerText::NoGames,
            };
            let text = lang.fill(why, &[&self.position.size()]);
            return view.text(place::panel(120, 140), text, theme::BODY.colored(theme::MUTED));
        }
        let ink = view.button_face(GAMES, row(0), Tone::Plain);
        draw_tally(lang.fill(ExplorerText::Games, &[&total.games]), String::new(), total, row(0), view);
        view.chevron((row(0).right() - 18, row(0).y + 17).into(), 1, 6, ink);
        for (index, &(played, tally)) in self.shown_moves().iter().enumerate() {
            // Under another rule a game may go where this position cannot.
            let is_legal = self.position.clone().play(played).is_ok();
            view.button_face(MOVE[index], row(index + 1), Tone::Card.enabled_if(is_legal));
            let name = played.point().map_or(lang.say(ExplorerText::Pass).into(), |point| point.label());
            draw_tally(name, tally.games.to_string(), tally, row(index + 1), view);
        }
        if self.pages_of_moves() > 1 {
            let label =
                lang.fill(ExplorerText::MoreMoves, &[&(self.page_of_moves + 1), &self.pages_of_moves()]);
            view.button(MORE_MOVES, row(self.moves_a_page() + 1), label, Tone::Quiet);
        }
        self.draw_discs(view);
    }

    /// Each has its share of the games. Those whose rows are shown are brighter.
    fn draw_discs(&self, view: &mut View) {
        let (grid, statistics) = (view.layout.grid(self.position.size()), &self.findings.answer.statistics);
        for entry @ (played, tally) in &statistics.next {
            let Some(point) = played.point().filter(|&point| self.position.board().at(point).is_none())
            else {
                continue;
            };
            let face = if self.shown_moves().contains(entry) { theme::GOOD } else { theme::FAINT };
            let share = percent(tally.games, statistics.total.games).max(1);
            view.badge(grid, point, face, share.to_string(), TextStyle::new(0, theme::TEXT).bold());
        }
    }
}

fn draw_progress(IndexProgress { games, percent }: IndexProgress, view: &mut View) {
    let lang = view.lang;
    view.text(place::panel(110, 80), lang.say(ExplorerText::Indexing), theme::BODY);
    view.progress_bar(place::panel(206, 10), percent, 100, [theme::GOLD, theme::CARD]);
    view.text(
        place::panel(228, 30),
        lang.fill(ExplorerText::IndexedSoFar, &[&games, &percent]),
        theme::CAPTION,
    );
    view.button(STOP, row(MOVE.len()), lang.say(ExplorerText::Stop), Tone::Plain);
}

/// Below the words is a bar: Black's wins from the left and White's from the right, with the draws between
/// them. What is left over is the games that have no result.
fn draw_tally(name: String, count: String, tally: Tally, area: Rect, view: &mut View) {
    let line = Rect::new(area.x + 12, area.y + 3, area.w - 24, 27);
    view.text(Rect { w: line.w - 24, ..line }, name, TextStyle::new(20, theme::TEXT).aligned(Align::Left));
    view.text(line, count, theme::CAPTION.aligned(Align::Right));
    let bar = Rect { y: area.y + 32, h: 19, ..line };
    let edge = |games: usize| bar.x + (bar.w as usize * games / tally.games) as i32;
    let grey = theme::MUTED.mix(theme::FAINT, 128);
    for (first, games, face, ink) in [
        (0, tally.games, theme::CONTROL.mix(theme::FAINT, 60), None),
        (0, tally.black_wins, Color::BLACK, Some(theme::TEXT)),
        (tally.black_wins, tally.draws, grey, Some(Color::BLACK)),
        (tally.games - tally.white_wins, tally.white_wins, theme::TEXT, Some(Color::BLACK)),
    ] {
        let part = Rect { x: edge(first), w: edge(first + games) - edge(first), ..bar };
        view.push(view.layout.rect(part), Shape::Fill(face));
        if let Some(ink) = ink.filter(|_| part.w >= NARROWEST_LABEL) {
            view.text(part, format!("{}%", percent(games, tally.games)), TextStyle::new(15, ink));
        }
    }
}
