//! What SGF's properties say of one node: its move, its setup and its notes.

use super::MARKS;
use super::game::SgfGame;
use crate::record::draft::{OFF_BOARD, from_top};
use crate::record::error::{Fault, NO_LINE, quote};
use crate::record::words;
use crate::rules::{Move, Point, Stone};

/// Some programs open a variation at every move, which makes 400.
const DEEPEST: usize = 2000;

impl SgfGame {
    /// False if the property is none of these.
    pub(super) fn node_property(&mut self, name: &str, value: &str, line: u32) -> bool {
        let mark = MARKS.iter().find(|(property, _)| *property == name).map(|&(_, mark)| mark);
        match (name, mark) {
            _ if self.broken_depth.is_some() => {}
            ("B", _) => self.play(Stone::Black, value, line),
            ("W", _) => self.play(Stone::White, value, line),
            ("AB" | "AW" | "AE" | "PL" | "LB", _) | (_, Some(_)) if value.is_empty() => {}
            ("AB", _) => self.edit(Some(Stone::Black), value, line),
            ("AW", _) => self.edit(Some(Stone::White), value, line),
            ("AE", _) => self.edit(None, value, line),
            ("PL", _) => self.give_turn(value, line),
            ("C" | "N" | "GC", _) => self.notes.add_comment(value),
            ("LB", _) => {
                let (point, text) = value.split_once(':').unwrap_or_default();
                let points = self.marked_points(point);
                self.notes.labels.extend(points.into_iter().map(|point| (point, text.to_owned())));
            }
            (_, Some(mark)) => {
                let points = self.marked_points(value);
                if self.draft.make_room(points.len()) {
                    self.notes.marks.extend(points.into_iter().map(|point| (point, mark)));
                }
            }
            (_, None) => return false,
        }
        true
    }

    fn marked_points(&mut self, value: &str) -> Vec<Point> {
        let points = points(value, self.size).filter(|points| !points.contains(&OFF_BOARD));
        if points.is_none() {
            self.draft.warn(NO_LINE, "a label or a mark is off the board, and is left out");
        }
        points.unwrap_or_default()
    }

    /// The replay speaks of a point of the main line that is off the board.
    fn can_hold(&self, point: Point) -> bool {
        !self.draft.has_branched || point.col.max(point.row) < self.size
    }

    pub(super) fn next_node(&mut self) {
        // What introduces a variation belongs to its first move.
        if !self.is_new_line {
            self.keep_notes();
        }
        self.awaits_move = self.has_root;
        self.has_root = true;
    }

    pub(super) fn open_variation(&mut self, line: u32) {
        self.keep_notes();
        self.branches.push(self.draft.cursor);
        if self.branches.len() >= DEEPEST && !self.draft.is_ours {
            let cause = "variations are nested deeper than the limit of 2,000; remove some";
            self.refuse(|| Fault::TooLarge.at(line, cause));
        }
        self.is_new_line = true;
    }

    pub(super) fn close_variation(&mut self) {
        self.keep_notes();
        self.broken_depth.take_if(|depth| *depth == self.branches.len());
        self.draft.return_to(self.branches.pop().unwrap_or_default());
        self.is_new_line = true;
    }

    pub(super) fn keep_notes(&mut self) {
        self.draft.note(self.draft.cursor.node, std::mem::take(&mut self.notes));
    }

    fn play(&mut self, stone: Stone, value: &str, line: u32) {
        // Some writers omit the `;` between moves.
        if !std::mem::take(&mut self.awaits_move) && !self.is_new_line {
            self.keep_notes();
        }
        self.is_new_line = false;
        match place(value, self.size) {
            Some(played) if played.point().is_none_or(|point| self.can_hold(point)) => {
                self.draft.push(played, Some(stone), line);
            }
            _ => self.cut_off(value, line),
        }
    }

    fn edit(&mut self, stone: Option<Stone>, value: &str, line: u32) {
        let points = points(value, self.size).filter(|points| self.can_hold(points[0]));
        let Some(points) = points else { return self.cut_off(value, line) };
        self.begin_setup(line);
        points.into_iter().for_each(|point| self.draft.edit(point, stone, line));
    }

    fn give_turn(&mut self, value: &str, line: u32) {
        let Some(side) = words::side(value) else {
            let value = quote(value);
            return self.draft.warn(line, format!("the side to move, {value}, is unknown and is ignored"));
        };
        if !self.draft.is_due(side) {
            self.begin_setup(line);
            self.draft.give_turn(side, line);
        }
    }

    /// A variation's setup must not change the node that it branches from.
    fn begin_setup(&mut self, line: u32) {
        if std::mem::take(&mut self.is_new_line) {
            self.draft.begin_setup(line);
        }
    }

    fn cut_off(&mut self, value: &str, line: u32) {
        let value = quote(value);
        if !self.draft.has_branched {
            return self.draft.fail(line, format!("{value} is not a point; write two letters, such as hh"));
        }
        self.draft.warn(line, value + " is not a point or leaves the board, so its variation ends there");
        (self.broken_depth, self.notes) = (Some(self.branches.len()), Default::default());
    }
}

pub fn place(value: &str, size: u8) -> Option<Move> {
    let folded = words::fold(value);
    match *folded.as_bytes() {
        [] => Some(Move::Pass),
        // Before FF[4], when no board reached that far.
        [b't', b't'] if size < 20 => Some(Move::Pass),
        [col @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(from_top(col - b'a', row - b'a', size).into()),
        _ => folded.parse().ok(),
    }
}

/// One point, or the rectangle `aa:cc`. One that leaves the board is just [`OFF_BOARD`].
fn points(value: &str, size: u8) -> Option<Vec<Point>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (place(from, size)?.point()?, place(to, size)?.point()?);
    if [from, to].iter().any(|corner| corner.col.max(corner.row) >= size) {
        return Some(vec![OFF_BOARD]);
    }
    let in_row = |row| (from.col.min(to.col)..=from.col.max(to.col)).map(move |col| Point::new(col, row));
    Some((from.row.min(to.row)..=from.row.max(to.row)).rev().flat_map(in_row).collect())
}
