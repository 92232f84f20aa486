//! The words for a result. Each colour that they name is read with its own verb, and all must agree.

use super::{colour, fold, has_any, is_any};
use crate::game::{Outcome, WinBy};
use crate::rules::Stone;

const DRAWS: &str = "0|d|=|jigo|tie|drawn|1/2|1/2-1/2|½-½|0.5|0.5-0.5|0.5:0.5|和|和棋|和局|平局|平|満局";
const WINS: &str = " win| won| beat| defeats|胜|勝|赢|贏|击败|打败";
const LOSES: &str =
    "resign|surrender|lose|lost| loss|defeated by|beaten|forfeit|认输|認輸|投降|投了|负|負|输|輸|败|敗";
const TIMEOUTS: &str = "超时|超時|timed out|out of time|timeout";
const FOULS: &str = "foul|forbidden|禁手";
/// Denials, wishes and the goals of problems.
const DOUBTS: &str = " not|n't| never|cannot| should| would| could| can | almost| nearly| if | or |?| offer| refus| declin|\
    先和| to move| to play| to win|不|未|没|沒|差点|如果|应|應|可|必|或|先胜|先勝|胜率|胜势|勝勢";

/// Words about a result that do not settle it.
#[derive(Debug, PartialEq, Eq)]
pub struct Ambiguous;

/// SGF's `B+R`, the score `1-0`, or words. A win with no cause counts as a surrender.
pub fn result(text: &str) -> Option<Result<Outcome, Ambiguous>> {
    let text = fold(text);
    let text = text.trim_end_matches(['.', '!']);
    match text {
        "1-0" | "1:0" => return Some(Ok(Outcome::loss(Stone::White, WinBy::Surrender))),
        "0-1" | "0:1" => return Some(Ok(Outcome::loss(Stone::Black, WinBy::Surrender))),
        _ if is_any(text, DRAWS) => return Some(Ok(Outcome::AGREED)),
        _ => {}
    }
    let is_doubtful = has_any(text, DOUBTS);
    if text.split([' ', ',']).next() == Some("draw") {
        let is_clear = !is_doubtful && !has_any(text, WINS) && !has_any(text, LOSES);
        return Some(if is_clear { Ok(Outcome::AGREED) } else { Err(Ambiguous) });
    }
    let (first, rest) = colour(text)?;
    if rest.is_empty() || rest.starts_with('+') {
        return Some(Ok(win(first, rest)));
    }
    let mut winners = clauses(first, rest).into_iter().filter_map(|(stone, clause)| winner(stone, clause));
    let stone = winners.next()?;
    let is_clear =
        winners.all(|other| other == stone) && !is_doubtful && !has_any(text, " draw|和棋|和局|平局");
    Some(if is_clear { Ok(win(stone, rest)) } else { Err(Ambiguous) })
}

/// Each colour, with the words up to the next.
fn clauses(mut stone: Stone, text: &str) -> Vec<(Stone, &str)> {
    let mut clauses = Vec::new();
    let mut start = 0;
    for (index, _) in text.char_indices() {
        let starts_word = !text[..index].ends_with(|letter: char| letter.is_ascii_alphabetic());
        if let Some((next, rest)) = colour(&text[index..]).filter(|_| index >= start && starts_word) {
            clauses.push((stone, &text[start..index]));
            stone = next;
            start = text.len() - rest.len();
        }
    }
    clauses.push((stone, &text[start..]));
    clauses
}

/// The first verb decides, as in `wins by resignation`.
fn winner(stone: Stone, clause: &str) -> Option<Stone> {
    let first_of = |verbs: &str| verbs.split('|').filter_map(|verb| clause.find(verb)).min();
    match (first_of(WINS), first_of(LOSES)) {
        // A verb of winning is found at the space before it, which makes `beaten` one later than `beat`.
        (Some(wins), Some(loses)) => Some(if wins + 1 < loses { stone } else { stone.other() }),
        (Some(_), None) => Some(stone),
        (None, Some(_)) => Some(stone.other()),
        // Only Black can foul: in `白抓禁手`, White has caught one.
        (None, None) => (has_any(clause, TIMEOUTS) || stone == Stone::Black && has_any(clause, FOULS))
            .then_some(stone.other()),
    }
}

fn win(stone: Stone, words: &str) -> Outcome {
    let by = if has_any(words, "time|超时|超時") || words == "+t" {
        WinBy::Time
    } else if stone == Stone::White && has_any(words, FOULS) {
        WinBy::Foul { at: None }
    } else if has_any(words, "five|五") {
        WinBy::Five
    } else {
        WinBy::Surrender
    };
    Outcome::Win { stone, by }
}

pub fn is_no_result(text: &str) -> bool {
    is_any(&fold(text), "|?|*|-|void|unknown|unfinished|none|未知|未知结果|未结束")
}

/// In words that [`result`] reads.
pub fn describe(outcome: Option<Outcome>) -> String {
    match outcome {
        Some(win @ Outcome::Win { stone, .. }) => format!("{} wins by {}", stone.name(), win.cause()),
        Some(draw) => format!("draw by {}", draw.cause().replace('_', " ")),
        None => "unfinished".into(),
    }
}
