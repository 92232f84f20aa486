use super::Command;

pub const COMMAND: Command =
    Command { name: "record", operand: "", about: "", flags: &[], run: |_| Err("not built yet".into()) };
