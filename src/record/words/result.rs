//! The words for a result. A phrase with any other word is not read, since one word can turn it round.

use super::{after, after_word, among, colour, fold, is_any};
use crate::game::{Name, Outcome, WinBy};
use crate::rules::{ByStone, Stone};

const WINS: &str = "win|wins|won|winner|victory|beat|beats|defeats|胜利|胜出|胜|勝ち|勝|赢|贏|击败|打败";
const RESIGNS: &str =
    "resign|resigns|resigned|resignation|surrender|surrenders|surrendered|认输|認輸|投降|投了";
const LOSES: &str = "lost to|loses to|lose|loses|lost|loss|defeated by|beaten|forfeit|forfeits|forfeited|disconnect|disconnected|负|負|输|輸|败|敗";
const DRAWS: &str = "draw|drawn|jigo|tie|和棋|和局|和|平局|平|満局";
const FILLERS: &str = "'s|player|side|game|has|was|is|the|and|so|a|by|on|in|at|after|ran|played|move|moves|row|\
    agreed|agreement|full board|no legal point|获得|取得|获|獲|得|战|告|落|失|完|已|最终|投子|中盘|中盤|中押し|判|因|共|第|手|步|\
    了|の|抓|三三|四四|长连|長連|连|連|成|双方|同意|议|满盘";

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Side(Stone),
    Wins,
    Loses,
    Time,
    Foul,
    Five,
    Draw,
    Filler,
}

const VOCABULARY: [(Word, &str); 8] = [
    (Word::Wins, WINS),
    (Word::Loses, RESIGNS),
    (Word::Loses, LOSES),
    (Word::Time, "timed out|out of time|timeout|time|超时|超時"),
    (Word::Foul, "foul|fouls|fouled|forbidden|禁手"),
    (Word::Five, "five|五子|五"),
    (Word::Draw, DRAWS),
    (Word::Filler, FILLERS),
];

/// SGF's `B+R`, the score `1-0`, or words. A win with no cause counts as a surrender.
pub fn result(text: &str, names: &ByStone<Option<Name>>) -> Option<Outcome> {
    let packed = fold(text).replace(' ', "").replace(':', "-");
    let win = |stone| Some(Outcome::Win { stone, by: WinBy::Surrender });
    match packed.trim_end_matches(['.', '!']) {
        "1-0" | "b" | "black" | "黑" | "黑方" => return win(Stone::Black),
        "0-1" | "w" | "white" | "白" | "白方" => return win(Stone::White),
        "d" | "=" | "1/2" | "1/2-1/2" | "½-½" | "0.5" | "0.5-0.5" => return Some(Outcome::AGREED),
        _ => {}
    }
    if let Some((stone, rest)) = colour(&packed)
        && let Some(cause) = rest.strip_prefix('+')
    {
        return match cause {
            "t" => Some(Outcome::Win { stone, by: WinBy::Time }),
            "" | "r" | "f" => win(stone),
            _ if cause.parse::<f32>().is_ok_and(|margin| margin > 0.0) => win(stone),
            _ => match &words(cause, names)?[..] {
                [] => None,
                [Word::Draw] => Some(Outcome::AGREED),
                cause => outcome(&[&[Word::Side(stone), Word::Wins], cause].concat()),
            },
        };
    }
    // `黑先白胜` says first who began.
    let text =
        after(text.trim(), "黑先|白先").filter(|rest| !rest.starts_with(among("手和"))).unwrap_or(text);
    let is_named = |&stone: &Stone| names[stone].as_ref().is_some_and(|name| name.to_string() == text);
    let winner = Stone::BOTH.into_iter().find(is_named).filter(|_| names.black != names.white);
    winner.map_or_else(|| outcome(&words(text, names)?), win)
}

fn words(mut text: &str, names: &ByStone<Option<Name>>) -> Option<Vec<Word>> {
    let players = Stone::BOTH.map(|stone| (stone, names[stone].as_ref().map(|name| fold(&name.to_string()))));
    let mut words = Vec::new();
    loop {
        text = text.trim_start_matches(among("0123456789 ,;:-.!()"));
        if text.is_empty() {
            words.dedup();
            return Some(words);
        }
        let mut named = players.iter().filter(|_| names.black != names.white);
        let player = named.find_map(|(stone, name)| Some((*stone, after_word(text, name.as_ref()?)?)));
        let side = player.or_else(|| colour(text)).map(|(stone, rest)| (Word::Side(stone), rest));
        let (word, rest) =
            side.or_else(|| VOCABULARY.iter().find_map(|&(word, all)| Some((word, after(text, all)?))))?;
        words.extend(Some(word).filter(|&word| word != Word::Filler));
        text = rest;
    }
}

/// Each side is read with its own first verb, as in `White wins by Black's resignation`, and all must agree.
fn outcome(words: &[Word]) -> Option<Outcome> {
    if words.contains(&Word::Draw) {
        return (words.len() == 1).then_some(Outcome::AGREED);
    }
    let mut winners = words.chunk_by(|_, next| !matches!(next, Word::Side(_))).map(|clause| {
        let [Word::Side(stone), ref rest @ ..] = *clause else { return None };
        let by_verb = rest.iter().find_map(|word| match word {
            Word::Wins => Some(stone),
            Word::Loses => Some(stone.other()),
            // Only Black can foul: in `白抓禁手`, White has caught one.
            Word::Foul if stone == Stone::Black => Some(Stone::White),
            _ => None,
        });
        by_verb.or(rest.contains(&Word::Time).then_some(stone.other()))
    });
    let stone = winners.next()??;
    let by = match () {
        () if words.contains(&Word::Time) => WinBy::Time,
        () if words.contains(&Word::Foul) && stone == Stone::White => WinBy::Foul { at: None },
        () if words.contains(&Word::Five) => WinBy::Five,
        () => WinBy::Surrender,
    };
    winners.flatten().all(|other| other == stone).then_some(Outcome::Win { stone, by })
}

/// Whether it is meant as a result, clear or not: it starts with a side or a draw, or ends with a verb.
pub fn speaks_of_result(text: &str) -> bool {
    let folded = fold(text);
    let has_verb = |verbs: &str| verbs.split('|').any(|verb| folded.ends_with(verb));
    colour(text).is_some() || after(text, DRAWS).is_some() || [WINS, RESIGNS, LOSES].into_iter().any(has_verb)
}

pub fn is_result(text: &str, names: &ByStone<Option<Name>>) -> bool {
    result(text, names).is_some() || is_resignation(text)
}

/// With no side named, the side to move does it.
pub fn is_resignation(text: &str) -> bool {
    is_any(text, RESIGNS)
}

pub fn is_no_result(text: &str) -> bool {
    is_any(text, "|?|*|-|void|unknown|unfinished|none|未知|未知结果|未结束")
}

/// In words that [`result`] reads.
pub fn describe(outcome: Option<Outcome>) -> String {
    match outcome {
        Some(win @ Outcome::Win { stone, .. }) => format!("{} wins by {}", stone.name(), win.cause()),
        Some(draw) => format!("draw by {}", draw.cause().replace('_', " ")),
        None => "unfinished".into(),
    }
}
