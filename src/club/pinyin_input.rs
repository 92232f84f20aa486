//! Letters on their way to being hanzi.

use super::pinyin::{self, Candidate};

const LONGEST: usize = 18;

/// The table's order suits names. These come first in a comment; a model listed them.
const COMMON_IN_COMMENTS: &str = "的是不了一在有这黑白棋手三四五活冲杀胜败必先后防守攻好坏应该可以下走步子点线局面变化禁连\
    眠跳做挡强弱优劣势均衡错误对最佳唯正确妙缓着开定式星月花浦云雨松丘瑞疏斜打换交和平形成要能会也就都还但如果则因为所\
    只没无法已经更很太较大小多少左右上中边角外内里此处那个两二六七八九十第我你他们方其它时机再又才而且或与及从到被把让\
    看想算出来去得过之前续进退抓解题答案图谱例参考实战比赛轮年日选择注意重需简单复杂难易快慢位置问什么怎样吗呢吧输赢";

#[derive(Clone, Debug, Default)]
pub struct PinyinInput {
    letters: String,
    candidates: Vec<Candidate>,
    favourites: &'static str,
}

impl PinyinInput {
    pub fn for_comments() -> Self {
        Self { favourites: COMMON_IN_COMMENTS, ..Self::default() }
    }

    pub fn letters(&self) -> &str {
        &self.letters
    }

    pub fn candidates(&self) -> impl ExactSizeIterator<Item = char> {
        self.candidates.iter().map(|candidate| candidate.hanzi)
    }

    /// A letter that could lead to no hanzi is ignored.
    pub fn push(&mut self, letter: char) {
        let longer = format!("{}{letter}", self.letters);
        if longer.len() <= LONGEST && !pinyin::candidates(&longer, "").is_empty() {
            self.set(longer);
        }
    }

    /// Returns whether there was a letter to erase.
    pub fn erase(&mut self) -> bool {
        let mut shorter = self.take();
        let had_one = shorter.pop().is_some();
        self.set(shorter);
        had_one
    }

    /// It uses up the letters that spell it.
    pub fn pick(&mut self, candidate: usize) -> Option<char> {
        let Candidate { hanzi, letters } = *self.candidates.get(candidate)?;
        self.set(self.letters[letters..].to_owned());
        Some(hanzi)
    }

    pub fn take(&mut self) -> String {
        self.candidates.clear();
        std::mem::take(&mut self.letters)
    }

    fn set(&mut self, letters: String) {
        self.candidates = pinyin::candidates(&letters, self.favourites);
        self.letters = letters;
    }
}
