//! Words that only a terminal shows. They are in a folder so that the fonts leave their characters out.

#[cfg(not(target_arch = "arm"))]
mod class_list;
mod device;
mod doctor;
mod store;
#[cfg(not(target_arch = "arm"))]
mod tournament;

#[cfg(not(target_arch = "arm"))]
pub use class_list::ClassListText;
pub use device::DeviceText;
pub use doctor::DoctorText;
pub use store::StoreText;
#[cfg(not(target_arch = "arm"))]
pub use tournament::TournamentText;
