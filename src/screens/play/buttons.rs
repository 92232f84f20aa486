//! The play screen's two rows of buttons. Each is enabled if the session would take its command.

use super::{AGAIN, DRAW, HINT, MENU, PASS, Play, RESET_SCORE, REVIEW, SURRENDER, UNDO, opening};
use crate::game::{Command, Session, Step, Turn};
use crate::gfx::Rect;
use crate::i18n::{ClubLabel, Label};
use crate::rules::Rule;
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
        if !setup.strict {
            upper.push(commanding(UNDO, lang.say(Label::Undo), Command::Undo));
        }
        if game.is_over() && !is_practice {
            upper.push(plain(REVIEW, Label::Review));
        } else if !setup.strict {
            let can_hint = game.is_free_to_move() && session.awaits_a_touch() && setup.gives_hints(person);
            upper.push((HINT, lang.say(Label::Hint), Tone::Plain.enabled_if(can_hint)));
        }
        upper.push(plain(MENU, Label::Menu));
        draw_row(place::UPPER_BUTTONS, &upper, view);

        let mut lower = Vec::new();
        if let Some(Step::Choose { or, .. }) = game.step().filter(|_| !session.is_computers_turn()) {
            return opening::draw_choices(or.map(|(choice, _)| choice), view);
        } else if session.match_winner().is_some() {
            lower.push((AGAIN, lang.say(Label::NewMatch), Tone::Accent));
        } else if game.is_over() && !is_practice {
            lower.extend([
                commanding(RESET_SCORE, lang.say(Label::ResetScore), Command::ResetScore),
                (AGAIN, lang.say(Label::Again), Tone::Accent),
            ]);
        } else {
            if setup.rule == Rule::Renju && !self.is_dead {
                lower.push(commanding(PASS, lang.say(ClubLabel::Pass), Command::Play(Turn::Pass)));
            }
            if is_practice {
                lower.push(plain(Button::BACK, Label::Back));
            }
            if self.is_dead && !game.is_over() {
                lower.push((DRAW, lang.say(ClubLabel::EndAsDraw), Tone::Accent));
            } else if !is_practice {
                lower.push(commanding(DRAW, lang.say(Label::Draw), Command::OfferDraw));
            }
            lower.push(commanding(SURRENDER, lang.say(Label::Surrender), Command::Surrender));
        }
        draw_row(place::LOWER_BUTTONS, &lower, view);
    }
}

fn draw_row(band: Rect, buttons: &[(Button, &'static str, Tone)], view: &mut View) {
    // Among three, Surrender needs more than its share.
    let extra = if matches!(buttons, [_, _, (SURRENDER, ..)]) { 27 } else { 0 };
    let shared = Rect { w: band.w - extra, ..band };
    for (index, &(button, label, tone)) in (0..).zip(buttons) {
        let mut area = shared.column(index, buttons.len() as i32, place::GAP);
        if button == SURRENDER {
            area.w += extra;
        }
        view.button(button, area, label, tone);
    }
}
