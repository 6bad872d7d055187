//! A second account of squad timing, which shares nothing with the library: it writes down every hit on every enemy,
//! frame by frame, and counts.

use framedata::squad::{Buff, BuffCheck, Movement, Squad, Swipe, Target, Unit};

/// For speed types 1 to 5, frames to the centre from positions A to F.
const WALK: [[i32; 6]; 5] = [
    [15, 30, 20, 40, 18, 33],
    [13, 24, 16, 33, 15, 27],
    [10, 19, 13, 26, 12, 21],
    [7, 14, 9, 19, 8, 15],
    [4, 9, 6, 12, 5, 9],
];
const WALK_BACK: [i32; 6] = [6, 12, 8, 16, 7, 13];

pub struct Strike {
    pub member: usize,
    pub start: i32,
    pub frames: Vec<i32>,
    pub enemies: usize,
}

pub struct Model<'a> {
    pub strikes: Vec<Strike>,
    pub buffs: Vec<(i32, Buff<'a>)>,
    pub heal_frames: Vec<i32>,
    /// By frame and enemy, a bit for each strike that hits.
    field: Vec<[u128; 6]>,
}

/// Room for teleporters that hit before frame 0.
const LEAD: i32 = 6;

impl<'a> Model<'a> {
    /// Plays `swipes` with the settings of `squad`.
    pub fn play(squad: &Squad, swipes: &[Swipe<'a>]) -> Self {
        let mut model = Self { strikes: vec![], buffs: vec![], heal_frames: vec![], field: vec![] };
        for (member, swipe) in swipes.iter().enumerate() {
            let Some(unit) = swipe.unit else { continue };
            let (n, place) = (member as i32, swipe.position as usize);
            let step = if squad.cut_in() { 1 } else { 2 };
            let (mut clock, there, back) = match unit.movement() {
                Movement::Moving(speed) => (n * step, WALK[speed as usize - 1][place], WALK_BACK[place]),
                Movement::Teleporting(time) => (n * 2 - if squad.cut_in() { 6 } else { 0 }, time, WALK_BACK[place]),
                Movement::Stationary(time) => (n * step, time, 0),
            };
            clock += swipes[..=member].iter().map(|it| it.wait).sum::<i32>();
            for _ in 0..=u8::from(swipe.recast) {
                clock += there;
                model.act(member, unit, clock, squad.enemies() as usize);
                clock += unit.animation() + back;
            }
        }
        model
    }

    fn act(&mut self, member: usize, unit: Unit<'a>, arrival: i32, enemies: usize) {
        for attack in unit.attacks() {
            let start = arrival + attack.delay;
            let frames: Vec<i32> = attack.hits.iter().map(|hit| start + hit).collect();
            let enemies = if attack.target == Target::All { enemies } else { 1 };
            for frame in &frames {
                let row = (frame + LEAD) as usize;
                self.field.resize(self.field.len().max(row + 1), [0; 6]);
                for enemy in &mut self.field[row][..enemies] {
                    *enemy |= 1 << self.strikes.len();
                }
            }
            self.strikes.push(Strike { member, start, frames, enemies });
        }
        self.buffs.extend(unit.buffs().iter().map(|&buff| (arrival + buff.delay, buff)));
        for heal in unit.heals() {
            self.heal_frames.extend(heal.ticks.iter().map(|tick| arrival + heal.delay + tick));
        }
    }

    /// On how many enemies a strike's hit on this frame sparks.
    pub fn sparks(&self, strike: &Strike, frame: i32) -> u32 {
        let enemies = &self.field[(frame + LEAD) as usize][..strike.enemies];
        enemies.iter().filter(|strikes| strikes.count_ones() > 1).count() as u32
    }

    /// Each member's sparked and landed hits.
    pub fn counts(&self) -> [(u32, u32); 6] {
        let mut counts = [(0, 0); 6];
        for strike in &self.strikes {
            for &frame in &strike.frames {
                counts[strike.member].0 += self.sparks(strike, frame);
                counts[strike.member].1 += strike.enemies as u32;
            }
        }
        counts
    }

    /// How each application of this buff that is in time for a strike's hit on this frame is checked.
    pub fn in_time(&self, name: &str, strike: &Strike, frame: i32) -> Vec<BuffCheck> {
        let in_time = self.buffs.iter().filter(|(applied, buff)| {
            let checked = if buff.check == BuffCheck::AtStart { strike.start } else { frame };
            buff.name == name && *applied < checked
        });
        in_time.map(|(_, buff)| buff.check).collect()
    }

    pub fn hits_missed(&self, name: &str, strike: &Strike) -> usize {
        strike.frames.iter().filter(|&&frame| self.in_time(name, strike, frame).is_empty()).count()
    }

    pub fn reaches_every_attack(&self, name: &str) -> bool {
        self.strikes.iter().all(|strike| self.hits_missed(name, strike) == 0)
    }
}
