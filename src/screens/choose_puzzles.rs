//! Narrows the built-in puzzles by theme, difficulty and rule.

use serde_json::{Value, json};

use super::puzzle::words;
use super::{Action, Context, Input, Model, Route, Screen};
use crate::i18n::{Label, LearningHeading, LearningLabel};
use crate::learn::{PuzzleChoice, Theme};
use crate::rules::Rule;
use crate::ui::gfx::Rect;
use crate::ui::{Button, Layout, Tone, View, place, theme};

const START: Button = Button("start");
/// Three to a row: the easiest wins, then the defences, then the harder wins.
const THEMES: [(Button, Option<Theme>); 12] = [
    (Button("theme_any"), None),
    (Button("theme_five"), Some(Theme::Five)),
    (Button("theme_open_four"), Some(Theme::OpenFour)),
    (Button("theme_block_four"), Some(Theme::BlockFour)),
    (Button("theme_block_three"), Some(Theme::BlockThree)),
    (Button("theme_defend_early"), Some(Theme::DefendEarly)),
    (Button("theme_double_three"), Some(Theme::DoubleThree)),
    (Button("theme_double_four"), Some(Theme::DoubleFour)),
    (Button("theme_four_three"), Some(Theme::FourThree)),
    (Button("theme_vcf"), Some(Theme::Vcf)),
    (Button("theme_vct"), Some(Theme::Vct)),
    (Button("theme_foul_trap"), Some(Theme::FoulTrap)),
];
const DIFFICULTIES: [(Button, Option<usize>); 6] = [
    (Button("difficulty_any"), None),
    (Button("difficulty_1"), Some(1)),
    (Button("difficulty_2"), Some(2)),
    (Button("difficulty_3"), Some(3)),
    (Button("difficulty_4"), Some(4)),
    (Button("difficulty_5"), Some(5)),
];
const RULES: [(Button, Option<Rule>); 2] =
    [(Button("rule_any"), None), (Button("rule_renju"), Some(Rule::Renju))];

/// Its choice is never empty.
pub struct ChoosePuzzles(pub PuzzleChoice);

impl ChoosePuzzles {
    /// Of a button that leads to `choice`.
    fn tone(&self, choice: PuzzleChoice, usual: Tone) -> Tone {
        if choice == self.0 { Tone::Accent } else { usual.enabled_if(!choice.is_empty()) }
    }

    fn draw_themes(&self, model: &Model, view: &mut View) {
        for (index, (button, theme)) in (0..).zip(THEMES) {
            let area = Rect::new(16, 14 + 84 * (index / 3), 464, 76).column(index % 3, 3, 8);
            let name = view.lang.say(theme.map_or(LearningLabel::AnyTheme, |theme| words::theme(theme).0));
            let tone = if theme == self.0.theme { Tone::Accent } else { Tone::Light };
            let tally = model.learning().puzzles.tally(PuzzleChoice { theme, ..PuzzleChoice::default() });
            draw_tile(button, area, tone, [name.into(), format!("{} / {}", tally.solved, tally.all)], view);
        }
    }

    fn draw_difficulties(&self, model: &Model, view: &mut View) {
        view.caption(354, view.lang.say(LearningLabel::Difficulty));
        for (index, (button, difficulty)) in (0..).zip(DIFFICULTIES) {
            let area = Rect::new(16, 386, 464, 76).column(index, 6, 6);
            let name =
                difficulty.map_or(view.lang.say(LearningLabel::AnyDifficulty).into(), |it| it.to_string());
            let choice = PuzzleChoice { difficulty, ..self.0 };
            let tally = model.learning().puzzles.tally(choice);
            // The panel has room for the count of them all, which is too long for so narrow a tile.
            let count = difficulty.map_or(String::new(), |_| format!("{}/{}", tally.solved, tally.all));
            draw_tile(button, area, self.tone(choice, Tone::Light), [name, count], view);
        }
    }
}

fn draw_tile(button: Button, area: Rect, tone: Tone, [name, count]: [String; 2], view: &mut View) {
    let ink = view.button_face(button, area, tone);
    let line = |y, h| Rect::new(area.x + 3, area.y + y, area.w - 6, h);
    view.text(line(if count.is_empty() { 23 } else { 10 }, 30), name, theme::BUTTON.colored(ink));
    view.text(line(43, 24), count, theme::CAPTION.colored(ink));
}

impl Screen for ChoosePuzzles {
    fn name(&self) -> &'static str {
        "choose_puzzles"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        view.backdrop(None);
        self.draw_themes(model, view);
        self.draw_difficulties(model, view);

        view.title(LearningHeading::Puzzles);
        for (index, (button, rule)) in (0..).zip(RULES) {
            let label =
                lang.say(if rule.is_some() { LearningLabel::RenjuOnly } else { LearningLabel::AnyRule });
            let tone = self.tone(PuzzleChoice { rule, ..self.0 }, Tone::Plain);
            view.button(button, place::half(place::panel(124, 56), index), label, tone);
        }
        let tally = model.learning().puzzles.tally(self.0);
        let bar = place::panel(226, 12).inset(16, 0);
        view.progress_bar(bar, tally.solved, tally.all, [theme::GOLD, theme::CONTROL]);
        let solved = lang.fill(LearningLabel::ProblemsSolved, &[&tally.solved, &tally.all]);
        view.sentence(words::and_with_help(lang, solved, tally.solved_with_help), theme::TEXT);
        view.button(Button::BACK, place::UPPER_BUTTONS, lang.say(Label::Back), Tone::Plain);
        view.button(START, place::LOWER_BUTTONS, lang.say(Label::Start), Tone::Accent);
    }

    fn handle(&mut self, input: Input, _context: &mut Context<'_>) -> Action {
        let Input::Press(button) = input else { return Action::Stay };
        let choice = &mut self.0;
        *choice = button.pick(&THEMES).map_or(*choice, |theme| choice.with_theme(theme));
        choice.difficulty = button.pick(&DIFFICULTIES).unwrap_or(choice.difficulty);
        choice.rule = button.pick(&RULES).unwrap_or(choice.rule);
        match button {
            START => Action::Go(Route::ChosenPuzzles(*choice)),
            Button::BACK => Action::Close,
            _ => Action::Stay,
        }
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        let (PuzzleChoice { theme, difficulty, rule }, tally) =
            (self.0, model.learning().puzzles.tally(self.0));
        json!({"choice": {
            "theme": theme,
            "difficulty": difficulty,
            "rule": rule.map(Rule::name),
            "puzzles": tally.all,
            "solved": tally.solved,
        }})
    }
}
