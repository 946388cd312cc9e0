//! A plain struct that merges as if each of its fields were a `Latest`.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Merge, Stamp};

/// When each field was last changed, by its path, such as `versus.names`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FieldStamps(BTreeMap<String, Stamp>);

type Fields = BTreeMap<String, Value>;

impl FieldStamps {
    pub fn note_changes<T: Default + Serialize>(&mut self, before: &T, after: &T) {
        let [before, after] = [before, after].map(fields_of);
        let paths: BTreeSet<_> = before.keys().chain(after.keys()).collect();
        for path in paths {
            if before.get(path) != after.get(path) {
                self.0.insert(path.clone(), self.of(path).next());
            }
        }
    }

    /// Takes each field from whoever changed it last. Among files that have no stamps, a choice
    /// outranks the default.
    pub fn merge_fields<T>(&mut self, ours: &mut T, their_stamps: &Self, theirs: &T)
    where
        T: Default + Serialize + DeserializeOwned,
    {
        let [usual, our_fields, their_fields] = [&T::default(), &*ours, theirs].map(fields_of);
        let mut merged = json!({});
        for path in our_fields.keys().chain(their_fields.keys()) {
            let sides = [(&*self, &our_fields), (their_stamps, &their_fields)];
            let candidates = sides.map(|(stamps, fields)| (stamps.of(path), fields.get(path)));
            let latest = candidates.into_iter().max_by_key(|&(stamp, value)| {
                (stamp, value != usual.get(path), value.map(Value::to_string))
            });
            if let Some((_, Some(value))) = latest {
                *path.split('.').fold(&mut merged, |at, key| &mut at[key]) = value.clone();
            }
        }
        *ours = serde_json::from_value(merged).expect("each field is from a value of this type");
        Merge::merge(&mut self.0, &their_stamps.0);
    }

    fn of(&self, path: &str) -> Stamp {
        self.0.get(path).copied().unwrap_or_default()
    }
}

fn fields_of<T: Default + Serialize>(value: &T) -> Fields {
    let mut fields = Fields::new();
    gather("", json!(value), &json!(T::default()), &mut fields);
    fields
}

/// A field is taken apart where its default is a struct.
fn gather(prefix: &str, value: Value, usual: &Value, fields: &mut Fields) {
    let Value::Object(entries) = value else {
        return;
    };
    for (key, field) in entries {
        if field.is_object() && usual[&key].as_object().is_some_and(|it| it.len() > 1) {
            gather(&format!("{prefix}{key}."), field, &usual[&key], fields);
        } else {
            fields.insert(format!("{prefix}{key}"), field);
        }
    }
}
