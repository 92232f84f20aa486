//! The game that ends a chapter of the path: its character, its hand, and its stars and sticker.

use super::{AGAIN, DRAW, HINT, Play, Situation, UNDO, result};
use crate::engine::Threat;
use crate::game::{Command, Player, Session};
use crate::i18n::{ClubLabel, Label, PathText};
use crate::learn::ProgressEvent;
use crate::learn::coach::{Hint, Reason};
use crate::learn::path::{self, Activity, Chapter, PathEvent, Role, Step, StepKind};
use crate::screens::path::hand::HandTarget;
use crate::screens::path::signs;
use crate::screens::{Action, Context, Model, Route};
use crate::ui::gfx::{Align, Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Icon, Picture, Tone, View, place, theme};

const CARD: Rect = place::panel(44, 154);

impl Model {
    /// The step whose game is being played, if one is.
    pub(in crate::screens) fn game_step(&self) -> Option<Step> {
        let chapter = Chapter::at(self.sessions.practice()?.setup().chapter?)?;
        Some(Step { chapter, kind: StepKind::Game })
    }
}

/// `None` until the game is over.
fn stars(session: &Session) -> Option<u8> {
    let game = session.finished()?;
    let is_won = result::winning_person(session).is_some();
    Some(path::stars_for_game(is_won, game.outcome.winner().is_some() && !is_won, game.helped))
}

/// At the game's end.
pub fn count_step(model: &mut Model) {
    if let (Some(step), Some(stars)) = (model.game_step(), model.sessions.current().and_then(stars)) {
        model.practise(ProgressEvent::Path(PathEvent::StepDone { step: step.index(), stars }));
    }
}

/// In the very first game the hand shows every move, and a hint says the same.
pub fn leading_hint(model: &Model) -> Option<Hint> {
    model.game_step().filter(|step| step.chapter == Chapter::FIRST)?;
    let led = path::leading_move(model.sessions.current().filter(|it| it.awaits_a_touch())?.position())?;
    let reason = match (led.makes, led.prevents) {
        (Threat::Five, _) => Reason::MakeFive,
        (_, Threat::Five) => Reason::BlockFour,
        _ => Reason::Shape,
    };
    Some(Hint { point: led.point, reason })
}

/// For the buttons that leave the game.
pub fn leave(button: Button, step: Step, model: &mut Model) -> Option<Action> {
    let route = match button {
        AGAIN => Route::OnPath(Activity::Step(step)),
        Button::BACK => Route::Path(Some(step.chapter)),
        Button::NEXT => Route::Path(None),
        _ => return None,
    };
    model.sessions.leave();
    Some(Action::Go(route))
}

impl Play {
    pub(super) fn move_hand(&mut self, context: &Context<'_>) {
        let model = &*context.model;
        let target = model.game_step().and(model.sessions.current()).and_then(|session| {
            if session.game().is_over() {
                return Some(HandTarget::Button(Button::NEXT));
            }
            let hint = self.moment.hint.or(self.moment.lead)?;
            Some(HandTarget::on_board(hint.point, session.position().board()))
        });
        self.hand.follow(target, context.now);
    }

    pub(super) fn draw_chapter(
        &self,
        chapter: Chapter,
        situation: &Situation<'_>,
        model: &Model,
        view: &mut View,
    ) {
        let &Situation { session, lang, .. } = situation;
        view.header(signs::numbered_title(chapter, lang));
        view.rounded(CARD, theme::CORNER, theme::CARD);
        let upper = |index| place::half(place::UPPER_BUTTONS, index);
        let can_undo = session.check(Player::One, Command::Undo).is_ok();
        view.icon_button(UNDO, upper(0), Icon::TurnBack, Label::Undo, Tone::Plain.enabled_if(can_undo));
        signs::back_button(place::half(place::LOWER_BUTTONS, 0), Tone::Plain, view);
        let last_place = place::half(place::LOWER_BUTTONS, 1);

        if let Some(stars) = stars(session) {
            draw_reward(chapter, stars, situation, model, view);
            view.icon_button(AGAIN, upper(1), Icon::TwoStones, Label::Again, Tone::Plain);
            signs::go_on_button(last_place, view);
        } else {
            draw_character(chapter, session, view);
            let (sentence, color) = view.aiming.take().unwrap_or_else(|| self.status(situation, model));
            view.heading(situation.heading(), theme::TEXT);
            view.sentence(sentence, color);
            let tone = Tone::Plain.enabled_if(session.awaits_a_touch());
            view.icon_button(HINT, upper(1), Icon::Picture(Picture::Bulb), Label::Hint, tone);
            if situation.is_dead {
                view.button(DRAW, last_place, lang.say(ClubLabel::EndAsDraw), Tone::Accent);
            }
        }
        self.hand.draw(view);
    }
}

fn draw_character(chapter: Chapter, session: &Session, view: &mut View) {
    let (lang, (face, name)) = (view.lang, signs::character(chapter));
    let centre = Xy::new(CARD.x + 64, CARD.centre().y);
    view.art(centre, 104, Art::Face(face));
    view.art(centre + Xy::new(36, 40), 40, Art::Dot(theme::WOOD));
    view.art(centre + Xy::new(36, 40), 38, Art::Stone(session.game().stone(Player::Two)));
    let line = |y, height| Rect::new(CARD.x + 130, CARD.y + y, CARD.w - 138, height);
    view.text(line(44, 34), lang.say(name), TextStyle::new(26, theme::TEXT).aligned(Align::Left));
    // For those who cannot read the invitation.
    signs::badge(signs::role(chapter), Xy::new(CARD.right() - 28, CARD.y + 28), 40, view);
    let invitation = match chapter.role() {
        Role::Attack | Role::Trap => PathText::InvitesAttack,
        Role::Defend => PathText::InvitesDefence,
        Role::AvoidFouls => PathText::InvitesCare,
    };
    view.text(line(80, 62), lang.say(invitation), theme::BODY.colored(theme::GOLD).aligned(Align::Left));
}

fn draw_reward(chapter: Chapter, stars: u8, situation: &Situation<'_>, model: &Model, view: &mut View) {
    let (lang, progress) = (view.lang, model.learning());
    signs::sticker(chapter, progress, Xy::new(CARD.centre().x, CARD.y + 58), 104, view);
    signs::stars(stars, Xy::new(CARD.centre().x, CARD.bottom() - 23), 34, theme::CARD, view);
    view.heading(situation.heading(), theme::GOLD);
    if result::can_learn(situation.session, model) {
        result::draw_question(place::panel(258, 58), view);
    } else if progress.has_sticker(chapter) {
        view.sentence(lang.say(PathText::NewSticker), theme::TEXT);
    }
}
