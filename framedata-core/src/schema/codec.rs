//! A spec as bytes, so that `rules!` hands its rules on as one literal.
//!
//! The encoding is private, and is only ever read by the build that wrote it.

use super::{Block, FieldSet, Target, View};
use crate::spec::{Cancel, CancelSpec, Frames};
use crate::{Class, Length};

/// Ends a block, in place of a field's position.
const END: i64 = -1;
// What an item of `cancels` is, in place of a class.
const A_MOVE: i64 = -1;
const A_WINDOW: i64 = -2;
const INHERITED: i64 = -3;

pub fn encode(block: &dyn Block) -> Vec<u8> {
    let mut writer = Writer(Vec::new());
    writer.value(View::Block(block));
    writer.0
}

/// Fills `block` in from what [`encode`] gave; `None` for any other bytes.
pub fn decode(bytes: &[u8], block: &mut dyn Block) -> Option<()> {
    Reader(bytes).value(Target::Block(block))
}

struct Writer(Vec<u8>);

impl Writer {
    fn value(&mut self, value: View<'_>) {
        match value {
            View::Absent => {}
            View::Int(int) => self.int(int.into()),
            View::Length(length) => self.int(length.to_raw()),
            View::Flag(flag) => self.int(flag.into()),
            View::Choice(index) => self.int(index as i64),
            View::Text(text) => {
                self.int(text.len() as i64);
                self.0.extend_from_slice(text.as_bytes());
            }
            View::Frames(frames) => {
                self.int(frames.first.into());
                self.int(frames.last.map_or(i64::MIN, i64::from));
            }
            View::Cancel(Cancel::Any(class)) => self.int(*class as i64),
            View::Cancel(Cancel::Move(key)) => {
                self.int(A_MOVE);
                self.value(View::Text(key));
            }
            View::Cancel(Cancel::Window(window)) => {
                self.int(A_WINDOW);
                self.value(View::Block(window));
            }
            View::Cancel(Cancel::Inherited) => self.int(INHERITED),
            View::List(list) => {
                self.int(list.count() as i64);
                for index in 0..list.count() {
                    self.value(list.item(index));
                }
            }
            View::Map(map) => {
                self.int(map.count() as i64);
                for index in 0..map.count() {
                    let (key, value) = map.entry(index);
                    self.value(key);
                    self.value(value);
                }
            }
            View::Block(block) => {
                for index in block.written().positions() {
                    self.int(index as i64);
                    self.value(block.field(index));
                }
                self.int(END);
                self.int(block.marks().unwrap_or_default().cleared.0 as i64);
                if let Some(paths) = block.placeholders() {
                    self.int(paths.len() as i64);
                    for path in paths {
                        self.value(View::Text(path));
                    }
                }
            }
        }
    }

    fn int(&mut self, int: i64) {
        self.0.extend_from_slice(&int.to_le_bytes());
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn value(&mut self, target: Target<'_>) -> Option<()> {
        let head = self.int()?;
        match target {
            Target::Int(int) => *int = head as i32,
            Target::Length(length) => *length = Length::from_raw(head),
            Target::Flag(flag) => *flag = head != 0,
            Target::Choice(choice) => choice.choose(head as usize),
            Target::Text(text) => str::from_utf8(self.0.split_off(..head as usize)?).ok()?.clone_into(text),
            Target::Frames(frames) => *frames = Frames { first: head as i32, last: self.int()?.try_into().ok() },
            Target::Cancel(Cancel::Move(key)) if head == A_MOVE => self.value(Target::Text(key))?,
            Target::Cancel(cancel) if head == A_WINDOW => {
                let mut window = CancelSpec::default();
                self.value(Target::Block(&mut window))?;
                *cancel = Cancel::Window(window);
            }
            Target::Cancel(cancel) if head == INHERITED => *cancel = Cancel::Inherited,
            Target::Cancel(cancel) => *cancel = Cancel::Any(*Class::ALL.get(head as usize)?),
            Target::List(list) => {
                for _ in 0..head as usize {
                    self.value(list.push_blank())?;
                }
            }
            Target::Map(map) => {
                for _ in 0..head as usize {
                    let (key, value) = map.push_blank();
                    self.value(key)?;
                    self.value(value)?;
                }
            }
            Target::Block(block) => {
                let mut index = head;
                while index != END {
                    self.value(block.field_mut(index as usize)?)?;
                    index = self.int()?;
                }
                let cleared = self.int()?;
                if let Some(marks) = block.marks_mut() {
                    marks.cleared = FieldSet(cleared as u64);
                }
                if let Some(paths) = block.placeholders_mut() {
                    for _ in 0..self.int()? as usize {
                        let mut path = String::new();
                        self.value(Target::Text(&mut path))?;
                        paths.insert(path);
                    }
                }
            }
        }
        Some(())
    }

    fn int(&mut self) -> Option<i64> {
        Some(i64::from_le_bytes(self.0.split_off(..8)?.try_into().ok()?))
    }
}
