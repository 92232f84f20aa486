//! A win's motion: the five stones light up one after another, and confetti bursts from behind them.
//!
//! Each frame is a function of its number, so one that comes late is skipped and never queued.

use std::time::Duration;

use crate::rules::{Finish, Point, Position};
use crate::ui::gfx::{Color, Rect, Xy};
use crate::ui::{Grid, Mark, Shape, View, theme};

pub const FRAME: Duration = Duration::from_millis(30);
/// Under a second in all, so that a script's next line finds the picture at rest.
pub const FRAMES: i32 = 32;
const FRAMES_A_STONE: i32 = 2;
const PIECES: usize = 28;
const COLORS: [Color; 6] = [
    Color::hex(0xe2443c),
    Color::hex(0x2f7fd0),
    Color::hex(0xfff6e0),
    Color::hex(0x1fa560),
    Color::hex(0x9a4fd0),
    theme::MARK,
];

#[derive(Clone, Copy)]
pub struct Celebration {
    began: Duration,
    frame: i32,
}

impl Celebration {
    pub fn new(now: Duration) -> Self {
        Self { began: now, frame: 0 }
    }

    pub fn frame(self) -> i32 {
        self.frame
    }

    pub fn next_frame_due(self) -> Duration {
        self.began + FRAME * (self.frame as u32 + 1)
    }

    /// `None` once it is over.
    pub fn at(self, now: Duration) -> Option<Self> {
        let frame = now.saturating_sub(self.began).as_millis() / FRAME.as_millis();
        (frame < FRAMES as u128).then_some(Self { frame: frame as i32, ..self })
    }
}

/// Over the board. With no `motion`, the line is lit and still.
pub fn draw(position: &Position, motion: Option<Celebration>, view: &mut View) {
    let grid = view.layout.grid(position.size());
    let frame = motion.map_or(FRAMES, |motion| motion.frame);
    let mut five: &[Point] = &[];
    if let Some(Finish::Five { line, winner }) = position.finish() {
        five = line;
        let lit = five.len().min(1 + (frame / FRAMES_A_STONE) as usize);
        five[..lit].iter().for_each(|&point| view.mark(grid, point, Mark::Glow));
        // The light is behind the stones.
        for &point in five {
            view.mark(grid, point, Mark::Stone(*winner));
            view.mark(grid, point, Mark::Winning);
        }
        position.last_point().into_iter().for_each(|last| view.mark(grid, last, Mark::LastMove));
    }
    if motion.is_some() {
        draw_confetti(grid, five, frame, view);
    }
}

fn draw_confetti(grid: Grid, five: &[Point], frame: i32, view: &mut View) {
    let (layout, wood) = (view.layout, view.layout.halves().0);
    let stones: Vec<Rect> =
        five.iter().map(|&point| Rect::around(grid.centre(point), grid.pitch, grid.pitch)).collect();
    let mut dice = fastrand::Rng::with_seed(5);
    for piece in 0..PIECES {
        let stone = piece % stones.len().max(1);
        let source = stones.get(stone).map_or(wood.centre(), |stone| stone.centre());
        // Wherever the five is, most of the burst stays on the board.
        let reach = (wood.centre() - source) / 2
            + Xy::new(layout.length(dice.i32(-230..=230)), layout.length(dice.i32(-290..=40)));
        let age = frame - stone as i32 * FRAMES_A_STONE;
        let at = source + flight(reach, layout.length(200), age);

        let side = dice.i32(10..=15).min(3 * (FRAMES - frame));
        // It tumbles, and so is seen now from the face and now from the edge.
        let tumble = [4, 3, 2, 1, 2, 3][(age.max(0) as usize + piece) % 6];
        let (long, short) = (layout.length(side), layout.length(side * tumble / 4).max(1));
        let area = if dice.bool() { Rect::around(at, long, short) } else { Rect::around(at, short, long) };
        if age >= 0 && stones.iter().all(|stone| stone.intersect(area).is_empty()) {
            view.push(area.intersect(wood), Shape::Fill(COLORS[piece % COLORS.len()]));
        }
    }
}

/// How far a piece has gone at `age`: the air slows it as it nears `reach`, while it falls by `drop`.
fn flight(reach: Xy, drop: i32, age: i32) -> Xy {
    let left = FRAMES - age;
    let thrown = reach - reach * left.pow(3) / FRAMES.pow(3);
    thrown + Xy::new(0, drop * age.pow(2) / FRAMES.pow(2))
}
