//! The play screen's panel: the players, and one sentence of status.

use std::time::Duration;

use super::{PanelQuestion, Play, opening, result};
use crate::game::{Choice, Player, Seat, Session, Table, Turn};
use crate::i18n::{ClubLabel, ClubSentence, Heading, Label, Lang, Sentence};
use crate::rules::Stone;
use crate::screens::portrait::{self, SeatNames};
use crate::screens::{Model, Screen, words};
use crate::ui::gfx::{self, Color};
use crate::ui::{Card, ClockFace, View, theme};

const WIDEST_HEADER: usize = 31;
const LAST_SECONDS: Duration = Duration::from_secs(10);

impl Play {
    pub(super) fn draw_panel(&self, session: &Session, model: &Model, view: &mut View) {
        let (lang, setup) = (view.lang, session.setup());
        let is_practice = model.sessions.practice().is_some();
        let occasion = match setup.match_to {
            _ if self.moment.looking_at.is_some() => {
                lang.fill(Label::MoveOf, &[&self.shown_moves(session), &session.position().moves().len()])
            }
            _ if is_practice => lang.say(Label::Practice).into(),
            Some(wins) if setup.strict => lang.fill(ClubLabel::StrictMatch, &[&wins]),
            Some(wins) => lang.fill(Label::FirstTo, &[&wins]),
            None if setup.strict => lang.say(ClubLabel::Strict).into(),
            None => lang.fill(Label::GameNumber, &[&session.game_number()]),
        };
        let header = words::game_line_under(lang, session.position(), setup.opening, &occasion);
        // When all three parts do not fit, the first is the one that the players know best.
        let shortened = header.split_once(" · ").filter(|_| gfx::columns(&header) > WIDEST_HEADER);
        view.header(shortened.map_or(&*header, |(_, rest)| rest).to_owned());
        let names = portrait::seat_names(setup, model);
        if let Some(question) = self.question(session) {
            draw_cards(session, model, view);
            return ask(question, session, &names, view);
        }
        if let Some(outcome) = session.game().outcome() {
            self.draw_result(session, outcome, model, view);
        } else {
            let (sentence, color) =
                view.aiming.take().unwrap_or_else(|| self.status(session, &names, model, lang));
            draw_cards(session, model, view);
            view.heading(lang.say(opening::heading(session)), theme::TEXT);
            view.sentence(sentence, color);
        }
        self.draw_buttons(session, is_practice, view);
    }

    /// The most pressing thing that there is to say.
    fn status(&self, session: &Session, names: &SeatNames, model: &Model, lang: Lang) -> (String, Color) {
        let (moment, position) = (&self.moment, session.position());
        let how_to_play =
            lang.say(if model.confirms(position.size()) { Sentence::TapToAim } else { Sentence::TapToPlay });
        let opponent = lang.say(words::colour(position.to_move().other()));
        let latest_turns = || session.game().turns().rev();
        if moment.looking_at.is_some() {
            (lang.say(Sentence::LookingBack).into(), theme::GOLD)
        } else if let Some(hint) = moment.hint {
            (words::hint(lang, hint), theme::GOOD_TEXT)
        } else if let Some(remark) =
            moment.remark.or(position.idle_overline().then_some(Sentence::IdleOverline))
        {
            (lang.say(remark).into(), theme::TEXT)
        } else if self.task().is_some() {
            let is_hint = self.hinting.is_pending();
            (lang.say(if is_hint { Sentence::SeekingHint } else { Sentence::Thinking }).into(), theme::MUTED)
        } else if model.sessions.table().is_some_and(Table::is_paused) && session.running_time().is_some() {
            (lang.say(Sentence::ClockWaits).into(), theme::TEXT)
        } else if let Some(instruction) = opening::instruction(session, names, lang) {
            (instruction, theme::TEXT)
        } else if let Some(threat) = &self.threat {
            (words::warning(lang, threat.danger, position.to_move().other()), theme::WARNING)
        } else if self.is_dead {
            (lang.say(ClubSentence::Dead).into(), theme::TEXT)
        } else if latest_turns().next() == Some(Turn::Pass) {
            (lang.fill(ClubSentence::Passed, &[&opponent]), theme::TEXT)
        } else if latest_turns().take(2).any(|turn| matches!(turn, Turn::Choose(Choice::Take(_)))) {
            let [black, white] = Stone::BOTH.map(|stone| &names[session.game().player(stone)]);
            (lang.fill(Sentence::ColoursSettled, &[&black, &white]), theme::TEXT)
        } else if latest_turns().next().is_none() && session.setup().opponent().is_none() {
            let black = &names[session.game().player(Stone::Black)];
            (lang.fill(ClubSentence::HasBlack, &[&black, &how_to_play]), theme::TEXT)
        } else {
            (how_to_play.into(), theme::MUTED)
        }
    }
}

/// Rounded up, so that `0:00` means that the time is gone.
pub(super) fn seconds_shown(left: Duration) -> u64 {
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}

fn clock_face(session: &Session, player: Player) -> Option<ClockFace> {
    let left = session.clock()?.left[player];
    let seconds = seconds_shown(left);
    let is_running = session.running_time().is_some() && session.game().actor() == player;
    Some(ClockFace {
        time: format!("{}:{:02}", seconds / 60, seconds % 60),
        is_urgent: is_running && left <= LAST_SECONDS,
    })
}

pub(super) fn draw_cards(session: &Session, model: &Model, view: &mut View) {
    let (lang, game) = (view.lang, session.game());
    let names = match session.clock() {
        Some(_) => portrait::short_seat_names(session.setup(), model),
        None => portrait::seat_names(session.setup(), model),
    };
    for (player, name) in Player::BOTH.into_iter().zip(names.0) {
        let (stone, clock) = (game.stone(player), clock_face(session, player));
        let lit = game.outcome().map_or(game.actor() == player, |outcome| outcome.winner() == Some(stone));
        let wins = session.score()[player];
        let note = match (lit, session.setup().seats[player]) {
            _ if clock.is_some() => lang.fill(ClubLabel::Wins, &[&wins]).into(),
            (true, _) if game.is_over() => lang.say(Label::Winner).into(),
            (true, Seat::Engine(_) | Seat::Remote) => lang.say(Label::Thinking).into(),
            (true, Seat::Person) => lang.say(Label::YourTurn).into(),
            (false, Seat::Engine(skill)) => lang.say(words::skill(skill).0).into(),
            (false, Seat::Person | Seat::Remote) => lang.say(words::colour(stone)).into(),
        };
        let change =
            result::rating_change(session, player, model).filter(|_| game.is_over() && clock.is_none());
        let note = change.map_or(note, Into::into);
        if clock.as_ref().is_some_and(|clock| clock.is_urgent) {
            view.alarm_frame();
        }
        let score = (model.sessions.practice().is_none() && clock.is_none()).then_some(wins);
        let face = portrait::seat_face(session.setup(), player, &model.roster);
        let is_named = portrait::is_named(session.setup(), player, &model.roster);
        view.card(player as i32, Card { name, is_named, face, note, clock, stone, score, lit });
    }
}

fn ask(question: PanelQuestion, session: &Session, names: &SeatNames, view: &mut View) {
    let (lang, player) = (view.lang, session.person_at_hand());
    let [asker, other] = [player, player.other()].map(|player| &names[player]);
    match question {
        PanelQuestion::Surrender => {
            let detail = lang.fill(
                Sentence::AskSurrender,
                &[&asker, &lang.say(words::colour(session.game().stone(player))), &other],
            );
            view.question(Heading::AskSurrender, detail, [Label::Surrender, Label::No]);
        }
        PanelQuestion::Pass => {
            let would_draw = session.game().turns().next_back() == Some(Turn::Pass);
            let detail = if would_draw { ClubSentence::AskSecondPass } else { ClubSentence::AskPass };
            view.question(Heading::AskPass, lang.fill(detail, &[&asker, &other]), [Label::Yes, Label::No]);
        }
        PanelQuestion::Draw => view.question(
            Heading::AskDraw,
            lang.fill(Sentence::AskDraw, &[&asker, &other]),
            [Label::Accept, Label::Decline],
        ),
    }
}
