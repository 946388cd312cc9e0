//! Imports run one way, and only `app` names Bevy or egui.

use std::path::{Path, PathBuf};

/// Each may use only those before it.
const LAYERS: [&str; 11] = [
    "text", "work", "graph", "rules", "solver", "ai", "level", "session", "store", "cli", "app",
];

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        Ok(folder) => folder
            .flat_map(|file| sources(file.unwrap().path()))
            .collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for (place, layer) in LAYERS.into_iter().enumerate() {
        let above = LAYERS[place + 1..]
            .iter()
            .chain(&["cli"])
            .filter(|&&it| it != layer);
        let mut forbidden: Vec<String> = above.map(|it| format!("crate::{it}::")).collect();
        forbidden.extend(
            ["bevy::", "egui::"]
                .map(String::from)
                .into_iter()
                .filter(|_| layer != "app"),
        );
        // A test may reach up for a board to try.
        for file in sources(root.join(layer)).into_iter().filter(|file| {
            !file
                .strip_prefix(&root)
                .unwrap()
                .to_string_lossy()
                .contains("test")
        }) {
            let text = std::fs::read_to_string(&file).unwrap();
            let product = text.split("mod tests {").next().unwrap();
            faults.extend(
                forbidden
                    .iter()
                    .filter(|it| product.contains(*it))
                    .map(|it| format!("{}: {it}", file.display())),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
