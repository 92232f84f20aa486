//! Live analysis of the position shown.

mod draw;
mod subject;
mod survey;

use serde_json::{Value, json};

use crate::learn::coach::{Inquiry, PrincipalVariation, Proved};
use crate::rules::{Move, Point, Position, Start};
use crate::screens::{Context, Job, Model, report};
use crate::ui::{Button, buttons};
use subject::Subject;

pub const UNLIMITED: Button = Button("unlimited");
pub const DEFENCES: Button = Button("defences");
pub const FIFTH_MOVES: Button = Button("fifth_moves");
const BEST_MOVES: Button = Button("best_moves");
const INQUIRIES: [(Button, Inquiry); 3] =
    [(BEST_MOVES, Inquiry::Best), (DEFENCES, Inquiry::Defences), (FIFTH_MOVES, Inquiry::FifthMoves)];
const THREAT: Button = Button("threat");
const MORE_LINES: Button = Button("more_lines");
const LINES: [Button; 9] = buttons!("line_": 1 2 3 4 5 6 7 8 9);

#[derive(Default)]
pub struct LiveAnalysis {
    subject: Option<Subject>,
    /// It holds from move to move.
    is_unlimited: bool,
    /// It holds for this position only, so that one can try a defence and step back to the rest.
    asked: Option<(Position, Inquiry)>,
    page: usize,
    /// The button that was tapped, and its line as it was then.
    preview: Option<(Button, Vec<Point>)>,
}

impl LiveAnalysis {
    /// Turns to the position if it is another. With none, or a finished one, it rests.
    pub fn follow(&mut self, position: Option<&Position>, model: &Model) {
        let wanted = position.filter(|position| position.finish().is_none()).map(|position| {
            let asked = self.asked.as_ref().filter(|(asked_of, _)| asked_of == position);
            (position, asked.map_or(Inquiry::Best, |&(_, inquiry)| inquiry))
        });
        if wanted != self.subject.as_ref().map(|subject| (&subject.position, subject.inquiry)) {
            self.subject = wanted.map(|(position, inquiry)| Subject::new(position.clone(), inquiry, model));
            (self.page, self.preview) = (0, None);
        }
    }

    pub fn is_on(&self) -> bool {
        self.subject.is_some()
    }

    pub fn is_unlimited(&self) -> bool {
        self.is_unlimited
    }

    pub fn inquiry(&self) -> Inquiry {
        self.subject.as_ref().map(|subject| subject.inquiry).unwrap_or_default()
    }

    /// Best first.
    fn variations(&self) -> &[PrincipalVariation] {
        let all = self.subject.as_ref().map_or(&[][..], |subject| &subject.analysis.variations);
        &all[..all.len().min(self.inquiry().most_lines())]
    }

    pub fn task(&self) -> Option<&Job> {
        self.subject.as_ref()?.task()
    }

    pub fn take_answer(&mut self, context: &Context<'_>) {
        if let Some(subject) = &mut self.subject {
            subject.take_answer(self.is_unlimited, context);
        }
    }

    /// A tap on a line shows it, and any other press puts it away. Returns whether the button was ours.
    pub fn press(&mut self, button: Button, context: &Context<'_>) -> bool {
        let was_shown = self.preview.take().is_some_and(|(shown, _)| shown == button);
        if let Some(inquiry) = button.pick(&INQUIRIES) {
            self.asked = self.subject.as_ref().map(|subject| (subject.position.clone(), inquiry));
        } else if button == UNLIMITED {
            self.is_unlimited = !self.is_unlimited;
            match &mut self.subject {
                Some(subject) if self.is_unlimited => subject.think(true, context),
                Some(subject) => subject.stop(context),
                None => {}
            }
        } else if button == MORE_LINES {
            self.page = self.page_shown() + 1;
        } else if let Some(line) = self.line_of(button) {
            self.preview = (!was_shown).then(|| (button, line.to_vec()));
        } else {
            return false;
        }
        true
    }

    fn line_of(&self, button: Button) -> Option<&[Point]> {
        if button == THREAT {
            return Some(&self.subject.as_ref()?.analysis.defences.threat);
        }
        Some(&self.variations_on_page().get(button.index_in(&LINES)?)?.line)
    }

    fn is_shown(&self, button: Button) -> bool {
        self.preview.as_ref().is_some_and(|(shown, _)| *shown == button)
    }

    pub fn hide_preview(&mut self) {
        self.preview = None;
    }

    /// The line that was tapped, as the only moves on top of the stones.
    pub fn preview(&self) -> Option<Position> {
        let (subject, (button, line)) = self.subject.as_ref().zip(self.preview.as_ref())?;
        let mut position = subject.position.clone();
        if *button == THREAT {
            position.play(Move::Pass).ok()?;
        }
        Some(numbered_from_here(&position, line))
    }

    pub fn report(&self, fields: &mut Value) {
        let variations = self.variations().iter().map(|variation| {
            json!({
                "point": variation.point.to_string(),
                "twins": report::names(&variation.twins),
                "chance": variation.chance,
                "line": report::names(&variation.line),
                "proved": variation.proved.map(|proved| if proved == Proved::Win { "win" } else { "loss" }),
            })
        });
        fields["candidates"] = variations.collect();
        fields["preview"] = json!(self.preview.as_ref().map(|(_, line)| report::names(line)));
        fields["depth"] = json!(self.subject.as_ref().map_or(0, |subject| subject.analysis.depth));
        fields["unlimited"] = json!(self.is_unlimited);
        fields["defences"] = self.report_defences();
    }
}

/// The stones of `position` as a start, and as much of `line` as is legal.
pub fn numbered_from_here(position: &Position, line: &[Point]) -> Position {
    let start = Start { board: position.board().clone(), to_move: position.to_move() };
    let mut shown = Position::from_start(start, position.rule()).expect("a position has one winner at most");
    let _ = line.iter().try_for_each(|&point| shown.play(point));
    shown
}
