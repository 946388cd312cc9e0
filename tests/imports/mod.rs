//! Which module of a crate names which, read from the text of its files.

use std::collections::{BTreeMap, BTreeSet};

/// From the crate's root: `["app", "view", "table"]`. Another crate's path starts with its name.
pub type ModulePath = Vec<String>;

pub struct Imports {
    /// Every path that each module's file spells out, with groups expanded.
    mentions: BTreeMap<ModulePath, Vec<ModulePath>>,
}

impl Imports {
    /// `files` are paths below `src` with their text. Tests are left out, since they may reach up.
    pub fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut written = BTreeMap::new();
        for (file, text) in files {
            let parts = file.trim_end_matches(".rs").split('/');
            let module: ModulePath = parts.filter(|it| *it != "mod").map(String::from).collect();
            if !module.iter().any(|it| it == "tests" || it == "testing") {
                let product = text.split("mod tests {").next().unwrap();
                written.insert(module, paths(&tokens(product)));
            }
        }
        let mut mentions = BTreeMap::new();
        for (module, paths) in &written {
            let is_child = |name: &String| written.contains_key(&joined(module, [name]));
            let absolute = |path: &ModulePath| {
                let ups = path.iter().take_while(|it| *it == "super").count();
                match path[0].as_str() {
                    "crate" => path[1..].to_vec(),
                    "self" => joined(module, &path[1..]),
                    "super" => joined(&module[..module.len() - ups], &path[ups..]),
                    _ if is_child(&path[0]) => joined(module, path),
                    _ => path.clone(),
                }
            };
            mentions.insert(module.clone(), paths.iter().map(absolute).collect());
        }
        Self { mentions }
    }

    /// Each module with each path that it names.
    pub fn all(&self) -> impl Iterator<Item = (&ModulePath, &ModulePath)> {
        let modules = self.mentions.iter();
        modules.flat_map(|(module, paths)| paths.iter().map(move |path| (module, path)))
    }

    /// The module that defines what `path` names, however often it is re-exported on the way.
    fn home(&self, path: &[String]) -> Option<ModulePath> {
        let is_module = |length: &usize| self.mentions.contains_key(&path[..*length]);
        let (module, inside) = path.split_at((1..=path.len()).rfind(is_module)?);
        let leads_down = |it: &&ModulePath| {
            it.len() > module.len() + 1 && it.starts_with(module) && it.last() == inside.first()
        };
        let mut re_exports = self.mentions[module].iter().filter(leads_down);
        match re_exports.find(|it| self.mentions.contains_key(&it[..=module.len()])) {
            Some(source) => self.home(source),
            None => Some(module.to_vec()),
        }
    }

    /// The imports between sibling modules that lie on a circle, as `a::b -> a::c`. A folder
    /// imports what its files do. A module and its own children may use each other.
    pub fn circles(&self) -> Vec<String> {
        let mut arrows = BTreeSet::new();
        for (module, path) in self.all() {
            let Some(home) = self.home(path) else {
                continue;
            };
            if let Some(fork) = module.iter().zip(&home).position(|(a, b)| a != b) {
                arrows.insert((module[..=fork].join("::"), home[..=fork].join("::")));
            }
        }
        let on_circle = arrows.iter().filter(|(from, to)| leads(&arrows, to, from));
        on_circle
            .map(|(from, to)| format!("{from} -> {to}"))
            .collect()
    }
}

fn leads(arrows: &BTreeSet<(String, String)>, start: &String, goal: &String) -> bool {
    let (mut seen, mut open) = (BTreeSet::from([start]), vec![start]);
    while let Some(at) = open.pop() {
        for (from, to) in arrows {
            if from == at && seen.insert(to) {
                open.push(to);
            }
        }
    }
    seen.contains(goal)
}

fn joined<'a>(module: &'a [String], rest: impl IntoIterator<Item = &'a String>) -> ModulePath {
    module.iter().chain(rest).cloned().collect()
}

/// Words, `::` and single marks, without comments and the paths in `pub(in …)`.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for line in text.lines() {
        let mut rest = line.trim_start();
        while !rest.is_empty() && !rest.starts_with("//") {
            let after_word = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
            let length = match rest.len() - after_word.len() {
                _ if rest.starts_with("pub(in ") => rest.find(')').unwrap(),
                0 if rest.starts_with("::") => 2,
                0 => rest.ceil_char_boundary(1),
                length => length,
            };
            tokens.push(&rest[..length]);
            rest = rest[length..].trim_start();
        }
    }
    tokens
}

fn paths<'a>(mut tokens: &'a [&'a str]) -> Vec<ModulePath> {
    let mut found = Vec::new();
    while let [_, next, ..] = tokens {
        tokens = match *next {
            "::" => take_tree(tokens, Vec::new(), &mut found),
            _ => &tokens[1..],
        };
    }
    found
}

/// Takes `a::b` or `a::{b, c::{d, e}}` from the front, and returns what follows it.
fn take_tree<'a>(
    tokens: &'a [&'a str],
    mut path: ModulePath,
    found: &mut Vec<ModulePath>,
) -> &'a [&'a str] {
    match tokens {
        ["{", ..] => {
            let mut rest = &tokens[1..];
            while rest[0] != "}" {
                rest = take_tree(rest, path.clone(), found);
                rest = rest.strip_prefix(&[","]).unwrap_or(rest);
            }
            &rest[1..]
        }
        [name, "::", rest @ ..] => {
            path.push((*name).to_owned());
            take_tree(rest, path, found)
        }
        [name, "as", _, rest @ ..] | [name, rest @ ..] => {
            if *name != "self" {
                path.push((*name).to_owned());
            }
            found.push(path);
            rest
        }
        [] => tokens,
    }
}
