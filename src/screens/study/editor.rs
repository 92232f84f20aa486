//! Setting up a position: any stones, either side to move, any size and rule.

use super::panel::LAST_ROW;
use super::{EDIT, Mode, StudyScreen};
use crate::i18n::{Label, Lang, StudyText};
use crate::learn::study::{Recent, Studies, Study};
use crate::rules::{Board, Finish, Point, Position, Rule, Start, Stone, TwoWinners};
use crate::screens::board::{Look, Scene};
use crate::screens::setup::RULES;
use crate::screens::{Context, Input, words};
use crate::ui::gfx::{Color, Rect, TextStyle};
use crate::ui::{Art, Button, Icon, Tone, View, place, theme};

/// `None` puts down the colours in turn.
const BRUSHES: [(Button, Option<Stone>); 3] =
    [(Button("black"), Some(Stone::Black)), (Button("white"), Some(Stone::White)), (Button("in_turn"), None)];
const CLEAR: Button = Button("clear");
const MOVERS: [(Button, Stone); 2] =
    [(Button("black_to_move"), Stone::Black), (Button("white_to_move"), Stone::White)];
const SIZES: [(Button, u8); 4] =
    [(Button("size_9"), 9), (Button("size_13"), 13), (Button("size_15"), 15), (Button("size_19"), 19)];

const fn row(index: i32) -> Rect {
    place::panel(146 + 64 * index, 56)
}

pub struct Editor {
    pub original: Study,
    /// As they were before the edit.
    recent: Recent,
    start: Start,
    pub rule: Rule,
    brush: Option<Stone>,
}

impl Editor {
    pub fn new(original: Study, studies: &Studies) -> Self {
        let position = original.position();
        let start = Start { board: position.board().clone(), to_move: position.to_move() };
        let (rule, recent) = (position.rule(), studies.recent.clone());
        Self { start, rule, brush: Some(Stone::Black), original, recent }
    }

    /// Puts `study` in the place of the one `shown`, which is dropped if it was an earlier step of this edit.
    pub fn show(&self, study: Study, shown: &mut Study, studies: &mut Studies) {
        if shown.id() != self.original.id() {
            studies.discard(shown.id());
            studies.recent = Recent { open: None, ..self.recent.clone() };
        }
        *shown = study;
    }

    pub fn has_changes(&self) -> bool {
        self.position().as_ref() != Ok(self.original.position())
    }

    /// While only the rule is changed, the moves keep their order if that rule allows them.
    pub fn position(&self) -> Result<Position, TwoWinners> {
        let original = self.original.position();
        let mut replayed = Position::from_start(original.start(), self.rule);
        if let Ok(position) = &mut replayed
            && original.moves().iter().all(|&played| position.play(played).is_ok())
            && (position.board(), position.to_move()) == (&self.start.board, self.start.to_move)
        {
            return replayed;
        }
        Position::from_start(self.start.clone(), self.rule)
    }

    /// `position` is the last one that its stones made.
    pub fn scene<'a>(&'a self, position: &'a Position) -> Scene<'a> {
        let look = Look::Setup(&self.start, self.brush.unwrap_or(self.start.to_move));
        Scene { look, check: Some(Box::new(|_| Ok(()))), ..Scene::of(position) }
    }

    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Press(button) => self.press(button),
            Input::Point(point) => self.touch(point),
            Input::Finger(_) | Input::Tick => {}
        }
    }

    fn size(&self) -> u8 {
        self.start.board.size()
    }

    fn press(&mut self, button: Button) {
        self.brush = button.pick(&BRUSHES).unwrap_or(self.brush);
        self.rule = button.pick(&RULES).unwrap_or(self.rule);
        self.start.to_move = button.pick(&MOVERS).unwrap_or(self.start.to_move);
        if let Some(board) = button.pick(&SIZES).and_then(|size| self.resized(size)) {
            self.start.board = board;
        } else if button == CLEAR {
            self.start = Start::empty(self.size());
        }
    }

    fn touch(&mut self, point: Point) {
        let Start { board, to_move } = &mut self.start;
        if board.at(point).is_some() {
            return board.set(point, None);
        }
        board.set(point, Some(self.brush.unwrap_or(*to_move)));
        if self.brush.is_none() {
            *to_move = to_move.other();
        }
    }

    /// With the stones as far from the centre as they were; `None` if one would fall off.
    fn resized(&self, size: u8) -> Option<Board> {
        let mut board = Board::new(size);
        let moved = |line: u8| (line + size / 2).checked_sub(self.size() / 2).filter(|&line| line < size);
        for (point, stone) in self.start.board.stones() {
            board.set(Point::new(moved(point.col)?, moved(point.row)?), Some(stone));
        }
        Some(board)
    }

    pub fn draw(&self, view: &mut View) {
        let lang = view.lang;
        let count = |colour| self.start.board.stones().filter(|&(_, stone)| stone == colour).count();
        view.header(lang.fill(StudyText::StoneCount, &[&count(Stone::Black), &count(Stone::White)]));
        let (status, color) = self.status(lang);
        view.text(place::panel(48, 88), status, theme::BODY.colored(color));
        self.draw_brushes(view);
        self.draw_choices(view);
        view.button(Button::BACK, place::half(LAST_ROW, 0), lang.say(StudyText::Cancel), Tone::Plain);
        view.button(EDIT, place::half(LAST_ROW, 1), lang.say(StudyText::Done), Tone::Accent);
    }

    fn status(&self, lang: Lang) -> (String, Color) {
        let obstacle = match self.position().as_ref().map(Position::finish) {
            Ok(None) => return (lang.say(StudyText::HowToEdit).into(), theme::TEXT),
            Ok(Some(Finish::Five { winner, .. })) => {
                lang.fill(StudyText::HasFive, &[&lang.say(words::colour(*winner))])
            }
            Ok(Some(_)) => lang.say(StudyText::NoPoint).into(),
            Err(TwoWinners) => lang.say(StudyText::TwoWinners).into(),
        };
        (obstacle, theme::WARNING)
    }

    fn draw_brushes(&self, view: &mut View) {
        let area = |index| row(0).column(index, 4, place::GAP);
        for (index, (button, brush)) in (0..).zip(BRUSHES) {
            let tone = tone(brush == self.brush);
            let Some(stone) = brush else {
                view.icon_button(button, area(index), Icon::TwoStones, StudyText::InTurn, tone);
                continue;
            };
            view.button_face(button, area(index), tone);
            view.art(area(index).centre(), 46, Art::Stone(stone));
        }
        view.icon_button(CLEAR, area(3), Icon::Bin, StudyText::Clear, Tone::Plain);
    }

    fn draw_choices(&self, view: &mut View) {
        let lang = view.lang;
        for (index, (button, stone)) in (0..).zip(MOVERS) {
            let label = if stone == Stone::Black { StudyText::BlackNext } else { StudyText::WhiteNext };
            let tone = tone(stone == self.start.to_move);
            view.button(button, place::half(row(1), index), lang.say(label), tone);
        }
        for (index, (button, size)) in (0..).zip(SIZES) {
            let area = row(2).column(index, 4, place::GAP);
            let tone = tone(size == self.size()).enabled_if(self.resized(size).is_some());
            small_button(view, button, area, lang.fill(Label::Size, &[&size]), tone);
        }
        for (index, (button, rule)) in (0..).zip(RULES) {
            let area = row(3).column(index, 3, place::GAP);
            small_button(view, button, area, lang.say(words::rule(rule)).into(), tone(rule == self.rule));
        }
    }
}

impl StudyScreen {
    /// Each change to the stones is a study at once, so that a power cut loses none of them.
    pub(super) fn edit(&mut self, input: Input, context: &mut Context<'_>) {
        let Mode::Editing(editor) = &mut self.mode else { return };
        if input == Input::Press(Button::BACK) {
            editor.show(editor.original.clone(), &mut self.study, &mut context.model.studies);
            self.mode = Mode::Analysing;
            return;
        }
        editor.handle(input);
        let entered = editor.position().ok();
        if let Some(entered) = entered.as_ref().filter(|&entered| entered != self.study.position()) {
            let is_changed = entered != editor.original.position();
            let study = if is_changed { Study::of_entered(entered) } else { editor.original.clone() };
            editor.show(study, &mut self.study, &mut context.model.studies);
        }
        if input == Input::Press(EDIT) && entered.is_some() {
            if self.study.position() != editor.original.position() {
                self.earlier = editor.original.worth_resuming().or(self.earlier.take());
            }
            self.mode = Mode::Analysing;
        }
    }
}

fn tone(is_chosen: bool) -> Tone {
    if is_chosen { Tone::Light } else { Tone::Plain }
}

fn small_button(view: &mut View, button: Button, area: Rect, label: String, tone: Tone) {
    let ink = view.button_face(button, area, tone);
    view.text(area.inset(2, 16), label, TextStyle::new(if area.w < 70 { 15 } else { 17 }, ink));
}
