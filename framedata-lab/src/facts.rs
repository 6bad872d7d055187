//! What is worth saying of a move besides its columns and its hits. `show` and the page each put it in words.

use framedata_core::{Length, Move, Projectile, Stance, Untyped, Window};

pub(super) enum Fact<'a> {
    Stance(Stance),
    Clip(&'a str),
    FollowUp,
    WhiffRecovery(i32),
    /// A plain field, by its key.
    Plain(&'static str, Length),
    Projectile(Projectile),
    Cancels(Vec<&'a str>),
    /// A launch, a defence, a cancel window or a state, in words under its key.
    Mechanic(&'static str, String),
    /// One of the game's own numbers, by its name.
    Number(&'a str, i32),
    /// One of the game's own windows, by its name.
    Window(&'a str, Window),
}

/// Leaves out whatever is zero, absent or as usual.
pub(super) fn facts(mv: Move<'_, Untyped>) -> Vec<Fact<'_>> {
    let mut facts = vec![Fact::Stance(mv.stance()), Fact::Clip(mv.clip_key())];
    facts.extend(mv.follow_up().then_some(Fact::FollowUp));
    facts.extend((mv.whiff_total() != mv.total()).then(|| Fact::WhiffRecovery(mv.whiff_recovery())));
    for field in mv.plain_fields() {
        facts.extend(field.value.filter(|&value| value != Length::ZERO).map(|value| Fact::Plain(field.key, value)));
    }
    facts.extend(mv.projectile().map(Fact::Projectile));
    let cancels: Vec<_> = mv.cancels().map(Move::key).collect();
    facts.extend((!cancels.is_empty()).then_some(Fact::Cancels(cancels)));
    facts.extend(mv.mechanics_in_words().into_iter().map(|(key, words)| Fact::Mechanic(key, words)));
    facts.extend(mv.numbers().filter(|&(_, value)| value != 0).map(|(name, value)| Fact::Number(name, value)));
    facts.extend(mv.windows().map(|(name, window)| Fact::Window(name, window)));
    facts
}
