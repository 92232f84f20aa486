//! The play screen's panel: the players, one sentence of status, and the buttons.

use std::time::Duration;

use super::{
    AGAIN, BLACK, DRAW, HINT, MENU, PLACE_TWO, Play, Question, RESET_SCORE, REVIEW, SURRENDER, UNDO, WHITE,
};
use crate::coach::Threat;
use crate::game::{Choice, Command, Name, Player, Seat, Session, Step, Turn};
use crate::gfx::Color;
use crate::i18n::{Heading, Label, Lang, Sentence};
use crate::rules::Stone;
use crate::screens::{Model, Task, words};
use crate::ui::{Button, Card, Tone, View, place, theme};

impl Play {
    pub(super) fn draw_panel(&self, session: &Session, model: &Model, view: &mut View) {
        let (lang, position) = (view.lang, session.position());
        let is_practice = model.sessions.practice().is_some();
        let occasion = match session.setup().match_to {
            _ if is_practice => lang.say(Label::Practice).into(),
            Some(wins) => lang.fill(Label::FirstTo, &[&wins]),
            None => lang.fill(Label::GameNumber, &[&session.game_number()]),
        };
        view.header(words::game_line(lang, position, &occasion));
        draw_cards(session, !is_practice, view);
        if let Some(question) = self.question(session) {
            return ask(question, session, view);
        }
        if let Some(outcome) = session.game().outcome() {
            if let Some(winner) = session.match_winner() {
                let [won, lost] = [winner, winner.other()].map(|player| session.score()[player]);
                view.heading(lang.say(Heading::MatchOver), theme::GOLD);
                view.sentence(
                    lang.fill(Sentence::MatchWon, &[&name(session, winner, lang), &won, &lost]),
                    theme::TEXT,
                );
            } else {
                view.heading(lang.say(words::winner(outcome)), theme::GOLD);
                view.sentence(words::ending(lang, outcome, position.moves().len()), theme::MUTED);
            }
        } else {
            let heading = match session.game().step() {
                Some(Step::Choose { .. }) => Heading::ChooseColour,
                _ => words::to_move(position.to_move()),
            };
            let (sentence, color) =
                self.status(session, model.settings.placement.confirms(position.size()), lang);
            view.heading(lang.say(heading), theme::TEXT);
            view.sentence(sentence, color);
        }
        draw_buttons(session, is_practice, view);
    }

    /// The most pressing thing that there is to say.
    fn status(&self, session: &Session, confirm: bool, lang: Lang) -> (String, Color) {
        let (moment, position) = (&self.moment, session.position());
        let opponent = lang.say(words::colour(position.to_move().other()));
        let actor = name(session, session.game().actor(), lang);
        if let Some(status) = moment.aim.status(lang, position, confirm) {
            return status;
        } else if let Some(hint) = moment.hint {
            return (words::hint(lang, hint), theme::GOOD_TEXT);
        } else if let Some(remark) =
            moment.remark.or(position.idle_overline().then_some(Sentence::IdleOverline))
        {
            return (lang.say(remark).into(), theme::TEXT);
        }
        let just_swapped =
            session.game().turns().rev().take(2).any(|turn| matches!(turn, Turn::Choose(Choice::Take(_))));
        match (&self.task, &self.threat, session.game().step()) {
            (Some(Task::Hint(_)), ..) => (lang.say(Sentence::SeekingHint).into(), theme::MUTED),
            (Some(_), ..) => (lang.say(Sentence::Thinking).into(), theme::MUTED),
            _ if self.charged_until.is_none() && session.running_time().is_some() => {
                (lang.say(Sentence::ClockWaits).into(), theme::TEXT)
            }
            (_, _, Some(Step::Place { .. })) => {
                (lang.fill(Sentence::PlaceOpening, &[&actor, &session.game().stones_due()]), theme::TEXT)
            }
            (_, _, Some(Step::Choose { .. })) => (lang.fill(Sentence::ChooseColour, &[&actor]), theme::TEXT),
            (_, Some(Threat::Four(_)), _) => (lang.fill(Sentence::WarnFour, &[&opponent]), theme::WARNING),
            (_, Some(Threat::OpenThree(_)), _) => {
                (lang.fill(Sentence::WarnThree, &[&opponent]), theme::WARNING)
            }
            _ if just_swapped => {
                let [black, white] = [Stone::Black, Stone::White]
                    .map(|stone| name(session, session.game().player(stone), lang));
                (lang.fill(Sentence::ColoursSettled, &[&black, &white]), theme::TEXT)
            }
            _ => (
                lang.say(if confirm { Sentence::TapToAim } else { Sentence::TapToPlay }).into(),
                theme::MUTED,
            ),
        }
    }
}

fn name(session: &Session, player: Player, lang: Lang) -> &'static str {
    lang.say(match session.setup().name(player) {
        Name::Numbered(Player::One) => Label::PlayerOne,
        Name::Numbered(Player::Two) => Label::PlayerTwo,
        Name::Player | Name::Given(_) => Label::Player,
        Name::Computer(_) => Label::Computer,
    })
}

/// Rounded up, so that `0:00` means that the time is gone.
fn clock_face(left: Duration) -> String {
    let seconds = left.as_secs() + u64::from(left.subsec_nanos() > 0);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn draw_cards(session: &Session, scored: bool, view: &mut View) {
    let (lang, outcome) = (view.lang, session.game().outcome());
    for player in Player::BOTH {
        let (stone, seat) = (session.game().stone(player), session.setup().seats[player]);
        let lit = outcome.map_or(session.game().actor() == player, |outcome| outcome.winner() == Some(stone));
        let note = match (lit, seat) {
            (true, _) if outcome.is_some() => Label::Winner,
            (true, Seat::Engine(_)) => Label::Thinking,
            (true, Seat::Person) => Label::YourTurn,
            (false, Seat::Engine(level)) => words::level(level).0,
            (false, Seat::Person) => words::colour(stone),
        };
        view.card(
            player as i32,
            Card {
                name: name(session, player, lang),
                note: lang.say(note),
                clock: session.clock().map(|clock| clock_face(clock.left[player])),
                stone,
                score: scored.then(|| session.score()[player]),
                lit,
            },
        );
    }
}

fn ask(question: Question, session: &Session, view: &mut View) {
    let (lang, player) = (view.lang, session.person_at_hand());
    let [asker, other] = [player, player.other()].map(|player| name(session, player, lang));
    match question {
        Question::Surrender => {
            let detail = lang.fill(
                Sentence::AskSurrender,
                &[&asker, &lang.say(words::colour(session.game().stone(player))), &other],
            );
            view.question(Heading::AskSurrender, detail, [Label::Surrender, Label::No]);
        }
        Question::Draw => view.question(
            Heading::AskDraw,
            lang.fill(Sentence::AskDraw, &[&asker, &other]),
            [Label::Accept, Label::Decline],
        ),
        Question::ResetScore => {
            view.question(Heading::AskReset, lang.say(Sentence::AskReset), [Label::Yes, Label::No])
        }
    }
}

fn draw_buttons(session: &Session, is_practice: bool, view: &mut View) {
    let allows = |command| session.check(session.person_at_hand(), command).is_ok();
    let plain = |button, label, enabled| (button, label, Tone::Plain.enabled_if(enabled));
    let (over, in_play) =
        (session.game().is_over(), session.awaits_a_touch() && session.game().step().is_none());
    let help = if over && !is_practice {
        plain(REVIEW, Label::Review, true)
    } else {
        plain(HINT, Label::Hint, in_play)
    };
    view.button_row(
        place::UPPER_BUTTONS,
        &[plain(UNDO, Label::Undo, allows(Command::Undo)), help, plain(MENU, Label::Menu, true)],
    );

    let surrender = plain(SURRENDER, Label::Surrender, allows(Command::Surrender));
    let colours = [(BLACK, Label::Black, Tone::Accent), (WHITE, Label::White, Tone::Accent)];
    let lower: &[_] = match session.game().step() {
        _ if is_practice => &[plain(Button::BACK, Label::Back, true), surrender],
        _ if session.match_winner().is_some() => &[(AGAIN, Label::NewMatch, Tone::Accent)],
        _ if over => &[plain(RESET_SCORE, Label::ResetScore, true), (AGAIN, Label::Again, Tone::Accent)],
        Some(Step::Choose { .. }) if !session.is_computers_turn() => &[
            colours[0],
            colours[1],
            plain(PLACE_TWO, Label::PlaceTwo, allows(Command::Play(Turn::Choose(Choice::PlaceTwo)))),
        ],
        _ => &[plain(DRAW, Label::Draw, allows(Command::OfferDraw)), surrender],
    };
    view.button_row(place::LOWER_BUTTONS, lower);
}
