//! The tree view. Each row is a move of the line that is shown, beside its alternatives; the strip
//! above is the whole of that line.

use serde_json::{Value, json};

use super::panel::{LAST_ROW, STEPPER, TOOLS};
use super::{COMMENT, DELETE, PROMOTE, REDO, StudyScreen, UNDO, comment};
use crate::device::input::Gesture;
use crate::i18n::{Label, StudyText};
use crate::learn::study::{LineNode, Study};
use crate::record::{NodeId, Notes};
use crate::rules::{Move, Stone};
use crate::ui::gfx::{Align, Color, Rect, TextStyle, Xy};
use crate::ui::{Art, Button, Icon, Layout, Tone, View, place, theme};

pub const RAISE: Button = Button("raise");
pub const NEXT_COMMENT: Button = Button("next_comment");

const STRIP: Rect = place::panel(42, 36);
const TRACK: Rect = STRIP.inset(10, 16);
const GRID: Rect = place::panel(80, 210);
const ROWS: usize = 5;
const COLUMNS: usize = 5;
const CELL: Xy = Xy::new(46, 42);
/// For the moves' numbers.
const MARGIN: i32 = 34;

struct Cell {
    node: NodeId,
    area: Rect,
}

struct Row {
    on_line: LineNode,
    cells: Vec<Cell>,
    /// Whether there are more alternatives to the left, and to the right.
    has_more: [bool; 2],
}

/// The first of `shown` things out of `count`, such that `wanted` is in the middle if it can be.
fn window_start(wanted: usize, count: usize, shown: usize) -> usize {
    wanted.saturating_sub(shown / 2).min(count.saturating_sub(shown))
}

fn depth_shown(study: &Study, line: &[LineNode]) -> usize {
    line.iter().position(|step| step.node == study.node()).unwrap_or(0)
}

fn rows(study: &Study, line: &[LineNode]) -> Vec<Row> {
    let (tree, first) = (study.tree(), window_start(depth_shown(study, line), line.len(), ROWS));
    let mut rows = Vec::new();
    for (row, &on_line) in (0..).zip(line.iter().skip(first).take(ROWS)) {
        let siblings = match tree.parent(on_line.node) {
            Some(parent) => tree.children(parent).collect(),
            None => vec![on_line.node],
        };
        let rank = siblings.iter().take_while(|&&node| node != on_line.node).count();
        let start = window_start(rank, siblings.len(), COLUMNS);
        let area =
            |column| Rect::new(GRID.x + MARGIN + CELL.x * column, GRID.y + CELL.y * row, CELL.x, CELL.y);
        let cells = (0..).zip(siblings.iter().skip(start).take(COLUMNS));
        let cells = cells.map(|(column, &node)| Cell { node, area: area(column) }).collect();
        rows.push(Row { on_line, cells, has_more: [start > 0, start + COLUMNS < siblings.len()] });
    }
    rows
}

fn is_annotated(study: &Study, node: NodeId) -> bool {
    study.tree().notes(node).is_some_and(Notes::are_shown)
}

/// A tap on a node goes there, and a finger on the strip runs along the line.
pub fn touch(gesture: Gesture, study: &mut Study, layout: &Layout) {
    let line = study.line();
    match gesture {
        Gesture::Down(at) | Gesture::Hold { at, .. } if layout.rect(STRIP).contains(at) => {
            let track = layout.rect(TRACK);
            let along = (at.x - track.x).clamp(0, track.w) as usize;
            study.go_to(line[(along * (line.len() - 1) + track.w as usize / 2) / track.w as usize].node);
        }
        Gesture::Tap(at) | Gesture::Lift { rested: at, left: None } => {
            let mut cells = rows(study, &line).into_iter().flat_map(|row| row.cells);
            if let Some(cell) = cells.find(|cell| layout.rect(cell.area).contains(at)) {
                study.go_to(cell.node);
            }
        }
        _ => {}
    }
}

pub fn report(study: &Study, layout: &Layout) -> Value {
    let cell = |cell: &Cell| {
        let (at, played) = (layout.xy(cell.area.centre()), study.tree().played(cell.node));
        json!({"move": played.map(|played| played.to_string()), "at": [at.x, at.y], "shown": cell.node == study.node()})
    };
    rows(study, &study.line()).iter().map(|row| row.cells.iter().map(cell).collect::<Value>()).collect()
}

fn draw_strip(study: &Study, line: &[LineNode], view: &mut View) {
    let at = |depth: usize| {
        Xy::new(TRACK.x + (TRACK.w as usize * depth / (line.len() - 1).max(1)) as i32, TRACK.centre().y)
    };
    view.rounded(TRACK, 2, theme::CONTROL);
    let tree = study.tree();
    for (depth, step) in line.iter().enumerate() {
        if tree.parent(step.node).is_some_and(|parent| tree.children(parent).nth(1).is_some()) {
            view.stroke(at(depth), at(depth) + Xy::new(0, 9), 2, theme::MUTED);
        }
        if is_annotated(study, step.node) {
            view.art(at(depth) - Xy::new(0, 8), 6, Art::Dot(theme::GOOD_TEXT));
        }
    }
    view.art(at(depth_shown(study, line)), 15, Art::Dot(theme::GOLD));
}

/// The strokes from each node of the line to those that follow it, and a stub where a line is folded away.
fn draw_edges(study: &Study, rows: &[Row], view: &mut View) {
    let mut parent: Option<Xy> = None;
    for row in rows {
        let mut on_line = None;
        for Cell { node, area } in &row.cells {
            let (centre, is_on_line) = (area.centre(), *node == row.on_line.node);
            let top = Xy::new(centre.x, area.y);
            if let Some(parent) = parent {
                view.stroke(parent, top, 2, theme::FAINT);
            }
            if study.tree().parent(*node).is_some() {
                view.stroke(top, centre, 2, theme::FAINT);
            }
            if study.tree().first_child(*node).is_some() {
                let end = Xy::new(centre.x, area.bottom() - if is_on_line { 0 } else { 4 });
                view.stroke(centre, end, 2, if is_on_line { theme::FAINT } else { theme::MUTED });
            }
            on_line = on_line.or(is_on_line.then(|| Xy::new(centre.x, area.bottom())));
        }
        parent = on_line;
    }
}

fn draw_row(study: &Study, row: &Row, view: &mut View) {
    let band = Rect { x: GRID.x, w: GRID.w, ..row.cells[0].area };
    if row.on_line.number > 0 {
        let style = TextStyle::new(14, theme::MUTED).aligned(Align::Left);
        view.text(Rect { w: MARGIN - 6, ..band }, row.on_line.number.to_string(), style);
    }
    for (has_more, way, x) in
        [(row.has_more[0], -1, band.x + MARGIN - 4), (row.has_more[1], 1, band.right() - 3)]
    {
        if has_more {
            view.chevron(Xy::new(x, band.centre().y), way, 5, theme::MUTED);
        }
    }
    for Cell { node, area } in &row.cells {
        let (played, face) = (study.tree().played(*node), area.inset(3, 8));
        let (color, ink) = match (played, row.on_line.mover) {
            (None, _) => (theme::WOOD, theme::INK),
            (_, Stone::Black) => (Color::BLACK, theme::TEXT),
            (_, Stone::White) => (theme::TEXT, theme::PANEL),
        };
        let (rim, width) = if *node == study.node() { (theme::GOLD, 4) } else { (theme::FAINT, 1) };
        view.rounded(face.inset(-width, -width), 13 + width, rim);
        view.rounded(face, 13, color);
        let name = match played {
            Some(Move::Place(point)) => point.label(),
            Some(Move::Pass) => "-".into(),
            None => "+".into(),
        };
        view.text(face, name, TextStyle::new(16, ink));
        if is_annotated(study, *node) {
            view.art(Xy::new(face.right() - 3, face.y + 1), 10, Art::Dot(theme::GOOD_TEXT));
        }
    }
}

impl StudyScreen {
    pub(super) fn draw_tree(&self, view: &mut View) {
        let (study, line) = (&self.study, self.study.line());
        let excerpt = comment::excerpt(study, view.lang);
        match excerpt.clone().filter(|_| !view.has_banner) {
            Some(excerpt) => {
                let style = theme::CAPTION.colored(theme::GOOD_TEXT).aligned(Align::Left);
                view.text(place::HEADER, excerpt, style.user_text());
            }
            None => self.draw_header(view),
        }
        match &self.message {
            Some(message) => {
                view.text(STRIP, message.clone(), theme::CAPTION.colored(theme::GOLD).user_text())
            }
            None => draw_strip(study, &line, view),
        }
        let rows = rows(study, &line);
        draw_edges(study, &rows, view);
        rows.iter().for_each(|row| draw_row(study, row, view));
        view.stepper(STEPPER, !study.is_at_start(), !study.is_at_end());
        let tools = [
            (PROMOTE, Icon::ToTop, StudyText::Promote, !study.is_on_main_line()),
            (RAISE, Icon::Up, StudyText::Raise, !study.is_on_main_line()),
            (DELETE, Icon::Bin, StudyText::Delete, !study.is_at_start()),
            (NEXT_COMMENT, Icon::Bubble, StudyText::NextComment, true),
            (COMMENT, Icon::List, StudyText::Read, excerpt.is_some()),
            (UNDO, Icon::TurnBack, StudyText::Undo, study.can_undo()),
            (REDO, Icon::TurnOn, StudyText::Redo, study.can_redo()),
        ];
        let quarters = |row: Rect| (0..4).map(move |index| row.column(index, 4, place::GAP));
        let areas = quarters(TOOLS).chain(quarters(LAST_ROW).skip(1));
        for (area, (button, icon, word, is_enabled)) in areas.zip(tools) {
            view.icon_button(button, area, icon, word, Tone::Plain.enabled_if(is_enabled));
        }
        view.button(Button::BACK, LAST_ROW.column(0, 4, place::GAP), view.lang.say(Label::Back), Tone::Plain);
    }
}
