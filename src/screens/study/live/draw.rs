//! How live analysis looks: discs on the board, a bar, a summary and the lines.

use super::{LINES, LiveAnalysis};
use crate::i18n::{Lang, StudyHeading, StudyText};
use crate::learn::coach::{PrincipalVariation, Proved};
use crate::rules::{Point, Stone};
use crate::screens::words;
use crate::ui::gfx::{Align, Color, Rect, TextStyle, Xy};
use crate::ui::{Art, Grid, Tone, View, theme};

const ROW_PITCH: i32 = 58;
const BEST: Color = Color::hex(0x1f5fbf);
const WEAKER: Color = Color::hex(0x6b6457);
/// A move within this many percent of the best is as good, for all that the search can tell.
const NEARLY_BEST: u8 = 5;

impl LiveAnalysis {
    fn color(&self, variation: &PrincipalVariation) -> Color {
        let best = &self.analysis.variations[0];
        match variation.proved {
            Some(Proved::Win) => theme::GOOD,
            Some(Proved::Loss) => theme::ACCENT,
            None if variation.point == best.point => BEST,
            None if variation.chance + NEARLY_BEST >= best.chance => BEST.mix(WEAKER, 120),
            None => WEAKER,
        }
    }

    /// The colour of the disc on this point, if it is a candidate.
    pub fn color_at(&self, point: Point) -> Option<Color> {
        self.analysis.variations.iter().find(|variation| variation.point == point).map(|it| self.color(it))
    }

    pub fn draw_candidates(&self, view: &mut View, grid: Grid) {
        for variation in &self.analysis.variations {
            let (text, style) = (disc_text(view.lang, variation), TextStyle::new(0, theme::TEXT).bold());
            view.badge(grid, variation.point, self.color(variation), text, style);
        }
    }

    /// Black's chance, from the left.
    pub fn draw_bar(&self, view: &mut View, area: Rect) {
        let Some((position, best)) = self.position.as_ref().zip(self.analysis.variations.first()) else {
            return view.rounded(area, area.h / 2, theme::CARD);
        };
        let chance = if position.to_move() == Stone::Black { best.chance } else { 100 - best.chance };
        view.rounded(area, area.h / 2, if chance == 100 { theme::FAINT } else { theme::TEXT });
        if chance > 0 {
            let inside = area.inset(1, 1);
            let black = Rect { w: (inside.w * i32::from(chance) / 100).max(inside.h), ..inside };
            view.rounded(black, inside.h / 2, Color::BLACK);
        }
    }

    /// A stone, a verdict and a line of detail, in a band 56 high.
    pub fn draw_summary(&self, view: &mut View, area: Rect, has_room_for_stone: bool) {
        let Some((stone, verdict, detail)) = self.summary(view.lang) else { return };
        if has_room_for_stone {
            let centre = Xy::new(area.x + 20, area.centre().y);
            view.art(centre, 36, Art::Dot(theme::CONTROL));
            view.art(centre, 38, Art::Stone(stone));
        }
        let indent = if has_room_for_stone { 46 } else { 0 };
        let line = |y, h| Rect::new(area.x + indent, area.y + y, area.w - indent, h);
        view.text(line(3, 28), verdict, theme::BODY.aligned(Align::Left));
        view.text(line(31, 22), detail, TextStyle { size: 15, ..theme::CAPTION.aligned(Align::Left) });
    }

    /// Who stands how, and how sure that is.
    fn summary(&self, lang: Lang) -> Option<(Stone, String, String)> {
        let mover = self.position.as_ref()?.to_move();
        let name = |stone| lang.say(words::colour(stone));
        let Some(best) = self.analysis.variations.first() else {
            return Some((
                mover,
                lang.fill(StudyText::ToMove, &[&name(mover)]),
                lang.say(StudyText::Thinking).into(),
            ));
        };
        if let Some(proved) = self.analysis.proved {
            let winner = if proved == Proved::Win { mover } else { mover.other() };
            let verdict = lang.fill(StudyText::WinsIn, &[&name(winner), &winning_moves(best)]);
            return Some((winner, verdict, lang.say(StudyText::IsProved).into()));
        }
        let detail = if self.analysis.done { StudyText::Estimate } else { StudyText::Deepening };
        let verdict = lang.fill(StudyText::ToMoveWithChance, &[&name(mover), &best.chance]);
        Some((mover, verdict, lang.fill(detail, &[&self.analysis.depth])))
    }

    /// A button for each of the best few, as many as `band` has room for.
    pub fn draw_lines(&self, view: &mut View, band: Rect) {
        for (button, row) in LINES {
            let area = Rect { y: band.y + ROW_PITCH * row as i32, h: 56, ..band };
            if area.bottom() > band.bottom() {
                break;
            }
            let Some(variation) = self.analysis.variations.get(row) else {
                view.rounded(area, theme::CORNER, theme::PANEL.mix(theme::CARD, 110));
                continue;
            };
            let is_shown = self.preview.as_ref().is_some_and(|(shown, _)| *shown == row);
            view.button_face(button, area, if is_shown { Tone::Accent } else { Tone::Card });
            let disc = Xy::new(area.x + 28, area.centre().y);
            view.art(disc, 38, Art::Dot(self.color(variation)));
            let text = disc_text(view.lang, variation);
            view.text(Rect::around(disc, 36, 30), text, TextStyle::new(19, theme::TEXT).bold());
            draw_line(view, Rect { x: area.x + 56, w: area.w - 64, ..area }, variation, is_shown);
        }
    }
}

fn draw_line(view: &mut View, area: Rect, variation: &PrincipalVariation, is_shown: bool) {
    let lang = view.lang;
    let (verdict, color) = match variation.proved {
        Some(Proved::Win) => (lang.fill(StudyText::WinIn, &[&winning_moves(variation)]), theme::GOOD_TEXT),
        Some(Proved::Loss) => (lang.fill(StudyText::LossIn, &[&winning_moves(variation)]), theme::WARNING),
        None => (String::new(), theme::TEXT),
    };
    let upper = Rect { y: area.y + 4, h: 26, ..area };
    view.text(upper, variation.point.label(), TextStyle::new(21, theme::TEXT).bold().aligned(Align::Left));
    view.text(upper.inset(4, 0), verdict, theme::CAPTION.colored(color).aligned(Align::Right));
    let replies: Vec<String> =
        variation.line.iter().skip(1).take(area.w as usize / 33).map(|point| point.label()).collect();
    let style = TextStyle::new(15, if is_shown { theme::TEXT } else { theme::MUTED }).aligned(Align::Left);
    view.text(Rect { y: area.y + 30, h: 22, ..area }, replies.join(" "), style);
}

/// How many moves the winner of a proved line makes.
fn winning_moves(variation: &PrincipalVariation) -> usize {
    variation.line.len().div_ceil(2)
}

fn disc_text(lang: Lang, variation: &PrincipalVariation) -> String {
    match variation.proved {
        Some(Proved::Win) => lang.say(StudyHeading::Win).into(),
        Some(Proved::Loss) => lang.say(StudyHeading::Loss).into(),
        None => variation.chance.to_string(),
    }
}
