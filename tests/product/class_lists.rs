//! `gomoku players import`. The names are samples.

use std::path::Path;

use assert_cmd::Command;
use serde_json::json;

use crate::commands::complaint;
use crate::player::{gomoku, players};

fn import(folder: &Path, list: &[u8]) -> String {
    let mut command = Command::from_std(gomoku());
    command.args(["players", "import", "-", "--group", "B", "--data-dir"]).arg(folder).write_stdin(list);
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn a_class_list_is_added_once_and_a_bad_one_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let list =
        encoding_rs::GBK.encode("花名册\r\n序号,姓名,性别,班级\r\n1,王 芳,女,三1\r\n2,王芳,女,三1\r\n").0;
    assert!(import(folder.path(), &list).starts_with("Added: 2. Already there: 0."));
    assert!(import(folder.path(), &list).starts_with("Added: 0. Already there: 2."));
    import(folder.path(), "陈思玥".as_bytes());

    let bad = format!("Name\nAnn\n{}", "x".repeat(41));
    let arguments = ["players", "--data-dir", folder.path().to_str().unwrap(), "import", "-"];
    assert!(complaint(&arguments, &bad, 1).contains("row 3"));
    let long_group = [&arguments[..], &["--group", &bad[9..]]].concat();
    assert!(complaint(&long_group, "Ann", 1).contains("40 characters"));
    let listed = Vec::from_iter(players(folder.path()).iter().map(|it| json!([it["name"], it["group"]])));
    assert_eq!(json!(listed), json!([["", null], ["陈思玥", "B"], ["王芳", "三1"], ["王芳", "三1"]]));
}
