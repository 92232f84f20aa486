//! Who a side is. Addresses change at every boot and are often the same on every board, so it is a key.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub type PublicKey = [u8; 32];

/// Made afresh for each invitation, each visit and each admission to a club.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub(super) secret: [u8; 32],
    pub(super) public: PublicKey,
    /// An inviter's, which it takes again after a restart, so that a page finds it.
    pub(super) port: u16,
}

impl Identity {
    pub fn table(&self) -> TableId {
        TableId::of(&self.public)
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// The secret part of an invitation's address.
    pub(super) fn token(&self) -> String {
        self.password("page", 10)
    }

    /// Five bits a letter, in letters that cannot be mistaken for each other. It tells nothing of the key,
    /// nor of the password for another `purpose`.
    pub fn password(&self, purpose: &str, letters: usize) -> String {
        let alphabet = b"abcdefghijkmnpqrstuvwxyz23456789";
        let hash = Sha256::new().chain_update(purpose).chain_update(self.secret).finalize();
        hash[..letters].iter().map(|&byte| char::from(alphabet[usize::from(byte) % alphabet.len()])).collect()
    }
}

/// The secret stays out of logs.
impl std::fmt::Debug for Identity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?} on port {}", self.table(), self.port)
    }
}

/// The start of an inviter's key. It finds a table, and proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableId(u64);

impl TableId {
    pub fn of(key: &PublicKey) -> Self {
        Self(u64::from_le_bytes(std::array::from_fn(|index| key[index])))
    }

    /// As an id in a club's register.
    pub fn bits(self) -> u64 {
        self.0
    }

    /// Three digits, to tell the tables of a class apart when nobody has a name.
    pub fn number(self) -> u64 {
        100 + self.0 % 900
    }
}

/// The code of a handshake, as both sides show it: `407 193`.
pub fn six_digits(code: u32) -> String {
    format!("{:03} {:03}", code / 1000, code % 1000)
}
