//! Lists that are cut short, and lists as people type them.

/// How many items a label has room for.
pub const MOST_IN_LABEL: usize = 12;
/// How many a sentence has.
pub const MOST_LISTED: usize = 40;

/// The first few items with `between` between them; a dot for none.
pub fn abridged(items: impl Iterator<Item = String>, between: &str) -> String {
    let shown = first(MOST_IN_LABEL, items);
    if shown.is_empty() {
        return "·".to_owned();
    }
    shown.join(between)
}

pub fn listed(items: impl Iterator<Item = String>) -> String {
    first(MOST_LISTED, items).join(", ")
}

fn first(most: usize, mut items: impl Iterator<Item = String>) -> Vec<String> {
    let mut shown: Vec<String> = items.by_ref().take(most).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    shown
}

pub fn typed_numbers(typed: &str) -> Option<Vec<u32>> {
    let words = typed.split([' ', ',', '\t']).filter(|it| !it.is_empty());
    words.map(|word| word.parse().ok()).collect()
}
