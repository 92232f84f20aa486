//! The setup's second page: what few people need.

use super::cycle;
use crate::game::{Handicap, OpeningRule, Player, Setup};
use crate::i18n::{ClubLabel, ClubSentence, Lang, Sentence};
use crate::rules::Rule;
use crate::screens::portrait::SeatNames;
use crate::screens::words;
use crate::ui::{Button, Segment, Tone, View};

const OPENINGS: [(Button, OpeningRule); 6] = [
    (Button("opening_free"), OpeningRule::Free),
    (Button("opening_swap2"), OpeningRule::Swap2),
    (Button("opening_rif"), OpeningRule::Rif),
    (Button("opening_yamaguchi"), OpeningRule::Yamaguchi),
    (Button("opening_soosyrv"), OpeningRule::Soosyrv),
    (Button("opening_taraguchi"), OpeningRule::Taraguchi),
];
const STRICT: Button = Button("strict");
const HANDICAP: Button = Button("handicap");
const HANDICAP_FOR: Button = Button("handicap_for");
const HINTS_FOR: Button = Button("hints_for");

/// The first page's way here. It names each option that is on, and at most two go together.
pub fn segment(button: Button, setup: &Setup, lang: Lang) -> Segment {
    let options: [Option<String>; 4] = [
        (setup.opening != OpeningRule::Free).then(|| words::opening_rule(lang, setup.opening).into()),
        setup.handicap.map(|handicap| lang.fill(ClubLabel::Handicap, &[&handicap.stones])),
        setup.strict.then(|| lang.say(ClubLabel::Strict).into()),
        setup.coached.map(|_| lang.say(ClubLabel::HelpForOne).into()),
    ];
    let on: Vec<String> = options.into_iter().flatten().collect();
    if on.is_empty() {
        Segment::new(button, lang.say(ClubLabel::More), false)
    } else {
        Segment::new(button, on.join("\n"), true)
    }
}

pub fn draw(setup: &Setup, names: &SeatNames, view: &mut View) {
    let lang = view.lang;
    let openings = Segment::among(&OPENINGS, setup.opening, |rule| words::opening_rule(lang, rule));
    view.caption(24, lang.say(ClubLabel::Opening));
    view.segments(54, &openings[..3], Tone::Light);
    view.segments(118, &openings[3..], Tone::Light);

    let strict = lang.say(if setup.strict { ClubLabel::StrictOn } else { ClubLabel::StrictOff });
    view.caption(194, lang.say(ClubLabel::Tournament));
    view.segments(224, &[Segment::new(STRICT, strict, setup.strict)], Tone::Light);
    if setup.opponent().is_some() {
        return;
    }

    let about = |label, player| lang.fill(label, &[&names[player]]);
    let handicap = match setup.handicap {
        None => vec![Segment::new(HANDICAP, lang.say(ClubLabel::NoHandicap), false)],
        Some(Handicap { player, stones }) => vec![
            Segment::new(HANDICAP, lang.fill(ClubLabel::Handicap, &[&stones]), true),
            Segment::new(HANDICAP_FOR, about(ClubLabel::HandicapFor, player), true),
        ],
    };
    let hints = setup
        .coached
        .map_or(lang.say(ClubLabel::HelpForBoth).into(), |player| about(ClubLabel::HelpFor, player));
    view.caption(300, lang.say(ClubLabel::Evening));
    view.segments(330, &handicap, Tone::Light);
    if !setup.strict {
        view.segments(394, &[Segment::new(HINTS_FOR, hints, setup.coached.is_some())], Tone::Light);
    }
}

/// The option that was touched wins: whatever does not go with it gives way.
pub fn press(setup: &mut Setup, button: Button) {
    if let Some(opening) = button.pick(&OPENINGS) {
        setup.opening = opening;
        if opening.needs_renju() {
            setup.size = 15;
            setup.rule = Rule::Renju;
        }
    }
    match (button, setup.handicap) {
        (STRICT, _) => setup.strict = !setup.strict,
        (HINTS_FOR, _) => setup.coached = cycle(&Player::BOTH, setup.coached),
        (HANDICAP, None) => {
            setup.handicap = Some(Handicap { player: setup.coached.unwrap_or(Player::One), stones: 1 });
            setup.opening = OpeningRule::Free;
        }
        (HANDICAP, Some(Handicap { player, stones })) => {
            setup.handicap =
                (stones < Handicap::MOST_STONES).then_some(Handicap { player, stones: stones + 1 });
        }
        (HANDICAP_FOR, Some(handicap)) => {
            setup.handicap = Some(Handicap { player: handicap.player.other(), ..handicap })
        }
        _ => {}
    }
}

/// About the option that was last touched.
pub fn explanation(setup: &Setup, names: &SeatNames, touched: Option<Button>, lang: Lang) -> String {
    let about = |sentence, player| lang.fill(sentence, &[&names[player]]);
    match (touched, setup.handicap, setup.coached) {
        (Some(STRICT), ..) => lang.say(ClubSentence::AboutStrict).into(),
        (Some(HANDICAP | HANDICAP_FOR), Some(handicap), _) => {
            about(ClubSentence::AboutHandicap, handicap.player)
        }
        (Some(HINTS_FOR), _, Some(player)) => about(ClubSentence::AboutCoached, player),
        (Some(button), ..) if button.pick(&OPENINGS).is_some() => about_opening(setup.opening, lang).into(),
        _ => lang.say(ClubSentence::AboutMore).into(),
    }
}

pub fn about_opening(rule: OpeningRule, lang: Lang) -> &'static str {
    match rule {
        OpeningRule::Free => lang.say(ClubSentence::AboutFree),
        OpeningRule::Swap2 => lang.say(Sentence::AboutSwap2),
        OpeningRule::Rif => lang.say(ClubSentence::AboutRif),
        OpeningRule::Yamaguchi => lang.say(ClubSentence::AboutYamaguchi),
        OpeningRule::Soosyrv => lang.say(ClubSentence::AboutSoosyrv),
        OpeningRule::Taraguchi => lang.say(ClubSentence::AboutTaraguchi),
    }
}
