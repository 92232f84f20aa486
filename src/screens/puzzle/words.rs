//! The words for themes and goals.

use crate::i18n::{Lang, LearningHeading, LearningLabel as Label, LearningSentence as Sentence};
use crate::learn::{Exercise, Goal, Progress, Standing, Theme};
use crate::rules::Stone;

/// A theme's name, and what there is to remember of it.
pub fn theme(theme: Theme) -> (Label, Sentence) {
    match theme {
        Theme::Five => (Label::Five, Sentence::IdeaFive),
        Theme::OpenFour => (Label::OpenFour, Sentence::IdeaOpenFour),
        Theme::DoubleFour => (Label::DoubleFour, Sentence::IdeaDoubleFour),
        Theme::FourThree => (Label::FourThree, Sentence::IdeaFourThree),
        Theme::DoubleThree => (Label::DoubleThree, Sentence::IdeaDoubleThree),
        Theme::Vcf => (Label::Vcf, Sentence::IdeaVcf),
        Theme::Vct => (Label::Vct, Sentence::IdeaVct),
        Theme::FoulTrap => (Label::FoulTrap, Sentence::IdeaFoulTrap),
        Theme::BlockFour => (Label::BlockFour, Sentence::IdeaBlockFour),
        Theme::BlockThree => (Label::BlockThree, Sentence::IdeaBlockThree),
        Theme::DefendEarly => (Label::DefendEarly, Sentence::IdeaDefendEarly),
    }
}

pub fn first(stone: Stone) -> LearningHeading {
    match stone {
        Stone::Black => LearningHeading::BlackFirst,
        Stone::White => LearningHeading::WhiteFirst,
    }
}

/// Only of a built-in puzzle is it known that no other defence holds.
pub fn goal(lang: Lang, exercise: &Exercise, is_built_in: bool) -> String {
    let label = match (exercise.goal, exercise.length()) {
        (Goal::Defend, _) if is_built_in => Label::OnlyDefence,
        (Goal::Defend, _) => Label::Defend,
        (_, 0) => Label::Win,
        (_, 1) => Label::WinInOne,
        _ => Label::WinIn,
    };
    lang.fill(label, &[&exercise.length()])
}

/// What was solved only after a hint or the answer is counted apart.
pub fn and_with_help(lang: Lang, solved: String, with_help: usize) -> String {
    if with_help == 0 { solved } else { lang.fill(Label::AndWithHelp, &[&solved, &with_help]) }
}

/// How a file or a sheet of homework stands.
pub fn solved(lang: Lang, standings: impl Iterator<Item = Standing>) -> String {
    let standings = Vec::from_iter(standings);
    let count = |standing| standings.iter().filter(|&&it| it == standing).count();
    let solved = lang.fill(Label::ProblemsSolved, &[&count(Standing::Solved), &standings.len()]);
    and_with_help(lang, solved, count(Standing::SolvedWithHelp))
}

/// How the player's own mistakes stand.
pub fn mistakes(lang: Lang, progress: &Progress) -> String {
    let label = match progress.mistakes.len() {
        0 if progress.mistakes.unreviewed().is_some() => Label::Searching,
        0 => Label::NoMistakes,
        _ => Label::MistakesWaiting,
    };
    lang.fill(label, &[&progress.mistakes.len()])
}
