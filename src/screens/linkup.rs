//! Lianliankan by touch: what each input does.

mod draw;

use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};

use super::{Action, Context, Input, Model, Screen};
use crate::device::input::Gesture;
use crate::extras::linkup::{self, FieldCell, Links, Pair, Paths, Playfield, Solvability};
use crate::i18n::LinkupText;
use crate::ui::{Button, Layout, View};
use draw::TileLayout;

/// Cells each way: the most that leaves tiles as large as a button.
const SIDE: i32 = 8;
const COPIES: u32 = 4;
const PATHS: Paths = Paths::RoundTheOutside;
/// Several times what a deal needs, and little enough to do between two frames.
const EFFORT: u64 = 40_000;
const AGAIN: Button = Button("again");
const HINT: Button = Button("hint");
const RESHUFFLE: Button = Button("reshuffle");
const SOLVE: Button = Button("solve");

const PATH_SHOWN: Duration = Duration::from_millis(280);

/// A pair that has left the field, and is still shown with its path.
struct Leaving {
    kind: u32,
    path: [FieldCell; 4],
    until: Duration,
}

#[derive(Default)]
struct HelpUsed {
    hints: u32,
    reshuffles: u32,
    solved: bool,
}

pub struct Linkup {
    field: Playfield,
    selected: Option<FieldCell>,
    hint: Option<Pair>,
    leaving: Option<Leaving>,
    /// What "solve it" has yet to take, last first.
    plan: Vec<Pair>,
    /// Shown until the next tap or button.
    remark: Option<LinkupText>,
    help: HelpUsed,
    /// A finger resting on a tile is thinking, not asking for calibration.
    finger_on_tile: bool,
}

impl Linkup {
    pub fn new(context: &mut Context<'_>) -> Self {
        Self::with(linkup::deal(SIDE as u32, SIDE as u32, COPIES, &mut context.model.rng))
    }

    fn with(field: Playfield) -> Self {
        Self {
            field,
            selected: None,
            hint: None,
            leaving: None,
            plan: Vec::new(),
            remark: None,
            help: HelpUsed::default(),
            finger_on_tile: false,
        }
    }

    fn pairs_left(&self) -> usize {
        self.field.tiles().len() / 2
    }

    fn is_solving(&self) -> bool {
        !self.plan.is_empty()
    }

    fn any_pair(&self) -> Option<Pair> {
        Links::new(&self.field, PATHS).any_pair(&self.field)
    }

    fn is_stuck(&self) -> bool {
        self.pairs_left() > 0 && self.any_pair().is_none()
    }

    fn tap(&mut self, cell: FieldCell, now: Duration) {
        self.remark = None;
        let kind = self.field.kind(cell);
        match self.selected.take() {
            first if kind == 0 || first == Some(cell) => {}
            Some(first) if self.field.kind(first) == kind => {
                if !self.take([first, cell], now) {
                    (self.selected, self.remark) = (Some(cell), Some(LinkupText::Blocked));
                }
            }
            _ => self.selected = Some(cell),
        }
    }

    /// Removes two equal tiles, if a path joins them.
    fn take(&mut self, pair: Pair, now: Duration) -> bool {
        let Some(path) = Links::new(&self.field, PATHS).path(pair) else { return false };
        self.leaving = Some(Leaving { kind: self.field.kind(pair[0]), path, until: now + PATH_SHOWN });
        self.field.remove(pair);
        self.hint = None;
        true
    }

    fn reshuffle(&mut self, rng: &mut Rng) {
        linkup::reshuffle(&mut self.field, rng);
        (self.hint, self.leaving) = (None, None);
        self.help.reshuffles += 1;
    }

    fn follow_plan(&mut self, now: Duration) {
        if let Some(pair) = self.plan.pop() {
            self.take(pair, now);
        }
    }

    /// The player may have made the field unsolvable; a reshuffled one never is.
    fn make_plan(&mut self, rng: &mut Rng) {
        let mut solution = linkup::solve(&self.field, PATHS, EFFORT);
        while solution.solvability != Solvability::Solved {
            self.reshuffle(rng);
            solution = linkup::solve(&self.field, PATHS, EFFORT);
        }
        self.plan = solution.pairs;
        self.plan.reverse();
    }

    fn press(&mut self, button: Button, context: &mut Context<'_>) -> Action {
        (self.selected, self.remark) = (None, None);
        match button {
            Button::BACK => return Action::Close,
            AGAIN => *self = Self::new(context),
            // The first pair of a full order, so that following hints never leads to a dead end.
            HINT => {
                self.help.hints += u32::from(self.hint.is_none());
                self.hint = linkup::solve(&self.field, PATHS, EFFORT).pairs.first().copied();
            }
            RESHUFFLE => {
                self.reshuffle(&mut context.model.rng);
                self.remark = Some(LinkupText::Reshuffled);
            }
            SOLVE if self.is_solving() => self.plan.clear(),
            SOLVE => {
                self.help.solved = true;
                self.make_plan(&mut context.model.rng);
                self.follow_plan(context.now);
            }
            _ => {}
        }
        Action::Stay
    }
}

impl Screen for Linkup {
    fn name(&self) -> &'static str {
        "linkup"
    }

    fn draw(&self, _model: &Model, view: &mut View) {
        view.backdrop(None);
        self.draw_tiles(view);
        self.draw_panel(view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        self.finger_on_tile = matches!(input, Input::Finger(Gesture::Down(at) | Gesture::Hold { at, .. })
            if self.field.tiles().contains(&TileLayout::new(context.layout).cell_at(at)));
        match input {
            Input::Press(button) => return self.press(button, context),
            Input::Finger(Gesture::Tap(at) | Gesture::Lift { rested: at, left: None })
                if !self.is_solving() =>
            {
                self.tap(TileLayout::new(context.layout).cell_at(at), context.now);
            }
            Input::Finger(_) | Input::Point(_) => {}
            Input::Tick => {
                self.leaving = None;
                self.follow_plan(context.now);
            }
        }
        Action::Stay
    }

    fn deadline(&self, _model: &Model) -> Option<Duration> {
        self.leaving.as_ref().map(|leaving| leaving.until)
    }

    fn yields_to_calibration(&self, _model: &Model) -> bool {
        !self.finger_on_tile
    }

    fn report(&self, _model: &Model, layout: &Layout) -> Value {
        let tiles = TileLayout::new(layout);
        let (first, place) =
            (tiles.centre(FieldCell::new(0, 0)), |cell: FieldCell| json!([cell.row, cell.col]));
        json!({
            "grid": self.field.lines().collect::<Value>(),
            "board": {"x": first.x, "y": first.y, "pitch": tiles.pitch},
            "selected": self.selected.map(place),
            "hint": self.hint.map(|pair| pair.into_iter().map(place).collect::<Value>()),
            "pairs_left": self.pairs_left(),
            "stuck": self.is_stuck(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Lang;
    use crate::ui::gfx::Xy;

    #[test]
    fn a_stuck_field_is_reshuffled_and_then_solved_and_the_ticks_end() {
        let (mut model, layout) = (Model::new(Lang::En, 1), Layout::new(Xy::new(800, 480)).unwrap());
        let mut context = Context { model: &mut model, layout: &layout, now: Duration::ZERO };
        let mut game = Linkup::with(Playfield::sketch("AB/BA"));
        assert!(game.is_stuck() && game.deadline(context.model).is_none());
        game.handle(Input::Press(SOLVE), &mut context);
        for _ in 0..2 {
            context.now = game.deadline(context.model).unwrap();
            game.handle(Input::Tick, &mut context);
        }
        assert_eq!((game.pairs_left(), game.help.reshuffles, game.deadline(context.model)), (0, 1, None));
    }
}
