//! A report's plots, as SVG.

use maud::{Markup, html};

use crate::club::Sheet;
use crate::teacher::report::{Curve, Marks};

/// A curve spans at least this many points, so that a wobble does not look like a fall.
const LEAST_RANGE: i32 = 200;
/// More would not show.
const MOST_CORNERS: usize = 120;

/// Round figures below and above all the points.
fn range(points: &[i32]) -> (i32, i32) {
    let (lowest, highest) = (points.iter().min().unwrap_or(&0), points.iter().max().unwrap_or(&0));
    let spare = (LEAST_RANGE - (highest - lowest)).max(0) / 2;
    (((lowest - spare) / 50 * 50).max(0), (highest + spare + 49) / 50 * 50)
}

/// One result after another, from left to right, within `[x, y, width, height]`.
fn line(points: &[i32], [left, top, width, height]: [i32; 4]) -> Markup {
    let ((low, high), last) = (range(points), points.len().saturating_sub(1));
    let corner = |index: usize| {
        let x = left + (i64::from(width) * index as i64 / last.max(1) as i64) as i32;
        (x, top + height - height * (points[index] - low) / (high - low))
    };
    let shown = (0..last).step_by(1 + last / MOST_CORNERS).chain([last]).map(corner);
    let (x, y) = corner(last);
    html! {
        polyline points=(String::from_iter(shown.map(|(x, y)| format!("{x},{y} ")))) {}
        circle cx=(x) cy=(y) r="3" {}
    }
}

/// For a table's cell.
pub fn sparkline(curve: &Curve) -> Markup {
    let points = curve.points();
    html! { @if points.len() > 1 { svg.plot.spark viewBox="0 0 100 32" aria-hidden="true" { (line(&points, [3, 3, 94, 26])) } } }
}

/// `None` if there is no rating yet.
pub fn plot(curve: &Curve, label: &str) -> Option<Markup> {
    let points = Some(curve.points()).filter(|points| !points.is_empty())?;
    let (low, high) = range(&points);
    Some(html! {
        svg.plot viewBox="0 0 340 140" role="img" aria-label=(label) {
            @for (y, figure) in [(8, high), (62, low.midpoint(high)), (116, low)] {
                path d={ "M38 " (y) "H334" } {}
                text.end x="33" y=(y + 3) { (figure) }
            }
            (line(&points, [42, 8, 288, 108]))
            @if let Some(((first, _), (last, _))) = curve.steps.first().zip(curve.steps.last()) {
                text x="38" y="134" { (first) }
                @if last != first { text.end x="334" y="134" { (last) } }
            }
        }
    })
}

/// A bar for each sheet: the share that was solved, and on top of it the share that was solved with help.
pub fn bars(sheets: &[(&Sheet, Marks)], label: &str) -> Markup {
    const FOOT: f32 = 88.0;
    const FULL: f32 = 80.0;
    let pitch = (288.0 / sheets.len() as f32).min(36.0);
    html! {
        svg.plot viewBox="0 0 340 110" role="img" aria-label=(label) {
            @for (y, figure) in [(FOOT - FULL, "100%"), (FOOT - FULL / 2.0, "50%"), (FOOT, "0")] {
                path d={ "M38 " (y) "H334" } {}
                text.end x="33" y=(y + 3.0) { (figure) }
            }
            @for (index, (sheet, marks)) in sheets.iter().enumerate() {
                @let x = 42.0 + pitch * index as f32;
                @let height = |count: usize| FULL * count as f32 / marks.set as f32;
                @let (alone, helped) = (height(marks.solved), height(marks.solved_with_help));
                g {
                    title { (sheet.title) }
                    rect x=(x) y=(FOOT - alone) width=(pitch * 0.75) height=(alone) {}
                    rect.helped x=(x) y=(FOOT - alone - helped) width=(pitch * 0.75) height=(helped) {}
                }
            }
            @if let Some(((first, _), (last, _))) = sheets.first().zip(sheets.last()) {
                text x="38" y="104" { (first.date) @if last.date != first.date { " – " (last.date) } }
            }
        }
    }
}
