//! What a seat is asked: whether it means a step that cannot be undone, or agrees to the other's proposal.

use super::{LEAVE, PASS, SURRENDER, Situation};
use crate::game::{Command, Player, Proposal, ProposalKind, Session, Turn};
use crate::i18n::{ClubSentence, Heading, Label, LinkSentence, Sentence};
use crate::screens::link::Linkage;
use crate::screens::words;
use crate::ui::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelQuestion {
    Surrender,
    /// In a strict game, where it cannot be undone.
    Pass,
    /// While the link is down.
    Leave,
    Proposal(Proposal),
}

impl PanelQuestion {
    pub fn raised_by(button: Button, session: &Session) -> Option<Self> {
        match button {
            SURRENDER => Some(Self::Surrender),
            PASS if session.setup().strict => Some(Self::Pass),
            LEAVE => Some(Self::Leave),
            _ => None,
        }
    }

    /// The proposal that is put to a person here.
    pub fn of_proposal(session: &Session, linkage: Option<Linkage>) -> Option<Self> {
        let is_ours = |proposal: &Proposal| session.setup().is_here(proposal.by.other());
        session.proposal().filter(|it| is_ours(it) && Linkage::allows_play(linkage)).map(Self::Proposal)
    }

    /// Who gives which command by this answer.
    pub fn answer(self, button: Button, session: &Session) -> Option<(Player, Command)> {
        match (self, button) {
            (Self::Surrender, Button::YES) => Some((session.person_at_hand(), Command::Surrender)),
            (Self::Pass, Button::YES) => Some((session.person_at_hand(), Command::Play(Turn::Pass))),
            (Self::Proposal(proposal), Button::YES) => Some((proposal.by.other(), Command::Accept)),
            (Self::Proposal(proposal), Button::NO) => Some((proposal.by.other(), Command::Decline)),
            _ => None,
        }
    }
}

impl Situation<'_> {
    /// A heading, a sentence, and the words for yes and no.
    pub fn wording(&self, question: PanelQuestion) -> (Heading, String, [Label; 2]) {
        let &Self { session, lang, .. } = self;
        let person = session.person_at_hand();
        let [asker, other] = [person, person.other()].map(|player| &self.names[player]);
        match question {
            PanelQuestion::Surrender => {
                let colour = lang.say(words::colour(session.game().stone(person)));
                let detail = lang.fill(Sentence::AskSurrender, &[&asker, &colour, &other]);
                (Heading::AskSurrender, detail, [Label::Surrender, Label::No])
            }
            PanelQuestion::Pass => {
                let would_draw = session.game().turns().next_back() == Some(Turn::Pass);
                let detail = if would_draw { ClubSentence::AskSecondPass } else { ClubSentence::AskPass };
                (Heading::AskPass, lang.fill(detail, &[&asker, &other]), [Label::Yes, Label::No])
            }
            PanelQuestion::Leave => (
                Heading::AskLeave,
                lang.fill(LinkSentence::AskLeaveMatch, &[&other]),
                [Label::Yes, Label::No],
            ),
            PanelQuestion::Proposal(_) if self.linkage.is_none() => (
                Heading::AskDraw,
                lang.fill(Sentence::AskDraw, &[&asker, &other]),
                [Label::Accept, Label::Decline],
            ),
            PanelQuestion::Proposal(Proposal { kind, .. }) => {
                let (heading, detail) = match kind {
                    ProposalKind::Draw => (Heading::AskDraw, LinkSentence::AskDraw),
                    ProposalKind::Undo if session.game().is_over() => {
                        (Heading::AskUndo, LinkSentence::AskUndoEnding)
                    }
                    ProposalKind::Undo => (Heading::AskUndo, LinkSentence::AskUndo),
                    ProposalKind::NewGame => (Heading::AskAgain, LinkSentence::AskNewGame),
                    ProposalKind::Hints => (Heading::AskHints, LinkSentence::AskHints),
                };
                (heading, lang.fill(detail, &[&other]), [Label::Accept, Label::Decline])
            }
        }
    }
}
