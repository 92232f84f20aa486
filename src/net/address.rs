//! An inviter's address, as people type it.

use std::net::{IpAddr, SocketAddr};

/// For TCP, unless it is taken, and for UDP.
pub const PORT: u16 = 6818;

/// `HOST:PORT`, from a host with or without its port, or from the page's address.
/// A Chinese keyboard's wide digits, stops and colons will do.
pub fn read_address(typed: &str) -> Option<String> {
    let narrow = deunicode::deunicode(typed).replace(char::is_whitespace, "");
    let text = narrow.trim_start_matches("http://").split('/').next()?;
    if let Ok(address) = text.parse::<SocketAddr>().or(text.parse().map(|ip: IpAddr| (ip, PORT).into())) {
        return Some(address.to_string());
    }
    let (name, port) =
        text.split_once(':').map_or((text, Some(PORT)), |(name, port)| (name, port.parse().ok()));
    let is_a_name = name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-.".contains(letter));
    port.filter(|_| is_a_name).map(|port| format!("{name}:{port}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        for (typed, read) in [
            ("192.168.1.20", Some("192.168.1.20:6818")),
            (" １９２。168。1。20：7 ", Some("192.168.1.20:7")),
            ("http://10.0.0.2:40000/abcdefghij", Some("10.0.0.2:40000")),
            ("fe80::1", Some("[fe80::1]:6818")),
            ("[fe80::1%2]:7", Some("[fe80::1%2]:7")),
            ("localhost", Some("localhost:6818")),
            ("192.168.1", None),
            ("192.168.1.256", None),
            ("localhost:70000", None),
            ("", None),
        ] {
            assert_eq!(read_address(typed).as_deref(), read, "{typed}");
        }
    }
}
