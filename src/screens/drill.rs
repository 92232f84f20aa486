//! Drilling a study: the choice of a side, and then one line after another.

use std::time::Duration;

use serde_json::{Value, json};

use super::board::{Look, Scene, legal_moves};
use super::puzzle::{ANSWER, PACE};
use super::{Action, Context, Input, Model, Screen, report, words};
use crate::device::sound::Sound;
use crate::i18n::{AnalysisText, Label, Lang, LearningLabel, StudyHeading};
use crate::learn::drill::{Drill, DrillStage};
use crate::learn::study::Study;
use crate::record::Tree;
use crate::rules::{Point, Position, Stone};
use crate::ui::gfx::{Align, Color, TextStyle};
use crate::ui::{Button, Layout, Mark, Tone, View, place, theme};

const SIDES: [(Button, Stone); 2] = [(Button("black"), Stone::Black), (Button("white"), Stone::White)];
const FROM_HERE: Button = Button("from_here");
const AGAIN: Button = Button("again");
/// More than the card has room for, so that the ellipsis still shows.
const LONGEST_COMMENT: usize = 200;

pub struct DrillScreen {
    study: Study,
    /// The study's first position.
    start: Position,
    is_from_here: bool,
    drill: Option<Drill>,
    reply_due: Duration,
    /// What was played for the player's last move, if that was only its twin.
    twin: Option<Point>,
}

impl DrillScreen {
    pub fn new(study: Study) -> Self {
        let start = study.tree().position(Tree::ROOT).unwrap_or_else(|_| study.position().clone());
        Self { study, start, is_from_here: false, drill: None, reply_due: Duration::ZERO, twin: None }
    }

    fn position(&self) -> &Position {
        match &self.drill {
            Some(drill) => drill.position(),
            None if self.is_from_here => self.study.position(),
            None => &self.start,
        }
    }

    fn stage(&self) -> Option<DrillStage> {
        self.drill.as_ref().map(Drill::stage)
    }

    /// The answers, once they may be seen.
    fn shown_answers(&self) -> Vec<Point> {
        let correcting = self.drill.iter().filter(|drill| drill.stage() == DrillStage::Correcting);
        correcting.flat_map(Drill::answers).collect()
    }

    fn press(&mut self, button: Button, model: &mut Model) {
        self.twin = None;
        match (&mut self.drill, button.pick(&SIDES)) {
            (None, Some(side)) => {
                let start = if self.is_from_here { self.study.node() } else { Tree::ROOT };
                let rng = model.rng.fork();
                self.drill =
                    Drill::new(self.study.tree().clone(), start, side, &model.learning().drills, rng);
            }
            (None, None) => self.is_from_here = !self.is_from_here,
            (Some(drill), _) if button == ANSWER => {
                drill.miss().into_iter().for_each(|it| model.practise(it))
            }
            (Some(drill), _) if button == Button::NEXT => drill.next_line(),
            (Some(_), _) => self.drill = None,
        }
    }

    fn play(&mut self, point: Point, model: &mut Model) {
        let Some(drill) = &mut self.drill else { return };
        drill.play(point, &model.learning().drills).into_iter().for_each(|event| model.practise(event));
        let is_wrong = drill.stage() == DrillStage::Correcting;
        self.twin = drill.position().last_point().filter(|&played| played != point && !is_wrong);
        model.sounds.push(if is_wrong { Sound::Refusal } else { Sound::Stone });
    }

    fn draw_choice(&self, view: &mut View) {
        let lang = view.lang;
        view.title(StudyHeading::Drill);
        view.text(place::panel(116, 120), lang.say(AnalysisText::AboutDrill), theme::BODY);
        let study = &self.study;
        if !study.is_at_start() && !study.is_at_end() && study.refused().is_none() {
            let label = if self.is_from_here { AnalysisText::FromHere } else { AnalysisText::FromStart };
            view.button(FROM_HERE, place::panel(256, 60), lang.say(label), Tone::Quiet);
        }
        for (index, (button, side)) in (0..).zip(SIDES) {
            let label = if side == Stone::Black { AnalysisText::AsBlack } else { AnalysisText::AsWhite };
            view.button(button, place::half(place::UPPER_BUTTONS, index), lang.say(label), Tone::Accent);
        }
    }

    fn draw_drill(&self, drill: &Drill, view: &mut View) {
        let lang = view.lang;
        let tally = lang.fill(AnalysisText::Tally, &[&drill.right, &drill.missed]);
        view.header(tally);
        // Before the end, a comment could give the answer away.
        let is_over = matches!(drill.stage(), DrillStage::LineOver | DrillStage::Finished);
        match drill.notes().map(|notes| notes.comment.trim()).filter(|text| is_over && !text.is_empty()) {
            Some(comment) => {
                let (card, style) = (place::panel(48, 148), TextStyle::new(18, theme::INK));
                let text = String::from_iter(comment.chars().take(LONGEST_COMMENT));
                view.rounded(card, theme::CORNER, theme::CREAM);
                view.text(card.inset(12, 9), text, style.aligned(Align::Left).user_text());
            }
            None => view.title(StudyHeading::Drill),
        }
        let (heading, color) = heading(drill.stage());
        view.heading(lang.say(heading), color);
        let (sentence, color) =
            view.aiming.take().unwrap_or_else(|| (self.sentence(drill, lang), theme::TEXT));
        view.sentence(sentence, color);
        let (button, label, tone) = match drill.stage() {
            DrillStage::LineOver => (Button::NEXT, lang.say(AnalysisText::NextLine), Tone::Accent),
            DrillStage::Finished => (AGAIN, lang.say(AnalysisText::Again), Tone::Accent),
            stage => {
                (ANSWER, lang.say(LearningLabel::Answer), Tone::Plain.enabled_if(stage == DrillStage::Asking))
            }
        };
        view.button(button, place::UPPER_BUTTONS, label, tone);
    }

    fn sentence(&self, drill: &Drill, lang: Lang) -> String {
        let side = lang.say(words::colour(drill.side()));
        match (drill.stage(), self.twin) {
            (_, Some(twin)) => lang.fill(AnalysisText::Twin, &[&twin.label()]),
            (DrillStage::Asking, _) if drill.is_a_second_try() => lang.say(AnalysisText::AskAgain).into(),
            (DrillStage::Asking, _) => lang.fill(AnalysisText::Ask, &[&side]),
            (DrillStage::Correcting, _) => lang.say(AnalysisText::Correct).into(),
            (DrillStage::Finished, _) if drill.right == 0 => lang.fill(AnalysisText::NothingAsked, &[&side]),
            (DrillStage::Finished, _) => lang.say(AnalysisText::AllDrilled).into(),
            (DrillStage::Replying | DrillStage::LineOver, _) => String::new(),
        }
    }
}

fn heading(stage: DrillStage) -> (StudyHeading, Color) {
    match stage {
        DrillStage::Replying => (StudyHeading::Reply, theme::MUTED),
        DrillStage::Asking => (StudyHeading::YourMove, theme::GOLD),
        DrillStage::Correcting => (StudyHeading::Missed, theme::WARNING),
        DrillStage::LineOver => (StudyHeading::LineOver, theme::GOOD_TEXT),
        DrillStage::Finished => (StudyHeading::AllLinesDone, theme::GOOD_TEXT),
    }
}

impl Screen for DrillScreen {
    fn name(&self) -> &'static str {
        "drill"
    }

    fn board<'a>(&'a self, _model: &'a Model) -> Option<Scene<'a>> {
        let position = self.position();
        let takes_a_move = matches!(self.stage(), Some(DrillStage::Asking | DrillStage::Correcting));
        let check = takes_a_move.then(|| legal_moves(position));
        Some(Scene { look: Look::Numbered, check, marks_fouls: true, ..Scene::of(position) })
    }

    fn draw(&self, _model: &Model, view: &mut View) {
        view.marks(view.layout.grid(self.position().size()), self.shown_answers(), Mark::Good);
        match &self.drill {
            Some(drill) => self.draw_drill(drill, view),
            None => self.draw_choice(view),
        }
        view.button_row(place::LOWER_BUTTONS, &[(Button::BACK, Label::Back, Tone::Plain)]);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        match input {
            Input::Press(Button::BACK) => return Action::Close,
            Input::Press(button) => self.press(button, context.model),
            Input::Point(point) => self.play(point, context.model),
            Input::Tick => {
                self.drill.iter_mut().for_each(Drill::reply);
                context.model.sounds.push(Sound::Stone);
            }
            Input::Finger(_) => return Action::Stay,
        }
        self.reply_due = context.now + PACE;
        if self.drill.as_ref().is_some_and(|drill| drill.stage() == DrillStage::Finished && drill.right > 0) {
            context.model.sounds.push(Sound::Solved);
        }
        Action::Stay
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        (self.stage() == Some(DrillStage::Replying)).then_some(self.reply_due)
    }

    fn report(&self, _model: &Model, _layout: &Layout) -> Value {
        let drill = self.drill.as_ref().map(|drill| {
            json!({
                "side": drill.side().name(),
                "status": <&str>::from(drill.stage()),
                "right": drill.right,
                "missed": drill.missed,
                "answers": report::names(&self.shown_answers()),
            })
        });
        json!({"drill": drill})
    }
}
