//! A JSON object that keeps its fields in order, which `serde_json::Map` does not.

use serde::Serialize;

#[derive(Default)]
pub struct JsonObject(Vec<String>);

impl JsonObject {
    pub fn add(&mut self, name: &str, value: impl Serialize) {
        let value = serde_json::to_string(&value).expect("every key is a string");
        self.0.push(format!("\"{name}\":{value}"));
    }

    pub fn into_line(self) -> String {
        format!("{{{}}}\n", self.0.join(","))
    }
}
