//! The constant that `unit!` defines.

use framedata_core::squad::written::{HealBlock, UnitBlock};
use framedata_core::squad::{BuffCheck, Movement};
use framedata_syntax::{Block, Item};
use proc_macro2::TokenStream;
use quote::quote;

use super::{head, optional, shown_name, variant};
use crate::errors;

pub fn define(item: &mut Item<'_>, unit: &UnitBlock, _: &Block<'_>, module: &TokenStream) -> TokenStream {
    let value = match unit.movement() {
        Some(movement) if item.errors.is_empty() => {
            value(unit, &shown_name(unit.name.as_deref(), item), movement, module)
        }
        _ => errors::as_value(&item.errors),
    };
    let head = head(item, "A unit.");
    quote!(#head: #module::Unit<'static> = { #value };)
}

fn value(unit: &UnitBlock, name: &str, movement: Movement, module: &TokenStream) -> TokenStream {
    let movement = match movement {
        Movement::Moving(speed_type) => quote!(Moving(#speed_type)),
        Movement::Teleporting(frames) => quote!(Teleporting(#frames)),
        Movement::Stationary(frames) => quote!(Stationary(#frames)),
    };
    let attacks = unit.attacks.iter().map(|attack| {
        let (delay, hits, target) = (attack.delay, &attack.hits, variant(attack.target().key()));
        quote!(#module::Attack { delay: #delay, hits: &[#(#hits),*], target: #module::Target::#target })
    });
    let buffs = unit.buffs.iter().map(|(name, buff)| {
        let check = match buff.check() {
            BuffCheck::AtStart => quote!(AtStart),
            BuffCheck::PerHit => quote!(PerHit),
            BuffCheck::OnSpark => quote!(OnSpark),
        };
        let delay = buff.delay;
        quote!(#module::Buff { name: #name, delay: #delay, check: #module::BuffCheck::#check })
    });
    let heals = unit
        .heals
        .iter()
        .map(|HealBlock { delay, ticks, .. }| quote!(#module::Heal { delay: #delay, ticks: &[#(#ticks),*] }));
    let animation = optional(unit.animation);
    quote! {
        #module::Unit::from_checked(&#module::UnitSpec {
            name: #name,
            movement: #module::Movement::#movement,
            attacks: &[#(#attacks),*],
            buffs: &[#(#buffs),*],
            heals: &[#(#heals),*],
            animation: #animation,
        })
    }
}
