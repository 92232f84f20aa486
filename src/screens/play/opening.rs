//! An opening rule on the screen: whose step it is, what to do, and where.

use serde_json::{Value, json};

use super::buttons::Row;
use crate::game::{Choice, Command, Game, OpeningRule, OpeningStep, Session, Turn};
use crate::i18n::{ClubLabel, ClubSentence, Heading, Label, Lang};
use crate::rules::{NamedOpening, Point, Stone};
use crate::screens::portrait::SeatNames;
use crate::screens::{report, words};
use crate::ui::gfx::Rect;
use crate::ui::{Button, Tone, View, theme};

const CHOICES: [(Button, Choice); 4] = [
    (Button("black"), Choice::Take(Stone::Black)),
    (Button("white"), Choice::Take(Stone::White)),
    (Button("place_two"), Choice::PlaceTwo),
    (Button("offer_ten"), Choice::OfferTen),
];
const COUNTS: [(Button, u8); 8] = [
    (Button("offers_1"), 1),
    (Button("offers_2"), 2),
    (Button("offers_3"), 3),
    (Button("offers_4"), 4),
    (Button("offers_5"), 5),
    (Button("offers_6"), 6),
    (Button("offers_7"), 7),
    (Button("offers_8"), 8),
];

/// The turn that a button of the opening stands for.
pub fn turn(button: Button) -> Option<Turn> {
    button.pick(&CHOICES).map(Turn::Choose).or(button.pick(&COUNTS).map(Turn::Declare))
}

/// The fifth moves that the person at hand may still take back, the latest last.
pub fn withdrawable(session: &Session) -> Vec<Point> {
    let mut offers = session.game().offers();
    offers
        .retain(|&offer| session.check(session.person_at_hand(), Command::WithdrawFifthMove(offer)).is_ok());
    offers
}

pub fn draw_on_board(session: &Session, view: &mut View) {
    let (game, position) = (session.game(), session.position());
    match game.step() {
        Some(OpeningStep::Offer { .. } | OpeningStep::Keep) => view.offers(position, &game.offers()),
        _ if session.awaits_opponent() => {}
        Some(OpeningStep::Place { within: Some(lines), .. }) => {
            view.spotlight(view.layout.grid(position.size()), lines)
        }
        Some(OpeningStep::Declare { .. }) => draw_counts(game, view),
        _ => {}
    }
}

/// Eight buttons do not fit the panel, so they lie along an edge of the board that has no stone.
fn draw_counts(game: &Game, view: &mut View) {
    let is_bottom_free = game.position().board().stones().all(|(point, _)| point.row > 2);
    let strip = Rect::new(0, if is_bottom_free { 408 } else { 0 }, 496, 72);
    view.rounded(strip, 0, theme::PANEL);
    let band = strip.inset(10, 8);
    for (index, (button, count)) in (0..).zip(COUNTS) {
        view.button(button, band.column(index, 8, 4), count.to_string(), Tone::Accent);
    }
}

/// The numbers of offers that the person at hand can ask for now.
pub fn counts(session: &Session) -> &'static [(Button, u8)] {
    let is_declaring = matches!(session.game().step(), Some(OpeningStep::Declare { .. }));
    if is_declaring && !session.awaits_opponent() { &COUNTS } else { &[] }
}

/// The lower row of buttons, while the person at hand chooses a colour.
pub fn choices(session: &Session, lang: Lang) -> Row {
    let Some(OpeningStep::Choose { or, .. }) = session.game().step().filter(|_| !session.awaits_opponent())
    else {
        return Row::new();
    };
    let is_offered =
        |choice| matches!(choice, Choice::Take(_)) || or.is_some_and(|(other, _)| other == choice);
    let offered = CHOICES.into_iter().filter(|&(_, choice)| is_offered(choice));
    Row::from_iter(offered.map(|(button, choice)| match choice {
        Choice::Take(stone) => (button, lang.say(words::colour(stone)), Tone::Accent),
        Choice::PlaceTwo => (button, lang.say(Label::PlaceTwo), Tone::Plain),
        Choice::OfferTen => (button, lang.say(ClubLabel::OfferTen), Tone::Plain),
    }))
}

pub fn heading(session: &Session) -> Heading {
    let (game, to_move) = (session.game(), session.position().to_move());
    let sets_both_colours = match session.setup().opening {
        OpeningRule::Swap2 => true,
        OpeningRule::Taraguchi => false,
        _ => game.position().moves().len() < 3,
    };
    match game.step() {
        Some(OpeningStep::Place { .. }) if sets_both_colours => Heading::SetOpening,
        Some(OpeningStep::Choose { .. }) => Heading::ChooseColour,
        Some(OpeningStep::Declare { .. }) => Heading::HowManyOffers,
        Some(OpeningStep::Offer { .. }) => Heading::Offers,
        Some(OpeningStep::Keep) => Heading::KeepOne,
        Some(OpeningStep::Place { .. } | OpeningStep::Reply) | None => words::to_move(to_move),
    }
}

/// Who has to do what, while the opening lasts.
pub fn instruction(session: &Session, names: &SeatNames, lang: Lang) -> Option<String> {
    let game = session.game();
    let actor = &names[game.actor()];
    let number = game.position().moves().len() + 1;
    let instruction = match (game.step()?, game.offers_due()) {
        (OpeningStep::Place { .. }, _) if session.setup().opening == OpeningRule::Swap2 => {
            lang.fill(ClubSentence::PlaceBoth, &[&actor, &game.stones_due()])
        }
        (OpeningStep::Place { within: Some(1), .. }, _) => lang.fill(ClubSentence::PlaceCentre, &[&actor]),
        (OpeningStep::Place { within: Some(lines), .. }, _) => {
            lang.fill(ClubSentence::PlaceWithin, &[&actor, &number, &lines])
        }
        (OpeningStep::Place { within: None, .. } | OpeningStep::Reply, _) => {
            lang.fill(ClubSentence::PlaceAnywhere, &[&actor, &number])
        }
        (OpeningStep::Choose { or: Some((Choice::OfferTen, _)), .. }, _) => {
            lang.fill(ClubSentence::ChooseOrTen, &[&actor])
        }
        (OpeningStep::Choose { .. }, Some(count)) => {
            lang.fill(ClubSentence::ChooseWithOffers, &[&actor, &count])
        }
        (OpeningStep::Choose { .. }, None) => {
            lang.fill(ClubSentence::Choose, &[&actor, &lang.say(words::colour(game.position().to_move()))])
        }
        (OpeningStep::Declare { .. }, _) => lang.fill(ClubSentence::Declare, &[&actor]),
        (OpeningStep::Offer { .. }, count) => {
            lang.fill(ClubSentence::Offer, &[&actor, &count?, &game.offers_left()])
        }
        (OpeningStep::Keep, _) => lang.fill(ClubSentence::Keep, &[&actor]),
    };
    let Some((player, stone)) = game.colour_just_taken() else { return Some(instruction) };
    let taker = &names[player];
    Some(lang.fill(ClubSentence::Took, &[&taker, &lang.say(words::colour(stone)), &instruction]))
}

/// The mock's `opening`: null for a game with neither a rule nor a name for it.
pub fn report(session: &Session) -> Value {
    let (game, rule) = (session.game(), session.setup().opening);
    let name = NamedOpening::of(game.position()).map(NamedOpening::name);
    if name.is_none() && rule == OpeningRule::Free {
        return Value::Null;
    }
    let step = game.step().map(|step| match step {
        OpeningStep::Place { .. } | OpeningStep::Reply => "place",
        OpeningStep::Choose { .. } => "choose",
        OpeningStep::Declare { .. } => "declare",
        OpeningStep::Offer { .. } => "offer",
        OpeningStep::Keep => "keep",
    });
    json!({"name": name, "offers": report::names(&game.offers()), "rule": rule.name(), "step": step})
}
