//! The upper half of the panel: what the exercise asks, and how far the player has come.

use super::{PuzzleScreen, words};
use crate::club::Rating;
use crate::i18n::LearningLabel as Label;
use crate::learn::{Puzzle, Source};
use crate::screens::{self, Model};
use crate::ui::gfx::{Align, Rect, TextStyle, Xy};
use crate::ui::{Art, View, place, theme};

const CARD: Rect = place::panel(44, 112);
/// Between the card and the heading.
const STRIP: Rect = place::panel(166, 28);

impl PuzzleScreen {
    pub(super) fn draw_card(&self, model: &Model, view: &mut View) {
        let (lang, progress) = (view.lang, model.learning());
        self.draw_goal(view);
        match self.visit.source() {
            Source::Puzzle(puzzle) => self.draw_standing(puzzle, model, view),
            Source::Given(_) => {}
            Source::Mistake(mistake) => {
                view.header(lang.fill(Label::MistakesLeft, &[&progress.mistakes.len()]));
                let played = mistake.played().map(|point| lang.fill(Label::YouPlayed, &[&point]));
                view.text(STRIP, played.unwrap_or(lang.say(Label::YouPassed).into()), theme::CAPTION);
            }
            Source::Homework { homework, index } => {
                view.header(lang.fill(Label::ProblemNumber, &[&(index + 1), &homework.count()]));
                view.text(STRIP, words::solved(lang, homework.standings(progress)), theme::CAPTION);
            }
        }
    }

    fn draw_goal(&self, view: &mut View) {
        let (lang, exercise, stone) =
            (view.lang, self.visit.attempt().exercise(), self.visit.attempt().stone());
        let is_solved = self.visit.is_solved();
        let (face, ink, faint) = if is_solved {
            (theme::GOLD, theme::PANEL, theme::INK)
        } else {
            (theme::CARD, theme::TEXT, theme::MUTED)
        };
        view.rounded(CARD, theme::CORNER, face);
        let stone_at = Xy::new(CARD.x + 42, CARD.centre().y);
        if !is_solved {
            view.art(stone_at, 58, Art::Dot(theme::CONTROL));
        }
        view.art(stone_at, 62, Art::Stone(stone));

        let line = |y, h| Rect::new(CARD.x + 84, CARD.y + y, 182, h);
        let left = |size, color| TextStyle::new(size, color).aligned(Align::Left);
        let goal = words::goal(lang, exercise, matches!(self.visit.source(), Source::Puzzle(_)));
        let rule = lang.say(screens::words::rule(exercise.position.rule()));
        view.text(line(10, 36), lang.say(words::first(stone)), left(27, ink).bold());
        view.text(line(47, 28), goal, left(21, ink));
        let note = match self.visit.source() {
            Source::Puzzle(puzzle) => lang.fill(Label::RuleAndDifficulty, &[&rule, &puzzle.difficulty()]),
            _ if exercise.flaw.is_some() => lang.fill(Label::RuleAndFlag, &[&rule]),
            _ => rule.into(),
        };
        view.text(line(78, 24), note, left(17, faint));
    }

    /// The puzzle's number, the latest results and the rating.
    fn draw_standing(&self, puzzle: &Puzzle, model: &Model, view: &mut View) {
        let lang = view.lang;
        view.header(lang.fill(Label::PuzzleNumber, &[&puzzle.id, &lang.say(words::theme(puzzle.theme).0)]));
        let dots = model.learning().puzzles.recent().into_iter().map(|result| match result {
            Some(true) => Art::Dot(theme::GOOD_TEXT),
            Some(false) => Art::Ring(theme::WARNING),
            None => Art::Dot(theme::CONTROL),
        });
        for (x, dot) in (STRIP.x + 10..).step_by(19).zip(dots) {
            view.art(Xy::new(x, STRIP.centre().y), 13, dot);
        }

        let (before, rating) = (self.rating_before, model.roster.current().puzzle_rating());
        let Some(points) = rating.settled() else { return };
        // A fall needs no pointing out, and nor does a rise from a provisional rating.
        let has_risen = points > before && rating.curve().len() > 1;
        let (text, color) = match screens::words::rating_change(before, points, lang).filter(|_| has_risen) {
            Some(change) => (change, theme::GOOD_TEXT),
            None if points < Rating::BEGINNERS_END => return,
            None => (lang.fill(Label::Rating, &[&points]), theme::MUTED),
        };
        let area = Rect { x: STRIP.x + 156, w: STRIP.w - 156, ..STRIP };
        view.text(area, text, theme::CAPTION.colored(color).aligned(Align::Right));
    }
}
