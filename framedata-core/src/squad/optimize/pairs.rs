//! The goals that each member meets alone, and that each two meet together, wherever they are placed.

use std::collections::BTreeMap;

use super::goals::{AttackGoals, Goals};
use super::mask::Mask;
use super::slots::{SLOTS, Slots, place};
use crate::squad::attack::Meetings;
use crate::squad::{Squad, TimedAttack, TimedBuff};

/// One member's masks, by slot.
pub(super) type Row<const N: usize> = [Mask<N>; SLOTS];

/// The masks that a search combines.
pub(super) struct Pairs<const N: usize> {
    /// By member, the goals that it meets alone.
    pub(super) alone: Vec<Row<N>>,
    /// By member and its slot, a row for each later member: the goals that the two meet together.
    pub(super) with_later: Vec<Vec<Vec<Row<N>>>>,
    /// The goals that every result must meet.
    pub(super) required: Mask<N>,
}

impl<const N: usize> Pairs<N> {
    pub(super) fn new(squad: Squad<'_>, goals: &Goals<'_>) -> Self {
        let members = squad.swipes().len();
        let slots = Slots::all(members);
        let placed: Vec<Vec<Placed<'_>>> =
            (0..members).map(|member| slots.map(|slot| Placed::new(squad, goals, member, slot)).collect()).collect();

        let mut alone = vec![[Mask::EMPTY; SLOTS]; members];
        let mut with_later = Vec::new();
        for (member, own) in placed.iter().enumerate() {
            let later = &placed[member + 1..];
            let mut rows = vec![vec![[Mask::EMPTY; SLOTS]; later.len()]; own.len()];
            for slot in slots {
                alone[member][slot] = own[slot].helped_by(&own[slot]);
            }
            for (index, other) in later.iter().enumerate() {
                // Only the two members' timing relative to each other matters, and many pairs of slots share one.
                let mut by_timing = BTreeMap::new();
                for slot in slots {
                    for other_slot in slots.after_taking(slot) {
                        let (own, other) = (&own[slot], &other[other_slot]);
                        let timing = (other.arrival - own.arrival, own.lap, other.lap);
                        rows[slot][index][other_slot] = *by_timing
                            .entry(timing)
                            .or_insert_with(|| own.helped_by(other).union(&other.helped_by(own)));
                    }
                }
            }
            with_later.push(rows);
        }

        let mut required = Mask::EMPTY;
        for &bit in goals.attacks.iter().flatten().flat_map(|attack| &attack.reached) {
            required.insert(bit);
        }
        Self { alone, with_later, required }
    }
}

/// What one member does from one slot.
struct Placed<'a> {
    arrival: i32,
    /// Frames from its arrival until that of its recast.
    lap: Option<i32>,
    attacks: Vec<(TimedAttack<'a>, &'a AttackGoals)>,
    /// Its demanded buffs, each with the index of the demand.
    buffs: Vec<(usize, TimedBuff<'a>)>,
}

impl<'a> Placed<'a> {
    fn new(squad: Squad<'a>, goals: &'a Goals<'_>, member: usize, slot: usize) -> Self {
        let timeline = place(squad, [(member, slot)]).timeline();
        let mut arrivals = timeline.casts().map(|cast| cast.arrival());
        let arrival = arrivals.next().unwrap_or(0);
        let demand = |buff: TimedBuff<'_>| goals.demands.iter().position(|&d| d == buff.name());
        Self {
            arrival,
            lap: arrivals.next().map(|second| second - arrival),
            attacks: timeline.attacks().zip(&goals.attacks[member]).collect(),
            buffs: timeline.buffs().filter_map(|buff| Some((demand(buff)?, buff))).collect(),
        }
    }

    /// This member's goals that the hits and buffs of `helper` meet.
    fn helped_by<const N: usize>(&self, helper: &Self) -> Mask<N> {
        let mut mask = Mask::EMPTY;
        for &(attack, goals) in &self.attacks {
            for &(other, _) in helper.attacks.iter().filter(|(other, _)| !other.is(attack)) {
                let shared = attack.enemies_shared(other);
                for sparks in goals.sparks.iter().filter(|sparks| sparks.enemies <= shared) {
                    let mut meetings = Meetings::new(attack.track(), other.track());
                    while let Some(hit) = meetings.next_hit() {
                        mask.insert(sparks.hits[hit]);
                    }
                }
            }
            for &(demand, buff) in &helper.buffs {
                match goals.reached.get(demand) {
                    Some(&bit) if buff.reaches(attack) => mask.insert(bit),
                    _ => {}
                }
            }
        }
        mask
    }
}
