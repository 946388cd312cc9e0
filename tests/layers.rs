//! Imports run one way and never in a circle, and only `app` names Bevy or egui.

mod imports;

use std::fs;
use std::path::Path;

use imports::Imports;

/// Each may use only those before it, and nothing uses `cli`.
const LAYERS: [&str; 13] = [
    "text", "work", "graph", "rules", "solver", "ai", "level", "formats", "session", "store",
    "api", "cli", "app",
];

/// Adds the files below `folder`, each with its path from `src`.
fn add_sources(folder: &Path, prefix: &str, found: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = format!("{prefix}{}", path.file_name().unwrap().display());
        if path.is_dir() {
            add_sources(&path, &format!("{name}/"), found);
        } else if name.ends_with(".rs") && name != "lib.rs" && name != "main.rs" {
            found.push((name, fs::read_to_string(path).unwrap()));
        }
    }
}

fn our_imports() -> Imports {
    let mut files = Vec::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    add_sources(&root, "", &mut files);
    Imports::of(files.iter().map(|(name, text)| (&**name, &**text)))
}

fn layer_faults(imports: &Imports) -> Vec<String> {
    let place = |name: &str| LAYERS.iter().position(|it| *it == name);
    let mut faults = Vec::new();
    for (module, path) in imports.all() {
        let (layer, used) = (module[0].as_str(), path[0].as_str());
        let own_place = place(layer).unwrap_or_else(|| panic!("{layer} is not in LAYERS"));
        let is_above = place(used) > Some(own_place) || (used == "cli" && layer != "cli");
        let is_window_library = used.starts_with("bevy") || used.starts_with("egui");
        if is_above || (is_window_library && layer != "app") {
            faults.push(format!("{} uses {used}", module.join("::")));
        }
    }
    faults
}

#[test]
fn each_layer_uses_only_those_below_it() {
    assert_eq!(layer_faults(&our_imports()), [""; 0]);
}

#[test]
fn no_modules_import_each_other() {
    let circles = our_imports().circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn an_import_from_above_is_seen_however_it_is_spelt() {
    for text in [
        "use crate::store::Store;",
        "use crate::{text::msg, store};",
        "use crate::{\n    graph::{Network, Point},\n    store::{self, Shelf as Rack},\n};",
        "use super::super::store::*;",
        "fn open() { crate::store::open() }",
    ] {
        let faults = layer_faults(&Imports::of([("rules/nim.rs", text)]));
        assert_eq!(faults[0], "rules::nim uses store", "{text}");
    }
    let files = [
        ("ai/mod.rs", "use bevy_egui::egui; // crate::store::Store"),
        ("ai/tests.rs", "use crate::store::Store;"),
    ];
    assert_eq!(layer_faults(&Imports::of(files)), ["ai uses bevy_egui"]);
}

#[test]
fn a_circle_is_seen_through_groups_re_exports_and_folders() {
    let circles = |token: &str| {
        let imports = Imports::of([
            ("app/view/mod.rs", "pub(crate) use table::{Marks, Table};"),
            ("app/view/table.rs", "use super::{Pen, token::Map};"),
            ("app/view/token.rs", token),
            ("app/play/turn.rs", "use crate::app::view::Table;"),
        ]);
        imports.circles()
    };
    let between_files = [
        "app::view::table -> app::view::token",
        "app::view::token -> app::view::table",
    ];
    assert_eq!(circles("use super::Pen;"), [""; 0]);
    assert_eq!(circles("use super::table::Table;"), between_files);
    assert_eq!(circles("use crate::app::{view::Marks};"), between_files);
    assert_eq!(
        circles("use crate::app::play::turn::Intent;"),
        ["app::play -> app::view", "app::view -> app::play"]
    );
}
