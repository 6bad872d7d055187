//! The macro that declares a block.

/// Declares a spec struct and its [`Schema`](super::Schema) from one list of fields.
///
/// Each field is `name: Type = Kind`, with `; required` if every block must write it. What follows `extra` goes into
/// the struct alone. `marked` adds [`Marks`](super::Marks), and `with` the paths of its placeholders. `impl` gives a
/// schema to a struct declared elsewhere.
macro_rules! block {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident($noun:literal) $(, marked $marks:ident)? $(; with $placeholders:ident)? {
            $($(#[doc = $doc:literal])+ $field:ident: $type:ty = $kind:expr $(; $required:ident)?,)+
        }
        $(extra { $($extra:tt)+ })?
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct $name {
            $($(#[doc = $doc])+ pub $field: $type,)+
            $($($extra)+)?
            $(
                /// The values that would end in `?`, each by its path: `damage`, `hitbox.x`, `hits.0.active`.
                pub $placeholders: std::collections::BTreeSet<String>,
            )?
            $(
                #[doc(hidden)]
                pub $marks: $crate::schema::Marks,
            )?
        }

        $crate::schema::block! {
            impl $name($noun) $(, marked $marks)? $(; with $placeholders)? {
                $($(#[doc = $doc])+ $field = $kind $(; $required)?,)+
            }
        }
    };
    (
        impl $name:ident($noun:literal) $(, marked $marks:ident)? $(; with $placeholders:ident)? {
            $($(#[doc = $doc:literal])+ $field:ident = $kind:expr $(; $required:ident)?,)+
        }
    ) => {
        const _: () = {
            use $crate::schema::{Block, Field, FieldSet, Marks, Schema, Target, Value, View};

            #[allow(non_camel_case_types)]
            enum Position {
                $($field,)+
            }
            const POSITIONS: &[Position] = &[$(Position::$field),+];

            impl $name {
                #[doc(hidden)]
                pub const SCHEMA: &Schema = &Schema {
                    noun: $noun,
                    fields: &[$(Field {
                        key: stringify!($field),
                        doc: concat!($($doc),+).trim_ascii(),
                        kind: $kind,
                    }),+],
                    required: FieldSet::EMPTY
                        $(.union(FieldSet::only(Position::$field as usize).when(!stringify!($($required)?).is_empty())))+,
                };
            }

            impl Value for $name {
                fn blank() -> Self {
                    Self::default()
                }
                fn view(&self) -> View<'_> {
                    View::Block(self)
                }
                fn target(&mut self) -> Target<'_> {
                    Target::Block(self)
                }
            }

            impl Block for $name {
                fn schema(&self) -> &'static Schema {
                    Self::SCHEMA
                }
                fn index_of(&self, key: &str) -> Option<usize> {
                    match key {
                        $(stringify!($field) => Some(Position::$field as usize),)+
                        _ => None,
                    }
                }
                fn written(&self) -> FieldSet {
                    $(FieldSet::only(Position::$field as usize).when(!self.$field.is_absent()))|+
                }
                fn field(&self, index: usize) -> View<'_> {
                    match POSITIONS[index] {
                        $(Position::$field => self.$field.view(),)+
                    }
                }
                fn field_mut(&mut self, index: usize) -> Option<Target<'_>> {
                    if index >= POSITIONS.len() {
                        return None;
                    }
                    Some(match POSITIONS[index] {
                        $(Position::$field => self.$field.target(),)+
                    })
                }
                fn marks(&self) -> Option<Marks> {
                    None $(.or(Some(self.$marks)))?
                }
                fn marks_mut(&mut self) -> Option<&mut Marks> {
                    None $(.or(Some(&mut self.$marks)))?
                }
                $(
                    fn placeholders(&self) -> Option<&std::collections::BTreeSet<String>> {
                        Some(&self.$placeholders)
                    }
                    fn placeholders_mut(&mut self) -> Option<&mut std::collections::BTreeSet<String>> {
                        Some(&mut self.$placeholders)
                    }
                )?
            }
        };
    };
}
pub(crate) use block;
