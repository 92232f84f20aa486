//! A seat's two rows of buttons, here or on a page. Each is enabled if the session would take its command.

use super::{
    AGAIN, ALLOW_HINTS, DONE, DRAW, HINT, LEAVE, MENU, PASS, REVIEW, SURRENDER, Situation, UNDO, opening,
};
use crate::game::{Command, Turn};
use crate::i18n::{ClubLabel, Label, LinkLabel};
use crate::rules::Rule;
use crate::screens::link::{INVITE, Linkage};
use crate::ui::gfx::Rect;
use crate::ui::{Button, Tone, View, place};

pub type Row = Vec<(Button, &'static str, Tone)>;

impl Situation<'_> {
    pub fn command_of(&self, button: Button) -> Option<Command> {
        Some(match button {
            UNDO => {
                opening::withdrawable(self.session).pop().map_or(Command::Undo, Command::WithdrawFifthMove)
            }
            HINT => Command::TakeHint,
            ALLOW_HINTS => Command::AllowHints,
            AGAIN => Command::PlayAgain,
            PASS => Command::Play(Turn::Pass),
            DRAW if self.is_dead => Command::ClaimDraw,
            DRAW => Command::OfferDraw,
            SURRENDER => Command::Surrender,
            _ => Command::Play(opening::turn(button)?),
        })
    }

    /// The upper and the lower.
    pub fn rows(&self) -> [Row; 2] {
        let &Self { session, lang, is_practice, .. } = self;
        let (game, setup, person) = (session.game(), session.setup(), session.person_at_hand());
        let commanding = |button, label, tone: Tone| {
            let is_taken =
                self.command_of(button).is_some_and(|command| session.check(person, command).is_ok());
            (button, label, tone.enabled_if(is_taken))
        };
        let menu = (MENU, lang.say(Label::Menu), Tone::Plain);
        let review = (game.is_over() && !is_practice).then(|| (REVIEW, lang.say(Label::Review), Tone::Plain));
        match self.linkage {
            Some(linkage) if setup.is_tournament() && (game.is_over() || linkage == Linkage::Parted) => {
                return [Row::from_iter(review), vec![(DONE, lang.say(Label::Back), Tone::Accent)]];
            }
            Some(Linkage::Parted) => return [Row::from_iter(review), vec![(MENU, menu.1, Tone::Accent)]],
            Some(Linkage::Waiting) => {
                let code = (!setup.is_refereed_elsewhere())
                    .then(|| (INVITE, lang.say(LinkLabel::Code), Tone::Plain));
                let upper = review.or(code).into_iter().chain([menu]).collect();
                return [upper, vec![(LEAVE, lang.say(LinkLabel::Leave), Tone::Plain)]];
            }
            Some(Linkage::Connected) | None => {}
        }

        let mut upper = Row::new();
        let can_withdraw = !opening::withdrawable(session).is_empty();
        if can_withdraw {
            upper.push((UNDO, lang.say(ClubLabel::Withdraw), Tone::Plain));
        } else if !setup.strict {
            upper.push(commanding(UNDO, lang.say(Label::Undo), Tone::Plain));
        }
        if let Some(review) = review {
            upper.push(review);
        } else if setup.allows_help() && !can_withdraw {
            let can_hint = game.is_free_to_move() && session.awaits_a_touch() && setup.gives_hints(person);
            upper.push((HINT, lang.say(Label::Hint), Tone::Plain.enabled_if(can_hint)));
        } else if !setup.strict && !setup.is_tournament() && !can_withdraw {
            upper.push(commanding(ALLOW_HINTS, lang.say(LinkLabel::AllowHints), Tone::Plain));
        }

        let mut lower = opening::choices(session, lang);
        if session.match_winner().is_some() {
            lower.push(commanding(AGAIN, lang.say(Label::NewMatch), Tone::Accent));
        } else if game.is_over() && !is_practice {
            lower.push(commanding(AGAIN, lang.say(Label::Again), Tone::Accent));
        } else if lower.is_empty() {
            if is_practice {
                lower.push((Button::BACK, lang.say(Label::Back), Tone::Plain));
            }
            if self.is_dead && !game.is_over() {
                lower.push((DRAW, lang.say(ClubLabel::EndAsDraw), Tone::Accent));
            } else if !is_practice {
                lower.push(commanding(DRAW, lang.say(Label::Draw), Tone::Quiet));
            }
            lower.push(commanding(SURRENDER, lang.say(Label::Surrender), Tone::Quiet));
            if setup.rule == Rule::Renju && !self.is_dead {
                // In a strict game it asks first, and a second tap must not land on the question's Yes.
                let (row, tone) =
                    if setup.strict { (&mut lower, Tone::Quiet) } else { (&mut upper, Tone::Plain) };
                row.push(commanding(PASS, lang.say(ClubLabel::Pass), tone));
            }
        }
        // During play the lower row takes the menu, so that undo and the hint are the large buttons.
        let is_taken =
            lower.iter().any(|&(button, _, tone)| tone == Tone::Accent || [AGAIN, PASS].contains(&button));
        if is_taken { &mut upper } else { &mut lower }.push(menu);
        [upper, lower]
    }

    pub fn draw_buttons(&self, view: &mut View) {
        let [upper, lower] = self.rows();
        draw_row(place::UPPER_BUTTONS, &upper, view);
        draw_row(place::LOWER_BUTTONS, &lower, view);
    }
}

fn draw_row(band: Rect, buttons: &Row, view: &mut View) {
    // Among three, the last one's short word leaves room for two long ones.
    let spare = if matches!(buttons[..], [_, (SURRENDER, ..), (MENU | PASS, ..)]) { 24 } else { 0 };
    let shared = Rect { w: band.w + spare, ..band };
    let gap = if spare > 0 { 8 } else { place::GAP };
    for (index, &(button, label, tone)) in (0..).zip(buttons) {
        view.button(button, shared.column(index, buttons.len() as i32, gap).intersect(band), label, tone);
    }
}
