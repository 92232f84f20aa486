//! Takes from a program the system calls that were added after Linux 3.4.
#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::ptr::null_mut;

use libc::{BPF_ABS, BPF_JGE, BPF_JGT, BPF_JMP, BPF_LD, BPF_RET, BPF_W, c_ulong};

/// `process_vm_writev`, the end of Linux 3.4's table on ARM.
const LAST_CALL: u32 = 377;
/// ARM's own calls, such as `set_tls`, are numbered from here and are older than 3.4.
const FIRST_PRIVATE_CALL: u32 = 0xf_0000;

/// Becomes `command`, whose newer calls then fail with ENOSYS, as they do on the board.
pub fn exec(mut command: Command) -> io::Result<()> {
    if !cfg!(target_arch = "arm") {
        return Err(io::Error::other("the filter knows only ARM's call numbers"));
    }
    let step = |code: u32, k, jt, jf| libc::sock_filter { code: code as u16, jt, jf, k };
    let mut steps = [
        // The call's number is the first field of `seccomp_data`.
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0, 0),
        step(BPF_JMP | BPF_JGE, FIRST_PRIVATE_CALL, 2, 0),
        step(BPF_JMP | BPF_JGT, LAST_CALL, 0, 1),
        step(BPF_RET, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0, 0),
        step(BPF_RET, libc::SECCOMP_RET_ALLOW, 0, 0),
    ];
    let filter = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
    let (on, unused): (c_ulong, c_ulong) = (1, 0);
    let mode = c_ulong::from(libc::SECCOMP_MODE_FILTER);
    // SAFETY: the only pointers lead to `filter` and `steps`, which outlive the call that copies them.
    let installed = unsafe {
        libc::prctl(libc::PR_SET_NO_NEW_PRIVS, on, unused, unused, unused) == 0
            && libc::prctl(libc::PR_SET_SECCOMP, mode, &raw const filter) == 0
    };
    Err(if installed { command.exec() } else { io::Error::last_os_error() })
}

/// Prints whether the kernel knows Linux 3.4's last call and two later ones that Rust likes to use.
pub fn probe() {
    for (name, number) in [
        ("process_vm_writev", libc::SYS_process_vm_writev),
        ("getrandom", libc::SYS_getrandom),
        ("statx", libc::SYS_statx),
    ] {
        let zero = null_mut::<u8>();
        // SAFETY: with null pointers and zero lengths, none of these calls touches memory.
        let failed = unsafe { libc::syscall(number, zero, zero, zero, zero, zero, zero) } < 0;
        let missing = failed && io::Error::last_os_error().raw_os_error() == Some(libc::ENOSYS);
        println!("{name} {}", if missing { "missing" } else { "present" });
    }
}
