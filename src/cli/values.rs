//! Parsers for the values of options. Each one's error says what to write instead.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::record::Lines;
use crate::record::encoding::Encoding;
use crate::rules::Rule;

pub fn within<N>(range: RangeInclusive<N>) -> impl Fn(&str) -> Result<N, String> + Clone
where
    N: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("write a whole number from {} to {}", range.start(), range.end()))
    }
}

pub fn whole<N: FromStr>(text: &str) -> Result<N, &'static str> {
    text.parse().map_err(|_| "write a whole number")
}

pub fn positive<N: FromStr + PartialOrd + From<u8>>(text: &str) -> Result<N, &'static str> {
    text.parse().ok().filter(|number| *number >= N::from(1)).ok_or("write a whole number from 1")
}

pub fn rule(name: &str) -> Result<Rule, &'static str> {
    Rule::named(name).ok_or("write freestyle, standard or renju")
}

pub fn lines(name: &str) -> Result<Lines, &'static str> {
    match name {
        "games" => Ok(Lines::Games),
        "one" => Ok(Lines::One),
        _ => Err("write games or one"),
    }
}

pub fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    let named = Encoding::for_label_no_replacement(name.as_bytes());
    named.ok_or("write a name such as utf-8, gbk, big5, shift_jis, euc-kr, latin1 or cp1251")
}
