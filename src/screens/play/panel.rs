//! The play screen's panel: the players, one sentence of status, and the buttons.

use super::{Play, Question};
use crate::game::{Player, Settings, Table};
use crate::i18n::{Heading, Label, Sentence};
use crate::screens::words;
use crate::ui::{Button, Card, Tone, View, place, theme};

impl Play {
    pub(super) fn draw_panel(&self, table: &Table, settings: &Settings, view: &mut View) {
        let (lang, position) = (view.lang, table.position());
        view.header(
            lang.fill(Label::GameHeader, &[&position.size(), &lang.say(Label::Freestyle), &table.number()]),
        );
        draw_cards(table, view);
        if let Some(question) = self.question {
            return ask(question, table, view);
        }
        if let Some(outcome) = table.game().outcome() {
            view.heading(lang.say(words::winner(outcome)), theme::GOLD);
            view.sentence(words::ending(lang, outcome, position.moves().len()), theme::MUTED);
        } else {
            let confirm = settings.placement.confirms(position.size());
            let prompt = if confirm { Sentence::TapToAim } else { Sentence::TapToPlay };
            let remark = self.remark.or(position.idle_overline().then_some(Sentence::IdleOverline));
            let (sentence, color) = self.aim.status(lang, position, confirm).unwrap_or_else(|| {
                (lang.say(remark.unwrap_or(prompt)).into(), remark.map_or(theme::MUTED, |_| theme::TEXT))
            });
            view.heading(lang.say(words::to_move(position.to_move())), theme::TEXT);
            view.sentence(sentence, color);
        }
        draw_buttons(table, view);
    }
}

fn draw_cards(table: &Table, view: &mut View) {
    let lang = view.lang;
    let (lit, lit_note) = match table.game().outcome() {
        Some(outcome) => (outcome.winner, Label::Winner),
        None => (Some(table.position().to_move()), Label::YourTurn),
    };
    for (slot, player) in [Player::One, Player::Two].into_iter().enumerate() {
        let stone = table.stone(player);
        let lit = lit == Some(stone);
        let name = lang.say(words::player(player)).into();
        let note = lang.say(if lit { lit_note } else { words::colour(stone) }).into();
        view.card(slot as i32, Card { name, note, stone, score: Some(table.score()[slot]), lit });
    }
}

fn ask(question: Question, table: &Table, view: &mut View) {
    let (lang, stone) = (view.lang, table.position().to_move());
    let [mover, other] = [stone, stone.other()].map(|stone| lang.say(words::player(table.player(stone))));
    match question {
        Question::Surrender => {
            let detail =
                lang.fill(Sentence::AskSurrender, &[&mover, &lang.say(words::colour(stone)), &other]);
            view.question(Heading::AskSurrender, detail, [Label::Surrender, Label::No]);
        }
        Question::Draw => {
            view.question(
                Heading::AskDraw,
                lang.fill(Sentence::AskDraw, &[&mover, &other]),
                [Label::Accept, Label::Decline],
            );
        }
        Question::ResetScore => {
            view.question(Heading::AskReset, lang.say(Sentence::AskReset), [Label::Yes, Label::No])
        }
    }
}

fn draw_buttons(table: &Table, view: &mut View) {
    let lang = view.lang;
    let upper = |index| place::half(place::UPPER_BUTTONS, index);
    let lower = |index| place::half(place::LOWER_BUTTONS, index);
    view.button(
        Button::Undo,
        upper(0),
        lang.say(Label::Undo),
        Tone::Plain.enabled_if(table.game().can_undo()),
    );
    view.button(Button::Menu, upper(1), lang.say(Label::Menu), Tone::Plain);
    if table.game().is_over() {
        view.button(Button::ResetScore, lower(0), lang.say(Label::ResetScore), Tone::Plain);
        view.button(Button::Again, lower(1), lang.say(Label::Again), Tone::Accent);
    } else {
        view.button(Button::Draw, lower(0), lang.say(Label::Draw), Tone::Plain);
        view.button(Button::Surrender, lower(1), lang.say(Label::Surrender), Tone::Plain);
    }
}
