//! The play screen's panel: the players, one sentence of status, and the buttons.

use std::time::Duration;

use super::{
    AGAIN, BLACK, DRAW, HINT, MENU, PLACE_TWO, Play, Question, RESET_SCORE, REVIEW, SURRENDER, UNDO, WHITE,
};
use crate::coach::Threat;
use crate::game::{Player, Stage, Table};
use crate::gfx::Color;
use crate::i18n::{Heading, Label, Lang, Sentence};
use crate::rules::Stone;
use crate::screens::{Model, Task, words};
use crate::ui::{Button, Card, Tone, View, place, theme};

impl Play {
    pub(super) fn draw_panel(&self, table: &Table, model: &Model, view: &mut View) {
        let (lang, position) = (view.lang, table.position());
        let is_practice = model.tables.practice.is_some();
        let occasion = match table.setup.match_to {
            _ if is_practice => lang.say(Label::Practice).into(),
            Some(wins) => lang.fill(Label::FirstTo, &[&wins]),
            None => lang.fill(Label::GameNumber, &[&table.game_number()]),
        };
        view.header(words::game_line(lang, position, &occasion));
        draw_cards(table, !is_practice, view);
        if let Some(question) = self.moment.question {
            return ask(question, table, view);
        }
        if let Some(outcome) = table.game.outcome() {
            if let Some(winner) = table.match_winner() {
                let [won, lost] = [winner, winner.other()].map(|player| table.score()[player as usize]);
                view.heading(lang.say(Heading::MatchOver), theme::GOLD);
                view.sentence(
                    lang.fill(Sentence::MatchWon, &[&name(table, winner, lang), &won, &lost]),
                    theme::TEXT,
                );
            } else {
                view.heading(lang.say(words::winner(outcome)), theme::GOLD);
                view.sentence(words::ending(lang, outcome, position.moves().len()), theme::MUTED);
            }
        } else {
            let heading = match table.stage() {
                Some(Stage::Choosing { .. }) => Heading::ChooseColour,
                _ => words::to_move(position.to_move()),
            };
            let (sentence, color) =
                self.status(table, model.settings.placement.confirms(position.size()), lang);
            view.heading(lang.say(heading), theme::TEXT);
            view.sentence(sentence, color);
        }
        draw_buttons(table, is_practice, view);
    }

    /// The most pressing thing that there is to say.
    fn status(&self, table: &Table, confirm: bool, lang: Lang) -> (String, Color) {
        let (moment, position) = (&self.moment, table.position());
        let opponent = lang.say(words::colour(position.to_move().other()));
        let actor = name(table, table.actor(), lang);
        if let Some(status) = moment.aim.status(lang, position, confirm) {
            return status;
        } else if let Some(hint) = moment.hint {
            return (words::hint(lang, hint), theme::GOOD_TEXT);
        } else if let Some(remark) =
            moment.remark.or(position.idle_overline().then_some(Sentence::IdleOverline))
        {
            return (lang.say(remark).into(), theme::TEXT);
        }
        let just_swapped = table.swap2.is_some_and(|swap2| position.moves().len() <= swap2.stones() + 1);
        match (&self.task, &self.threat, table.stage()) {
            (Some(Task::Hint(_)), ..) => (lang.say(Sentence::SeekingHint).into(), theme::MUTED),
            (Some(_), ..) => (lang.say(Sentence::Thinking).into(), theme::MUTED),
            _ if self.charged_until.is_none() && table.running_time().is_some() => {
                (lang.say(Sentence::ClockWaits).into(), theme::TEXT)
            }
            (_, _, Some(Stage::Placing { left, .. })) => {
                (lang.fill(Sentence::PlaceOpening, &[&actor, &left]), theme::TEXT)
            }
            (_, _, Some(Stage::Choosing { .. })) => {
                (lang.fill(Sentence::ChooseColour, &[&actor]), theme::TEXT)
            }
            (_, Some(Threat::Four(_)), _) => (lang.fill(Sentence::WarnFour, &[&opponent]), theme::WARNING),
            (_, Some(Threat::OpenThree(_)), _) => {
                (lang.fill(Sentence::WarnThree, &[&opponent]), theme::WARNING)
            }
            _ if just_swapped => {
                let [black, white] =
                    [Stone::Black, Stone::White].map(|stone| name(table, table.player(stone), lang));
                (lang.fill(Sentence::ColoursSettled, &[&black, &white]), theme::TEXT)
            }
            _ => (
                lang.say(if confirm { Sentence::TapToAim } else { Sentence::TapToPlay }).into(),
                theme::MUTED,
            ),
        }
    }
}

fn name(table: &Table, player: Player, lang: Lang) -> &'static str {
    lang.say(match (player, table.setup.computer) {
        (Player::One, false) => Label::PlayerOne,
        (Player::Two, false) => Label::PlayerTwo,
        (Player::One, true) => Label::Player,
        (Player::Two, true) => Label::Computer,
    })
}

/// Rounded up, so that `0:00` means that the time is gone.
fn clock_face(left: Duration) -> String {
    let seconds = left.as_secs() + u64::from(left.subsec_nanos() > 0);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn draw_cards(table: &Table, scored: bool, view: &mut View) {
    let (lang, outcome) = (view.lang, table.game.outcome());
    for player in Player::BOTH {
        let (stone, is_computer) = (table.stone(player), table.setup.computer && player == Player::Two);
        let lit = outcome.map_or(table.actor() == player, |outcome| outcome.winner() == Some(stone));
        let note = match (lit, is_computer) {
            (true, _) if outcome.is_some() => Label::Winner,
            (true, true) => Label::Thinking,
            (true, false) => Label::YourTurn,
            (false, true) => words::level(table.setup.level).0,
            (false, false) => words::colour(stone),
        };
        view.card(
            player as i32,
            Card {
                name: name(table, player, lang),
                note: lang.say(note),
                clock: table.clock.map(|clock| clock_face(clock.left(player))),
                stone,
                score: scored.then(|| table.score()[player as usize]),
                lit,
            },
        );
    }
}

fn ask(question: Question, table: &Table, view: &mut View) {
    let (lang, player) = (view.lang, table.surrenderer());
    let [asker, other] = [player, player.other()].map(|player| name(table, player, lang));
    match question {
        Question::Surrender => {
            let detail = lang.fill(
                Sentence::AskSurrender,
                &[&asker, &lang.say(words::colour(table.stone(player))), &other],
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

fn draw_buttons(table: &Table, is_practice: bool, view: &mut View) {
    let plain = |button, label, enabled| (button, label, Tone::Plain.enabled_if(enabled));
    let (over, in_play) = (table.game.is_over(), table.awaits_a_touch() && table.stage().is_none());
    let help = if over && !is_practice {
        plain(REVIEW, Label::Review, true)
    } else {
        plain(HINT, Label::Hint, in_play)
    };
    view.button_row(
        place::UPPER_BUTTONS,
        &[plain(UNDO, Label::Undo, table.undone().is_some()), help, plain(MENU, Label::Menu, true)],
    );

    let surrender = plain(SURRENDER, Label::Surrender, !over);
    let colours = [(BLACK, Label::Black, Tone::Accent), (WHITE, Label::White, Tone::Accent)];
    let lower: &[_] = match table.stage() {
        _ if is_practice => &[plain(Button::BACK, Label::Back, true), surrender],
        _ if table.match_winner().is_some() => &[(AGAIN, Label::NewMatch, Tone::Accent)],
        _ if over => &[plain(RESET_SCORE, Label::ResetScore, true), (AGAIN, Label::Again, Tone::Accent)],
        Some(Stage::Choosing { by_opener }) if !table.is_computers_turn() => {
            &[colours[0], colours[1], plain(PLACE_TWO, Label::PlaceTwo, !by_opener)]
        }
        _ => &[plain(DRAW, Label::Draw, in_play), surrender],
    };
    view.button_row(place::LOWER_BUTTONS, lower);
}
