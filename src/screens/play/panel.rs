//! The play screen's panel: the players, and one sentence of status.

use std::time::Duration;

use super::{PanelQuestion, Play, Situation, result};
use crate::game::{Player, Table};
use crate::i18n::{ClubLabel, Label, Sentence};
use crate::net::Fault;
use crate::screens::link::{self, Linkage};
use crate::screens::{Model, Screen, portrait, words};
use crate::ui::gfx::{self, Color};
use crate::ui::{Card, ClockFace, View, theme};

const WIDEST_HEADER: usize = 31;
const LAST_SECONDS: Duration = Duration::from_secs(10);

impl Play {
    pub(super) fn draw_panel(&self, situation: &Situation<'_>, model: &Model, view: &mut View) {
        let &Situation { session, lang, .. } = situation;
        if let Some(step) = model.game_step() {
            return self.draw_chapter(step.chapter, situation, model, view);
        }
        let occasion = match self.moment.looking_at {
            Some(shown) => lang.fill(Label::MoveOf, &[&shown, &session.position().moves().len()]),
            None => situation.occasion(),
        };
        let header = words::game_line_under(lang, session.position(), session.setup().opening, &occasion);
        // When all three parts do not fit, the first is the one that the players know best.
        let shortened = header.split_once(" · ").filter(|_| gfx::columns(&header) > WIDEST_HEADER);
        view.header(shortened.map_or(&*header, |(_, rest)| rest).to_owned());
        if let Some(question) = self.question(model) {
            draw_cards(situation, model, view);
            let (heading, detail, answers) = situation.wording(question);
            let cost = model.cost_of_leaving_link().filter(|_| question == PanelQuestion::Leave);
            let detail = cost.unwrap_or(detail);
            return view.question(heading, detail, answers);
        }
        if let Some(outcome) = session.game().outcome() {
            self.draw_result(situation, outcome, model, view);
        } else {
            let (sentence, color) = view.aiming.take().unwrap_or_else(|| self.status(situation, model));
            draw_cards(situation, model, view);
            view.heading(situation.heading(), theme::TEXT);
            view.sentence(sentence, color);
        }
        situation.draw_buttons(view);
    }

    /// The most pressing thing that there is to say.
    pub(super) fn status(&self, situation: &Situation<'_>, model: &Model) -> (String, Color) {
        let &Situation { session, lang, .. } = situation;
        let (moment, position) = (&self.moment, session.position());
        let is_waiting = situation.linkage == Some(Linkage::Waiting);
        if moment.looking_at.is_some() {
            (lang.say(Sentence::LookingBack).into(), theme::GOLD)
        } else if let Some(fault) = model.link_fault().filter(|&fault| fault != Fault::NoAnswer && is_waiting)
        {
            (lang.say(link::about(fault)).into(), theme::WARNING)
        } else if let Some(news) = situation.link_news() {
            news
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
        } else {
            let confirms = model.confirms(position.size());
            situation.status(lang.say(if confirms { Sentence::TapToAim } else { Sentence::TapToPlay }))
        }
    }
}

/// Rounded up, so that `0:00` means that the time is gone.
pub(super) fn seconds_shown(left: Duration) -> u64 {
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}

fn clock_face(situation: &Situation<'_>, player: Player) -> Option<ClockFace> {
    let left = situation.session.clock()?.left[player];
    let seconds = seconds_shown(left);
    Some(ClockFace {
        time: match seconds / 60 {
            minutes @ ..100 => format!("{minutes}:{:02}", seconds % 60),
            // A card has room for five characters.
            minutes => format!("{}h{:02}", minutes / 60, minutes % 60),
        },
        is_urgent: situation.is_clock_running(player) && left <= LAST_SECONDS,
    })
}

pub(super) fn draw_cards(situation: &Situation<'_>, model: &Model, view: &mut View) {
    let &Situation { session, lang, .. } = situation;
    let names = match session.clock() {
        Some(_) => portrait::short_seat_names(session.setup(), model),
        None => situation.names.clone(),
    };
    for (player, name) in Player::BOTH.into_iter().zip(names.0) {
        let (stone, clock) = (session.game().stone(player), clock_face(situation, player));
        let (wins, is_tournament) = (session.score()[player], session.setup().is_tournament());
        let note = match result::rating_change(session, player, model) {
            _ if clock.is_some() && is_tournament => lang.say(words::colour(stone)).into(),
            _ if clock.is_some() => lang.fill(ClubLabel::Wins, &[&wins]).into(),
            Some(change) if session.game().is_over() => change.into(),
            _ => situation.card_note(player),
        };
        if clock.as_ref().is_some_and(|clock| clock.is_urgent)
            && !(situation.linkage.is_some() && session.awaits_opponent())
        {
            view.alarm_frame();
        }
        let score = (!situation.is_practice && !is_tournament && clock.is_none()).then_some(wins);
        let face = portrait::seat_face(session.setup(), player, &model.roster);
        let (is_named, lit) = (situation.given_names[player].is_some(), situation.is_lit(player));
        view.card(player as i32, Card { name, is_named, face, note, clock, stone, score, lit });
    }
}
