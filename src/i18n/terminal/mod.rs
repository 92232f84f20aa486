//! Words that only a terminal shows. They are in a folder so that the fonts leave their characters out.

mod device;
mod doctor;
mod store;
#[cfg(not(target_arch = "arm"))]
mod tournament;

pub use device::DeviceText;
pub use doctor::DoctorText;
pub use store::StoreText;
#[cfg(not(target_arch = "arm"))]
pub use tournament::TournamentText;
