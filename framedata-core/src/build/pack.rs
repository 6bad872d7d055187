//! Writes solved moves in the packed layout.

use std::marker::PhantomData;

use super::OwnedFighter;
use super::move_list::MoveList;
use super::solve::Solved;
use super::stack::{Stack, value};
use crate::fighter::layout::{
    BodyRecord, ComboRecord, Extent, HeaderRecord, HitRecord, IdRecord, IntRecord, LevelRecord, MoveRecord, NameRecord,
    WindowRecord, cancel_bit,
};
use crate::fighter::{checksum, packed_fighter};
use crate::schema::Names;
use crate::spec::{Cancel, FighterSpec, RulesSpec};
use crate::{Body, Class, Length, Stance, Untyped};

pub(super) fn pack(
    spec: &FighterSpec,
    reach_factor: Length,
    body: Body,
    move_list: &MoveList<'_>,
    moves: (&[Stack<'_>], &[Solved]),
    combos: &[(&str, Vec<usize>)],
) -> OwnedFighter<Untyped> {
    let ((stacks, solved), rules) = (moves, &move_list.game.spec);
    let mut packer = Packer { bytes: vec![0; HeaderRecord::SIZE], text: String::new() };
    packer.records(&[body, rules.body.resolve(rules)].map(BodyRecord::new), BodyRecord::write);
    let mut moves = Vec::with_capacity(solved.len() * MoveRecord::SIZE);
    let classes = Classes::new(solved);
    for (id, stack) in stacks.iter().enumerate() {
        let cancels = classes.cancels(id, stack, &solved[id].record, move_list);
        packer.whole_move(id, stack, &solved[id], &cancels, move_list).write(&mut moves);
    }

    let combos: Vec<_> =
        combos.iter().map(|(key, ids)| ComboRecord { key: packer.text(key), moves: packer.ids(ids) }).collect();
    let mut header = HeaderRecord {
        identity: 0,
        slot_count: move_list.members.partition_point(|member| member.slot.is_some()) as u16,
        reach: reach_factor,
        stage: rules.stage,
        full_meter: rules.full_meter(),
        name: packer.text(spec.name.as_deref().unwrap_or_default()),
        notes: packer.text(&spec.notes),
        scaling: packer.ints(rules.scaling()),
        openers: packer.ids(&openers(&moves)),
        combos: packer.records(&combos, ComboRecord::write),
        levels: packer.levels(rules),
        number_names: packer.names(&rules.numbers),
        window_names: packer.names(&rules.windows),
        button_names: packer.names(&rules.buttons),
        text_size: packer.text.len() as u32,
    };
    packer.put_header(&header);
    header.identity =
        [&moves, &packer.bytes, packer.text.as_bytes()].into_iter().fold(checksum::START, checksum::of_bytes);
    packer.put_header(&header);
    packer.text(&spec.constant);
    OwnedFighter { moves, bytes: packer.bytes, text: packer.text, rules: PhantomData }
}

/// The ids of the openers among these packed moves, by startup.
fn openers(moves: &[u8]) -> Vec<usize> {
    let openers = packed_fighter::<Untyped>(moves, &[], "").moves().filter(|it| it.is_opener());
    let mut ranked: Vec<_> = openers.map(|it| (it.startup(), it.id().index())).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, id)| id).collect()
}

impl BodyRecord {
    fn new(Body { hurt_half, push_width, height, crouch_height, health, walk, back_walk, jump }: Body) -> Self {
        let still = Self { hurt_half, push_width, height, crouch_height, health, walk, back_walk, ..Self::default() };
        jump.map_or(still, |jump| Self {
            jump_startup: jump.startup,
            jump_frames: Some(jump.frames),
            jump_height: jump.height,
            jump_distance: jump.distance,
            ..still
        })
    }
}

struct Packer {
    bytes: Vec<u8>,
    text: String,
}

impl Packer {
    fn whole_move(
        &mut self,
        id: usize,
        stack: &Stack<'_>,
        solved: &Solved,
        cancels: &[u8],
        move_list: &MoveList<'_>,
    ) -> MoveRecord {
        let mut record = solved.record;
        record.id = id as u16;
        record.key = self.text(stack.key);
        if let Some(name) = &value!(stack, Name.name) {
            (record.is_named, record.name_size) = (true, self.text(name).size);
        }
        record.clip_name_size = self.optional_text(&value!(stack, Clip.clip));
        record.input_size = self.optional_text(&value!(stack, Input.input));
        if let Some(layer) = move_list.members[id].layers.iter().rfind(|layer| !layer.spec.notes.is_empty()) {
            record.notes_size = self.text(&layer.spec.notes).size;
        }
        record.lists_start = self.bytes.len() as u32;
        record.hits_size = self.records(&solved.hits, HitRecord::write).size;
        record.cancels_size = self.list(cancels).size;
        if let Some(numbers) = &value!(stack, Numbers.numbers) {
            let mut values = vec![0; move_list.game.spec.numbers.len()];
            for (name, value) in numbers {
                if let Some(position) = move_list.game.position(Names::Numbers, name) {
                    values[position] = *value;
                }
            }
            record.numbers_size = self.ints(&values).size;
        }
        record.windows_size = self.records(&solved.windows, WindowRecord::write).size;
        record
    }

    fn text(&mut self, text: &str) -> Extent {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        Extent { start, size: text.len() as u32 }
    }

    /// Returns its size.
    fn optional_text(&mut self, text: &Option<String>) -> u32 {
        if let Some(text) = text { self.text(text).size } else { 0 }
    }

    fn list(&mut self, bytes: &[u8]) -> Extent {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(bytes);
        self.since(start)
    }

    fn records<T>(&mut self, records: &[T], write: fn(&T, &mut Vec<u8>)) -> Extent {
        let start = self.bytes.len();
        for record in records {
            write(record, &mut self.bytes);
        }
        self.since(start)
    }

    fn put_header(&mut self, header: &HeaderRecord) {
        let mut bytes = Vec::with_capacity(HeaderRecord::SIZE);
        header.write(&mut bytes);
        self.bytes[..HeaderRecord::SIZE].copy_from_slice(&bytes);
    }

    fn since(&self, start: usize) -> Extent {
        Extent { start: start as u32, size: (self.bytes.len() - start) as u32 }
    }

    fn ids(&mut self, ids: &[usize]) -> Extent {
        self.records(ids, |&id, bytes| IdRecord { id: id as u16 }.write(bytes))
    }

    fn ints(&mut self, ints: &[i32]) -> Extent {
        self.records(ints, |&value, bytes| IntRecord { value }.write(bytes))
    }

    fn names(&mut self, names: &[String]) -> Extent {
        let start = self.bytes.len();
        for name in names {
            NameRecord { text: self.text(name) }.write(&mut self.bytes);
        }
        self.since(start)
    }

    fn levels(&mut self, rules: &RulesSpec) -> Extent {
        let start = self.bytes.len();
        let blockable = rules.levels.iter().map(|level| (level, rules.guard.stops(level)));
        for (level, stops) in blockable.chain(rules.unblockable.iter().map(|level| (level, [false; 2]))) {
            let [is_stopped_standing, is_stopped_crouching] = stops;
            LevelRecord { name: self.text(level), is_stopped_standing, is_stopped_crouching }.write(&mut self.bytes);
        }
        self.since(start)
    }
}

/// What `any class` stands for: a set of moves for each class, grounded and airborne.
struct Classes {
    sets: Vec<u8>,
    set_size: usize,
}

impl Classes {
    fn new(solved: &[Solved]) -> Self {
        let set_size = solved.len().div_ceil(8);
        let mut classes = Self { sets: vec![0; Class::ALL.len() * 2 * set_size], set_size };
        for (id, Solved { record, .. }) in solved.iter().enumerate() {
            let (start, (byte, mask)) = (classes.start(record.class, record), cancel_bit(id));
            classes.sets[start + byte] |= if record.follow_up { 0 } else { mask };
        }
        classes
    }

    fn start(&self, class: u8, as_grounded_as: &MoveRecord) -> usize {
        (class as usize * 2 + (as_grounded_as.stance == Stance::Airborne as u8) as usize) * self.set_size
    }

    /// The set of a move's cancels, without zeros at its end.
    fn cancels(&self, id: usize, stack: &Stack<'_>, record: &MoveRecord, move_list: &MoveList<'_>) -> Vec<u8> {
        let Some(cancels) = &value!(stack, Cancels.cancels) else { return Vec::new() };
        let mut set = vec![0; self.set_size];
        let (own_byte, own_mask) = cancel_bit(id);
        for cancel in cancels {
            match cancel {
                Cancel::Move(key) => {
                    if let Some((byte, mask)) = move_list.id(key).map(cancel_bit) {
                        set[byte] |= mask;
                    }
                }
                Cancel::Any(class) => {
                    let members = &self.sets[self.start(*class as u8, record)..];
                    for (byte, bits) in set.iter_mut().enumerate() {
                        *bits |= if byte == own_byte { members[byte] & !own_mask } else { members[byte] };
                    }
                }
            }
        }
        while let [.., 0] = set[..] {
            set.pop();
        }
        set
    }
}
