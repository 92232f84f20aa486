//! What the solver remembers, within a limit on memory.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::tree::{Plies, Proof, ProofNode, ProofStatus};

/// The keys are random already.
#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |bits, &byte| bits.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

type ByKey<T> = HashMap<u64, T, BuildHasherDefault<Unhashed>>;

/// What an entry costs beside its moves: its slot in a map that may be half empty and about to be copied,
/// and the allocator's header. Fixed, so that every machine forgets at the same moment.
const ENTRY_BYTES: usize = 200;
const EDGE_BYTES: usize = 16;
const MOVE_BYTES: usize = 4;
const FEWEST_FAILURES: usize = 1 << 10;
const PLIES_MASK: u64 = Plies::ANY.0 as u64;

pub struct ProofTable {
    memory: usize,
    nodes: ByKey<ProofNode>,
    proofs: ByKey<Proof>,
    /// Used by `nodes` and `proofs`.
    bytes: usize,
    /// Positions with no VCF. Each word is a key, whose low bits give way to the plies searched.
    failures: Vec<u64>,
    failures_added: usize,
}

impl ProofTable {
    pub fn new(memory: usize) -> Self {
        let (nodes, proofs) = Default::default();
        Self { memory, nodes, proofs, bytes: 0, failures: Vec::new(), failures_added: 0 }
    }

    pub fn memory(&self) -> usize {
        self.memory
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.bytes + size_of_val(&self.failures[..])
    }

    pub fn proof(&self, key: u64) -> Option<&Proof> {
        self.proofs.get(&key)
    }

    pub fn proved(&self, key: u64, plies: Plies) -> Option<ProofStatus> {
        self.proof(key).filter(|proof| proof.length <= plies.0).map(|proof| ProofStatus::Proved(proof.length))
    }

    /// Keeps the shorter of two proofs.
    pub fn add_proof(&mut self, key: u64, proof: Proof) {
        if self.proof(key).is_none_or(|known| proof.length <= known.length) {
            self.make_room(proof_bytes(&proof));
            self.bytes -= self.proofs.insert(key, proof).as_ref().map_or(0, proof_bytes);
        }
    }

    pub fn node(&self, key: u64, plies: Plies) -> Option<&ProofNode> {
        self.nodes.get(&node_key(key, plies))
    }

    /// The search holds the nodes on its path itself, so they cannot be forgotten.
    pub fn take_node(&mut self, key: u64, plies: Plies) -> Option<ProofNode> {
        self.nodes.remove(&node_key(key, plies)).inspect(|node| self.bytes -= node_bytes(node))
    }

    pub fn put_node(&mut self, key: u64, plies: Plies, node: ProofNode) {
        self.make_room(node_bytes(&node));
        self.bytes -= self.nodes.insert(node_key(key, plies), node).as_ref().map_or(0, node_bytes);
    }

    fn make_room(&mut self, bytes: usize) {
        let room = self.memory - self.failures_room();
        if self.bytes + bytes > room {
            self.forget(room);
        }
        self.bytes += bytes;
    }

    /// Forgets what is cheapest to find again, until a third of the room is free.
    #[cold]
    fn forget(&mut self, room: usize) {
        let (mut least_work, mut least_length) = (16_u64, 5);
        while self.nodes.values().map(node_bytes).sum::<usize>() > room / 3 {
            self.nodes.retain(|_, node| u64::from(node.work) >= least_work);
            least_work *= 2;
        }
        while self.proofs.values().map(proof_bytes).sum::<usize>() > room / 3 {
            self.proofs.retain(|_, proof| proof.length >= least_length);
            least_length += 2;
        }
        // Else the slots of forgotten entries would make the maps grow for ever.
        self.nodes.shrink_to_fit();
        self.proofs.shrink_to_fit();
        self.bytes = self.nodes.values().map(node_bytes).chain(self.proofs.values().map(proof_bytes)).sum();
    }

    fn failures_room(&self) -> usize {
        self.memory / 4
    }

    pub fn has_no_fours(&self, key: u64, plies: Plies) -> bool {
        let word = self.failures.get(self.failure_slot(key));
        word.is_some_and(|word| {
            (word ^ stirred(key)) <= PLIES_MASK && word & PLIES_MASK >= u64::from(plies.0)
        })
    }

    pub fn add_no_fours(&mut self, key: u64, plies: Plies) {
        self.failures_added = self.failures_added.saturating_add(1);
        let larger = (self.failures.len() * 2).max(FEWEST_FAILURES);
        let fits = self.failures.is_empty() || larger * size_of::<u64>() <= self.failures_room();
        if self.failures_added > self.failures.len() / 4 && fits {
            let known = std::mem::replace(&mut self.failures, vec![0; larger]);
            for word in known.into_iter().filter(|&word| word != 0) {
                self.failures[slot_of(word, larger)] = word;
            }
        }
        let slot = self.failure_slot(key);
        self.failures[slot] = stirred(key) & !PLIES_MASK | u64::from(plies.0);
    }

    fn failure_slot(&self, key: u64) -> usize {
        slot_of(stirred(key), self.failures.len())
    }
}

/// A key's lowest bit is the side to move, which must not give way.
fn stirred(key: u64) -> u64 {
    key.rotate_right(1)
}

fn slot_of(word: u64, slots: usize) -> usize {
    (word >> PLIES_MASK.count_ones()) as usize & slots.wrapping_sub(1)
}

fn node_key(key: u64, plies: Plies) -> u64 {
    key ^ u64::from(plies.0).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn node_bytes(node: &ProofNode) -> usize {
    ENTRY_BYTES + node.edges.capacity() * EDGE_BYTES
}

fn proof_bytes(proof: &Proof) -> usize {
    ENTRY_BYTES + proof.moves.len() * MOVE_BYTES
}
