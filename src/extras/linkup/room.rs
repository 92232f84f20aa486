//! Asks for memory before it is needed: an allocation that fails later would abort the program.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it needs about {0} MiB of memory, which is not to be had; crop it to the field")]
pub struct NoRoom(u64);

pub fn check(bytes: u64) -> Result<(), NoRoom> {
    let mut trial: Vec<u8> = Vec::new();
    let is_granted = usize::try_from(bytes).is_ok_and(|bytes| trial.try_reserve_exact(bytes).is_ok());
    // Or the compiler may leave out an allocation that nothing uses.
    std::hint::black_box(&trial);
    if is_granted { Ok(()) } else { Err(NoRoom(bytes >> 20)) }
}
