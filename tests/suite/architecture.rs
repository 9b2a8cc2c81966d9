//! The dependency rules of `src`: modules are layered as `lib.rs` lists them, and no two files import each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Returns the code of each file by its path under `src`, without comments and without tests.
fn read_sources() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = BTreeMap::new();
    for entry in walkdir::WalkDir::new(&root).into_iter().flatten() {
        let path = entry.path().strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        if path.ends_with(".rs") && !path.ends_with("/tests.rs") {
            let text = std::fs::read_to_string(entry.path()).unwrap();
            let is_test_start =
                |line: &str| path != "lib.rs" && (line == "#[test]" || line == "#[cfg(test)]");
            let lines = text.lines().take_while(|line| !is_test_start(line));
            let code: Vec<&str> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            sources.insert(path, code.join("\n"));
        }
    }
    sources
}

fn get_top_module(path: &str) -> &str {
    path.split(['/', '.']).next().unwrap()
}

fn split_identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|character: char| !character.is_alphanumeric() && character != '_')
        .filter(|word| !word.is_empty())
}

/// Returns the names that the file's own imports from this crate mention, modules included.
fn list_imported_names(code: &str) -> BTreeSet<&str> {
    let imports = ["use super::", "use crate::"].into_iter().flat_map(|prefix| code.split(prefix).skip(1));
    imports.flat_map(|import| split_identifiers(import.split(';').next().unwrap())).collect()
}

/// Returns the names of the visible top-level items that the file defines.
fn list_defined_names(code: &str) -> BTreeSet<&str> {
    const KEYWORDS: [&str; 7] = ["struct", "enum", "trait", "type", "const", "static", "fn"];
    let definitions = code.lines().filter(|line| line.starts_with("pub") && !line.contains("use "));
    definitions
        .filter_map(|line| {
            split_identifiers(line)
                .skip_while(|word| !KEYWORDS.contains(word))
                .find(|word| !KEYWORDS.contains(word))
        })
        .collect()
}

#[test]
fn a_module_imports_only_from_the_groups_above_it() {
    let sources = read_sources();
    let mut layers = BTreeMap::new();
    for (layer, group) in sources["lib.rs"].split("\n\n").enumerate() {
        layers.extend(
            group.lines().filter_map(|line| Some((line.split_once("mod ")?.1.trim_end_matches(';'), layer))),
        );
    }
    assert!(layers["model"] <= layers["dataset"] && layers["model"] < layers["training"]);
    for (path, code) in sources.iter().filter(|(path, _)| path.contains('/')) {
        let module = get_top_module(path);
        for imported in code.split("crate::").skip(1).filter_map(|rest| split_identifiers(rest).next()) {
            let is_allowed =
                imported == module || layers.get(imported).is_none_or(|&layer| layer < layers[module]);
            assert!(is_allowed, "{path} imports {imported}");
        }
    }
}

#[test]
fn no_two_files_import_each_other() {
    let sources = read_sources();
    let files: Vec<_> = sources
        .iter()
        .map(|(path, code)| (path, list_imported_names(code), list_defined_names(code)))
        .collect();
    let mut cycles = Vec::new();
    for (index, (path, imported, defined)) in files.iter().enumerate() {
        for (other_path, other_imported, other_defined) in &files[..index] {
            // A `mod.rs` uses its children without a `use` line.
            let is_parent_of = |parent: &str, child: &str| {
                parent.strip_suffix("mod.rs").is_some_and(|directory| child.starts_with(directory))
            };
            let imports_other = !imported.is_disjoint(other_defined) || is_parent_of(path, other_path);
            let is_imported = !other_imported.is_disjoint(defined) || is_parent_of(other_path, path);
            let is_same_module = get_top_module(path) == get_top_module(other_path)
                || !format!("{path}{other_path}").contains('/');
            if imports_other && is_imported && is_same_module {
                cycles.push((path, other_path));
            }
        }
    }
    assert_eq!(cycles, []);
}
