//! Encryption between two programs: Noise XX, and six digits for their people to compare.
//!
//! The joiner commits to a number in the first message, and shows it in the third. The digits come from
//! that number and the first two messages, so neither side can try keys until it likes the result.

use std::cmp::Ordering;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use sha2::{Digest, Sha256};
use snow::{Builder, HandshakeState, TransportState};

use super::conversation::Socket;
use crate::net::traffic::Peer;
use crate::net::{Fault, Identity, VERSION};

/// A handshake's keys, and the tags.
const OVERHEAD: usize = 128;

fn noise_xx<'a>() -> Builder<'a> {
    Builder::new("Noise_XX_25519_ChaChaPoly_BLAKE2s".parse().expect("snow is built with these"))
}

pub fn generate() -> Identity {
    let pair = noise_xx().generate_keypair().expect("the system has random numbers");
    let bytes = |key: Vec<u8>| key.try_into().expect("a key of Curve25519 has 32 bytes");
    Identity { secret: bytes(pair.private), public: bytes(pair.public), port: 0 }
}

/// After a boot, Linux 3.4 gives no random bytes until it has timed some interrupts, and a board that
/// nobody touches has none for minutes. Writing to the disk makes some. Later calls for them do not wait.
pub async fn new_identity(folder: Option<&Path>) -> Identity {
    let mut making = tokio::task::spawn_blocking(generate);
    loop {
        if let Ok(made) = tokio::time::timeout(Duration::from_millis(200), &mut making).await {
            return made.expect("making a key does not fail");
        }
        if let Some(Ok(mut file)) = folder.map(tempfile::tempfile_in) {
            let _ = file.write_all(b"\n").and_then(|()| file.sync_all());
        }
    }
}

pub struct Encrypted<S> {
    socket: S,
    cipher: TransportState,
}

impl<S: Socket> Socket for Encrypted<S> {
    async fn send(&mut self, message: Vec<u8>) -> Option<()> {
        let sealed = apply_cipher(&message, |from, to| self.cipher.write_message(from, to))?;
        self.socket.send(sealed).await
    }

    async fn receive(&mut self) -> Option<Vec<u8>> {
        let sealed = self.socket.receive().await?;
        apply_cipher(&sealed, |from, to| self.cipher.read_message(from, to))
    }
}

fn apply_cipher(
    input: &[u8],
    step: impl FnOnce(&[u8], &mut [u8]) -> Result<usize, snow::Error>,
) -> Option<Vec<u8>> {
    let mut output = vec![0; input.len() + OVERHEAD];
    let length = step(input, &mut output).ok()?;
    output.truncate(length);
    Some(output)
}

struct Handshake<S> {
    socket: S,
    state: HandshakeState,
}

impl<S: Socket> Handshake<S> {
    /// Every version begins with its number, in the clear, so that each side can tell which must update.
    async fn begin(mut socket: S, identity: &Identity, is_joiner: bool) -> Result<Self, Fault> {
        let greeting = format!("gomoku {VERSION}");
        socket.send(greeting.clone().into_bytes()).await.ok_or(Fault::NoAnswer)?;
        let theirs = socket.receive().await.and_then(|bytes| String::from_utf8(bytes).ok());
        let version = theirs.and_then(|text| text.strip_prefix("gomoku ")?.parse::<u32>().ok());
        match version.ok_or(Fault::NoAnswer)?.cmp(&VERSION) {
            Ordering::Less => return Err(Fault::Older),
            Ordering::Greater => return Err(Fault::Newer),
            Ordering::Equal => {}
        }
        let keyed =
            noise_xx().prologue(greeting.as_bytes()).and_then(|it| it.local_private_key(&identity.secret));
        let state =
            keyed.and_then(if is_joiner { Builder::build_initiator } else { Builder::build_responder });
        Ok(Self { socket, state: state.expect("the pattern needs only our own key") })
    }

    async fn send(&mut self, payload: &[u8]) -> Option<()> {
        let message = apply_cipher(payload, |from, to| self.state.write_message(from, to))?;
        self.socket.send(message).await
    }

    async fn receive(&mut self) -> Option<Vec<u8>> {
        let message = self.socket.receive().await?;
        apply_cipher(&message, |from, to| self.state.read_message(from, to))
    }

    async fn initiate(mut self) -> Option<(Encrypted<S>, Peer)> {
        let number = generate().secret;
        self.send(&Sha256::digest(number)).await?;
        self.receive().await?;
        let transcript = self.state.get_handshake_hash().to_vec();
        self.send(&number).await?;
        self.finish(&transcript, &number)
    }

    async fn respond(mut self) -> Option<(Encrypted<S>, Peer)> {
        let commitment = self.receive().await?;
        self.send(&[]).await?;
        let transcript = self.state.get_handshake_hash().to_vec();
        let number = self.receive().await.filter(|number| Sha256::digest(number)[..] == commitment)?;
        self.finish(&transcript, &number)
    }

    fn finish(self, transcript: &[u8], number: &[u8]) -> Option<(Encrypted<S>, Peer)> {
        let hash = Sha256::new().chain_update(transcript).chain_update(number).finalize();
        let code = u32::from_le_bytes(std::array::from_fn(|index| hash[index])) % 1_000_000;
        let peer = Peer::Program { key: self.state.get_remote_static()?.try_into().ok()?, code };
        Some((Encrypted { socket: self.socket, cipher: self.state.into_transport_mode().ok()? }, peer))
    }
}

pub async fn join<S: Socket>(socket: S, identity: &Identity) -> Result<(Encrypted<S>, Peer), Fault> {
    Handshake::begin(socket, identity, true).await?.initiate().await.ok_or(Fault::NoAnswer)
}

pub async fn accept<S: Socket>(socket: S, identity: &Identity) -> Result<(Encrypted<S>, Peer), Fault> {
    Handshake::begin(socket, identity, false).await?.respond().await.ok_or(Fault::NoAnswer)
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

    use super::*;

    struct Pipe(UnboundedSender<Vec<u8>>, UnboundedReceiver<Vec<u8>>);

    impl Socket for Pipe {
        async fn send(&mut self, message: Vec<u8>) -> Option<()> {
            self.0.send(message).ok()
        }

        async fn receive(&mut self) -> Option<Vec<u8>> {
            self.1.recv().await
        }
    }

    fn pipes() -> (Pipe, Pipe) {
        let ((to_left, left), (to_right, right)) = (unbounded_channel(), unbounded_channel());
        (Pipe(to_right, left), Pipe(to_left, right))
    }

    #[tokio::test]
    async fn both_sides_learn_the_others_key_and_one_code_and_the_wire_shows_no_text() {
        let (joiner, inviter, mut codes) = (generate(), generate(), Vec::new());
        for _ in 0..3 {
            let (left, right) = pipes();
            let (joined, accepted) = tokio::join!(join(left, &joiner), accept(right, &inviter));
            let ((mut left, seen_by_joiner), (mut right, seen_by_inviter)) =
                (joined.unwrap(), accepted.unwrap());
            let Peer::Program { key, code } = seen_by_joiner else { panic!("{seen_by_joiner:?}") };
            assert_eq!((key, seen_by_inviter), (inviter.public, Peer::Program { key: joiner.public, code }));
            codes.push(code);

            left.send(b"first".to_vec()).await.unwrap();
            assert_eq!(right.receive().await.unwrap(), b"first");
            left.send(b"a sample name".to_vec()).await.unwrap();
            let sealed = right.socket.receive().await.unwrap();
            assert!(!String::from_utf8_lossy(&sealed).contains("sample"));
        }
        codes.dedup();
        assert!(codes.len() > 1, "the same keys give another code each time");
    }

    #[tokio::test]
    async fn a_joiner_cannot_show_another_number_than_it_committed_to() {
        let (left, right) = pipes();
        let cheat = async {
            let mut handshake = Handshake::begin(left, &generate(), true).await.unwrap();
            handshake.send(&Sha256::digest([1; 32])).await.unwrap();
            handshake.receive().await.unwrap();
            handshake.send(&[2; 32]).await.unwrap();
        };
        let inviter = generate();
        assert_eq!(tokio::join!(cheat, accept(right, &inviter)).1.err(), Some(Fault::NoAnswer));
    }

    #[tokio::test]
    async fn another_version_is_told_from_ours() {
        for (version, fault) in [(VERSION - 1, Fault::Older), (VERSION + 1, Fault::Newer)] {
            let (left, mut right) = pipes();
            right.send(format!("gomoku {version}").into_bytes()).await.unwrap();
            assert_eq!(join(left, &generate()).await.err(), Some(fault));
        }
    }
}
