//! Imports go one way. The table in `docs/architecture.md` is the rule, so the two cannot drift apart.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each module's layer. A row with no number continues the layer above it.
fn layers() -> BTreeMap<String, u32> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| layer |")).skip(2);
    let (mut layers, mut layer) = (BTreeMap::new(), 0);
    for row in rows.take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        layer = cells[1].parse().unwrap_or(layer);
        layers.extend(cells[2].split(", ").map(|module| (module.trim_matches('`').to_owned(), layer)));
    }
    layers
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| sources(entry.unwrap().path())).collect()
}

/// The top-level modules that a file names. `depth` is how many `super`s lead from it to the crate.
fn imports(source: &str, depth: usize) -> BTreeSet<String> {
    let code: Vec<&str> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join("\n");
    // A file's own test module is one level deeper, so only the text before it is searched for `super`.
    let outer = code.split("mod tests {").next().unwrap();
    let to_the_top = "super::".repeat(depth);
    let paths = code.split("crate::").skip(1).chain(outer.split(&to_the_top).skip(1));
    let first_word = |path: &str| path.chars().take_while(|&it| it.is_alphanumeric() || it == '_').collect();
    paths.map(first_word).collect()
}

#[test]
fn a_module_imports_only_from_lower_layers() {
    let (layers, src) = (layers(), root().join("src"));
    let mut faults = Vec::new();
    let mut modules = BTreeSet::new();
    for file in sources(src.clone()).into_iter().filter(|file| !file.ends_with("main.rs")) {
        let path = file.strip_prefix(&src).unwrap().with_extension("");
        let module = path.iter().next().unwrap().to_str().unwrap().to_owned();
        let depth = path.iter().filter(|&part| part != "mod").count();
        for import in imports(&fs::read_to_string(&file).unwrap(), depth) {
            let is_lower = layers.get(&import).is_some_and(|layer| Some(layer) < layers.get(&module));
            if import != module && !is_lower {
                faults.push(format!("{} imports `{import}`", file.display()));
            }
        }
        modules.insert(module);
    }
    assert_eq!(modules, layers.into_keys().collect(), "the table names every module, and no other");
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_way_to_name_a_module_is_seen() {
    let source =
        "use crate::ui::View;\nuse super::super::app;\nuse super::near;\n// crate::cli\nuse crate::{a, b};";
    assert_eq!(imports(source, 2), ["", "app", "ui"].map(String::from).into(), "a group counts as a fault");
}
