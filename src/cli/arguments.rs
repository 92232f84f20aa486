//! Reads a command's flags, and writes its help, from one table. (clap would be an eighth of the binary.)

use std::ffi::OsString;
use std::path::Path;
use std::str::FromStr;

use lexopt::Arg;

/// A command's failure is a sentence with the cause and the cure.
pub type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

/// The command line itself is wrong: status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

pub struct Command {
    pub name: &'static str,
    /// What follows the name, such as `FILE`; empty if nothing may.
    pub operand: &'static str,
    pub about: &'static str,
    pub flags: &'static [Flag],
    pub run: fn(&Arguments) -> Result,
}

/// Its name without the dashes, its value as help shows it (empty for a switch), and its help.
pub struct Flag(pub &'static str, pub &'static str, pub &'static str);

impl Command {
    pub fn help(&self) -> String {
        let synopsis: Vec<&str> =
            ["gomoku", self.name, self.operand].into_iter().filter(|word| !word.is_empty()).collect();
        let mut help = format!("{}\n\nUsage: {} [OPTIONS]\n\nOptions:\n", self.about, synopsis.join(" "));
        for Flag(name, value, about) in self.flags.iter().chain([&Flag("help", "", "Show this help")]) {
            help += &format!("  {:<22} {about}\n", format!("--{name} {value}"));
        }
        help
    }
}

#[derive(Default)]
pub struct Arguments {
    flags: Vec<(&'static Flag, OsString)>,
    operand: Option<OsString>,
}

pub enum Request {
    Run(&'static Command, Arguments),
    Help(&'static Command),
    Version,
}

/// `commands[0]` is the one meant when none is named. Flags may come before the name too.
pub fn parse(
    commands: &'static [Command],
    words: impl IntoIterator<Item = OsString>,
) -> Result<Request, Usage> {
    let mut parser = lexopt::Parser::from_args(words);
    let (mut command, mut arguments, mut help) = (&commands[0], Arguments::default(), false);
    let wrong = |command: &Command, why: &dyn std::fmt::Display| {
        Usage(format!("{why}; see `{} --help`", format!("gomoku {}", command.name).trim_end()))
    };
    while let Some(word) = parser.next().map_err(|why| wrong(command, &why))? {
        match word {
            Arg::Long("help") | Arg::Short('h') => help = true,
            Arg::Long("version") | Arg::Short('V') => return Ok(Request::Version),
            Arg::Long(name) => {
                let flag = command.flags.iter().find(|flag| flag.0 == name);
                let flag =
                    flag.ok_or_else(|| wrong(command, &format_args!("there is no option --{name}")))?;
                let value = if flag.1.is_empty() {
                    OsString::new()
                } else {
                    parser.value().map_err(|why| wrong(command, &why))?
                };
                arguments.flags.push((flag, value));
            }
            Arg::Value(name) if command.name.is_empty() && name == "help" => help = true,
            Arg::Value(name) if command.name.is_empty() && arguments.operand.is_none() => {
                let spelt = if name == "analyze" { "analyse".as_ref() } else { name.as_os_str() };
                let named = commands[1..].iter().find(|command| spelt == command.name);
                match named {
                    Some(named) => command = named,
                    None if is_a_path(&name) => arguments.operand = Some(name),
                    None => {
                        return Err(wrong(
                            command,
                            &format_args!("there is no command or file `{}`", name.display()),
                        ));
                    }
                }
            }
            Arg::Value(operand) if !command.operand.is_empty() && arguments.operand.is_none() => {
                arguments.operand = Some(operand)
            }
            other => return Err(wrong(command, &other.unexpected())),
        }
    }
    if help {
        return Ok(Request::Help(command));
    }
    match arguments.flags.iter().find(|(given, _)| command.flags.iter().all(|flag| flag.0 != given.0)) {
        Some((stray, _)) => Err(wrong(command, &format_args!("this command has no option --{}", stray.0))),
        None if arguments.operand.is_none() && command.operand.starts_with(char::is_alphabetic) => {
            Err(wrong(command, &format_args!("{} is missing", command.operand)))
        }
        None => Ok(Request::Run(command, arguments)),
    }
}

/// A bare word that names no file is more likely a mistyped command.
fn is_a_path(word: &OsString) -> bool {
    let path = Path::new(word);
    path.is_file() || path.extension().is_some() || path.components().count() > 1
}

impl Arguments {
    /// Always there unless the command's table shows it in brackets.
    pub fn operand(&self) -> Option<&Path> {
        self.operand.as_deref().map(Path::new)
    }

    pub fn has(&self, name: &str) -> bool {
        self.given(name).is_some()
    }

    pub fn path(&self, name: &str) -> Option<&Path> {
        self.given(name).map(|(_, value)| Path::new(value))
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, Usage> {
        self.value(name, |text| text.parse().ok())
    }

    /// A value that `read` refuses is wrong usage, and the message repeats the flag's help.
    pub fn value<T>(&self, name: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Usage> {
        self.given(name)
            .map(|(flag, value)| value.to_str().and_then(read).ok_or_else(|| refused(flag, value)))
            .transpose()
    }

    fn given(&self, name: &str) -> Option<&(&'static Flag, OsString)> {
        self.flags.iter().rfind(|(flag, _)| flag.0 == name)
    }
}

fn refused(Flag(name, form, about): &Flag, value: &OsString) -> Usage {
    Usage(format!("--{name} cannot be `{}`; write --{name} {form} ({about})", value.display()))
}
