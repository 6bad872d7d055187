//! Adds the mechanics to odd rules and moves.

use framedata::spec::OwnedMove;
use framedata::spec::{ArmorSpec, Cancel, CancelSpec, Frames, HurtboxSpec, InvulnerableSpec, MoveSpec, RulesSpec};
use framedata::{Class, Contact, Length, ProjectileHitstop, Untyped};

use super::dice::{Dice, STATES};

impl Dice {
    pub(super) fn rules_with_mechanics(&mut self, rules: RulesSpec) -> RulesSpec {
        RulesSpec {
            counter_scaling: self.maybe(70, |it| it.rng.i32(50..=150)),
            juggle_limit: self.maybe(70, |it| it.rng.i32(0..=3) * it.rng.i32(1..=4)),
            throw_protection: self.maybe(60, |it| it.rng.i32(0..=9)),
            projectile_hitstop: self.maybe(50, |_| ProjectileHitstop::Defender),
            states: STATES.map(String::from).into(),
            ..rules
        }
    }

    fn some_of(&mut self, chance: u32, names: &[&str]) -> Vec<String> {
        names.iter().filter(|_| self.percent(chance)).map(|&name| name.to_owned()).collect()
    }

    fn frames(&mut self, length: i32) -> Frames {
        let first = self.rng.i32(1..=length);
        Frames { first, last: self.maybe(60, |it| it.rng.i32(first..=length)) }
    }

    /// It may well be unsound.
    pub(super) fn with_mechanics(&mut self, plain: MoveSpec) -> MoveSpec {
        let length = plain.duration.unwrap_or(24);
        let range = |it: &mut Self| InvulnerableSpec {
            frames: it.frames(length),
            to: it.maybe(70, |it| it.some_of(45, &["mid", "low", "grab", "projectile"])),
        };
        let limb = |it: &mut Self| {
            let area = it.hitbox();
            HurtboxSpec { frames: it.frames(length), x: area.x, y: area.y, w: area.w, h: area.h }
        };
        let kept = plain.invulnerable.clone().filter(|_| self.percent(50));
        let more = self.maybe(20, |it| (0..it.rng.u32(1..=2)).map(|_| range(it)).collect());
        let common = MoveSpec {
            invulnerable: Some(kept.into_iter().chain(more).flatten().collect()),
            hurtboxes: self.maybe(35, |it| (0..it.rng.u32(1..=2)).map(|_| limb(it)).collect()),
            armor: self.maybe(20, |it| ArmorSpec {
                frames: it.frames(length),
                hits: it.maybe(40, |it| it.rng.i32(1..=3)),
                damage: it.maybe(50, |it| it.rng.i32(0..=150)),
                then: None,
            }),
            requires: self.maybe(12, |it| it.some_of(40, &STATES)),
            spends: self.maybe(15, |it| it.some_of(40, &STATES)),
            grants: self
                .maybe(10, |it| it.some_of(40, &STATES).into_iter().map(|name| (name, it.rng.i32(1..=60))).collect()),
            ..plain
        };
        match common.duration {
            Some(duration) => {
                let class = if self.percent(30) { Class::Super } else { Class::Utility };
                MoveSpec { class: Some(class), duration: Some(duration / self.rng.i32(1..=2)), ..common }
            }
            None => self.attack_with_mechanics(common),
        }
    }

    fn attack_with_mechanics(&mut self, mut attack: MoveSpec) -> MoveSpec {
        let is_blockable = attack.on_block.is_some();
        if let Some(projectile) = &mut attack.projectile {
            projectile.speed = if self.percent(8) { Some(Length::ZERO) } else { projectile.speed };
            attack.hits =
                self.maybe(40, |it| (0..it.rng.u32(2..=3)).map(|index| it.hit(index, is_blockable)).collect());
            attack.hitstop = Some(self.rng.i32(0..=5));
        }
        if is_blockable && self.percent(15) {
            (attack.blockstun, attack.recovery) = (None, Some(self.rng.i32(0..=25)));
        }
        if self.percent(15) {
            (attack.hitstun, attack.knockdown, attack.launch) =
                (None, Some(self.rng.i32(15..=45)), Some(self.rng.i32(-3..=15)));
        }
        MoveSpec {
            counter_hit: self.maybe(60, |it| it.rng.i32(0..=4)),
            punish_counter: self.maybe(60, |it| it.rng.i32(0..=8)),
            juggle_cost: self.maybe(60, |it| it.rng.i32(0..=5)),
            ..attack
        }
    }

    /// Gives sound moves their cancel windows, and their armour a `then` that can always be paid for.
    pub(super) fn connect(
        &mut self,
        moves: &mut [(String, MoveSpec)],
        solve: impl Fn(&MoveSpec) -> OwnedMove<Untyped>,
    ) {
        let keys: Vec<_> = moves.iter().map(|(key, _)| key.clone()).collect();
        let is_free =
            |spec: &MoveSpec| [&spec.requires, &spec.spends].iter().all(|it| it.is_none()) && spec.meter_cost.is_none();
        let free: Vec<_> = moves.iter().filter(|(_, spec)| is_free(spec)).map(|(key, _)| key.clone()).collect();
        for (key, spec) in moves {
            let solved = solve(spec);
            let (startup, total) = (solved.get().startup(), solved.get().total());
            let length = total.max(solved.get().whiff_total());
            for _ in 0..self.rng.u32(0..=3).saturating_sub(1)
                * u32::from(self.recipe.mechanics.cancel_windows && total > startup + 1)
            {
                let mut on: Vec<_> = Contact::ALL.iter().copied().filter(|_| self.percent(50)).collect();
                on.push(if startup > 0 && self.percent(60) { Contact::Hit } else { Contact::Whiff });
                on.sort();
                on.dedup();
                let first = self.rng.i32(1..=total);
                let frames = Frames { first, last: self.maybe(70, |it| it.rng.i32(first.max(startup + 2)..=length)) };
                spec.cancels.get_or_insert_default().push(Cancel::Window(CancelSpec {
                    into: keys.iter().filter(|_| self.percent(30)).cloned().map(Cancel::Move).collect(),
                    on: self.maybe(70, |_| on),
                    frames: self.maybe(80, |_| frames),
                }));
            }
            if let Some(armor) = &mut spec.armor {
                armor.then = free.iter().filter(|&it| it != key).find(|_| self.percent(20)).cloned();
            }
        }
    }
}
