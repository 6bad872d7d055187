//! Solves an attack's recovery and its advantage on hit, from its last hit.

use super::hits;
use super::stack::{Stack, value};
use crate::formula::{stun_left, stun_needed};
use crate::schema::MAX_FRAMES;
use crate::spec::MoveField::{self, Active, Blockstun, Hits, Hitstun, Knockdown, OnBlock, OnHit, Recovery};
use crate::wording::frames;
use crate::{Place, Problem, Stance, Tag};

pub(super) struct Timing<'a, 's> {
    pub stack: &'a Stack<'s>,
    pub min_recovery: i32,
    /// The last hit's.
    pub active: i32,
    /// The last hit's; `None` if it cannot be blocked.
    pub blockstun: Option<i32>,
    /// The last hit's.
    pub hitstun: Option<i32>,
}

impl Timing<'_, '_> {
    /// The caller has seen to it that `on_block` or `recovery` is there.
    pub fn recovery(&self) -> Result<i32, Problem> {
        let written = value!(self.stack, Recovery.recovery);
        match (self.blockstun, value!(self.stack, OnBlock.on_block), written.unwrap_or_default()) {
            (Some(blockstun), Some(on_block), _) => {
                let solved = stun_left(blockstun, self.active, on_block);
                match written {
                    Some(pinned) if pinned != solved => Err(self.disagrees(blockstun, on_block, pinned)),
                    _ if solved < self.min_recovery => Err(self.cannot_pay(blockstun, on_block, written.is_some())),
                    _ => Ok(solved),
                }
            }
            (Some(blockstun), None, recovery) if value!(self.stack, Stance.stance) != Some(Stance::Airborne) => {
                Err(self.lacks_on_block(blockstun, recovery))
            }
            (.., recovery) if recovery < self.min_recovery => Err(self.too_short(recovery)),
            (.., recovery) => Ok(recovery),
        }
    }

    /// The last hit's hitstun, or 0, and the advantage on hit.
    pub fn on_hit(&self, recovery: i32) -> Result<(i32, Option<i32>), Problem> {
        let (stack, key, active) = (self.stack, self.stack.key, self.active);
        let knockdown = value!(stack, Knockdown.knockdown);
        let Some(on_hit) = value!(stack, OnHit.on_hit) else {
            let hitstun = self.hitstun.unwrap_or_default();
            return match knockdown {
                None => Ok((hitstun, Some(stun_left(hitstun, active, recovery)))),
                Some(knockdown) if stun_needed(active, recovery, knockdown) < 1 => {
                    Err(self.never_down(recovery, knockdown))
                }
                Some(_) => Ok((hitstun, None)),
            };
        };
        let needed = stun_needed(active, recovery, on_hit);
        let problem = match self.hitstun {
            _ if knockdown.is_some() => Problem::new(Tag::Field, format!("`{key}` has both `on_hit` and `knockdown`"))
                .note("`knockdown` stands in place of `on_hit`")
                .help("remove one of the two"),
            Some(hitstun) if hitstun != needed => {
                let solved = stun_left(hitstun, active, recovery);
                let message = format!("`{key}` is written as {on_hit:+} on hit, but its frames give {solved:+}");
                Problem::new(Tag::Advantage, message)
                    .note(format!("on_hit = hitstun {hitstun} - (active {active} - 1) - recovery {recovery}"))
                    .help(format!("write `on_hit: {solved}`{}", self.or_stun(Hitstun, needed, "")))
            }
            None if needed < 1 => {
                let message = format!("`{key}` cannot be {on_hit:+} on hit: its hitstun would be {}", frames(needed));
                Problem::new(Tag::Advantage, message)
                    .note(format!("hitstun = (active {active} - 1) + recovery {recovery} + on_hit {on_hit}"))
                    .help(format!("write `on_hit: {}` or more", stun_left(1, active, recovery)))
            }
            _ => return Ok((needed, Some(on_hit))),
        };
        let specs = hits::specs(stack);
        let last = specs.len() - 1;
        Err(if specs[last].hitstun.is_some() && !stack.own.intersects(OnHit.bit()) {
            hits::blame(stack, stack.blame(problem, &[OnHit]), last, Hitstun, true)
        } else {
            stack.blame(problem, &[OnHit, Hitstun, OnBlock, Recovery, Blockstun, Active, Hits])
        })
    }

    fn cannot_pay(&self, blockstun: i32, on_block: i32, is_pinned: bool) -> Problem {
        let (key, active, least) = (self.stack.key, self.active, self.min_recovery);
        let recovery = frames(stun_left(blockstun, active, on_block));
        let best = stun_left(blockstun, active, least);
        let help = if is_pinned {
            format!("write `on_block: {best}` and `recovery: {least}`")
        } else {
            let or_blockstun = self.or_stun(Blockstun, stun_needed(active, least, on_block), " or more");
            format!("write `on_block: {best}` or less{or_blockstun}")
        };
        let message = format!(
            "`{key}` cannot pay for {on_block:+} on block: its recovery would be {recovery}, under the minimum of {least}"
        );
        let problem = Problem::new(Tag::MinRecovery, message).note(self.recovery_sum(blockstun, on_block)).help(help);
        self.stack.blame(problem, &[OnBlock, Blockstun, Active, Hits])
    }

    fn disagrees(&self, blockstun: i32, on_block: i32, pinned: i32) -> Problem {
        let (key, active, least) = (self.stack.key, self.active, self.min_recovery);
        let solved = stun_left(blockstun, active, on_block);
        let on_block_for = |recovery| stun_left(blockstun, active, recovery);
        let message = format!("`{key}` pins its recovery at {pinned}, but {on_block:+} on block makes it {solved}");
        let mut problem = Problem::new(Tag::Advantage, message).note(self.recovery_sum(blockstun, on_block));
        if (solved - pinned).abs() == 1 {
            problem = problem.note(
                "that is off by one: some games' tables count the frame of contact as stun, and here stun starts after it",
            );
        }
        let help = match (solved >= least, pinned >= least) {
            (true, true) => {
                format!("write `recovery: {solved}`, or `on_block: {}`", on_block_for(pinned))
            }
            (true, false) => format!("write `recovery: {solved}`"),
            (false, true) => format!("write `on_block: {}`", on_block_for(pinned)),
            (false, false) => {
                format!("write `recovery: {least}` and `on_block: {}`", on_block_for(least))
            }
        };
        let culprit = if solved < least && pinned >= least { OnBlock } else { Recovery };
        self.stack.blame(problem.help(help), &[culprit, Blockstun, Active, Hits])
    }

    fn lacks_on_block(&self, blockstun: i32, recovery: i32) -> Problem {
        let (key, active, allowed) = (self.stack.key, self.active, recovery.max(self.min_recovery));
        let problem = Problem::new(Tag::Field, format!("`{key}` can be blocked, so it must state its `on_block`"))
            .note(format!("on_block = blockstun {blockstun} - (active {active} - 1) - recovery {recovery}"))
            .help(format!("write `on_block: {}` and `recovery: {allowed}`", stun_left(blockstun, active, allowed)));
        let problem = self.stack.blame(problem, &[Recovery]);
        Problem { place: Place::key(problem.place), ..problem }
    }

    fn never_down(&self, recovery: i32, knockdown: i32) -> Problem {
        let (key, active) = (self.stack.key, self.active);
        let down = frames(stun_needed(active, recovery, knockdown));
        let message = format!("`{key}` cannot be {knockdown:+} on knockdown: the defender would be down for {down}");
        let problem = Problem::new(Tag::Advantage, message)
            .note(format!("frames down = (active {active} - 1) + recovery {recovery} + knockdown {knockdown}"))
            .help(format!("write `knockdown: {}` or more", stun_left(1, active, recovery)));
        self.stack.blame(problem, &[Knockdown, OnBlock, Recovery, Blockstun, Active, Hits])
    }

    fn too_short(&self, recovery: i32) -> Problem {
        let (key, least) = (self.stack.key, self.min_recovery);
        let message = format!("`{key}` has a recovery of {}, under the minimum of {least}", frames(recovery));
        let problem = Problem::new(Tag::MinRecovery, message).help(format!("write `recovery: {least}` or more"));
        self.stack.blame(problem, &[Recovery])
    }

    fn recovery_sum(&self, blockstun: i32, on_block: i32) -> String {
        let from = if self.stack.has(Hits.bit()) { ", for the last hit" } else { "" };
        format!("recovery = blockstun {blockstun} - (active {} - 1) - on_block {on_block}{from}", self.active)
    }

    /// The other way out, where that value can be written.
    fn or_stun(&self, field: MoveField, stun: i32, or_more: &str) -> String {
        let last_hit = value!(self.stack, Hits.hits).as_ref().and_then(|hits| hits.last());
        let written = last_hit.and_then(|hit| if field == Hitstun { hit.hitstun } else { hit.blockstun });
        let place = if written.is_some() { " in the last hit" } else { "" };
        match stun {
            1..=MAX_FRAMES => format!(", or `{}: {stun}`{or_more}{place}", field.key()),
            _ => String::new(),
        }
    }
}
