//! Typing a comment, a label or a line of the header. Nothing is cancelled here: undo takes it back.

use serde_json::{Value, json};

use super::panel::{LAST_ROW, TOOLS};
use super::text_box::TextBox;
use crate::club::PinyinInput;
use crate::device::Incoming;
use crate::device::input::Keystroke;
use crate::i18n::{Lang, PlayersText, StudyText};
use crate::learn::study::HeaderField;
use crate::rules::{Point, Position};
use crate::screens::Model;
use crate::ui::gfx::{Align, Rect, TextStyle, Xy};
use crate::ui::{Button, CANDIDATES, Icon, Key, Keyboard, Layout, Shape, Tone, View, buttons, place, theme};

pub const DONE: Button = Button("done");
const KEYBOARD: Button = Button("keyboard");
const SIGNS: [Button; 7] = buttons!("sign_": 1 2 3 4 5 6 7);
const NEW_LINE: Button = Button("new_line");
const CARET_KEYS: [(Button, Keystroke); 2] =
    [(Button("left"), Keystroke::Left), (Button("right"), Keystroke::Right)];

const SHEET_BESIDE_BOARD: Rect = place::panel(44, 300);
const SHEET_ABOVE_KEYS: Rect = Rect::new(164, 8, 504, 144);
const SUGGESTIONS: Rect = Rect::new(12, 160, 776, 56);
const KEYS: Rect = Rect::new(12, 224, 776, 248);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Comment,
    Label(Point),
    Field(HeaderField),
}

impl Subject {
    /// In letters. A longer text from a file can still be shortened.
    fn limit(self) -> usize {
        match self {
            Self::Comment => 10_000,
            Self::Label(_) => super::marks::LONGEST_LABEL,
            Self::Field(_) => 200,
        }
    }
}

pub struct Writer {
    pub subject: Subject,
    caption: StudyText,
    text_box: TextBox,
    /// On the screen. A desktop has its own, and keeps the board in sight.
    keyboard: Option<Keyboard>,
    is_shifted: bool,
    pinyin: PinyinInput,
    candidate_page: usize,
    /// What the system's input method has so far.
    composing: String,
    was_too_long: bool,
}

fn usual_keyboard(lang: Lang) -> Keyboard {
    if lang == Lang::Zh { Keyboard::Pinyin } else { Keyboard::Letters }
}

impl Writer {
    pub fn new(subject: Subject, caption: StudyText, text: String, model: &Model) -> Self {
        // The board takes a mouse too, but has neither a clipboard nor keys.
        let has_keys = model.uses_mouse && model.clipboard.is_some();
        Self {
            subject,
            caption,
            text_box: TextBox::new(text),
            keyboard: (!has_keys).then(|| usual_keyboard(model.lang)),
            is_shifted: false,
            pinyin: PinyinInput::for_comments(),
            candidate_page: 0,
            composing: String::new(),
            was_too_long: false,
        }
    }

    pub fn text(&self) -> &str {
        self.text_box.text()
    }

    pub fn shows_board(&self) -> bool {
        self.keyboard.is_none()
    }

    fn is_choosing(&self) -> bool {
        !self.pinyin.letters().is_empty()
    }

    fn sheet(&self) -> Rect {
        if self.shows_board() { SHEET_BESIDE_BOARD } else { SHEET_ABOVE_KEYS }
    }

    fn column(&self) -> Rect {
        self.sheet().inset(12, 8)
    }

    pub fn lay_out(&mut self, layout: &Layout) {
        let pending = format!("{}{}", self.pinyin.letters(), self.composing);
        self.text_box.lay_out(&pending, self.column(), layout);
    }

    /// All of it, or nothing if it is too long.
    fn insert(&mut self, text: &str) {
        let line_break = if self.subject == Subject::Comment { "\n" } else { " " };
        let mut text = text.replace("\r\n", "\n").replace(['\r', '\n'], line_break).replace('\t', " ");
        text.retain(|letter| letter == '\n' || !letter.is_control() && letter != '\u{feff}');
        self.was_too_long = self.text().chars().count() + text.chars().count() > self.subject.limit();
        if !self.was_too_long {
            self.text_box.insert(&text);
        }
    }

    /// Pinyin that is left over stays as the letters that it is.
    fn spell_out(&mut self) {
        if self.is_choosing() {
            let letters = self.pinyin.take();
            self.insert(&letters);
        }
    }

    fn type_text(&mut self, text: &str) {
        self.spell_out();
        self.insert(text);
    }

    fn pick(&mut self, place: usize) {
        if let Some(hanzi) = self.pinyin.pick(self.candidate_page * CANDIDATES.len() + place) {
            self.insert(&hanzi.to_string());
        }
    }

    fn has_more_candidates(&self) -> bool {
        (self.candidate_page + 1) * CANDIDATES.len() < self.pinyin.candidates().len()
    }

    fn signs(&self) -> impl Iterator<Item = char> + use<> {
        match self.keyboard {
            Some(Keyboard::Pinyin) => "，。？！：、；".chars(),
            Some(Keyboard::Digits) => "-.+/%()".chars(),
            _ => ",.?!:-'".chars(),
        }
    }

    pub fn receive(&mut self, incoming: &Incoming) {
        match incoming {
            Incoming::Composing(text) => self.composing.clone_from(text),
            Incoming::Typed(text) | Incoming::Pasted(text) => {
                self.composing.clear();
                self.type_text(text);
            }
            Incoming::Dropped(_) => {}
        }
    }

    pub fn tap(&mut self, at: Xy, layout: &Layout) {
        if layout.rect(self.sheet()).contains(at) && !self.is_choosing() && self.composing.is_empty() {
            self.text_box.move_to(at);
        }
    }

    pub fn press(&mut self, button: Button, lang: Lang) {
        self.was_too_long = false;
        let key = self.keyboard.and_then(|keyboard| keyboard.key_of(button));
        match button {
            Button::NEXT if self.has_more_candidates() => return self.candidate_page += 1,
            Button::NEXT => return,
            Button::PREVIOUS => return self.candidate_page = self.candidate_page.saturating_sub(1),
            DONE => self.spell_out(),
            NEW_LINE => self.type_text("\n"),
            KEYBOARD => self.keyboard = Some(usual_keyboard(lang)),
            _ => {}
        }
        if let Some(place) = button.index_in(&CANDIDATES) {
            self.pick(place);
        } else if let Some(sign) = button.index_in(&SIGNS).and_then(|index| self.signs().nth(index)) {
            self.type_text(&sign.to_string());
        } else if let Some(key) = button.pick(&CARET_KEYS) {
            self.text_box.press(key);
        } else if let Some(key) = key {
            self.press_key(key);
        }
        self.candidate_page = 0;
    }

    fn press_key(&mut self, key: Key) {
        match key {
            Key::Char(byte) if self.keyboard == Some(Keyboard::Pinyin) => self.pinyin.push(byte.into()),
            Key::Char(byte) => {
                let letter = if self.is_shifted { byte.to_ascii_uppercase() } else { byte };
                self.insert(&char::from(letter).to_string());
            }
            Key::Space if self.is_choosing() => self.pick(0),
            Key::Space => self.insert(" "),
            Key::Erase => {
                if !self.pinyin.erase() {
                    self.text_box.press(Keystroke::Backspace);
                }
            }
            Key::Switch(keyboard) => {
                self.spell_out();
                self.keyboard = Some(keyboard);
            }
            Key::Shift => {}
        }
        self.is_shifted = key == Key::Shift && !self.is_shifted;
    }

    /// From a real keyboard. Returns the button that the key stands for, if it has not done its work here.
    pub fn on_key(&mut self, key: Keystroke) -> Option<Button> {
        self.was_too_long = false;
        let is_choosing = self.is_choosing();
        match key {
            _ if !self.composing.is_empty() => {}
            Keystroke::Char(' ') => self.press_key(Key::Space),
            Keystroke::Char(letter @ 'a'..='z') if self.keyboard == Some(Keyboard::Pinyin) => {
                self.pinyin.push(letter)
            }
            Keystroke::Char(digit @ '1'..='8') if is_choosing => self.pick(digit as usize - '1' as usize),
            Keystroke::Char(letter) => self.type_text(&letter.to_string()),
            Keystroke::Backspace => self.press_key(Key::Erase),
            Keystroke::Left | Keystroke::Up if is_choosing => return Some(Button::PREVIOUS),
            Keystroke::Right | Keystroke::Down if is_choosing => return Some(Button::NEXT),
            Keystroke::Enter if is_choosing => self.spell_out(),
            Keystroke::Escape if is_choosing => drop(self.pinyin.take()),
            _ if is_choosing => {}
            Keystroke::Enter if self.subject == Subject::Comment => self.insert("\n"),
            Keystroke::Enter | Keystroke::Escape => return Some(DONE),
            _ => self.text_box.press(key),
        }
        self.candidate_page = 0;
        None
    }

    pub fn draw(&self, position: &Position, model: &Model, view: &mut View) {
        let lang = view.lang;
        let (caption, color) = if self.was_too_long {
            (lang.fill(StudyText::TooLong, &[&self.subject.limit()]), theme::WARNING)
        } else {
            (lang.say(self.caption).into(), theme::MUTED)
        };
        let style = theme::CAPTION.colored(color);
        if let Some(keyboard) = self.keyboard {
            view.push(view.layout.screen, Shape::Fill(theme::PANEL));
            view.thumbnail(Rect { x: 12, w: 144, ..SHEET_ABOVE_KEYS }, position);
            view.text(Rect::new(676, 24, 116, 60), caption, style);
            view.button(DONE, Rect::new(680, 88, 108, 64), lang.say(PlayersText::Done), Tone::Accent);
            self.draw_suggestions(model, view);
            view.keyboard(keyboard, KEYS, self.is_shifted);
        } else {
            view.text(Rect { y: 18, h: 24, ..place::HEADER }, caption, style.aligned(Align::Left));
            view.button(KEYBOARD, TOOLS, lang.say(StudyText::ScreenKeyboard), Tone::Quiet);
            view.button(DONE, LAST_ROW, lang.say(PlayersText::Done), Tone::Accent);
        }
        view.rounded(self.sheet(), theme::CORNER, theme::CREAM);
        self.text_box.draw(self.column(), view);
    }

    /// Hanzi to pick, or else punctuation and the caret's keys.
    fn draw_suggestions(&self, model: &Model, view: &mut View) {
        if self.is_choosing() {
            let hanzi: Vec<char> = self.pinyin.candidates().collect();
            return view.candidates(SUGGESTIONS, &hanzi, self.candidate_page, !model.has_panel);
        }
        let cell = |column| SUGGESTIONS.column(column, 10, 8);
        for (column, (button, sign)) in (0..).zip(SIGNS.into_iter().zip(self.signs())) {
            let ink = view.button_face(button, cell(column), Tone::Quiet);
            view.text(cell(column), sign.to_string(), TextStyle::new(30, ink).user_text());
        }
        let ink =
            view.button_face(NEW_LINE, cell(7), Tone::Quiet.enabled_if(self.subject == Subject::Comment));
        view.icon(cell(7).centre(), Icon::Return, ink);
        for (column, way, (button, _)) in [(8, -1, CARET_KEYS[0]), (9, 1, CARET_KEYS[1])] {
            let ink = view.button_face(button, cell(column), Tone::Quiet);
            view.chevron(cell(column).centre(), way, 9, ink);
        }
    }

    pub fn report(&self, fields: &mut Value) {
        let on_page = self.pinyin.candidates().skip(self.candidate_page * CANDIDATES.len());
        fields["writing"] = json!(self.text());
        fields["pinyin"] = json!(self.pinyin.letters());
        fields["hanzi"] = json!(String::from_iter(on_page.take(CANDIDATES.len())));
    }
}
