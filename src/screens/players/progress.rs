//! One player's page: two ratings with their curves, and the results against each opponent.

use serde_json::{Value, json};

use super::NameFor;
use crate::club::{Profile, RatingHistory, Rival, Tally};
use crate::i18n::{Heading, Label, MemberLabel, PlayersText};
use crate::screens::{Action, Context, Input, Model, Route, Screen, portrait, report};
use crate::ui::gfx::{Align, Color, Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Layout, Tone, View, place, theme};

const RENAME: Button = Button("rename");
const DELETE: Button = Button("delete");

/// A curve spans at least this many points, so that a wobble does not look like a fall.
const LEAST_RANGE: i32 = 200;

#[derive(Default)]
pub struct Progress {
    asks_to_delete: bool,
}

fn draw_rating(
    area: Rect,
    [title, to_go]: [PlayersText; 2],
    count: String,
    rating: &RatingHistory,
    color: Color,
    view: &mut View,
) {
    let lang = view.lang;
    view.rounded(area, theme::CORNER, theme::CREAM);
    let line = |y, height| Rect::new(area.x + 16, area.y + y, 124, height);
    let note = theme::NOTE_ON_CREAM.aligned(Align::Left);
    view.text(line(8, 24), lang.say(title), note);
    view.text(line(76, 24), count, TextStyle { size: 15, ..note });
    let graph = Rect::new(area.x + 152, area.y, area.w - 156, area.h).inset(16, 18);
    if let Some(points) = rating.settled() {
        view.text(line(32, 44), points.to_string(), TextStyle::new(38, color).bold().aligned(Align::Left));
        draw_curve(graph, &rating.curve(), color, view);
    } else {
        view.text(
            line(40, 28),
            lang.say(PlayersText::Provisional),
            TextStyle::new(22, color).aligned(Align::Left),
        );
        view.text(graph, lang.fill(to_go, &[&rating.results_to_go()]), theme::NOTE_ON_CREAM);
    }
}

fn draw_curve(area: Rect, ratings: &[i32], color: Color, view: &mut View) {
    let lowest = ratings.iter().copied().min().unwrap_or_default();
    let highest = ratings.iter().copied().max().unwrap_or_default();
    let (middle, range) = (lowest.midpoint(highest), (highest - lowest).max(LEAST_RANGE));
    let steps = (ratings.len() as i32 - 1).max(8);
    let place = |(step, rating): (i32, &i32)| {
        Xy::new(area.x + area.w * step / steps, area.centre().y - area.h * (rating - middle) / range)
    };
    for y in [area.y, area.centre().y, area.bottom()] {
        view.rounded(Rect { y, h: 1, ..area }, 0, theme::CREAM.mix(theme::INK, 30));
    }
    let corners: Vec<Xy> = (0..).zip(ratings).map(place).collect();
    for ends in corners.windows(2) {
        view.stroke(ends[0], ends[1], 3, color);
    }
    if let Some(&now) = corners.last() {
        view.art(now, 11, Art::Dot(color));
    }
}

fn draw_results(player: &Profile, view: &mut View) {
    let (lang, card) = (view.lang, Rect::new(16, 252, 464, 212));
    view.rounded(card, theme::CORNER, theme::CREAM);
    let rivals = [Rival::Auto].into_iter().chain(Rival::LEVELS);
    for (column, rival) in (0..).zip(rivals) {
        let area = card.inset(6, 0).column(column, 6, 0);
        let line = |y| Rect { y: area.y + y, h: 22, ..area };
        view.art(Xy::new(area.centre().x, area.y + 42), 56, Art::Face(portrait::rival_face(rival)));
        if player.results().has_star(rival) {
            let corner = Xy::new(area.centre().x + 22, area.y + 22);
            view.art(corner, 28, Art::Dot(theme::CREAM));
            view.art(corner, 24, Art::Star(theme::STAR_ON_CREAM));
        }
        view.text(line(76), lang.say(portrait::rival_name(rival)), TextStyle::new(18, theme::INK));
        let Tally { wins, draws, losses, .. } = player.results().against(rival);
        let rows = [(PlayersText::Wins, wins), (PlayersText::Draws, draws), (PlayersText::Losses, losses)];
        for (y, (word, count)) in (104..).step_by(22).zip(rows) {
            let ink = if count == 0 { theme::CREAM.mix(theme::INK, 110) } else { theme::INK };
            view.text(line(y), lang.fill(word, &[&count]), TextStyle::new(15, ink));
        }
    }
    let Tally { wins, draws, losses, .. } = player.results().against(Rival::People);
    let against_people = lang.fill(PlayersText::AgainstPeople, &[&wins, &draws, &losses]);
    view.text(Rect { y: card.bottom() - 36, h: 26, ..card }, against_people, theme::NOTE_ON_CREAM);
}

impl Screen for Progress {
    fn name(&self) -> &'static str {
        "progress"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, player) = (view.lang, model.roster.current());
        view.backdrop(None);
        let card = |y| Rect::new(16, y, 464, 108);
        let games = lang.fill(PlayersText::GamesPlayed, &[&player.results().games()]);
        let words = [PlayersText::PlayingRating, PlayersText::GamesToGo];
        draw_rating(card(16), words, games, player.playing(), theme::ACCENT, view);
        let puzzles = lang.fill(PlayersText::PuzzlesRated, &[&player.puzzle_rating().count()]);
        let words = [PlayersText::PuzzleRating, PlayersText::PuzzlesToGo];
        draw_rating(card(134), words, puzzles, player.puzzle_rating(), theme::GOOD, view);
        draw_results(player, view);

        portrait::in_panel(player, view);
        if self.asks_to_delete {
            let detail = lang.say(PlayersText::AskDelete);
            return view.question(Heading::AskDeletePlayer, detail, [Label::Delete, Label::No]);
        }
        let has_every_star = player.results().stars() == Rival::LEVELS.len();
        let advice = if has_every_star { PlayersText::AllStars } else { PlayersText::HowToEarnStars };
        view.sentence(lang.say(advice), theme::MUTED);
        if player.pupil().is_some() {
            view.button(RENAME, place::UPPER_BUTTONS, lang.say(MemberLabel::ChangeFace), Tone::Plain);
            view.button(Button::BACK, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Accent);
        } else if player.name().is_some() {
            view.button(RENAME, place::UPPER_BUTTONS, lang.say(PlayersText::Rename), Tone::Plain);
            let row = [(DELETE, Label::Delete, Tone::Plain), (Button::BACK, Label::Back, Tone::Accent)];
            view.button_row(place::LOWER_BUTTONS, &row);
        } else {
            let tone = Tone::Plain.enabled_if(!model.roster.is_full());
            view.button(RENAME, place::UPPER_BUTTONS, lang.say(PlayersText::TakeAName), tone);
            view.button(Button::BACK, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Accent);
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let (Input::Press(button), roster) = (input, &mut context.model.roster) else { return Action::Stay };
        self.asks_to_delete = button == DELETE;
        match button {
            RENAME => Action::Open(Route::Naming(NameFor::CurrentPlayer)),
            Button::YES => {
                // A merge may have made them a pupil while the question stood.
                if roster.current().pupil().is_none() {
                    roster.delete(roster.current().id());
                }
                Action::Close
            }
            Button::BACK => Action::Close,
            _ => Action::Stay,
        }
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        json!({"player": report::player(model.roster.current())})
    }
}
