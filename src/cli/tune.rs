use super::Command;

pub const COMMAND: Command =
    Command { name: "tune", operand: "", about: "", flags: &[], run: |_| Err("not built yet".into()) };
