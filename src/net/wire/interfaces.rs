//! This machine's links and addresses. We may bring a link up, and never set or change an address.

use std::fs;
use std::net::{IpAddr, Ipv4Addr, SocketAddrV6};

use if_addrs::{IfAddr, Interface};

use super::Reach;
use crate::net::Addresses;
use crate::sorting::Sorting;

const IFF_UP: u32 = 1;

/// Those that another screen could reach, the likeliest first: a desktop also has bridges and tunnels.
pub fn usable() -> Vec<Interface> {
    let mut all = if_addrs::get_if_addrs().unwrap_or_default();
    all.retain(|it| !it.is_loopback() && !it.is_p2p() && (it.ip().is_ipv4() || it.is_link_local()));
    all.order_by_key(|it| {
        let is_virtual = ["docker", "br-", "virbr", "vmnet", "vbox", "vEthernet", "VMware", "bridge"]
            .into_iter()
            .any(|start| it.name.starts_with(start));
        (!it.is_oper_up(), is_virtual, it.is_link_local())
    });
    all
}

pub(super) fn addresses(reach: Reach) -> Addresses {
    let mut best = Addresses::default();
    for interface in if reach == Reach::Loopback { Vec::new() } else { usable() } {
        match interface.ip() {
            IpAddr::V4(ip) => _ = best.v4.get_or_insert(ip),
            IpAddr::V6(ip) => {
                _ = best.link_local.get_or_insert(SocketAddrV6::new(ip, 0, 0, interface.index.unwrap_or(0)))
            }
        }
    }
    if best == Addresses::default() && reach != Reach::Network {
        best.v4 = Some(Ipv4Addr::LOCALHOST);
    }
    best
}

pub(super) fn link_local_indexes() -> Vec<u32> {
    let mut indexes =
        Vec::from_iter(usable().into_iter().filter(|it| it.ip().is_ipv6()).filter_map(|it| it.index));
    indexes.dedup();
    indexes
}

/// A subnet's own, which needs no route.
pub(super) fn broadcasts() -> Vec<Ipv4Addr> {
    let of = |it: Interface| if let IfAddr::V4(v4) = it.addr { Some(v4.ip | !v4.netmask) } else { None };
    usable().into_iter().filter_map(of).collect()
}

/// An Ethernet port, as Linux describes it.
pub struct Port {
    pub name: String,
    pub is_up: bool,
    /// Known only while it is up.
    pub has_cable: bool,
    pub has_ipv6: bool,
}

/// None on other systems, where somebody else looks after the links.
pub fn ports() -> Vec<Port> {
    let folders = fs::read_dir("/sys/class/net").into_iter().flatten().flatten();
    let names = folders.filter_map(|folder| folder.file_name().into_string().ok());
    let port = |name: String| {
        let read = |path: String| fs::read_to_string(path).unwrap_or_default().trim().to_owned();
        let flags =
            u32::from_str_radix(read(format!("/sys/class/net/{name}/flags")).trim_start_matches("0x"), 16);
        Port {
            is_up: flags.is_ok_and(|flags| flags & IFF_UP != 0),
            has_cable: read(format!("/sys/class/net/{name}/carrier")) == "1",
            has_ipv6: read(format!("/proc/sys/net/ipv6/conf/{name}/disable_ipv6")) == "0",
            name,
        }
    };
    let mut ports =
        Vec::from_iter(names.filter(|name| name.starts_with("eth") || name.starts_with("en")).map(port));
    ports.order_by(|one, other| one.name.cmp(&other.name));
    ports
}

/// Only root can, as people are on a board.
pub(super) fn bring_up() {
    #[cfg(target_os = "linux")]
    for port in ports().into_iter().filter(|port| !port.is_up) {
        if let Err(why) = crate::device::linux::set_link_up(&port.name) {
            log::info!("{} stays down: {why}", port.name);
        }
    }
}
