//! A position as SVG, for the screen and for paper. `diagram.css` has its colours.

use maud::{Markup, html};

use crate::rules::{Point, Position};

/// From line to line.
const PITCH: i32 = 20;
/// Beyond the outer lines; the left and the bottom have the coordinates.
const MARGIN: i32 = 12;
const LABELS: i32 = 14;

/// The position's first stones plain, and its moves from number `numbered_from` on (counted from 0) with
/// numbers from 1.
pub fn diagram(position: &Position, numbered_from: usize, label: &str) -> Markup {
    let size = position.size();
    let (near, far) = (MARGIN, MARGIN + PITCH * i32::from(size - 1));
    let x = |col: u8| LABELS + near + PITCH * i32::from(col);
    let y = |row: u8| far - PITCH * i32::from(row);
    let line = |index| format!("M{} {near}V{far}M{} {}H{}", x(index), x(0), y(index), x(size - 1));
    let side = far + MARGIN + LABELS;
    let numbered = (1..).zip(position.moves().iter().skip(numbered_from));
    let numbered = numbered.filter_map(|(number, played)| Some((number, played.point()?)));
    html! {
        svg.diagram viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(label) {
            rect width=(side) height=(side) rx="4" {}
            path d=(String::from_iter((0..size).map(line))) {}
            @for index in 0..size {
                text.label x=(x(index)) y=(side - 9) { (Point::new(index, 0).label()[..1]) }
                text.label x="9" y=(y(index)) { (index + 1) }
            }
            @for (point, stone) in position.board().stones() {
                circle class=(stone.name()) cx=(x(point.col)) cy=(y(point.row)) r="9.3" {}
            }
            @for (number, point) in numbered {
                @let stone = position.board().at(point).map(|stone| format!("on-{}", stone.name()));
                text class=[stone] x=(x(point.col)) y=(y(point.row)) { (number) }
            }
        }
    }
}
