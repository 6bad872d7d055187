//! Writes solved moves in the packed layout.

use std::marker::PhantomData;

use super::OwnedFighter;
use super::cast::Cast;
use super::solve::Solved;
use super::stack::{Stack, value};
use crate::fighter::layout::{
    ComboRecord, Extent, HeaderRecord, HitRecord, IdRecord, IntRecord, MoveRecord, MoveView, NameRecord, WindowRecord,
    cancel_bit,
};
use crate::schema::Names;
use crate::spec::{Cancel, FighterSpec};
use crate::{Class, Length, Stance, Untyped};

pub(super) fn pack(
    spec: &FighterSpec,
    reach: Length,
    cast: &Cast<'_>,
    moves: (&[Stack<'_>], &[Solved]),
    combos: &[(&str, Vec<usize>)],
) -> OwnedFighter<Untyped> {
    let ((stacks, solved), rules) = (moves, &cast.game.spec);
    let mut packer = Packer { bytes: vec![0; HeaderRecord::SIZE], text: String::new() };
    let mut moves = Vec::with_capacity(solved.len() * MoveRecord::SIZE);
    let classes = Classes::new(solved);
    let mut openers: Vec<usize> = Vec::with_capacity(solved.len());
    for (id, stack) in stacks.iter().enumerate() {
        let cancels = classes.cancels(id, stack, &solved[id].record, cast);
        let bytes = packer.whole_move(id, stack, &solved[id], &cancels, cast).to_bytes();
        moves.extend_from_slice(&bytes);
        if MoveView(&bytes).is_opener() {
            let startup = solved[id].record.startup;
            openers.insert(openers.partition_point(|&other| solved[other].record.startup <= startup), id);
        }
    }

    let mut combo_records = Vec::new();
    for (key, ids) in combos {
        combo_records.extend_from_slice(&ComboRecord { key: packer.text(key), moves: packer.ids(ids) }.to_bytes());
    }
    let header = HeaderRecord {
        slot_count: cast.members.partition_point(|member| member.slot.is_some()) as u16,
        reach,
        hurt_half: rules.hurt_half,
        push_width: rules.push_width,
        full_meter: rules.full_meter(),
        name: packer.text(spec.name.as_deref().unwrap_or_default()),
        notes: packer.text(&spec.notes),
        scaling: packer.ints(rules.scaling()),
        openers: packer.ids(&openers),
        combos: packer.list(&combo_records),
        level_names: packer.names(&rules.declared(Names::Levels)),
        number_names: packer.names(&rules.declared(Names::Numbers)),
        window_names: packer.names(&rules.declared(Names::Windows)),
    };
    packer.bytes[..HeaderRecord::SIZE].copy_from_slice(&header.to_bytes());
    OwnedFighter { moves, bytes: packer.bytes, text: packer.text, rules: PhantomData }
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
        cast: &Cast<'_>,
    ) -> MoveRecord {
        let mut record = solved.record;
        record.id = id as u16;
        record.key = self.text(stack.key);
        if let Some(name) = &value!(stack, Name.name) {
            (record.is_named, record.name_size) = (true, self.text(name).size);
        }
        record.clip_name_size = self.optional_text(&value!(stack, Clip.clip));
        record.input_size = self.optional_text(&value!(stack, Input.input));
        if let Some(layer) = cast.members[id].layers.iter().rfind(|layer| !layer.spec.notes.is_empty()) {
            record.notes_size = self.text(&layer.spec.notes).size;
        }
        record.lists_start = self.bytes.len() as u32;
        record.hits_size = self.records(&solved.hits, HitRecord::to_bytes).size as u16;
        record.cancels_size = self.list(cancels).size as u8;
        if let Some(numbers) = &value!(stack, Numbers.numbers) {
            let mut values = vec![0; cast.game.spec.numbers.len()];
            for (name, value) in numbers {
                if let Some(position) = cast.game.position(Names::Numbers, name) {
                    values[position] = *value;
                }
            }
            record.numbers_size = self.ints(&values).size as u16;
        }
        record.windows_size = self.records(&solved.windows, WindowRecord::to_bytes).size;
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

    fn records<T: Copy, const SIZE: usize>(&mut self, mut records: &[T], to_bytes: fn(T) -> [u8; SIZE]) -> Extent {
        let start = self.bytes.len();
        while let [record, rest @ ..] = records {
            self.bytes.extend_from_slice(&to_bytes(*record));
            records = rest;
        }
        self.since(start)
    }

    fn since(&self, start: usize) -> Extent {
        Extent { start: start as u32, size: (self.bytes.len() - start) as u32 }
    }

    fn ids(&mut self, ids: &[usize]) -> Extent {
        self.records(ids, |id| IdRecord { id: id as u16 }.to_bytes())
    }

    fn ints(&mut self, ints: &[i32]) -> Extent {
        self.records(ints, |value| IntRecord { value }.to_bytes())
    }

    fn names(&mut self, names: &[&str]) -> Extent {
        let start = self.bytes.len();
        for name in names {
            let record = NameRecord { text: self.text(name) };
            self.bytes.extend_from_slice(&record.to_bytes());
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
    fn cancels(&self, id: usize, stack: &Stack<'_>, record: &MoveRecord, cast: &Cast<'_>) -> Vec<u8> {
        let Some(cancels) = &value!(stack, Cancels.cancels) else { return Vec::new() };
        let mut set = vec![0; self.set_size];
        let (own_byte, own_mask) = cancel_bit(id);
        for cancel in cancels {
            match cancel {
                Cancel::Move(key) => {
                    if let Some((byte, mask)) = cast.id(key).map(cancel_bit) {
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
