//! Layers each move: its class's defaults, its slot, the move that it is `like`, its own blocks.

use super::cast::{Cast, Member};
use super::stack::{EVERY_FIELD, Layer, Origin, Stack, fields, value};
use crate::spec::MoveField;
use crate::wording::listed;
use crate::{Place, Problem, Tag};

pub(super) struct Layered<'s> {
    /// By id.
    pub stacks: Vec<Stack<'s>>,
    /// Each move that is `like` another, with that other; always after the other's own entry.
    pub likes: Vec<(usize, usize)>,
}

pub(super) fn layer<'s>(cast: &Cast<'s>, problems: &mut Vec<Problem>) -> Layered<'s> {
    let mut stacks: Vec<Option<Stack<'s>>> = vec![None; cast.members.len()];
    let (mut likes, mut waiting) = (Vec::new(), Vec::new());
    for first in 0..cast.members.len() {
        // A chain of `like`s can be a thousand moves long, so it is walked without recursion.
        let mut next = Some(first);
        while let Some(id) = next.filter(|&id| stacks[id].is_none()) {
            if let Some(start) = waiting.iter().position(|&(earlier, _)| earlier == id) {
                problems.push(cycle(cast, &waiting[start..]));
                break;
            }
            next = like_of(&cast.members[id]).and_then(|(_, key)| cast.id(key));
            waiting.push((id, next));
        }
        while let Some((id, like)) = waiting.pop() {
            stacks[id] = Some(stack(cast, &cast.members[id], like.and_then(|like| stacks[like].as_ref()), problems));
            likes.extend(like.map(|like| (id, like)));
        }
    }
    // Only now, since `like` does not carry a move's class defaults.
    let mut stacks: Vec<_> = stacks.into_iter().flatten().collect();
    for stack in &mut stacks {
        if let Some(defaults) = value!(stack, Class.class).and_then(|class| cast.game.defaults_layer(class)) {
            stack.push_beneath(defaults);
        }
    }
    Layered { stacks, likes }
}

/// The `like` that counts, which is the last one written, with the position of its block.
pub(super) fn like_of<'s>(member: &Member<'s>) -> Option<(usize, &'s str)> {
    let says = |layer: &Layer<'_>| (layer.written | layer.spec.marks.cleared) & fields!(Like) != 0;
    let position = member.layers.iter().rposition(says)?;
    Some((position, member.layers[position].spec.like.as_deref()?))
}

fn stack<'s>(cast: &Cast<'s>, member: &Member<'s>, like: Option<&Stack<'s>>, problems: &mut Vec<Problem>) -> Stack<'s> {
    let mut stack = Stack::new(member.key, &cast.game.blank);
    let mut the_rules_alone = 0;
    if let Some(slot) = member.slot {
        stack.push(cast.game.slot_layer(slot));
        the_rules_alone = fields!(Class, Stance);
    }
    let like_position = like_of(member).map(|(position, _)| position);
    for (position, &(mut layer)) in member.layers.iter().enumerate() {
        match like {
            Some(like) if like_position == Some(position) => {
                stack.push_all(like, fields!(Name, Input, Like) | the_rules_alone);
            }
            _ if like_position == Some(position) || layer.unknown & fields!(Like) != 0 => {
                stack.unknown = !the_rules_alone;
            }
            _ => {}
        }
        let trespassing = (layer.written | layer.spec.marks.cleared) & the_rules_alone;
        if trespassing != 0 && matches!(layer.origin, Origin::Own(_)) {
            problems.extend(MoveField::each(trespassing).map(|field| {
                Problem::new(
                    Tag::Field,
                    format!("`{}` is a slot, so its {} is the rules' alone", member.key, field.key()),
                )
                .help("remove it")
                .at(Place::at(member.key).then(field.key()).key())
            }));
        }
        layer.written &= !the_rules_alone;
        layer.unknown &= !the_rules_alone;
        stack.push(layer);
        stack.unknown |= trespassing;
    }
    if member.is_spoilt || member.layers.is_empty() {
        stack.unknown = if member.slot.is_some() { !the_rules_alone } else { EVERY_FIELD };
    }
    stack
}

fn cycle(cast: &Cast<'_>, ring: &[(usize, Option<usize>)]) -> Problem {
    let members = ring.iter().map(|&(id, _)| &cast.members[id]);
    let writes_it = |member: &&Member<'_>| {
        like_of(member).is_some_and(|(position, _)| matches!(member.layers[position].origin, Origin::Own(_)))
    };
    let key = members.clone().rfind(writes_it).unwrap_or(&cast.members[ring[0].0]).key;
    let message = match ring {
        [_] => format!("`{key}` is `like` itself"),
        _ => format!("{} are `like` each other, in a cycle", listed(members.map(|member| member.key), "and")),
    };
    Problem::new(Tag::Field, message).help("remove this `like`").at(Place::at(key).then("like"))
}
