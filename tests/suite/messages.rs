//! The Fluent catalogue and the code that refers to it agree.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use agatha::Language;
use agatha::model::ModelCard;

/// Returns each message's id with the names of its arguments.
fn parse_catalogue() -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    let mut id = "";
    let lines = include_str!("../../locales/en/engine.ftl").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            id = line.split_once(" =").unwrap().0;
        }
        let arguments = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap());
        messages.entry(id).or_default().extend(arguments);
    }
    messages
}

/// Returns the Rust source without its comment lines, as one line.
fn read_source_code() -> String {
    let entries = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut code = String::new();
    for entry in entries.into_iter().flatten() {
        if entry.path().extension().is_some_and(|extension| extension == "rs") {
            let source = std::fs::read_to_string(entry.path()).unwrap();
            code.extend(source.lines().filter(|line| !line.trim().starts_with("//")));
        }
    }
    code
}

/// Returns `text` up to the parenthesis that closes the macro call that it is in.
fn slice_arguments(text: &str) -> &str {
    let mut depth = 1;
    let is_end = |character: char| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0
    };
    &text[..text.find(is_end).unwrap()]
}

#[test]
fn every_message_is_used_and_gets_its_arguments() {
    let messages = parse_catalogue();
    let code = read_source_code().replace("engine_error!(", "message!(");
    let mut used_ids = BTreeSet::new();
    for call in code.split("message!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"')) {
        let (id, rest) = call.split_once('"').unwrap();
        for argument in messages.get(id).unwrap_or_else(|| panic!("the catalogue has no {id}")) {
            assert!(slice_arguments(rest).contains(&format!("{argument} =")), "{id} lacks {argument}");
        }
        used_ids.insert(id);
    }
    let unused_ids: Vec<&str> = messages.into_keys().filter(|id| !used_ids.contains(id)).collect();
    assert_eq!(unused_ids, [""; 0]);
}

#[test]
fn every_sentence_of_a_shipped_card_is_translated() {
    for model in crate::diagnosis::ENGINE.get_models() {
        let ModelCard { purpose, data, terms, method, limits, .. } = ModelCard::from_model(model);
        // A bare citation is the same in every language.
        for citation in data {
            assert!(
                include_str!("../../locales/en/cards.ftl").contains(&format!(" = {citation}\n")),
                "{citation}"
            );
        }
        for sentence in [purpose, terms, method].iter().chain(&limits) {
            let [english, swahili] =
                [Language::En, Language::Sw].map(|language| sentence.format_in(language));
            assert_ne!(english, swahili);
        }
    }
}
