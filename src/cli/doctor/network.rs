//! The doctor's look at the links and addresses. A fault here is no problem for a game at one screen,
//! so it is told with its cure, and not counted.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, UdpSocket};

use super::Report;
use crate::i18n::DoctorText;
use crate::net::interfaces::{self, Port};
use crate::net::{PORT, Reach};

pub fn describe(report: &mut Report) {
    let lang = report.lang;
    if Reach::of_environment(false) == Reach::Loopback {
        return report.fact(DoctorText::Network, lang.say(DoctorText::LoopbackOnly));
    }
    if UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).is_err_and(|why| why.kind() == ErrorKind::PermissionDenied)
    {
        return report.fact(DoctorText::Network, lang.say(DoctorText::NoSockets));
    }
    let (ports, usable) = (interfaces::ports(), interfaces::usable());
    let has_ipv4 = usable.iter().any(|interface| interface.ip().is_ipv4());
    let summary = match (usable.is_empty(), ports.is_empty()) {
        (true, true) => DoctorText::NoInterface,
        (true, false) => DoctorText::NoAddress,
        (false, _) if has_ipv4 => DoctorText::BoardsAndPhones,
        (false, _) => DoctorText::BoardsOnly,
    };
    report.fact(DoctorText::Network, lang.fill(summary, &[&PORT]));
    for Port { name, is_up, has_cable, has_ipv6 } in &ports {
        let state = match (is_up, has_cable) {
            (false, _) => DoctorText::LinkDown,
            (true, false) => DoctorText::NoCable,
            (true, true) => DoctorText::LinkUp,
        };
        report.more(lang.fill(state, &[name]));
        if !has_ipv6 {
            report.more(lang.fill(DoctorText::NoIpv6, &[name]));
        }
    }
    for interface in usable {
        report.more(format!("{}: {}", interface.name, interface.ip()));
    }
}
