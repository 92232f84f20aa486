//! Finds a mounted USB stick.

use std::path::{Path, PathBuf};

use super::{club_stick, record_copies, stick};

/// `GOMOKU_USB` names the place outright, for a system that mounts sticks somewhere unusual.
pub fn find_stick() -> Option<PathBuf> {
    match std::env::var_os("GOMOKU_USB") {
        Some(place) => Some(PathBuf::from(place)).filter(|place| place.is_dir()),
        // The mount table, not the folder: `/mnt/udisk` exists on the board with no stick in it.
        None => stick_in(&String::from_utf8_lossy(&std::fs::read("/proc/mounts").ok()?)),
    }
}

/// Someone who is asked for the stick may well go on into one of our folders on it.
pub fn stick_around(chosen: PathBuf) -> PathBuf {
    let is_ours = |it: &&Path| {
        [stick::STICK_FOLDER, record_copies::STICK_FOLDER, club_stick::STICK_FOLDER]
            .iter()
            .any(|ours| it.ends_with(ours))
    };
    let ours = chosen.ancestors().take(2).find(is_ours);
    ours.and_then(Path::parent).unwrap_or(&chosen).to_owned()
}

fn stick_in(mounts: &str) -> Option<PathBuf> {
    mounts.lines().rev().find_map(|line| {
        let [device, place, kind, ..] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let under = |roots: &[&str]| roots.iter().any(|root| place.starts_with(root));
        let has_a_sticks_format = ["vfat", "exfat", "msdos", "fuseblk"].contains(&kind);
        let is_stick = under(&["/mnt/udisk", "/mnt/usb", "/udisk"])
            || (device.starts_with("/dev/sd")
                && (under(&["/media/", "/run/media/"]) || (under(&["/mnt"]) && has_a_sticks_format)));
        is_stick.then(|| place.replace("\\040", " ").into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_folders_stand_for_their_stick() {
        for chosen in ["/e", "/e/gomoku-records", "/e/gomoku-players/", "/e/gomoku-players/00ff"] {
            assert_eq!(stick_around(chosen.into()), Path::new("/e"), "{chosen}");
        }
        assert_eq!(stick_around("/e/club".into()), Path::new("/e/club"));
    }

    #[test]
    fn sticks_are_told_from_system_disks() {
        let system =
            "/dev/sda2 / ext4 rw 0 0\n/dev/sda1 /boot/efi vfat rw 0 0\n/dev/sdb1 /mnt/data ext4 rw 0 0\n";
        assert_eq!(stick_in(system), None);
        assert_eq!(
            stick_in(&format!("/dev/sda1 /mnt/udisk vfat rw 0 0\n{system}")),
            Some("/mnt/udisk".into())
        );
        assert_eq!(
            stick_in("/dev/sdc1 /media/li/MY\\040DISK exfat rw 0 0"),
            Some("/media/li/MY DISK".into())
        );
    }
}
