//! Data of an export as an answer gives it: with `null` for each placeholder.

use std::collections::HashMap;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::placeholders::covers;

/// Some data, its path in the export, and the paths of the placeholders there.
pub struct Masked<T>(pub T, pub &'static str, pub Vec<String>);

impl<T: Serialize> Serialize for Masked<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self(data, path, marks) = self;
        let json = serde_json::value::to_raw_value(data).map_err(S::Error::custom)?;
        Node { json: &json, path: (*path).to_owned(), marks }.serialize(to)
    }
}

struct Node<'a> {
    json: &'a RawValue,
    path: String,
    marks: &'a [String],
}

impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let node = |(path, json)| Node { json, path, marks: self.marks };
        match self.json.get().as_bytes() {
            _ if covers(self.marks, &self.path) => to.serialize_none(),
            [b'{', ..] => {
                let members = members(self.json).map_err(S::Error::custom)?;
                to.collect_map(members.iter().map(|(key, json)| (key, node((inside(&self.path, key), *json)))))
            }
            [b'[', ..] => to.collect_seq(items(&self.path, self.json).map_err(S::Error::custom)?.into_iter().map(node)),
            _ => self.json.serialize(to),
        }
    }
}

/// The path of the member `key` of the object at `path`.
pub fn inside(path: &str, key: &str) -> String {
    if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") }
}

/// The items of the list at `path`, each with its own. Windows are numbered within their kind, as they are written.
pub fn items<'a>(path: &str, list: &'a RawValue) -> serde_json::Result<Vec<(String, &'a RawValue)>> {
    #[derive(Deserialize)]
    struct Kinded {
        kind: String,
    }
    let mut counts = HashMap::<String, usize>::new();
    let with_path = |item: &'a RawValue| {
        let kind = serde_json::from_str::<Kinded>(item.get());
        let list = kind.map_or_else(|_| path.to_owned(), |it| inside(path, &it.kind));
        let count = counts.entry(list.clone()).or_default();
        *count += 1;
        (format!("{list}[{}]", *count - 1), item)
    };
    Ok(serde_json::from_str::<Vec<&RawValue>>(list.get())?.into_iter().map(with_path).collect())
}

/// An object's members in their order, with their numbers exact.
pub fn members(object: &RawValue) -> serde_json::Result<Vec<(String, &RawValue)>> {
    serde_json::Deserializer::from_str(object.get()).deserialize_map(Members)
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose()).collect()
    }
}
