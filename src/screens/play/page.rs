//! The play screen as a phone's page is sent it. The page knows no rule and few words of its own:
//! each point and button comes with its command, which the page sends back.

use serde_json::{Map, Value, json};

use super::question::PanelQuestion;
use super::{Situation, command_at, is_dead, marks_fouls, opening, threat};
use crate::game::{ByPlayer, OpeningStep, Player, Session};
use crate::i18n::{Lang, Sentence};
use crate::learn::coach::Hint;
use crate::net::VERSION;
use crate::rules::Finish;
use crate::screens::link::Linkage;
use crate::screens::{portrait, report, words};
use crate::ui::{Button, Tone, theme};

/// What one browser is to be shown, whoever the referee is.
pub struct PageGame<'a> {
    /// As an inviter has it, so a browser that plays has the second seat.
    pub session: &'a Session,
    pub revision: u64,
    pub linkage: Linkage,
    pub lang: Lang,
    pub given_names: ByPlayer<Option<&'a str>>,
    pub is_seated: bool,
    pub can_take_seat: bool,
    pub hint: Option<Hint>,
    pub wants_warnings: bool,
}

pub fn view(page: &PageGame<'_>) -> Value {
    let &PageGame { lang, linkage, given_names, hint, .. } = page;
    let session = &page.session.clone().seen_from(page.is_seated.then_some(Player::Two));
    let (game, position, setup) = (session.game(), session.position(), session.setup());
    let threat = threat(session, page.wants_warnings);
    let situation = Situation {
        session,
        lang,
        names: portrait::seat_names_from(given_names, setup, lang),
        given_names,
        linkage: Some(linkage),
        is_practice: false,
        is_dead: is_dead(session),
        threat: threat.as_ref(),
    };
    let can_act = page.is_seated && linkage == Linkage::Connected;
    let question = PanelQuestion::of_proposal(session, Some(linkage));
    let (heading, (sentence, color), buttons) = match question {
        Some(question) => {
            let (heading, sentence, labels) = situation.wording(question);
            let answers = [(Button::YES, Tone::Accent), (Button::NO, Tone::Plain)].into_iter().zip(labels);
            let buttons = answers.map(|((button, tone), label)| {
                let command = question.answer(button, session).map(|(_, command)| command);
                json!({"id": button.0, "label": lang.say(label), "tone": tone_name(tone), "command": command, "confirm": null})
            });
            (lang.say(heading).into(), (sentence, theme::TEXT), buttons.collect())
        }
        None => {
            let hint = hint.map(|hint| (words::hint(lang, hint), theme::GOOD_TEXT));
            let ending = game.outcome().map(|outcome| (situation.ending(outcome), theme::TEXT));
            let overline =
                position.idle_overline().then(|| (lang.say(Sentence::IdleOverline).into(), theme::TEXT));
            let news = situation.link_news().or(ending).or(hint).or(overline);
            let status = news.unwrap_or_else(|| situation.status(lang.say(Sentence::TapToAim)));
            (situation.heading(), status, if can_act { buttons(&situation) } else { Vec::new() })
        }
    };

    let takes_a_move = can_act && question.is_none() && session.awaits_a_touch();
    let (mut moves, mut refusals) = (Map::new(), Map::new());
    for point in position.board().empty_points().filter(|_| takes_a_move) {
        let command = command_at(session, point);
        match session.check(Player::Two, command) {
            Ok(()) => moves.insert(point.to_string(), json!(command)),
            Err(why) => refusals.insert(point.to_string(), words::refusal(lang, point, why).into()),
        };
    }
    let stones = position.board().stones().map(|(point, stone)| (point.to_string(), stone.name().into()));
    let winning = if let Some(Finish::Five { line, .. }) = position.finish() { &line[..] } else { &[] };
    let mut forbidden = if marks_fouls(session) { position.forbidden_points() } else { Vec::new() };
    forbidden.extend(game.outcome().and_then(|outcome| outcome.foul_point()));
    let is_offering = matches!(game.step(), Some(OpeningStep::Offer { .. } | OpeningStep::Keep));
    let card = |player| {
        json!({
            "name": situation.names[player],
            "note": situation.card_note(player),
            "stone": game.stone(player).name(),
            "score": (!setup.is_tournament()).then(|| session.score()[player]),
            "clock_ms": session.clock().map(|clock| clock.left[player].as_millis() as u64),
            "is_running": situation.is_clock_running(player),
            "is_lit": situation.is_lit(player),
            // It offers to change the name, which in a club is the teacher's to give.
            "is_you": setup.is_here(player) && !setup.is_tournament(),
        })
    };
    json!({
        "version": VERSION,
        "revision": page.revision,
        "role": if page.is_seated { "player" } else { "watcher" },
        "can_take_seat": page.can_take_seat,
        "is_closed": linkage == Linkage::Parted,
        "header": words::game_line_under(lang, position, setup.opening, &situation.occasion()),
        "heading": heading,
        "sentence": sentence,
        "tone": match color { theme::WARNING => "warning", theme::GOOD_TEXT => "good", _ => "plain" },
        "size": position.size(),
        "stones": Map::from_iter(stones),
        "last": position.last_point(),
        "next": position.to_move().name(),
        "marks": {
            "winning": report::names(winning),
            "forbidden": report::names(&forbidden),
            "offer": report::names(&if is_offering { game.offers() } else { Vec::new() }),
            "danger": report::names(threat.as_ref().map_or(&[], |threat| threat.points())),
            "hint": report::names(hint.map(|hint| hint.point).as_slice()),
        },
        "square": match game.step() {
            Some(OpeningStep::Place { within, .. }) if takes_a_move => within,
            _ => None,
        },
        "moves": moves,
        "withdrawable": report::names(&opening::withdrawable(session)),
        "refusals": refusals,
        "cards": Player::BOTH.map(card),
        "buttons": buttons,
    })
}

/// Those that give a command. The others lead to screens that a page does not have.
fn buttons(situation: &Situation<'_>) -> Vec<Value> {
    let (session, lang) = (situation.session, situation.lang);
    let counts =
        opening::counts(session).iter().map(|&(button, count)| (button, count.to_string(), Tone::Accent));
    let rows =
        situation.rows().into_iter().flatten().map(|(button, label, tone)| (button, label.to_owned(), tone));
    let describe = |(button, label, tone): (Button, String, Tone)| {
        let command = Some(situation.command_of(button)?).filter(|_| tone != Tone::Disabled);
        let confirm = PanelQuestion::raised_by(button, session).map(|question| {
            let (heading, sentence, [yes, no]) = situation.wording(question);
            json!({"heading": lang.say(heading), "sentence": sentence, "yes": lang.say(yes), "no": lang.say(no)})
        });
        Some(
            json!({"id": button.0, "label": label, "tone": tone_name(tone), "command": command, "confirm": confirm}),
        )
    };
    counts.chain(rows).filter_map(describe).collect()
}

fn tone_name(tone: Tone) -> &'static str {
    match tone {
        Tone::Accent => "accent",
        Tone::Quiet => "quiet",
        _ => "plain",
    }
}
