//! The front ends of the macros. They pass `$crate` in, so that the dependency can be renamed.

/// Defines a game's rules, which each of its fighters is held to.
///
/// `pub Duel { .. }` defines the type `Duel` and the enums `DuelSlot`, `DuelLevel`, `DuelClip`, `DuelNumber` and
/// `DuelWindow`. `hurt_half`, `push_width`, `levels`, `clips` and `slots` are required, and
/// [`RulesSpec`](crate::spec::RulesSpec) lists every field.
///
/// ```
/// framedata::rules! {
///     pub Duel {
///         hurt_half: 24, push_width: 18,
///         levels: [high, low], clips: [punch],
///         defaults { light { level: high, blockstun: 9 } }
///         slots { jab { class: light, clip: punch } }
///         require { point_blank: true, light_on_block: -2 }
///     }
/// }
///
/// assert_eq!(Duel::POINT_BLANK.to_string(), "36");
/// assert_eq!(DuelSlot::Jab.key(), "jab");
/// ```
#[macro_export]
macro_rules! rules {
    ($($rules:tt)*) => { $crate::__private::rules! { $crate $($rules)* } };
}

/// Defines fighters as [`Fighter`](crate::Fighter) constants: solves each move, and refuses any that breaks the rules.
///
/// Without `for`, the rules are [`Emberline`](struct@crate::Emberline). A move takes the fields of
/// [`MoveSpec`](crate::spec::MoveSpec); `docs/language.md` in the package has the whole language.
///
/// ```
/// # framedata::rules! { pub Duel {
/// #     hurt_half: 24, push_width: 18, levels: [high], clips: [punch],
/// #     slots { jab { class: light, clip: punch, level: high, blockstun: 9 } }
/// # } }
/// framedata::fighter! {
///     pub KITE for Duel {
///         jab { startup: 4, active: 3, on_block: -1, on_hit: 4, damage: 3, hitbox: { x: 10, y: 60, w: 30, h: 12 } }
///     }
/// }
///
/// const _: () = assert!(KITE.named("jab").recovery() == 8);
/// ```
#[macro_export]
macro_rules! fighter {
    // A lone fighter goes straight to its rules, which spares an editor a round trip on each keystroke.
    ($(#[doc = $doc:tt])* $visibility:vis $name:ident for $($rules:ident)::+ { $($entries:tt)* }) => {
        $($rules)::+! { $crate $(#[doc = $doc])* $visibility $name for $($rules)::+ { $($entries)* } }
    };
    ($(#[doc = $doc:tt])* $visibility:vis $name:ident $block:tt) => {
        $crate::Emberline! { $crate $(#[doc = $doc])* $visibility $name $block }
    };
    ($($fighters:tt)*) => { $crate::__private::fighter! { $crate $($fighters)* } };
}
