//! The constant that `squad!` defines.

use framedata_core::squad::written::{SquadBlock, SwipeBlock};
use framedata_core::{Problem, Tag};
use framedata_syntax::{Block, Errors, Form, Item, Node, is_keyword, to_stream};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use super::{head, optional, shown_name, variant};
use crate::errors;

pub fn define(item: &mut Item<'_>, squad: &SquadBlock, body: &Block<'_>, module: &TokenStream) -> TokenStream {
    let members = match value_of(body, "swipes").map(|swipes| &swipes.form) {
        Some(Form::List(members)) => &members[..],
        _ => &[],
    };
    let units: Vec<_> = members.iter().map(|member| unit_path(member, &mut item.errors)).collect();

    let value = if item.errors.is_empty() {
        let swipes: Vec<_> = squad.swipes.iter().zip(units).map(|(it, unit)| swipe(it, unit, module)).collect();
        let assertions = (squad.swipes.iter().zip(members).zip(&swipes))
            .filter(|_| squad.enemies() == 1)
            .map(|((written, member), swipe)| assert_known(written, member, swipe));
        let (name, cut_in, enemies) = (shown_name(squad.name.as_deref(), item), squad.cut_in, squad.enemies());
        quote! {
            #(#assertions)*
            #module::Squad::from_checked(&#module::SquadSpec {
                name: #name,
                cut_in: #cut_in,
                enemies: #enemies,
                swipes: &[#(#swipes),*],
            })
        }
    } else {
        // The units stay in use, so their imports are not reported and an editor still finds them.
        let (units, errors) = (units.iter().flatten(), errors::as_value(&item.errors));
        quote!(#(let _: #module::Unit<'static> = #units;)* #errors)
    };
    let head = head(item, "A squad.");
    quote!(#head: #module::Squad<'static> = { #value };)
}

fn value_of<'b>(block: &'b Block<'b>, key: &str) -> Option<&'b Node<'b>> {
    Some(&block.first(key)?.value)
}

/// A member's `unit`, on the spans that it was written with.
fn unit_path(member: &Node<'_>, errors: &mut Errors) -> Option<TokenStream> {
    let Form::Block(member) = &member.form else { return None };
    let unit = value_of(member, "unit").filter(|unit| !unit.is_none())?;
    match &unit.form {
        Form::Path(path) => Some(to_stream(path)),
        Form::Name(name) => {
            if is_keyword(name) {
                let problem = Problem::new(Tag::Field, format!("`{name}` cannot name a unit"));
                errors.push(unit.at, problem.help("write the name or path of a `unit!` constant"));
                return None;
            }
            Some(Ident::new(name, unit.at.first).into_token_stream())
        }
        _ => None,
    }
}

fn swipe(written: &SwipeBlock, unit: Option<TokenStream>, module: &TokenStream) -> TokenStream {
    let position = written.position.map(|position| variant(position.key()));
    let (unit, recast, wait) = (optional(unit), written.recast, written.wait);
    quote!(#module::Swipe { unit: #unit, position: #module::Position::#position, recast: #recast, wait: #wait })
}

/// Only the compiler can see how a unit moves, so it is left to refuse a member whose timing is unknown.
fn assert_known(written: &SwipeBlock, member: &Node<'_>, swipe: &TokenStream) -> TokenStream {
    let span = member.at.first;
    let assert = |is_known: TokenStream, problem: Problem| {
        let message = problem.to_string();
        quote_spanned!(span=> ::core::assert!(#is_known, "{}", #message))
    };
    let way_out = assert(quote!(!#swipe.needs_way_out()), written.unknown_way_out());
    let way_home = assert(quote!(!#swipe.needs_way_home()), written.unknown_way_home());
    quote!(const _: () = { #way_out; #way_home; };)
}
