//! The words for a result. Each colour that they name is read with its own verb, and all must agree.

use super::{colour, find_word, fold, has_any, is_any};
use crate::game::{Outcome, WinBy};
use crate::rules::Stone;

const DRAWS: &str = "0|d|=|jigo|tie|drawn|1/2|1/2-1/2|½-½|0.5|0.5-0.5|0.5:0.5|和|和棋|和局|平局|平|満局";
const WINS: &str = "win|wins|won|winner|victory|beat|beats|defeats|胜|勝|赢|贏|击败|打败";
const LOSES: &str = "resign|resigns|resigned|resignation|surrender|surrenders|surrendered|lose|loses|lost|loss|loser|\
    defeated by|beaten|forfeit|forfeits|forfeited|认输|認輸|投降|投了|负|負|输|輸|败|敗";
const TIMEOUTS: &str = "超时|超時|timed out|out of time|timeout";
const FOULS: &str = "foul|fouls|fouled|forbidden|禁手";
/// All that may stand between a colour and its verb. Any other word could turn the meaning round, as in
/// `Black's opponent resigned` or `黑被击败`. A longer word comes before one that it starts with.
const NEUTRAL: &str = "'s|player|side|has|was|is|the|and|a|finally|ran|played|made|timed out|out of time|timeout|\
    获得|取得|获|獲|取|得|战|戰|告|落|失|惜|完|险|速|已|最终|投子|中盘|中盤|中押し|判|因|第|の|超时|超時|抓|禁手|\
    三三|四四|长连|長連|下出|连五|連五|五连|五連|成五";
/// Denials, wishes and the goals of problems.
const DOUBTS: &str = " not|n't| never|cannot| should| would| could| can | almost| nearly| if | or |?| offer| refus| declin|\
    先和| to move| to play| to win|不|未|没|沒|差点|如果|应|應|可|必|或|先胜|先勝|胜率|胜势|勝勢|胜机|胜算|胜面";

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
    let clauses = clauses(first, rest);
    let mut winners = clauses.iter().filter_map(|&(stone, clause)| winner(stone, clause));
    let named = winners.next()?;
    // In `白因黑超时获胜`, the first colour's verb comes after the second colour.
    let (_, opening) = clauses[0];
    let lacks_verb = winner(first, opening).is_none() && opening.trim_end_matches([' ', ',']) != "先";
    let is_clear = winners.all(|other| other == named)
        && !lacks_verb
        && !is_doubtful
        && !has_any(text, " draw|和棋|和局|平局");
    Some(if is_clear { named.map(|stone| win(stone, rest)) } else { Err(Ambiguous) })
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

/// The first verb decides, as in `wins by resignation`. `None` if there is none.
fn winner(stone: Stone, clause: &str) -> Option<Result<Stone, Ambiguous>> {
    let first_of = |verbs: &str, winner: Stone| Some((find_word(clause, verbs)?, winner));
    // Only Black can foul: in `白抓禁手`, White has caught one.
    let foul = first_of(FOULS, Stone::White).filter(|_| stone == Stone::Black);
    let verbs = [first_of(WINS, stone), first_of(LOSES, stone.other()), foul];
    let first_verb = verbs.into_iter().flatten().min_by_key(|&(start, _)| start);
    // `黑超时` is a loss, but `黑超时胜` is a win.
    let (start, winner) = first_verb.or_else(|| first_of(TIMEOUTS, stone.other()))?;
    Some(if is_neutral(&clause[..start]) { Ok(winner) } else { Err(Ambiguous) })
}

/// Only [`NEUTRAL`] words, punctuation, remarks in brackets, and a move's number such as `25手`.
fn is_neutral(mut text: &str) -> bool {
    loop {
        text = text.trim_start_matches([' ', ',', ':', '-']);
        let after_word = NEUTRAL.split('|').find_map(|word| text.strip_prefix(word));
        let after_remark =
            text.strip_prefix('(').map(|inside| inside.split_once(')').map_or(inside, |(_, rest)| rest));
        let after_number = text.trim_start_matches(char::is_numeric).strip_prefix(['手', '步']);
        match after_remark.or(after_word).or(after_number) {
            Some(rest) => text = rest,
            None => return text.is_empty(),
        }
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
