//! Setting up a position. `set-up.js` moves the stones, and lists them in the form.

use maud::{Markup, html};

use super::draft::rules;
use super::path;
use crate::i18n::pages::{HomeworkText as Text, PageText};
use crate::learn::Problem;
use crate::rules::{Board, Point, Position, Rule, SIZES, Start, Stone};
use crate::screens::{self, puzzle::words};
use crate::teacher::Result;
use crate::teacher::edit::Receipt;
use crate::teacher::homework::Draft;
use crate::teacher::pages::widgets::heading;
use crate::teacher::web::{Reply, Request};

const USUAL_SIZES: [u8; 4] = [9, 13, 15, 19];

fn size(request: &Request) -> Option<u8> {
    request.form.parse("size").ok().filter(|size| SIZES.contains(size))
}

pub fn page(request: &Request, id: u64) -> Result<Reply> {
    let draft: Draft = request.school().existing(id)?;
    // One's own problems tend to be alike.
    let last = draft.problems.iter().rfind(|it| it.puzzle.is_none()).map(|it| it.problem.position());
    let size = size(request).or(last.map(Position::size)).unwrap_or(15);
    let rule = last.map_or(Rule::default(), Position::rule);
    let colour = |stone| request.say(screens::words::colour(stone));
    let brushes = [
        ("turns", request.say(Text::InTurn)),
        ("black", colour(Stone::Black)),
        ("white", colour(Stone::White)),
        ("erase", request.say(Text::Erase)),
    ];
    let sizes = html! {
        @for usual in USUAL_SIZES {
            a.button.quiet[usual != size] href=(path(id, &format!("/position?size={usual}")))
                aria-current=[(usual == size).then_some("true")] { (usual) "×" (usual) }
        }
    };
    let body = html! {
        (heading(request.say(Text::SetUp), html! { (request.say(Text::HowToSetUp)) }, sizes))
        form.set-up method="post" action=(path(id, "/position")) {
            div.scrolls { (board(request, size)) }
            div.card {
                input type="hidden" name="size" value=(size);
                input type="hidden" name="black";
                input type="hidden" name="white";
                fieldset {
                    legend { (request.say(Text::Brush)) }
                    @for (value, label) in brushes {
                        label.tick { input type="radio" name="brush" value=(value) checked[value == "turns"]; (label) }
                    }
                }
                label.field {
                    (request.say(Text::WhoBegins))
                    select name="to_move" {
                        @for stone in Stone::BOTH { option value=(stone.name()) { (request.say(words::first(stone))) } }
                    }
                }
                label.field {
                    (request.say(Text::Rule))
                    select name="rule" {
                        @for (name, label) in rules(request) { option value=(name) selected[name == rule.name()] { (label) } }
                    }
                }
                p.actions {
                    a.button.quiet href=(path(id, "")) { (request.say(PageText::Back)) }
                    button.accent { (request.say(Text::AddPosition)) }
                }
            }
        }
    };
    Ok(Reply::page(request.say(Text::SetUp), body))
}

fn board(request: &Request, size: u8) -> Markup {
    let [black, white] = Stone::BOTH.map(|stone| request.say(screens::words::colour(stone)));
    let centre = Point::new(size / 2, size / 2);
    html! {
        table #set-up role="grid" aria-label=(request.say(Text::Size)) data-black=(black) data-white=(white) {
            tbody { @for row in (0..size).rev() { tr {
                th aria-hidden="true" { (row + 1) }
                @for point in (0..size).map(|col| Point::new(col, row)) {
                    td { button type="button" data-point=(point) aria-label=(point)
                        tabindex=(if point == centre { 0 } else { -1 }) {} }
                }
            } } }
            tfoot aria-hidden="true" { tr {
                th {}
                @for col in 0..size { th { (Point::new(col, 0).label()[..1]) } }
            } }
        }
    }
}

pub fn add(request: &Request, id: u64) -> Result<Receipt> {
    let form = &request.form;
    let board =
        size(request).and_then(|size| Board::with_stones(size, form.text("black"), form.text("white")));
    let start = Start { board: board.ok_or(PageText::Gone)?, to_move: form.parse("to_move")? };
    let position = Position::from_start(start, form.parse("rule")?).or(Err(Text::PositionIsOver))?;
    let fault = if position.finish().is_some() { Text::PositionIsOver } else { Text::PositionIsEmpty };
    let problem = Problem::new(&position, 0).ok_or(fault)?;
    Draft::change(request.school(), id, |draft| draft.add(vec![problem.into()]))
}
