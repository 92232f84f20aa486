//! The play screen's two rows of buttons. Each is enabled if the session would take its command.

use super::{AGAIN, DRAW, HINT, MENU, PASS, Play, REVIEW, SURRENDER, UNDO, opening};
use crate::game::{Command, OpeningStep, Session, Turn};
use crate::i18n::{ClubLabel, Label};
use crate::rules::Rule;
use crate::ui::gfx::Rect;
use crate::ui::{Button, Tone, View, place};

impl Play {
    pub(super) fn draw_buttons(&self, session: &Session, is_practice: bool, view: &mut View) {
        let (lang, game, setup) = (view.lang, session.game(), session.setup());
        let person = session.person_at_hand();
        let plain = |button, label: Label| (button, lang.say(label), Tone::Plain);
        let commanding = |button, label, command| {
            (button, label, Tone::Plain.enabled_if(session.check(person, command).is_ok()))
        };

        let mut upper = Vec::new();
        let can_withdraw = !opening::withdrawable(session).is_empty();
        if can_withdraw {
            upper.push((UNDO, lang.say(ClubLabel::Withdraw), Tone::Plain));
        } else if !setup.strict {
            upper.push(commanding(UNDO, lang.say(Label::Undo), Command::Undo));
        }
        if game.is_over() && !is_practice {
            upper.push(plain(REVIEW, Label::Review));
        } else if !setup.strict && !can_withdraw {
            let can_hint = game.is_free_to_move() && session.awaits_a_touch() && setup.gives_hints(person);
            upper.push((HINT, lang.say(Label::Hint), Tone::Plain.enabled_if(can_hint)));
        }

        let quiet = |button, label: Label, command| {
            (button, lang.say(label), Tone::Quiet.enabled_if(session.check(person, command).is_ok()))
        };
        let choice = game
            .step()
            .filter(|step| matches!(step, OpeningStep::Choose { .. }) && !session.awaits_opponent());

        let mut lower = Vec::new();
        if let Some(OpeningStep::Choose { or, .. }) = choice {
            opening::draw_choices(or.map(|(choice, _)| choice), view);
        } else if session.match_winner().is_some() {
            lower.push((AGAIN, lang.say(Label::NewMatch), Tone::Accent));
        } else if game.is_over() && !is_practice {
            lower.push((AGAIN, lang.say(Label::Again), Tone::Accent));
        } else {
            if is_practice {
                lower.push(plain(Button::BACK, Label::Back));
            }
            if self.is_dead && !game.is_over() {
                lower.push((DRAW, lang.say(ClubLabel::EndAsDraw), Tone::Accent));
            } else if !is_practice {
                lower.push(quiet(DRAW, Label::Draw, Command::OfferDraw));
            }
            lower.push(quiet(SURRENDER, Label::Surrender, Command::Surrender));
            if setup.rule == Rule::Renju && !self.is_dead {
                let pass = Command::Play(Turn::Pass);
                // In a strict game it asks first, and a second tap must not land on the question's Yes.
                let (row, tone) =
                    if setup.strict { (&mut lower, Tone::Quiet) } else { (&mut upper, Tone::Plain) };
                row.push((
                    PASS,
                    lang.say(ClubLabel::Pass),
                    tone.enabled_if(session.check(person, pass).is_ok()),
                ));
            }
        }
        // During play the lower row takes the menu, so that undo and the hint are the large buttons.
        let has_next_step = lower.is_empty() || lower.iter().any(|&(.., tone)| tone == Tone::Accent);
        let is_full = lower.iter().any(|&(button, ..)| button == PASS);
        if has_next_step || is_full { &mut upper } else { &mut lower }.push(plain(MENU, Label::Menu));
        draw_row(place::UPPER_BUTTONS, &upper, view);
        draw_row(place::LOWER_BUTTONS, &lower, view);
    }
}

fn draw_row(band: Rect, buttons: &[(Button, &'static str, Tone)], view: &mut View) {
    // Among three, the last one's short word leaves room for two long ones.
    let spare = if matches!(buttons, [_, (SURRENDER, ..), (MENU | PASS, ..)]) { 24 } else { 0 };
    let shared = Rect { w: band.w + spare, ..band };
    let gap = if spare > 0 { 8 } else { place::GAP };
    for (index, &(button, label, tone)) in (0..).zip(buttons) {
        view.button(button, shared.column(index, buttons.len() as i32, gap).intersect(band), label, tone);
    }
}
