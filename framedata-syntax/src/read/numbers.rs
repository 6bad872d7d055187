//! Lengths, whole numbers and ranges of frames.

use framedata_core::spec::Frames;
use framedata_core::{Length, ParseLengthError, Problem, Tag, schema};

use crate::{Errors, Form, Node, literal};

pub fn range(first: &Node<'_>, last: Option<&Node<'_>>, key: &str, errors: &mut Errors) -> Option<Frames> {
    let (first, last) = (whole_number(first, key, errors), last.map(|last| whole_number(last, key, errors)));
    Some(Frames { first: first?, last: if let Some(last) = last { Some(last?) } else { None } })
}

pub fn whole_number(node: &Node<'_>, key: &str, errors: &mut Errors) -> Option<i32> {
    let Form::Number(text) = &node.form else { return None };
    let length = number(text, node, key, errors)?;
    let (units, fraction) = (length.to_raw() / Length::ONE.to_raw(), length.to_raw() % Length::ONE.to_raw());
    let problem = if units != units as i32 as i64 {
        too_large(key)
    } else if fraction == 0 && !text.contains('.') {
        return Some(units as i32);
    } else {
        let help = match key {
            "scaling" if units < 10 => {
                format!("write it as a percent: `{}`", (length * 100).to_raw() / Length::ONE.to_raw())
            }
            _ => format!("write `{units}`"),
        };
        Problem::new(Tag::Field, format!("`{key}` takes a whole number, not {text}")).help(help)
    };
    errors.push(node.at, problem);
    None
}

pub fn number(text: &str, node: &Node<'_>, key: &str, errors: &mut Errors) -> Option<Length> {
    let problem = match literal::number(text) {
        Ok(length) => return Some(length),
        Err(ParseLengthError::TooLarge) => too_large(key),
        Err(ParseLengthError::TooPrecise) => Problem::new(Tag::Field, format!("`{key}` has too many decimals"))
            .help("write a length with at most 4, and any other number with none"),
        Err(ParseLengthError::Invalid) => {
            Problem::new(Tag::Syntax, format!("`{text}` is no number")).help("write the digits alone, without a unit")
        }
    };
    errors.push(node.at, problem);
    None
}

fn too_large(key: &str) -> Problem {
    Problem::new(Tag::Field, format!("`{key}` is far out of range")).note(format!(
        "frame counts go to {}, and other numbers to {}",
        schema::MAX_FRAMES,
        schema::MAX_AMOUNT
    ))
}
