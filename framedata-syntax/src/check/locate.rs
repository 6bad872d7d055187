//! Finds the tokens that a problem from the core is about.

use framedata_core::{Place, Problem, Step};

use crate::read::waivers;
use crate::{Block, Entry, Errors, Form, Item, Node, SpanRange};

/// Adds problems to an item's errors, each as near to its place as the tokens go.
pub fn locate(problems: Vec<Problem>, item: &mut Item<'_>, body: &Block<'_>) {
    for problem in problems.into_iter().take(Errors::LIMIT + 1) {
        item.errors.push(tokens_at(&problem.place, body).unwrap_or(item.name.span.into()), problem);
    }
}

fn tokens_at(place: &Place, body: &Block<'_>) -> Option<SpanRange> {
    let (mut block, mut entry, mut node) = (Some(body), None::<&Entry<'_>>, None::<&Node<'_>>);
    for (depth, step) in place.steps.iter().enumerate() {
        match (step, block, node.map(|node| &node.form)) {
            (Step::Key(key), Some(block), _) => {
                // A key is wrong the second time that it is written; only its first value is read.
                let is_last_key = place.is_key && depth + 1 == place.steps.len();
                let Some(found) = (if is_last_key { block.last(key) } else { block.first(key) }) else {
                    return entry.map(|entry| entry.key.span.into());
                };
                (entry, node) = (Some(found), Some(&found.value));
            }
            (Step::Index(index), _, Some(Form::List(items))) => node = items.get(*index).or(node),
            (Step::Waiver(index), ..) => {
                let waivers = waivers::read(&entry?.attributes, &mut Errors::default());
                return Some(SpanRange::from(*waivers.spans.get(*index)?));
            }
            // Brackets or braces that were left out.
            _ => {}
        }
        block = match &node?.form {
            Form::Block(block) => Some(block),
            _ => None,
        };
    }
    if place.is_key { Some(entry?.key.span.into()) } else { Some(node?.at) }
}
