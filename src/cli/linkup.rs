use super::Command;

pub const COMMAND: Command =
    Command { name: "linkup", operand: "", about: "", flags: &[], run: |_| Err("not built yet".into()) };
