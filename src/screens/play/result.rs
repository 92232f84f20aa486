//! The panel when a game is over: a win is an event, and a loss is kind.

use super::{LEARN, Play, Situation, panel};
use crate::club::{Earned, Rival};
use crate::game::{Outcome, Player, Session};
use crate::i18n::{PathText, PlayersText, Sentence};
use crate::screens::{Model, portrait, words};
use crate::ui::gfx::{self, Align, Color, Rect, TextStyle, Xy};
use crate::ui::{Art, Face, Picture, Tone, View, place, theme};

const CARD: Rect = place::panel(44, 204);
const SCORE: Rect = place::panel(252, 34);
const ENDING: Rect = place::panel(284, 42);
/// A shorter game was given up before there was anything to learn.
const FEWEST_MOVES_TO_LEARN_FROM: usize = 5;

/// The person who won, if one did.
pub fn winning_person(session: &Session) -> Option<Player> {
    let game = session.game();
    Some(game.player(game.outcome()?.winner()?)).filter(|&player| session.setup().is_person(player))
}

/// Whether this game was lost to the computer, and is a real one or the path's.
pub fn can_learn(session: &Session, model: &Model) -> bool {
    let has_winner = session.game().outcome().and_then(Outcome::winner).is_some();
    has_winner
        && winning_person(session).is_none()
        && (model.sessions.practice().is_none() || model.game_step().is_some())
        && session.position().board().stones().count() >= FEWEST_MOVES_TO_LEARN_FROM
}

fn earned<'a>(session: &Session, player: Player, model: &'a Model) -> Option<&'a Earned> {
    let is_counted = model.sessions.practice().is_none() && session.setup().is_here(player);
    model.roster.earned(session.setup().people[player]).filter(|_| is_counted)
}

/// `None` while the rating is provisional, and for a beginner's fall.
pub fn rating_change(session: &Session, player: Player, model: &Model) -> Option<String> {
    let [before, after] = earned(session, player, model)?.rating?;
    words::rating_change(before, after, model.lang)
}

/// What there is to say of a star.
fn star_news(earned: &Earned, model: &Model) -> Option<String> {
    let (lang, rival) = (model.lang, earned.rival);
    let has_star = model.roster.get_or_guest(earned.player).results().has_star(rival);
    if earned.is_new_star {
        Some(lang.fill(PlayersText::NewStar, &[&lang.say(portrait::rival_name(rival))]))
    } else {
        (Rival::LEVELS.contains(&rival) && !has_star).then(|| lang.say(PlayersText::NoStar).into())
    }
}

impl Play {
    /// A draw has no card of its own, and with a clock the players' cards keep the time in sight.
    pub(super) fn draw_result(
        &self,
        situation: &Situation<'_>,
        outcome: Outcome,
        model: &Model,
        view: &mut View,
    ) {
        let (session, heading) = (situation.session, situation.heading());
        let ending = match situation.link_news() {
            _ if self.moment.looking_at.is_some() => view.lang.say(Sentence::LookingBackAtTheEnd).into(),
            Some((news, _)) => news,
            None => situation.ending(outcome),
        };
        let winner = winning_person(session);
        let rewards = winner.map(|winner| rewards(session, winner, model)).unwrap_or_default();
        if outcome.winner().is_none() || session.clock().is_some() {
            panel::draw_cards(situation, model, view);
            let style = theme::HEADING.colored(theme::GOLD).user_text();
            if can_learn(session, model) {
                view.text(place::panel(190, 36), heading, style);
                view.text(place::panel(224, 42), ending, theme::CAPTION);
                return draw_question(place::panel(266, 56), view);
            }
            view.text(place::HEADING, heading, style);
            return view.sentence([vec![ending], rewards].concat().join("\n"), theme::MUTED);
        }
        match winner {
            Some(winner) => draw_win(session, winner, heading, rewards, model, view),
            None => draw_loss(session, heading, model, view),
        }
        if model.sessions.practice().is_none() {
            draw_score(session, model, view);
        }
        view.text(ENDING, ending, theme::CAPTION);
    }
}

/// At most two lines.
fn rewards(session: &Session, winner: Player, model: &Model) -> Vec<String> {
    let star = earned(session, winner, model).and_then(|earned| star_news(earned, model));
    let rating = rating_change(session, winner, model)
        .map(|change| format!("{} {change}", model.lang.say(PlayersText::PlayingRating)));
    star.into_iter().chain(rating).collect()
}

fn draw_win(
    session: &Session,
    winner: Player,
    heading: String,
    rewards: Vec<String>,
    model: &Model,
    view: &mut View,
) {
    view.rounded(CARD, theme::CORNER, theme::GOLD);
    // With less to say, the rest moves to the middle.
    let top = CARD.y + [22, 12, 0][rewards.len().min(2)];
    let centre = Xy::new(CARD.centre().x, top + 52);
    let stone = Art::Stone(session.game().stone(winner));
    match portrait::seat_face(session.setup(), winner, &model.roster) {
        Some(face) => draw_medallion(face, centre, theme::TEXT, view),
        None => view.art(centre, 100, stone),
    }
    if earned(session, winner, model).is_some_and(|earned| earned.is_new_star) {
        for side in [-1, 1] {
            view.art(centre + Xy::new(side * 74, 4), 44, Art::Star(theme::ACCENT));
            view.art(centre + Xy::new(side * 108, -18), 20, Art::Star(theme::TEXT));
        }
    }
    let line = |y, height| Rect::new(CARD.x + 8, top + y, CARD.w - 16, height);
    // A wide exclamation mark is mostly blank, which would push the words to the left.
    let nudge = if heading.ends_with('！') { 20 } else { 0 };
    let heading_area = Rect { x: CARD.x + 8 + nudge, w: CARD.w - 16 - nudge, ..line(98, 50) };
    // A letter is about half as wide as it is high. A long name must leave room for "wins!".
    let size = (2 * heading_area.w / gfx::columns(&heading) as i32).min(40);
    view.text(heading_area, heading, TextStyle::new(size, theme::PANEL).bold().user_text());
    for (y, reward) in (148..).step_by(24).zip(rewards) {
        view.text(line(y, 24), reward, TextStyle::new(18, theme::INK));
    }
}

fn draw_loss(session: &Session, heading: String, model: &Model, view: &mut View) {
    view.rounded(CARD, theme::CORNER, theme::CARD);
    let can_learn = can_learn(session, model);
    let top = CARD.y + if can_learn { 0 } else { 34 };
    if let Some(face) = portrait::seat_face(session.setup(), Player::Two, &model.roster) {
        draw_medallion(face, Xy::new(CARD.x + 58, top + 68), theme::CONTROL, view);
    }
    let line = |y, height| Rect::new(CARD.x + 114, top + y, CARD.w - 120, height);
    view.text(line(22, 40), heading, theme::HEADING.aligned(Align::Left));
    let note = theme::CAPTION.aligned(Align::Left);
    if let Some(outcome) = session.game().outcome() {
        view.text(line(64, 24), view.lang.say(words::winner(outcome)), note);
    }
    // The rating that was lost is on the progress page; it is no comfort here.
    view.text(line(88, 24), view.lang.say(PlayersText::Comfort), note);
    if can_learn {
        let area = Rect::new(CARD.x + 12, CARD.bottom() - 70, CARD.w - 24, 58);
        draw_question(area, view);
    }
}

pub fn draw_question(area: Rect, view: &mut View) {
    let ink = view.button_face(LEARN, area, Tone::Light);
    view.art(Xy::new(area.x + 28, area.centre().y), 36, Art::Picture(Picture::Bulb));
    let words = Rect { x: area.x + 50, w: area.w - 58, ..area }.inset(0, 4);
    view.text(words, view.lang.say(PathText::WhereWouldYouPlay), TextStyle::new(20, ink));
}

fn draw_medallion(face: Face, centre: Xy, rim: Color, view: &mut View) {
    view.art(centre, 88, Art::Dot(rim));
    view.art(centre, 80, Art::Face(face));
}

fn draw_score(session: &Session, model: &Model, view: &mut View) {
    let (setup, [one, two]) = (session.setup(), session.score().0);
    let name_width = SCORE.w / 2 - if one.max(two) < 100 { 44 } else { 72 };
    let figures = TextStyle::new(26, theme::TEXT).bold().user_text();
    view.text(SCORE.inset(name_width, 0), format!("{one} : {two}"), figures);

    let names = portrait::seat_names(setup, model);
    for (player, x, align) in
        [(Player::One, SCORE.x, Align::Right), (Player::Two, SCORE.right() - name_width, Align::Left)]
    {
        let style = theme::BODY.aligned(align);
        let style = if portrait::given_names(setup, &model.roster)[player].is_some() {
            style.user_text()
        } else {
            style
        };
        view.text(Rect { x, w: name_width, ..SCORE }, names[player].clone(), style);
    }
}
