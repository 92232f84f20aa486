//! The page that narrows the games.

use super::Explorer;
use crate::i18n::{ExplorerText, Label, Lang};
use crate::learn::explorer::{Among, Filter};
use crate::record::YEARS;
use crate::rules::{Rule, Stone};
use crate::screens::words;
use crate::ui::gfx::Rect;
use crate::ui::{Button, Segment, Tone, View, buttons, place, theme};

pub const PLAYER: Button = Button("player");
const CLEAR: Button = Button("clear");
const AMONG: [(Button, Among); 3] =
    [(Button("all"), Among::All), (Button("own"), Among::Own), (Button("collections"), Among::Collections)];
const RULES: [(Button, Option<Rule>); 4] = [
    (Button("rule_any"), None),
    (Button("rule_freestyle"), Some(Rule::Freestyle)),
    (Button("rule_standard"), Some(Rule::Standard)),
    (Button("rule_renju"), Some(Rule::Renju)),
];
const COLOURS: [(Button, Stone); 2] = [(Button("black"), Stone::Black), (Button("white"), Stone::White)];
const FIRST_YEAR: [Button; 5] = buttons!("from_": minus_10 minus_1 any plus_1 plus_10);
const LAST_YEAR: [Button; 5] = buttons!("to_": minus_10 minus_1 any plus_1 plus_10);
/// The middle button shows the year, and takes it away.
const YEAR_STEPS: [i16; 5] = [-10, -1, 0, 1, 10];
/// Where the steps begin. A board does not know the date.
const RECENT_YEAR: u16 = 2020;

pub fn press(button: Button, filter: &mut Filter) {
    filter.among = button.pick(&AMONG).unwrap_or(filter.among);
    filter.rule = button.pick(&RULES).unwrap_or(filter.rule);
    if let Some(stone) = button.pick(&COLOURS) {
        filter.colour = (filter.colour != Some(stone)).then_some(stone);
    } else if let Some(place) = button.index_in(&FIRST_YEAR) {
        filter.first_year = stepped(filter.first_year, YEAR_STEPS[place]);
        filter.last_year = filter.last_year.and(filter.last_year.max(filter.first_year));
    } else if let Some(place) = button.index_in(&LAST_YEAR) {
        filter.last_year = stepped(filter.last_year, YEAR_STEPS[place]);
        filter.first_year = filter.first_year.map(|first| first.min(filter.last_year.unwrap_or(first)));
    } else if button == CLEAR {
        *filter = Filter::default();
    }
}

fn stepped(year: Option<u16>, step: i16) -> Option<u16> {
    if step == 0 && year.is_some() {
        return None;
    }
    Some(year.unwrap_or(RECENT_YEAR).saturating_add_signed(step).clamp(*YEARS.start(), *YEARS.end()))
}

fn among(among: Among) -> ExplorerText {
    match among {
        Among::All => ExplorerText::All,
        Among::Own => ExplorerText::Own,
        Among::Collections => ExplorerText::Collections,
    }
}

fn playing_as(stone: Stone) -> ExplorerText {
    if stone == Stone::Black { ExplorerText::AsBlack } else { ExplorerText::AsWhite }
}

/// All that narrows the games, in a line.
pub fn summary(filter: &Filter, lang: Lang) -> Option<String> {
    let mut parts = Vec::new();
    if !filter.player.is_empty() {
        parts.push(filter.player.clone());
        parts.extend(filter.colour.map(|stone| lang.say(playing_as(stone)).into()));
    }
    parts.extend(filter.rule.map(|rule| lang.say(words::rule(rule)).into()));
    let years = [filter.first_year, filter.last_year].map(|year| year.map(|year| year.to_string()));
    if years != [None, None] {
        parts.push(years.map(Option::unwrap_or_default).join("–"));
    }
    parts.extend((filter.among != Among::All).then(|| lang.say(among(filter.among)).into()));
    (!parts.is_empty()).then(|| parts.join(" · "))
}

fn year_segments(buttons: [Button; 5], year: Option<u16>, lang: Lang) -> Vec<Segment> {
    let segment = |(button, step): (Button, i16)| match (step, year) {
        (0, None) => Segment::new(button, lang.say(ExplorerText::Any), true),
        (0, Some(year)) => Segment::new(button, year.to_string(), true),
        _ => Segment::new(button, format!("{step:+}"), false),
    };
    buttons.into_iter().zip(YEAR_STEPS).map(segment).collect()
}

fn draw_player(filter: &Filter, top: i32, view: &mut View) {
    let (lang, row, has_player) = (view.lang, Rect::new(22, top, 452, 56), !filter.player.is_empty());
    let area = row.column(0, 2, 8);
    let ink = view.button_face(PLAYER, area, if has_player { Tone::Accent } else { Tone::Light });
    let name = if has_player { filter.player.clone() } else { lang.say(ExplorerText::Any).into() };
    view.text(area.inset(8, 12), name, theme::BUTTON.colored(ink).user_text());
    for (column, (button, stone)) in (2..).zip(COLOURS).filter(|_| has_player) {
        let tone = if filter.colour == Some(stone) { Tone::Accent } else { Tone::Light };
        view.button(button, row.column(column, 4, 8), lang.say(playing_as(stone)), tone);
    }
}

impl Explorer {
    pub(super) fn draw_filters(&self, filter: &Filter, view: &mut View) {
        let lang = view.lang;
        let rule =
            |rule: Option<Rule>| rule.map_or(lang.say(ExplorerText::Any), |it| lang.say(words::rule(it)));
        let rows = [
            (ExplorerText::Among, Segment::among(&AMONG, filter.among, |it| lang.say(among(it)))),
            (ExplorerText::Player, Vec::new()),
            (ExplorerText::Rule, Segment::among(&RULES, filter.rule, rule)),
            (ExplorerText::FirstYear, year_segments(FIRST_YEAR, filter.first_year, lang)),
            (ExplorerText::LastYear, year_segments(LAST_YEAR, filter.last_year, lang)),
        ];
        view.backdrop(None);
        for (top, (caption, segments)) in (10..).step_by(92).zip(rows) {
            view.caption(top, lang.say(caption));
            view.segments(top + 30, &segments, Tone::Light);
            if caption == ExplorerText::Player {
                draw_player(filter, top + 30, view);
            }
        }
        view.header(lang.say(ExplorerText::Narrow));
        view.thumbnail(Rect::new(572, 48, 152, 152), &self.position);
        let count = lang.fill(ExplorerText::Games, &[&self.findings.answer.statistics.total.games]);
        let count = if self.indexing.is_some() { "…".into() } else { count };
        view.text(place::HEADING, count, theme::BUTTON);
        if filter.first_year.or(filter.last_year).is_some() {
            view.sentence(lang.say(ExplorerText::Undated), theme::MUTED);
        }
        let tone = Tone::Plain.enabled_if(*filter != Filter::default());
        view.button(CLEAR, place::UPPER_BUTTONS, lang.say(ExplorerText::Clear), tone);
        view.button(Button::BACK, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Accent);
    }
}
