//! Compares two exported records value by value.
//!
//! It walks their JSON, so a field that joins the export is compared without being listed here.

use serde::Serialize;
use serde_json::value::RawValue;

use super::pairing::Pairing;
use crate::report::export::masked::{inside, items, members};
use crate::report::export::placeholders::covers;

/// What stands in JSON for a value that is not known.
pub const UNKNOWN: &str = "\"?\"";

/// A value at a path such as `projectile.speed` or `hits[1].damage`, as JSON; `None` where there is none.
#[derive(Serialize)]
pub struct ValueChange {
    pub field: String,
    pub old: Option<Box<RawValue>>,
    pub new: Option<Box<RawValue>>,
}

type Value<'a> = (String, &'a RawValue);

/// Each version comes with the paths of its placeholders. A change from one placeholder to another is none.
pub fn compare<T: Serialize + PartialEq>(
    (old, old_marks): (&T, &[String]),
    (new, new_marks): (&T, &[String]),
) -> serde_json::Result<Vec<ValueChange>> {
    if old == new {
        return Ok(Vec::new());
    }
    let (old, new) = (serde_json::value::to_raw_value(old)?, serde_json::value::to_raw_value(new)?);
    let (mut old_values, mut new_values) = (Vec::new(), Vec::new());
    flatten(String::new(), &old, old_marks, &mut old_values)?;
    flatten(String::new(), &new, new_marks, &mut new_values)?;

    let unknown: &RawValue = serde_json::from_str(UNKNOWN)?;
    let pairing = Pairing::new(&old_values, &new_values, |(path, _)| path);
    let changes = pairing.pairs().filter_map(|(old, new)| {
        let field = &old.or(new)?.0;
        let [old, new] = [(old, old_marks), (new, new_marks)].map(|(value, marks)| {
            if covers(marks, field) { Some(unknown) } else { value.map(|it| it.1).filter(|json| json.get() != "null") }
        });
        (old.map(RawValue::get) != new.map(RawValue::get)).then(|| ValueChange {
            field: field.clone(),
            old: old.map(RawValue::to_owned),
            new: new.map(RawValue::to_owned),
        })
    });
    Ok(changes.collect())
}

/// A list of names or numbers counts as one value.
fn flatten<'a>(
    path: String,
    json: &'a RawValue,
    marks: &[String],
    values: &mut Vec<Value<'a>>,
) -> serde_json::Result<()> {
    let text = json.get();
    if text.starts_with('{') {
        for (key, member) in members(json)? {
            flatten(inside(&path, &key), member, marks, values)?;
        }
    } else if text.starts_with("[{") {
        for (path, item) in items(&path, json)? {
            flatten(path, item, marks, values)?;
        }
    } else if path != "placeholders" && (text != "[]" || covers(marks, &path)) {
        values.push((path, json));
    }
    Ok(())
}
