//! Takes an item from its block to the core's verdict. Each problem joins the item's errors, on its tokens.

mod fighters;
mod locate;

use framedata_core::spec::RulesSpec;
use framedata_core::{Problem, RuleSet, Tag, schema};

pub use self::fighters::Fighters;
use self::locate::locate;
use crate::{Block, Item, read};

/// A game's rules, as far as their mistakes allow.
pub fn rules(item: &mut Item<'_>, body: &Block<'_>) -> RuleSet {
    let rules = RuleSet::unchecked(read_item::<RulesSpec>(item, body));
    locate(rules.problems(), item, body);
    rules
}

/// An item that stands alone, such as a unit, which has the `problems` that this function finds.
pub fn standalone<B: schema::Block + Default>(
    item: &mut Item<'_>,
    body: &Block<'_>,
    problems: fn(&B) -> Vec<Problem>,
) -> B {
    let spec = read_item(item, body);
    if let Some(mark) = body.first_mark {
        let problem = Problem::new(Tag::Syntax, "only rules and fighters can have placeholders");
        item.errors.push(mark, problem.help("remove the `?`"));
    }
    locate(problems(&spec), item, body);
    spec
}

fn read_item<B: schema::Block + Default>(item: &mut Item<'_>, body: &Block<'_>) -> B {
    item.refuse_rules();
    let mut spec = B::default();
    read::block(body, item.name.span.into(), &mut spec, &mut item.errors);
    spec
}
