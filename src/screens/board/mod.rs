//! The board widget: the one way to show a position and to choose a point on it.
//!
//! A screen says in `Screen::board` what is on its board. The loop then draws that beneath the
//! screen, follows the finger or the mouse, and hands over a chosen point as [`Input::Point`].

mod aim;

use serde_json::{Value, json};

use super::{Input, Model};
use crate::device::sound::Sound;
use crate::game::{Outcome, Refusal};
use crate::record::{GameJson, StonesJson};
use crate::rules::{Board, Point, Position, Start, Stone};
use crate::ui::{Layout, Mark, View};
use aim::Aim;

/// Says whether a point may be chosen, or why not.
pub type Check<'a> = Box<dyn Fn(Point) -> Result<(), Refusal> + 'a>;

pub fn legal_moves(position: &Position) -> Check<'_> {
    Box::new(|point| Ok(position.check(point)?))
}

/// What is on a screen's board just now.
pub struct Scene<'a> {
    pub position: &'a Position,
    pub outcome: Option<Outcome>,
    pub look: Look<'a>,
    /// `None` while the board takes no move.
    pub check: Option<Check<'a>>,
    /// A point that was chosen and is not played yet keeps its crosshair.
    pub waiting: Option<Point>,
    /// Offers that are taken back by choosing them.
    pub withdrawable: Vec<Point>,
    pub marks_fouls: bool,
    /// A refusal makes no sound.
    pub is_silent: bool,
}

pub enum Look<'a> {
    /// With a dot on the last move.
    Plain,
    /// Likewise, for a position that has no moves of its own: this game led to it.
    After(&'a Position),
    Numbered,
    /// Numbered, and a tap marks a point instead of playing there.
    Marking,
    /// Another position stands in for a moment, numbered and otherwise bare.
    Preview(Box<Position>),
    /// Stones that are being set up, and need not make a position. The next is of this colour.
    Setup(&'a Start, Stone),
}

impl Look<'_> {
    pub fn preview(position: Position) -> Self {
        Self::Preview(Box::new(position))
    }
}

impl<'a> Scene<'a> {
    /// Only to be looked at.
    pub fn of(position: &'a Position) -> Self {
        Self {
            position,
            outcome: Outcome::of(position),
            look: Look::Plain,
            check: None,
            waiting: None,
            withdrawable: Vec::new(),
            marks_fouls: false,
            is_silent: false,
        }
    }

    fn stones(&self) -> (&Board, Stone) {
        match self.look {
            Look::Setup(start, _) => (&start.board, start.to_move),
            _ => (self.position.board(), self.position.to_move()),
        }
    }

    fn size(&self) -> u8 {
        self.stones().0.size()
    }

    /// A slip in a setup or a mark is mended by one more tap, so no tap needs confirming.
    fn confirms(&self, model: &Model) -> bool {
        !matches!(self.look, Look::Setup(..) | Look::Marking) && model.confirms(self.size())
    }
}

#[derive(Default)]
pub struct BoardWidget {
    aim: Aim,
    /// The one that `aim` and `fouls` are about.
    position: Option<Position>,
    /// Worked out once a move rather than once a frame.
    fouls: Option<Vec<Point>>,
}

impl BoardWidget {
    /// An aim lasts only while its position does, and takes a move.
    fn follow(&mut self, scene: &Scene<'_>) {
        if self.position.as_ref() != Some(scene.position) {
            *self = Self { position: Some(scene.position.clone()), ..Self::default() };
        } else if scene.check.is_none() {
            self.drop_aim();
        }
    }

    pub fn drop_aim(&mut self) {
        self.aim = Aim::default();
    }

    /// Whether the finger that is down landed on the board.
    pub fn is_touched(&self) -> bool {
        self.aim.is_on_board()
    }

    /// The input as the screen should have it, and the sound of a refusal. The gesture that settles
    /// on a point becomes that point.
    pub fn filter(
        &mut self,
        input: Input,
        scene: &Scene<'_>,
        model: &Model,
        layout: &Layout,
    ) -> (Input, Option<Sound>) {
        self.follow(scene);
        match (input, &scene.check) {
            (Input::Press(_), _) => self.drop_aim(),
            (Input::Finger(gesture), Some(check)) => {
                match self.aim.feed(gesture, check, layout.grid(scene.size()), scene.confirms(model)) {
                    Some(Ok(point)) => return (Input::Point(point), None),
                    Some(Err(_)) if !scene.is_silent => return (input, Some(Sound::Refusal)),
                    _ => {}
                }
            }
            _ => {}
        }
        (input, None)
    }

    /// Covers the screen with the board and an empty panel, and leaves its status in `view.aiming`.
    pub fn draw(&mut self, scene: &Scene<'_>, model: &Model, view: &mut View) {
        self.follow(scene);
        let (grid, aim) = (view.layout.grid(scene.size()), self.aim.point().or(scene.waiting));
        let (board, mut next) = scene.stones();
        match &scene.look {
            Look::Plain => view.position(scene.position, aim),
            Look::After(game) => view.position(game, aim),
            Look::Numbered => view.numbered_position(scene.position, aim),
            Look::Marking => return view.numbered_position(scene.position, None),
            Look::Preview(position) => return view.numbered_position(position, None),
            Look::Setup(_, brush) => {
                view.stones(board, aim);
                next = *brush;
            }
        }
        if let Some(check) = &scene.check {
            let withdraws = self.aim.point().is_some_and(|point| scene.withdrawable.contains(&point));
            view.aiming = self.aim.status(view.lang, check, scene.confirms(model), withdraws);
            // The mouse shows what a click would add, unless the crosshair has a ghost already.
            let hovered = view.hover.and_then(|at| grid.point_at(at)).filter(|_| self.aim.point().is_none());
            view.ghost = hovered.filter(|&point| board.at(point).is_none() && check(point).is_ok());
            view.marks(grid, view.ghost, Mark::Ghost(next));
        }
        if scene.marks_fouls {
            let fouls = self.fouls.get_or_insert_with(|| scene.position.forbidden_points());
            view.marks(grid, fouls.iter().copied(), Mark::Forbidden);
        }
    }

    /// Its fields of the mock's `state`, as it was last drawn.
    pub fn report(&self, scene: &Scene<'_>, layout: &Layout) -> Value {
        let ((board, to_move), grid) = (scene.stones(), layout.grid(scene.size()));
        let stones = json!(StonesJson::new(board, to_move));
        let mut fields = json!(GameJson::new(scene.position, scene.outcome));
        fields["size"] = json!(board.size());
        fields["stones"] = stones["stones"].clone();
        fields["to_move"] = stones["to_move"].clone();
        fields["board"] = json!({"x": grid.origin.x, "y": grid.origin.y, "pitch": grid.pitch});
        fields["aim"] = json!(self.aim.point().map(|point| point.to_string()));
        fields
    }
}
