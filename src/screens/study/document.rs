//! The study as a document: the buttons and keys that edit it, and the modes that they open.

use serde_json::{Value, json};

use super::exchange::{COPY, OPEN};
use super::marking::{BRUSHES, Brush, CLEAR};
use super::writing::{DONE, Subject, Writer};
use super::{COMMENT, Mode, PROMOTE, REDO, SAVE, StudyScreen, UNDO, tree};
use crate::device::Incoming;
use crate::device::input::{Gesture, Keystroke};
use crate::i18n::StudyText;
use crate::screens::{Action, Context, Input, Model, Route, Screen};
use crate::ui::{Button, Layout};

pub const WRITE_COMMENT: Button = Button("write_comment");
pub const MARKS: Button = Button("marks");
pub const HEADER: Button = Button("header");
pub const TREE: Button = Button("tree");

impl StudyScreen {
    pub(super) fn use_document_tool(&mut self, button: Button, model: &Model) {
        match button {
            PROMOTE => self.study.promote(),
            tree::RAISE => self.study.raise(),
            tree::NEXT_COMMENT => {
                if !self.study.next_annotated() {
                    self.message = Some(model.lang.say(StudyText::NoOtherComment).into());
                }
            }
            WRITE_COMMENT => {
                self.write(Subject::Comment, StudyText::Comment, Some(self.study.comment().into()), model)
            }
            MARKS => self.mode = Mode::Marking(BRUSHES[0].1),
            HEADER => self.mode = Mode::Header,
            TREE => self.shows_tree = true,
            _ => self.exchange(button, model),
        }
    }

    /// Returns whether the press is used up. Any other ends the mode, and then does its work.
    pub(super) fn press_within_mode(&mut self, button: Button, context: &mut Context<'_>) -> bool {
        let is_back = button == Button::BACK;
        match &mut self.mode {
            Mode::Writing(writer) => {
                writer.press(button, context.model.lang);
                self.take_writing(button == DONE);
            }
            Mode::Solving(_) if button == UNDO || button == REDO => self.mode = Mode::Analysing,
            _ if button == UNDO => self.study.undo(),
            _ if button == REDO => self.study.redo(),
            Mode::ChoosingTool | Mode::Marking(_) | Mode::Header if is_back => self.mode = Mode::Analysing,
            Mode::Analysing if is_back && self.shows_tree => self.shows_tree = false,
            Mode::Header => return self.press_in_header(button, context.model),
            Mode::Marking(_) if button == CLEAR => self.study.clear_marks(),
            Mode::Marking(brush) => match button.pick(&BRUSHES) {
                Some(chosen) => *brush = chosen,
                None => drop(self.use_tool(button, context)),
            },
            _ => return false,
        }
        true
    }

    pub(super) fn write(
        &mut self,
        subject: Subject,
        caption: StudyText,
        text: Option<String>,
        model: &Model,
    ) {
        self.mode = Mode::Writing(Box::new(Writer::new(subject, caption, text.unwrap_or_default(), model)));
    }

    /// A comment goes into the study at each letter, so that a power cut loses none.
    fn take_writing(&mut self, is_done: bool) {
        let Mode::Writing(writer) = &self.mode else { return };
        if writer.subject == Subject::Comment {
            self.study.write_comment(writer.text());
        }
        if !is_done {
            return;
        }
        self.mode = match writer.subject {
            Subject::Comment => {
                self.study.finish_comment();
                Mode::Analysing
            }
            Subject::Label(point) => {
                self.study.set_label(point, writer.text());
                Mode::Marking(Brush::Text)
            }
            Subject::Field(field) => {
                self.study.set_field(field, writer.text());
                Mode::Header
            }
        };
    }

    pub(super) fn touch_panel(&mut self, gesture: Gesture, layout: &Layout) {
        match (&mut self.mode, gesture) {
            (Mode::Reviewing(review), _) => review.scrub(gesture, &mut self.study, layout),
            (Mode::Writing(writer), Gesture::Down(at)) => writer.tap(at, layout),
            (Mode::Analysing, _) if self.shows_tree => {
                self.message = None;
                tree::touch(gesture, &mut self.study, layout);
            }
            _ => {}
        }
    }

    pub(super) fn take_key(&mut self, key: Keystroke, context: &mut Context<'_>) -> Option<Action> {
        let button = match (key, &mut self.mode) {
            (Keystroke::Save, Mode::Writing(_)) => {
                self.handle(Input::Press(DONE), context);
                SAVE
            }
            (_, Mode::Writing(writer)) => {
                let Some(button) = writer.on_key(key) else { return Some(self.after_typing(context)) };
                button
            }
            // Cancel would drop the new stones, and Analyse the old moves: the user must say which.
            (Keystroke::Escape, Mode::Editing(editor)) if editor.has_changes() => return Some(Action::Stay),
            (_, Mode::Editing(_) | Mode::AskingToDelete | Mode::Opening(_)) => return None,
            (Keystroke::Undo, Mode::Reviewing(_)) => Button::PREVIOUS,
            (Keystroke::Copy, Mode::Reviewing(_)) => {
                self.exchange(COPY, context.model);
                return Some(Action::Stay);
            }
            (_, Mode::Reviewing(_)) => return None,
            (Keystroke::Escape, Mode::Reading(_)) => COMMENT,
            (Keystroke::Undo, Mode::Analysing | Mode::Reading(_)) if !self.study.can_undo() => {
                Button::PREVIOUS
            }
            (Keystroke::Undo, _) => UNDO,
            (Keystroke::Redo, _) => REDO,
            (Keystroke::Enter, Mode::Analysing | Mode::Reading(_)) => WRITE_COMMENT,
            (Keystroke::Copy, _) => COPY,
            (Keystroke::Open, _) => OPEN,
            (Keystroke::Save, _) => SAVE,
            _ => return None,
        };
        Some(self.handle(Input::Press(button), context))
    }

    fn after_typing(&mut self, context: &mut Context<'_>) -> Action {
        self.take_writing(false);
        self.follow_up(context);
        Action::Stay
    }

    pub(super) fn take_incoming(&mut self, incoming: &Incoming, context: &mut Context<'_>) -> Option<Action> {
        match &mut self.mode {
            Mode::Writing(writer) => {
                writer.receive(incoming);
                return Some(self.after_typing(context));
            }
            Mode::Editing(_) | Mode::Opening(_) => {}
            Mode::Reviewing(_) => return Route::bringing_in(incoming).map(Action::Open),
            _ if Route::bringing_in(incoming).is_none() => {}
            _ => {
                self.mode = Mode::Analysing;
                self.bring_in(incoming, context.model);
                self.follow_up(context);
            }
        }
        Some(Action::Stay)
    }

    pub(super) fn report_document(&self, fields: &mut Value, layout: &Layout) {
        let notes = self.study.notes().cloned().unwrap_or_default();
        fields["comment"] = json!(Some(notes.comment).filter(|text| !text.is_empty()));
        fields["marks"] = notes.marks.iter().map(|(point, mark)| (point.to_string(), json!(mark))).collect();
        fields["labels"] =
            notes.labels.iter().map(|(point, text)| (point.to_string(), json!(text))).collect();
        fields["tree"] = if self.shows_tree { tree::report(&self.study, layout) } else { Value::Null };
        fields["writing"] = Value::Null;
        if let Mode::Writing(writer) = &self.mode {
            writer.report(fields);
        }
    }
}
