//! Bringing a network interface up, as `ifconfig eth0 up` does.

use std::io;
use std::net::{Ipv4Addr, UdpSocket};

use rustix::ioctl::{Opcode, Updater, ioctl};

/// `SIOCGIFFLAGS` and `SIOCSIFFLAGS`, in `linux/sockios.h`.
const GET_FLAGS: Opcode = 0x8913;
const SET_FLAGS: Opcode = 0x8914;
const IFF_UP: i16 = 1;

/// `struct ifreq`, at its size on 64 bits; on 32 the kernel uses less of the padding.
#[repr(C)]
#[derive(Default)]
struct InterfaceRequest {
    name: [u8; 16],
    flags: i16,
    padding: [u8; 22],
}

#[expect(unsafe_code, reason = "an interface's flags are set by ioctl")]
pub fn set_link_up(name: &str) -> io::Result<()> {
    // Any socket will do. This one needs no interface to be up.
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    let mut request = InterfaceRequest::default();
    request.name[..15].iter_mut().zip(name.bytes()).for_each(|(place, byte)| *place = byte);
    // SAFETY: this request reads and writes one `ifreq`, and `request` is as large as that.
    unsafe { ioctl(&socket, Updater::<GET_FLAGS, _>::new(&mut request)) }?;
    request.flags |= IFF_UP;
    // SAFETY: likewise.
    Ok(unsafe { ioctl(&socket, Updater::<SET_FLAGS, _>::new(&mut request)) }?)
}
