//! Compares two exported records value by value.
//!
//! It walks their JSON, so a field that joins the export is compared without being listed here.

use std::collections::HashMap;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::pairing::Pairing;

/// A value at a path such as `projectile.speed` or `hits[1].damage`, as JSON; `None` where there is none.
#[derive(Serialize)]
pub struct ValueChange {
    pub field: String,
    pub old: Option<Box<RawValue>>,
    pub new: Option<Box<RawValue>>,
}

type Value<'a> = (String, &'a RawValue);

pub fn compare<T: Serialize + PartialEq>(old: &T, new: &T) -> serde_json::Result<Vec<ValueChange>> {
    if old == new {
        return Ok(Vec::new());
    }
    let (old, new) = (serde_json::value::to_raw_value(old)?, serde_json::value::to_raw_value(new)?);
    let (mut old_values, mut new_values) = (Vec::new(), Vec::new());
    flatten(String::new(), &old, &mut old_values)?;
    flatten(String::new(), &new, &mut new_values)?;

    let json = |value: Option<&Value<'_>>| value.map(|it| it.1.to_owned()).filter(|json| json.get() != "null");
    let pairing = Pairing::new(&old_values, &new_values, |(path, _)| path);
    let changes = pairing.pairs().filter(|(old, new)| old.map(|it| it.1.get()) != new.map(|it| it.1.get()));
    Ok(changes
        .filter_map(|(old, new)| Some(ValueChange { field: old.or(new)?.0.clone(), old: json(old), new: json(new) }))
        .filter(|change| change.old.is_some() || change.new.is_some())
        .collect())
}

/// Windows are numbered within their kind, as they are written.
#[derive(Deserialize)]
struct Kinded {
    kind: Option<String>,
}

/// A list of names or numbers counts as one value.
fn flatten<'a>(path: String, json: &'a RawValue, values: &mut Vec<Value<'a>>) -> serde_json::Result<()> {
    let text = json.get();
    if text.starts_with('{') {
        for (key, member) in serde_json::Deserializer::from_str(text).deserialize_map(Members)? {
            flatten(if path.is_empty() { key } else { format!("{path}.{key}") }, member, values)?;
        }
    } else if text.starts_with("[{") {
        let mut counts = HashMap::<String, usize>::new();
        for item in serde_json::from_str::<Vec<&RawValue>>(text)? {
            let Kinded { kind } = serde_json::from_str(item.get())?;
            let list = kind.map_or_else(|| path.clone(), |kind| format!("{path}.{kind}"));
            let count = counts.entry(list.clone()).or_default();
            flatten(format!("{list}[{count}]"), item, values)?;
            *count += 1;
        }
    } else if text != "[]" {
        values.push((path, json));
    }
    Ok(())
}

/// Reads an object's members in their order, which a map would lose.
struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<Value<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose()).collect()
    }
}
