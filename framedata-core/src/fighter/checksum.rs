//! A fingerprint of how a fighter plays.
//!
//! It is taken over values, never over the packed bytes, so a new layout leaves it as it is.

use super::layout::WindowView;
use super::{Fighter, Hit, Move, MoveId, Window};
use crate::{Hitbox, Length};

impl<R> Fighter<'_, R> {
    /// A 64-bit hash of everything that affects play, the rules' constants included, for netplay handshakes.
    ///
    /// It is the same on every platform. Display names, move keys, inputs, notes and `combos` are left out. It catches
    /// mismatched builds, and is no defence against a cheat.
    #[must_use]
    pub const fn checksum(self) -> u64 {
        let mut hash = Fnv::START;
        hash.lengths(&[self.hurt_half(), self.push_width()]);
        let steps = self.list::<4>(self.header().scaling()).len();
        hash.ints(&[self.full_meter(), self.move_count() as i32, steps as i32]);
        let mut step = 0;
        while step < steps {
            hash.ints(&[self.scaling(step)]);
            step += 1;
        }
        let mut id = 0;
        while let Some(next) = self.get_by_id(MoveId::from_raw(id)) {
            hash.whole_move(next);
            id += 1;
        }
        hash.0
    }
}

/// FNV-1a over whole values. Every list goes in with its length or an end mark, so the stream is unambiguous.
struct Fnv(u64);

impl Fnv {
    const START: Self = Self(0xcbf2_9ce4_8422_2325);
    const PRIME: u64 = 0x0100_0000_01b3;
    /// Ends a list, or stands for an advantage that a move does not have.
    const NOTHING: i32 = i32::MIN;

    const fn whole_move<R>(&mut self, of: Move<'_, R>) {
        let (fighter, record) = (of.fighter, of.record);
        // A slot's key is what an engine binds a button to.
        self.text(if of.is_slot() { of.key() } else { "" });
        self.text(of.clip_key());
        self.bytes(&[record.class(), record.stance(), of.follow_up() as u8, of.is_blockable() as u8]);
        self.ints(&[of.total(), of.whiff_total()]);
        self.advantage(of.on_block());
        self.advantage(of.on_hit());
        self.advantage(of.knockdown());
        self.ints(&[of.meter_cost(), of.meter_gain(), record.projectile_life()]);
        self.ints(&[record.invulnerable_first(), record.invulnerable_last()]);
        self.lengths(&[of.advance(), of.block_pushback(), of.hit_pushback(), record.projectile_speed()]);
        self.counted(record.cancels().of_bytes(fighter.bytes));

        let mut index = 0;
        while let Some(hit) = of.hit(index) {
            self.hit(hit);
            index += 1;
        }
        self.ints(&[Self::NOTHING]);

        let names = fighter.header().number_names();
        let mut index = 0;
        while index < fighter.list::<8>(names).len() {
            self.text(fighter.name_in(names, index));
            self.ints(&[of.number_by_index(index)]);
            index += 1;
        }
        self.ints(&[Self::NOTHING]);

        let mut windows = fighter.list(record.windows());
        while let [window, rest @ ..] = windows {
            self.text(fighter.name_in(fighter.header().window_names(), WindowView(window).kind() as usize));
            self.window(Window::read(WindowView(window)));
            windows = rest;
        }
        self.ints(&[Self::NOTHING]);
    }

    const fn hit<R>(&mut self, hit: Hit<'_, R>) {
        self.text(hit.level_key());
        self.ints(&[hit.first_frame(), hit.active(), hit.damage(), hit.chip()]);
        self.ints(&[hit.hitstop(), hit.blockstun(), hit.hitstun()]);
        self.area(hit.hitbox());
    }

    const fn window(&mut self, window: Window) {
        self.ints(&[window.first_frame, window.last_frame, window.area.is_some() as i32]);
        if let Some(area) = window.area {
            self.area(area);
        }
    }

    const fn advantage(&mut self, advantage: Option<i32>) {
        self.ints(&[if let Some(frames) = advantage { frames } else { Self::NOTHING }]);
    }

    const fn area(&mut self, area: Hitbox) {
        self.lengths(&[area.x, area.y, area.w, area.h]);
    }

    const fn text(&mut self, text: &str) {
        self.counted(text.as_bytes());
    }

    const fn counted(&mut self, bytes: &[u8]) {
        self.ints(&[bytes.len() as i32]);
        self.bytes(bytes);
    }

    const fn ints(&mut self, mut ints: &[i32]) {
        while let [int, rest @ ..] = ints {
            self.mix(*int as i64);
            ints = rest;
        }
    }

    const fn lengths(&mut self, mut lengths: &[Length]) {
        while let [length, rest @ ..] = lengths {
            self.mix(length.to_raw());
            lengths = rest;
        }
    }

    const fn bytes(&mut self, mut bytes: &[u8]) {
        while let [byte, rest @ ..] = bytes {
            self.mix(*byte as i64);
            bytes = rest;
        }
    }

    /// A whole value a step keeps const evaluation short; the fold carries its high bits back down.
    const fn mix(&mut self, value: i64) {
        let product = (self.0 ^ value as u64).wrapping_mul(Self::PRIME);
        self.0 = product ^ (product >> 32);
    }
}
