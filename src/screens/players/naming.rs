//! A player's face, and then their name.

use serde_json::{Value, json};

use crate::club::{NameField, Roster};
use crate::device::input::Keystroke;
use crate::game::Player;
use crate::i18n::{ExplorerText, Heading, Label, Lang, PlayersText};
use crate::screens::{Action, Context, Input, Model, Screen};
use crate::ui::gfx::{Align, Rect, TextStyle, Xy};
use crate::ui::{
    Art, Button, CANDIDATES, Face, Key, Keyboard, Layout, Shape, Tone, View, buttons, place, theme,
};

const FACES: [Button; Face::CHOICES] = buttons!("face_": 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);
const PRESET_BUTTONS: [Button; PRESETS.len()] = buttons!("preset_": 1 2 3 4 5 6 7 8 9 10 11);
const DONE: Button = Button("done");

const PRESETS: [PlayersText; 11] = {
    use PlayersText::*;
    [
        Dad,
        Mum,
        Grandpa,
        Grandma,
        OtherGrandpa,
        OtherGrandma,
        Brother,
        Sister,
        YoungerBrother,
        YoungerSister,
        Teacher,
    ]
};

const NAME_PUNCTUATION: &str = "-'._";

const FIELD: Rect = Rect::new(132, 24, 536, 64);
const SUGGESTIONS: Rect = Rect::new(12, 100, 776, 60);
const KEYS: Rect = Rect::new(12, 176, 776, 292);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameFor {
    /// Who then takes this seat.
    NewPlayer(Player),
    CurrentPlayer,
    /// Whose games the explorer is to find. There is no face, and no name means anybody.
    Search,
}

pub struct Naming {
    purpose: NameFor,
    face: u8,
    /// A pupil's name is the teacher's to change.
    fixed_name: Option<String>,
    /// The face is settled, and the keyboard shows.
    is_typing: bool,
    field: NameField,
    keyboard: Keyboard,
    /// Shift was pressed, so the next letter has the other case than it would.
    is_shifted: bool,
    candidate_page: usize,
}

impl Naming {
    pub fn new(purpose: NameFor, model: &Model) -> Self {
        let roster = &model.roster;
        let (name, face) = match (purpose, roster.current().name()) {
            (NameFor::CurrentPlayer, Some(name)) => (name, roster.current().face()),
            (NameFor::Search, _) => (&*model.exploring.filter.player, 0),
            _ => ("", least_used_face(roster)),
        };
        let mut field = NameField::new(name);
        field.is_wide = purpose == NameFor::Search;
        Self {
            purpose,
            face,
            fixed_name: roster
                .current()
                .pupil()
                .filter(|_| purpose == NameFor::CurrentPlayer)
                .map(|_| name.into()),
            is_typing: purpose == NameFor::Search,
            field,
            keyboard: if model.lang == Lang::Zh { Keyboard::Pinyin } else { Keyboard::Letters },
            is_shifted: false,
            candidate_page: 0,
        }
    }

    fn types_capitals(&self) -> bool {
        self.keyboard == Keyboard::Letters && self.field.is_at_start_of_word() != self.is_shifted
    }

    /// The name if typing stopped now: pinyin that is left over stays as letters.
    fn name_so_far(&self) -> String {
        let mut field = self.field.clone();
        field.spell_out();
        field.text().trim().to_owned()
    }

    fn is_taken(&self, roster: &Roster) -> bool {
        let name = self.name_so_far();
        let is_unchanged = self.purpose == NameFor::CurrentPlayer && roster.current().name() == Some(&name);
        let may_be_known = is_unchanged || self.purpose == NameFor::Search;
        !may_be_known && roster.named().iter().any(|player| player.name() == Some(&name))
    }

    fn can_finish(&self, roster: &Roster) -> bool {
        self.purpose == NameFor::Search || !self.is_taken(roster) && !self.name_so_far().is_empty()
    }

    /// From a real keyboard, which has its own Shift and more letters than ours.
    fn type_letter(&mut self, letter: char) {
        let is_choosing = !self.field.pinyin().is_empty();
        match letter {
            ' ' => self.press_key(Key::Space),
            'a'..='z' if self.keyboard == Keyboard::Pinyin => self.press_key(Key::Char(letter as u8)),
            '1'..='8' if is_choosing => self.pick(letter as usize - '1' as usize),
            _ if letter.is_alphanumeric() || NAME_PUNCTUATION.contains(letter) => {
                // A capital begins a name that is not pinyin.
                if letter.is_uppercase() {
                    self.press_key(Key::Switch(Keyboard::Letters));
                }
                self.field.spell_out();
                self.field.push(letter);
            }
            _ => {}
        }
    }

    fn has_more_candidates(&self) -> bool {
        (self.candidate_page + 1) * CANDIDATES.len() < self.field.candidates().len()
    }

    fn press_key(&mut self, key: Key) {
        match key {
            Key::Char(byte) if self.keyboard == Keyboard::Pinyin => self.field.push_pinyin(byte.into()),
            Key::Char(byte) if self.types_capitals() => self.field.push(byte.to_ascii_uppercase().into()),
            Key::Char(byte) => self.field.push(byte.into()),
            Key::Space if self.field.pinyin().is_empty() => self.field.push(' '),
            Key::Space => self.pick(0),
            Key::Erase => self.field.erase(),
            Key::Switch(keyboard) if keyboard != self.keyboard => {
                self.field.spell_out();
                self.keyboard = keyboard;
            }
            Key::Switch(_) | Key::Shift => {}
        }
        self.is_shifted = key == Key::Shift && !self.is_shifted;
        self.candidate_page = 0;
    }

    /// `place` counts from the start of the page.
    fn pick(&mut self, place: usize) {
        self.field.pick(self.candidate_page * CANDIDATES.len() + place);
        self.candidate_page = 0;
    }

    fn save(&self, model: &mut Model) {
        let (name, roster) =
            (self.fixed_name.clone().unwrap_or_else(|| self.name_so_far()), &mut model.roster);
        let is_guest = roster.current().name().is_none();
        if self.purpose == NameFor::Search {
            model.exploring.filter.player = name;
        } else if let NameFor::NewPlayer(seat) = self.purpose {
            if let Some(id) = roster.add(&name, self.face) {
                roster.seat(seat, id);
            }
        } else if let Some(id) = roster.edit_current(&name, self.face)
            && is_guest
        {
            model.sessions.name_guest(id);
        }
    }

    fn draw_faces(&self, view: &mut View) {
        view.backdrop(None);
        for (face, button) in (0..).zip(FACES) {
            let (row, column) = (i32::from(face / 5), i32::from(face % 5));
            let area = Rect::new(16, 36 + row * 104, 464, 96).column(column, 5, 8);
            view.button_face(button, area, if face == self.face { Tone::Accent } else { Tone::Light });
            view.art(area.centre(), 74, Art::Face(Face::Chosen(face)));
        }
        view.art(Xy::new(place::HEADING.centre().x, 112), 152, Art::Face(Face::Chosen(self.face)));
        view.heading(view.lang.say(Heading::ChooseFace), theme::TEXT);
        view.button(Button::BACK, place::UPPER_BUTTONS, view.lang.say(Label::Back), Tone::Plain);
        let (button, label) = if self.fixed_name.is_some() {
            (DONE, PlayersText::Done)
        } else {
            (Button::NEXT, PlayersText::ToTheName)
        };
        view.button(button, place::LOWER_BUTTONS, view.lang.say(label), Tone::Accent);
    }

    fn draw_keyboard(&self, model: &Model, view: &mut View) {
        let roster = &model.roster;
        let (lang, is_taken) = (view.lang, self.is_taken(roster));
        view.push(view.layout.screen, Shape::Fill(theme::PANEL));
        view.button(Button::BACK, Rect { x: 12, w: 108, ..FIELD }, lang.say(Label::Back), Tone::Plain);
        let done = Rect { x: 680, w: 108, ..FIELD };
        view.button(
            DONE,
            done,
            lang.say(PlayersText::Done),
            Tone::Accent.enabled_if(self.can_finish(roster)),
        );

        view.rounded(FIELD, theme::CORNER, theme::CARD);
        let is_search = self.purpose == NameFor::Search;
        if !is_search {
            view.art(Xy::new(FIELD.x + 36, FIELD.centre().y), 52, Art::Face(Face::Chosen(self.face)));
        }
        let (text, color) = if self.field.is_empty() {
            let prompt =
                if is_search { lang.say(ExplorerText::Player) } else { lang.say(PlayersText::YourName) };
            (prompt.into(), theme::FAINT)
        } else {
            (format!("{}{}_", self.field.shown(), self.field.pinyin()), theme::TEXT)
        };
        let line = Rect::new(FIELD.x + 74, FIELD.y + 12, FIELD.w - 86, 40);
        view.text(line, text, TextStyle::new(30, color).user_text().aligned(Align::Left));

        if self.field.is_empty() && !is_search {
            let names = presets(lang);
            for (column, (button, &name)) in (0..).zip(PRESET_BUTTONS.into_iter().zip(&names)) {
                view.button(button, SUGGESTIONS.column(column, names.len() as i32, 4), name, Tone::Light);
            }
        } else if !self.field.pinyin().is_empty() {
            let hanzi: Vec<char> = self.field.candidates().collect();
            view.candidates(SUGGESTIONS, &hanzi, self.candidate_page, !model.has_panel);
        } else if is_taken {
            view.text(SUGGESTIONS, lang.say(PlayersText::NameTaken), theme::BUTTON.colored(theme::WARNING));
        }
        view.keyboard(self.keyboard, KEYS, self.types_capitals());
    }
}

/// English has one word where Chinese has two.
fn presets(lang: Lang) -> Vec<&'static str> {
    let mut names = Vec::new();
    for name in PRESETS.map(|preset| lang.say(preset)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// So that a class does not end up with one face.
fn least_used_face(roster: &Roster) -> u8 {
    let wearers = |face: &u8| roster.named().iter().filter(|player| player.face() == *face).count();
    (0..Face::CHOICES as u8).min_by_key(wearers).unwrap_or_default()
}

impl Screen for Naming {
    fn name(&self) -> &'static str {
        if self.is_typing { "name" } else { "face" }
    }

    fn draw(&self, model: &Model, view: &mut View) {
        if self.is_typing { self.draw_keyboard(model, view) } else { self.draw_faces(view) }
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let Input::Press(button) = input else { return Action::Stay };
        match (button, self.is_typing) {
            (Button::BACK, _) if self.purpose == NameFor::Search => return Action::Close,
            (Button::BACK, false) => return Action::Close,
            (Button::BACK, true) | (Button::NEXT, false) => self.is_typing = !self.is_typing,
            (Button::NEXT, true) => self.candidate_page += 1,
            (Button::PREVIOUS, _) => self.candidate_page = self.candidate_page.saturating_sub(1),
            (DONE, _) => {
                self.save(context.model);
                return Action::Close;
            }
            _ => {}
        }
        if let Some(face) = button.index_in(&FACES) {
            self.face = face as u8;
        } else if let Some(preset) = button.index_in(&PRESET_BUTTONS) {
            self.field = NameField::new(presets(context.model.lang)[preset]);
        } else if let Some(place) = button.index_in(&CANDIDATES) {
            self.pick(place);
        } else if let Some(key) = self.keyboard.key_of(button) {
            self.press_key(key);
        }
        Action::Stay
    }

    fn on_key(&mut self, key: Keystroke, context: &mut Context<'_>) -> Option<Action> {
        let button = match key {
            Keystroke::Enter if self.fixed_name.is_some() => DONE,
            Keystroke::Enter if !self.is_typing => Button::NEXT,
            _ if !self.is_typing => return None,
            Keystroke::Char(letter) => {
                self.type_letter(letter);
                return Some(Action::Stay);
            }
            Keystroke::Backspace => Key::Erase.button(),
            Keystroke::Left | Keystroke::Up => Button::PREVIOUS,
            Keystroke::Right | Keystroke::Down if self.has_more_candidates() => Button::NEXT,
            // As in other input methods, Enter keeps pinyin as the letters that it is, and Escape drops it.
            Keystroke::Enter | Keystroke::Escape if !self.field.pinyin().is_empty() => {
                if key == Keystroke::Enter {
                    self.field.spell_out();
                }
                self.field.drop_pinyin();
                self.candidate_page = 0;
                return Some(Action::Stay);
            }
            Keystroke::Enter if self.can_finish(&context.model.roster) => DONE,
            _ => return None,
        };
        Some(self.handle(Input::Press(button), context))
    }

    fn report(&self, _model: &Model, _layout: &Layout) -> Value {
        let on_page = self.field.candidates().skip(self.candidate_page * CANDIDATES.len());
        let hanzi: String = on_page.take(CANDIDATES.len()).collect();
        json!({"name": self.field.text(), "pinyin": self.field.pinyin(), "hanzi": hanzi})
    }
}
