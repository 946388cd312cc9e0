//! Merges what two copies of the game have changed.

use std::collections::BTreeMap;

/// Makes in `merged` the changes that lead from `before` to `ours`, a key at a time.
pub(super) fn take_entries<K: Clone + Ord, V: Clone + PartialEq>(
    merged: &mut BTreeMap<K, V>,
    before: &BTreeMap<K, V>,
    ours: &BTreeMap<K, V>,
) {
    merged.retain(|key, _| ours.contains_key(key) || !before.contains_key(key));
    for (key, value) in ours {
        if before.get(key) != Some(value) {
            merged.insert(key.clone(), value.clone());
        }
    }
}
