//! `players.txt` of version 2, and a player's file on a stick: a line of JSON and a checksum.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::club::{
    BoardId, Earned, EncodedFact, Fact, FactKind, Form, GameResult, OpeningBalance, Rating, Seating,
};
use crate::game::{ByPlayer, ProfileId};
use crate::i18n::StoreText;
use crate::store::Change;
use crate::store::fields::{self, Unreadable};

#[derive(Default, Deserialize)]
pub struct Roster {
    board: BoardId,
    seats: ByPlayer<ProfileId>,
    guest: Player,
    named: Vec<Player>,
    ledger: Ledger,
}

#[derive(Default, Deserialize)]
#[serde(try_from = "serde_json::Value")]
struct Player {
    id: ProfileId,
    balance: OpeningBalance,
}

/// `#[serde(flatten)]` cannot read maps whose keys are numbers.
impl TryFrom<serde_json::Value> for Player {
    type Error = serde_json::Error;

    fn try_from(fields: serde_json::Value) -> Result<Self, Self::Error> {
        Ok(Self { id: ProfileId::deserialize(&fields["id"])?, balance: OpeningBalance::deserialize(fields)? })
    }
}

impl Player {
    fn into_fact(self) -> EncodedFact {
        Fact { player: self.id, clock: 0, kind: FactKind::OpeningBalance(Box::new(self.balance)) }.encode()
    }
}

/// Results were numbered, and went into `game.txt` first. So that may have some that this file lacks.
#[derive(Default, Deserialize)]
struct Ledger {
    entered: u64,
    /// By the latest game to end.
    earned: Vec<Counted>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Ended(Vec<Side>),
    EndingUndone,
}

#[derive(Deserialize)]
pub struct Side {
    player: ProfileId,
    #[serde(flatten)]
    result: GameResult,
}

#[derive(Deserialize)]
struct Counted {
    side: Side,
    before: Form,
    after: Rating,
    is_new_star: bool,
    receipt: Receipt,
}

/// The state of a board's share just after a game was added to it.
#[derive(Deserialize)]
struct Receipt {
    board: BoardId,
    revision: u32,
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    let body = fields::unseal(text)?;
    fields::version(body)?;
    serde_json::from_str(fields::find(body, "contents").unwrap_or_default())
        .map_err(|_| Unreadable::Damaged(StoreText::NoPlayers.into()))
}

pub fn read_player(text: &str) -> Result<EncodedFact, Unreadable> {
    let player: Player = read(text)?;
    if player.id == ProfileId::GUEST || player.balance.name.is_empty() {
        return Err(Unreadable::Damaged(StoreText::NotOnePlayer.into()));
    }
    Ok(player.into_fact())
}

impl Roster {
    /// `results` are entered as version 2 would have, since a stick may have them already in that form.
    pub fn into_changes(mut self, results: Vec<(u64, Entry)>) -> [Change; 3] {
        for (number, entry) in results {
            if number == self.ledger.entered + 1 {
                self.enter(entry);
            }
        }
        let earned = self.ledger.earned.iter().map(|Counted { side, before, after, is_new_star, .. }| {
            Earned::new(side.player, &side.result, before, *after, *is_new_star)
        });
        let seating = Seating { seats: self.seats, earned: earned.collect(), stranger: None };
        let named = self.named.into_iter().map(Player::into_fact).collect();
        [Change::GuestBalance(self.guest.into_fact()), Change::Facts(named), Change::Seating(seating)]
    }

    fn enter(&mut self, entry: Entry) {
        let latest = std::mem::take(&mut self.ledger.earned);
        match entry {
            Entry::Ended(sides) => {
                self.ledger.earned = sides.into_iter().filter_map(|side| self.count(side)).collect();
            }
            Entry::EndingUndone => latest.into_iter().for_each(|counted| self.take_back(counted)),
        }
        self.ledger.entered += 1;
    }

    fn balance(&mut self, id: ProfileId) -> Option<&mut OpeningBalance> {
        let mut players = std::iter::once(&mut self.guest).chain(&mut self.named);
        players.find(|player| player.id == id).map(|player| &mut player.balance)
    }

    fn count(&mut self, side: Side) -> Option<Counted> {
        let (board, result) = (self.board, &side.result);
        let balance = self.balance(side.player)?;
        let (before, stars) = (balance.form.clone(), balance.total().stars());
        let share = balance.results.entry(board).or_default();
        share.revision = share.revision.saturating_add(1);
        share.tallies.add(result.rival, result.tally());
        let receipt = Receipt { board, revision: share.revision };
        balance.form.follow(result);
        balance.learning.mistakes.add_game(None, result.game.clone());
        let (after, is_new_star) = (balance.form.rating.now(), balance.total().stars() > stars);
        Some(Counted { side, before, after, is_new_star, receipt })
    }

    fn take_back(&mut self, Counted { side: Side { player, result }, before, after, receipt, .. }: Counted) {
        let Some(balance) = self.balance(player) else { return };
        if let Some(share) =
            balance.results.get_mut(&receipt.board).filter(|it| it.revision == receipt.revision)
        {
            share.revision = share.revision.saturating_add(1);
            share.tallies.subtract(result.rival, result.tally());
        }
        balance.learning.mistakes.withdraw_game(None, &result.game);
        // Otherwise a rating from another board had replaced the one that this game made.
        if balance.form.rating.now() == after {
            balance.form = before;
        }
    }
}
