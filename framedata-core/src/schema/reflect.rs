//! Typed specs, seen by code that knows only their [`Kind`](super::Kind)s.

use std::collections::BTreeSet;

use super::{FieldSet, Schema};
use crate::Length;
use crate::spec::{Cancel, Frames};

/// What a block says of its fields besides their values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// Written as `none`.
    #[doc(hidden)]
    pub cleared: FieldSet,
    /// Lost to a mistake that has been reported, so that nothing may be concluded from them.
    #[doc(hidden)]
    pub unreadable: FieldSet,
    /// Whether such a mistake may have lost what is no field: some of a fighter's moves, or of a move's waivers.
    #[doc(hidden)]
    pub has_lost_extras: bool,
}

/// A value to look at.
pub enum View<'a> {
    Absent,
    Int(i32),
    Length(Length),
    Flag(bool),
    Text(&'a str),
    Choice(usize),
    Frames(Frames),
    Cancel(&'a Cancel),
    List(&'a dyn List),
    Map(&'a dyn Map),
    Block(&'a dyn Block),
}

/// A value to fill in.
pub enum Target<'a> {
    Int(&'a mut i32),
    Length(&'a mut Length),
    Flag(&'a mut bool),
    Text(&'a mut String),
    Choice(&'a mut dyn Choice),
    Frames(&'a mut Frames),
    Cancel(&'a mut Cancel),
    List(&'a mut dyn List),
    Map(&'a mut dyn Map),
    Block(&'a mut dyn Block),
}

/// A type that a field can have.
pub trait Value {
    /// What it is before it is filled in.
    fn blank() -> Self;
    fn view(&self) -> View<'_>;
    fn target(&mut self) -> Target<'_>;

    #[inline(always)]
    fn is_absent(&self) -> bool {
        false
    }
}

pub trait Choice {
    fn choose(&mut self, index: usize);
}

pub trait List {
    fn item(&self, index: usize) -> View<'_>;
    fn count(&self) -> usize;
    fn push_blank(&mut self) -> Target<'_>;
    fn drop_last(&mut self);
}

pub trait Map {
    fn entry(&self, index: usize) -> (View<'_>, View<'_>);
    fn count(&self) -> usize;
    fn push_blank(&mut self) -> (Target<'_>, Target<'_>);
    fn drop_last(&mut self);
}

pub trait Block {
    fn schema(&self) -> &'static Schema;
    fn index_of(&self, key: &str) -> Option<usize>;
    /// The fields that have a value.
    fn written(&self) -> FieldSet;
    fn field(&self, index: usize) -> View<'_>;
    fn field_mut(&mut self, index: usize) -> Option<Target<'_>>;
    /// `None` for a block that is lost as a whole when any part of it is.
    fn marks(&self) -> Option<Marks>;
    fn marks_mut(&mut self) -> Option<&mut Marks>;

    /// The paths of the values that end in `?`. `None` for a block that leaves them to the one around it.
    fn placeholders(&self) -> Option<&BTreeSet<String>> {
        None
    }

    fn placeholders_mut(&mut self) -> Option<&mut BTreeSet<String>> {
        None
    }

    /// Whether the field is as it was meant, so that something may be concluded from it.
    fn is_read(&self, key: &str) -> bool {
        !self.marks().unwrap_or_default().unreadable.intersects(self.bit(key))
    }

    /// Whether the field is written as `none`.
    fn clears(&self, key: &str) -> bool {
        self.marks().unwrap_or_default().cleared.intersects(self.bit(key))
    }

    /// The set of just this field.
    fn bit(&self, key: &str) -> FieldSet {
        self.index_of(key).map_or(FieldSet::EMPTY, FieldSet::only)
    }
}

macro_rules! leaves {
    ($($type:ty: $variant:ident, $blank:expr, |$this:ident| $view:expr;)+) => {$(
        impl Value for $type {
            fn blank() -> Self {
                $blank
            }
            fn view(&self) -> View<'_> {
                let $this = self;
                View::$variant($view)
            }
            fn target(&mut self) -> Target<'_> {
                Target::$variant(self)
            }
        }
    )+};
}

leaves! {
    i32: Int, 0, |int| *int;
    Length: Length, Length::ZERO, |length| *length;
    bool: Flag, false, |flag| *flag;
    String: Text, String::new(), |text| text;
    Frames: Frames, Frames::default(), |frames| *frames;
    Cancel: Cancel, Cancel::Move(String::new()), |cancel| cancel;
}

impl<T: Value> Value for Option<T> {
    fn blank() -> Self {
        None
    }
    fn view(&self) -> View<'_> {
        match self {
            Some(value) => value.view(),
            None => View::Absent,
        }
    }
    fn target(&mut self) -> Target<'_> {
        match self {
            Some(value) => value.target(),
            None => {
                *self = Some(T::blank());
                self.target()
            }
        }
    }
    #[inline(always)]
    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl<T: Value> Value for Vec<T> {
    fn blank() -> Self {
        Self::new()
    }
    fn view(&self) -> View<'_> {
        View::List(self)
    }
    fn target(&mut self) -> Target<'_> {
        Target::List(self)
    }
}

impl<T: Value> List for Vec<T> {
    fn item(&self, index: usize) -> View<'_> {
        self.as_slice()[index].view()
    }
    fn count(&self) -> usize {
        self.len()
    }
    fn push_blank(&mut self) -> Target<'_> {
        let index = self.len();
        self.push(T::blank());
        self.as_mut_slice()[index].target()
    }
    fn drop_last(&mut self) {
        self.pop();
    }
}

impl<K: Value, V: Value> Value for Vec<(K, V)> {
    fn blank() -> Self {
        Self::new()
    }
    fn view(&self) -> View<'_> {
        View::Map(self)
    }
    fn target(&mut self) -> Target<'_> {
        Target::Map(self)
    }
}

impl<K: Value, V: Value> Map for Vec<(K, V)> {
    fn entry(&self, index: usize) -> (View<'_>, View<'_>) {
        let (key, value) = &self.as_slice()[index];
        (key.view(), value.view())
    }
    fn count(&self) -> usize {
        self.len()
    }
    fn push_blank(&mut self) -> (Target<'_>, Target<'_>) {
        let index = self.len();
        self.push((K::blank(), V::blank()));
        let (key, value) = &mut self.as_mut_slice()[index];
        (key.target(), value.target())
    }
    fn drop_last(&mut self) {
        self.pop();
    }
}
