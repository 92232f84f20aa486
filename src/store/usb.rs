//! Finds a mounted USB stick.

use std::path::PathBuf;

/// `GOMOKU_USB` names the place outright, for a system that mounts sticks somewhere unusual.
pub fn find_stick() -> Option<PathBuf> {
    match std::env::var_os("GOMOKU_USB") {
        Some(place) => Some(PathBuf::from(place)).filter(|place| place.is_dir()),
        // The mount table, not the folder: `/mnt/udisk` exists on the board with no stick in it.
        None => stick_in(&String::from_utf8_lossy(&std::fs::read("/proc/mounts").ok()?)),
    }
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
