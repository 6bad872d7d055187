//! The part of a step in which hits land.

use super::motion::Push;
use super::player::{Action, State};
use super::shots::Shot;
use super::{Event, Events, Match, Player, Point};
use crate::contact::{MOST_PROJECTILES, miss};
use crate::{Fighter, Hit, Hitbox, Length, Move, Stance};

/// Where a side's hits come from: its projectiles by their place, and then its move.
type Source = usize;
const MELEE: Source = MOST_PROJECTILES;

/// A flag for each [`Source`].
type Sources = [bool; MELEE + 1];

/// A hit that is out.
struct Threat<'a, R> {
    attack: Move<'a, R>,
    hit: Hit<'a, R>,
    /// In the world.
    area: Hitbox,
    minds_height: bool,
    shot: Option<Shot>,
}

impl Match {
    /// Returns the pushback that each side takes, if anything lands.
    #[inline]
    pub(super) fn strike<R>(&mut self, cast: [Fighter<'_, R>; 2], events: &mut Events) -> Option<[Push; 2]> {
        if self.players[0].has_projectiles() && self.players[1].has_projectiles() {
            self.clash(cast, events);
        }
        let landed = [self.landing_hits(0, cast), self.landing_hits(1, cast)];
        let pushes = (landed != [Sources::default(); 2]).then(|| {
            let before = *self;
            let [on_second, on_first] = [0, 1].map(|side| self.land_all(&before, side, landed[side], cast, events));
            [on_first, on_second]
        });
        for side in 0..2 {
            let life = |shot: Shot| Some(cast[side].get_by_id(shot.id)?.projectile()?.life);
            self.players[side]
                .shots
                .update(|at, shot| (!landed[side][at] && life(shot)? > shot.age.into()).then_some(shot));
        }
        pushes
    }

    /// Opposing projectiles cancel in pairs, the oldest first.
    fn clash<R>(&mut self, cast: [Fighter<'_, R>; 2], events: &mut Events) {
        let has_heights = cast.iter().any(|fighter| fighter.body().height.is_some());
        let mut spent = [Sources::default(); 2];
        for (ours, first) in self.players[0].projectile_threats(cast[0]) {
            for (theirs, second) in self.players[1].projectile_threats(cast[1]) {
                let minds_height = has_heights && first.minds_height && second.minds_height;
                if !spent[0][ours] && !spent[1][theirs] && miss(first.area, second.area, minds_height).is_none() {
                    (spent[0][ours], spent[1][theirs]) = (true, true);
                    events.push(Event::Clashed { at: middle(first.area, second.area) });
                }
            }
        }
        for (player, spent) in self.players.iter_mut().zip(spent) {
            player.shots.update(|at, shot| (!spent[at]).then_some(shot));
        }
    }

    #[inline]
    fn landing_hits<R>(&self, side: usize, cast: [Fighter<'_, R>; 2]) -> Sources {
        let (attacker, defender, mut landed) = (&self.players[side], &self.players[1 - side], Sources::default());
        for (source, threat) in attacker.projectile_threats(cast[side]) {
            landed[source] = defender.is_caught_by(&threat, cast[1 - side]);
        }
        landed[MELEE] = attacker.melee_threat(cast[side]).is_some_and(|it| defender.is_caught_by(&it, cast[1 - side]));
        landed
    }

    /// Lands the hits of `side` as things stood `before` any did. Returns the pushback on the other side.
    fn land_all<R>(
        &mut self,
        before: &Self,
        side: usize,
        landed: Sources,
        cast: [Fighter<'_, R>; 2],
        events: &mut Events,
    ) -> Push {
        let (attacker, defender, mut push) = (&before.players[side], &before.players[1 - side], Push::default());
        let threats =
            attacker.projectile_threats(cast[side]).chain(attacker.melee_threat(cast[side]).map(|it| (MELEE, it)));
        let mut has_hit = false;
        for (_, threat) in threats.filter(|&(source, _)| landed[source]) {
            let Threat { attack, hit, shot, .. } = threat;
            let is_blocked = defender.stops(hit);
            let effect = attack.effect(hit, is_blocked);
            let damage = if is_blocked { hit.chip() } else { self.add_to_combo(side, attacker, &threat) };
            self.players[side].touch(attacker, &threat);
            self.hitstop = self.hitstop.max(hit.hitstop());
            match shot {
                Some(shot) => push.projectile += shot.facing.along(effect.pushback),
                None => push.melee += before.facing_the_other(side).along(effect.pushback),
            }

            let struck = &mut self.players[1 - side];
            struck.damage_taken = struck.damage_taken.saturating_add(damage.into());
            match effect.down {
                // Of a block and a hit on one frame, the hit holds.
                _ if is_blocked && has_hit => {}
                _ if is_blocked => struck.state = State::Blockstun(effect.stun),
                Some(down) => {
                    struck.reel(State::Falling { left: effect.stun, then_down: down - effect.stun }, cast[1 - side])
                }
                None => struck.reel(State::Hitstun(effect.stun), cast[1 - side]),
            }
            has_hit |= !is_blocked;

            let (id, hit, at) =
                (attack.id(), hit.index() as u8, middle(threat.area, defender.body_box(cast[1 - side])));
            events.push(if is_blocked {
                Event::Blocked { attacker: side, id, hit, damage, at }
            } else {
                Event::Hit { attacker: side, id, hit, damage, at }
            });
        }
        let struck = &self.players[1 - side];
        if has_hit && matches!(struck.state, State::Falling { .. }) {
            events.push(Event::KnockedDown { side: 1 - side });
        }
        if struck.is_knocked_out() && !defender.is_knocked_out() {
            events.push(Event::KnockedOut { side: 1 - side });
        }
        push
    }

    /// Gives a hit's move its place in the combo, unless it has one. Returns the hit's scaled damage.
    fn add_to_combo<R>(&mut self, side: usize, attacker_before: &Player, threat: &Threat<'_, R>) -> i32 {
        let struck = &mut self.players[1 - side];
        let earlier_place = match (attacker_before.state, threat.shot) {
            _ if !struck.state.is_in_hitstun() => {
                (struck.combo_moves, struck.combo_damage) = (0, 0);
                None
            }
            (State::Acting(Action { place, .. }), None) => place,
            _ => None,
        };
        let place = earlier_place.unwrap_or(struck.combo_moves);
        let damage = threat.attack.fighter.scaled(threat.hit.damage(), place.into());
        struck.combo_moves = struck.combo_moves.saturating_add(earlier_place.is_none().into());
        struck.combo_damage = struck.combo_damage.saturating_add(damage);
        if let (State::Acting(action), None) = (&mut self.players[side].state, threat.shot) {
            action.place = Some(place);
        }
        damage as i32
    }
}

impl Player {
    #[inline]
    fn projectile_threats<'a, R>(&self, fighter: Fighter<'a, R>) -> impl Iterator<Item = (Source, Threat<'a, R>)> {
        self.shots.iter().enumerate().filter_map(move |(source, shot)| {
            let (attack, hit, area) = shot.sweep(fighter, shot.age.saturating_sub(1))?;
            Some((source, Threat { attack, hit, area, minds_height: shot.minds_height, shot: Some(shot) }))
        })
    }

    #[inline]
    fn melee_threat<'a, R>(&self, fighter: Fighter<'a, R>) -> Option<Threat<'a, R>> {
        let (attack, action) = self.action(fighter)?;
        let (hit, area) = self.melee_hit(attack, action.frame)?;
        let is_spent = action.landed == Some(hit.index() as u8);
        (!is_spent).then_some(Threat { attack, hit, area, minds_height: action.minds_height, shot: None })
    }

    #[inline]
    fn is_caught_by<R>(&self, threat: &Threat<'_, R>, fighter: Fighter<'_, R>) -> bool {
        let minds_height = threat.minds_height && self.target(fighter).height().is_some();
        let is_stunned = self.state.is_in_hitstun() || matches!(self.state, State::Blockstun(_));
        let is_out_of_hand = is_stunned || self.is_airborne() && !threat.attack.is_in(Stance::Airborne);
        miss(threat.area, self.body_box(fighter), minds_height).is_none()
            && self.is_vulnerable(fighter)
            && !(is_out_of_hand && threat.attack.needs_a_free_defender(threat.hit))
    }

    fn stops<R>(&self, hit: Hit<'_, R>) -> bool {
        let is_guarding = matches!(self.state, State::Free { is_guarding: true, .. } | State::Blockstun(_));
        is_guarding && hit.is_stopped_by_guard(self.is_crouching)
    }

    /// Notes that a hit of its own has touched. A move gains its meter the first time.
    fn touch<R>(&mut self, before: &Self, threat: &Threat<'_, R>) {
        let has_touched = matches!(before.state, State::Acting(Action { landed: Some(_), .. }));
        if threat.shot.is_some() || !has_touched {
            self.meter = threat.attack.meter_once_touched(self.meter);
        }
        if let State::Acting(action) = &mut self.state
            && threat.shot.is_none_or(|shot| shot.is_current)
        {
            action.landed = Some(threat.hit.index() as u8);
        }
    }

    /// Takes a hit. One in the air drops straight down, and one who falls counts as standing.
    fn reel<R>(&mut self, stun: State, fighter: Fighter<'_, R>) {
        self.state = stun;
        self.is_crouching &= matches!(stun, State::Hitstun(_));
        if let (Some(leap), Some(jump)) = (&mut self.leap, fighter.body().jump) {
            (leap.frame, leap.heading) = (leap.frame.max(jump.frames.saturating_sub(leap.frame)), None);
        }
    }
}

/// The middle of where two boxes meet, at the height of the first.
fn middle(strike: Hitbox, other: Hitbox) -> Point {
    let between = |near: Length, far: Length| near / 2 + far / 2;
    Point { x: between(strike.x.max(other.x), strike.reach().min(other.reach())), y: between(strike.y, strike.top()) }
}
