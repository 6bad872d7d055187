//! One roster, written four ways.

use std::fmt::Write;

use framedata::Length;

use crate::model::{self, Fighter, Move, SLOTS, UNSET};

const MODEL: [(&str, &str); 8] = [
    ("model/src/lib.rs", include_str!("model/mod.rs")),
    ("model/src/builder.rs", include_str!("model/builder.rs")),
    ("model/src/combos.rs", include_str!("model/combos.rs")),
    ("model/src/data.rs", include_str!("model/data.rs")),
    ("model/src/fighter.rs", include_str!("model/fighter.rs")),
    ("model/src/keys.rs", include_str!("model/keys.rs")),
    ("model/src/solve.rs", include_str!("model/solve.rs")),
    ("model/src/source.rs", include_str!("model/source.rs")),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Macro,
    Literals,
    ConstFn,
    Ron,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Macro, Self::Literals, Self::ConstFn, Self::Ron];

    pub fn name(self) -> &'static str {
        ["fighter!", "literals", "const fn", "RON"][self as usize]
    }

    /// The files that do not hold the roster.
    pub fn scaffold(self) -> Vec<(&'static str, String)> {
        let package = |name| format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n");
        // Cargo builds a path dependency incrementally, and one from a registry or git, as users have it, not.
        let settings = "[workspace]\n[profile.dev.package.\"*\"]\nincremental = false\n";
        let manifest = |rest: &str| ("Cargo.toml", format!("{}{settings}[dependencies]\n{rest}\n", package("roster")));
        let model = "model = { path = \"model\" }";
        let mut files = match self {
            Self::Macro => {
                return vec![manifest(&format!(
                    "framedata = {{ path = {:?} }}",
                    concat!(env!("CARGO_MANIFEST_DIR"), "/..")
                ))];
            }
            Self::Literals | Self::ConstFn => vec![manifest(model)],
            Self::Ron => vec![
                manifest(&format!(
                    "{model}\n[build-dependencies]\n{model}\nron = \"0.12\"\nserde = {{ version = \"1\", features = [\"derive\"] }}"
                )),
                ("build.rs", include_str!("ron_build.rs.txt").into()),
                ("src/lib.rs", "use model::*;\ninclude!(concat!(env!(\"OUT_DIR\"), \"/roster.rs\"));\n".into()),
            ],
        };
        files.push(("model/Cargo.toml", package("model")));
        files.extend(MODEL.map(|(file, text)| (file, text.into())));
        files
    }

    /// The file that a designer edits, and its text.
    pub fn roster(self, cast: &[Fighter]) -> (&'static str, String) {
        let fighters: String = cast.iter().map(|fighter| self.fighter(fighter)).collect();
        match self {
            Self::Macro => ("src/lib.rs", format!("use framedata::fighter;\n{fighters}")),
            Self::Literals | Self::ConstFn => ("src/lib.rs", format!("use model::*;\n{fighters}")),
            Self::Ron => ("roster.ron", format!("#![enable(implicit_some)]\n[{fighters}]")),
        }
    }

    fn fighter(self, &Fighter { name, reach, moves, combos }: &Fighter) -> String {
        let lines: String = moves.iter().enumerate().map(|(id, mv)| self.line(id, mv, moves)).collect();
        match self {
            Self::Macro => {
                let combos: String =
                    combos.iter().map(|(name, ids)| format!("{name}: {}, ", keys(ids, moves))).collect();
                format!("fighter! {{ pub {name} {{ reach: {},\n{lines}combos {{ {combos}}}\n}} }}\n", decimal(reach))
            }
            Self::ConstFn => format!(
                "pub const {name}: Fighter = Fighter::new({name:?}, {reach}, &solved({reach}, [\n{lines}]), {});\n",
                model::combos_literal(combos)
            ),
            Self::Ron => format!("(name: {name:?}, reach: {reach}, moves: [\n{lines}], combos: {combos:?}),\n"),
            Self::Literals => {
                let mut moves = moves.to_vec();
                model::solve_all(reach, &mut moves);
                model::literal(name, reach, &moves, combos)
            }
        }
    }

    fn line(self, id: usize, mv: &Move, moves: &[Move]) -> String {
        let (key, class, is_slot) = (mv.key, mv.class, id < SLOTS.len());
        let mut line = match self {
            Self::Macro if key == "special2" => format!("{key} {{ clip: uppercut, "),
            Self::Macro if is_slot => format!("{key} {{ "),
            Self::Macro => format!("move {key} {{ class: {class:?}, clip: rush, ").to_lowercase(),
            Self::Ron if is_slot => "(".to_owned(),
            Self::Ron => format!("(own: ({key:?}, {class:?}), "),
            _ if is_slot => format!("Move::slot({id})"),
            _ => format!("Move::own({key:?}, Class::{class:?}, Clip::Rush)"),
        };
        for (field, plain, in_macro) in written_fields(mv, moves) {
            let _ = match self {
                Self::Macro => {
                    write!(line, "{}, ", in_macro.unwrap_or(format!("{field}: {plain}")))
                }
                Self::Ron => write!(line, "{field}: {plain}, "),
                _ if plain.starts_with('(') => write!(line, ".{field}{plain}"),
                _ => write!(line, ".{field}({}{plain})", if plain.starts_with('[') { "&" } else { "" }),
            };
        }
        line + ["}\n", "", ",\n", "),\n"][self as usize]
    }
}

/// Each field that is written: its name, its plain value, and the whole entry where `fighter!` has another form.
fn written_fields(mv: &Move, moves: &[Move]) -> Vec<(&'static str, String, Option<String>)> {
    let unless = |blank: i32, int: i32| (int != blank).then_some(int);
    let ints = [
        ("startup", Some(mv.startup)),
        ("active", Some(mv.active)),
        ("recovery", unless(UNSET, mv.recovery)),
        ("hitstun", unless(UNSET, mv.hitstun)),
        ("on_block", mv.on_block),
        ("on_hit", mv.on_hit),
        ("knockdown", mv.knockdown),
        ("damage", Some(mv.damage)),
        ("meter_cost", unless(0, mv.meter_cost)),
    ];
    let mut fields: Vec<_> =
        ints.into_iter().filter_map(|(field, int)| Some((field, int?.to_string(), None))).collect();
    let mut add =
        |field, plain: &dyn std::fmt::Debug, entry: String| fields.push((field, format!("{plain:?}"), Some(entry)));

    let model::Hitbox { x, y, w, h } = mv.hitbox;
    add(
        "hitbox",
        &(x, y, w, h),
        format!("hitbox: {{ x: {}, y: {}, w: {}, h: {} }}", decimal(x), decimal(y), decimal(w), decimal(h)),
    );
    if !mv.name.is_empty() {
        add("name", &mv.name, format!("name: {:?}", mv.name));
    }
    if let Some((speed, life)) = mv.projectile {
        add("projectile", &(speed, life), format!("projectile: {{ speed: {}, life: {life} }}", decimal(speed)));
    }
    if let Some((first, last)) = mv.invulnerable {
        add("invulnerable", &(first, last), format!("invulnerable: {first}..={last}"));
    }
    if !mv.more_hits.is_empty() {
        let hits: String =
            mv.more_hits.iter().map(|(gap, active)| format!(", {{ gap: {gap}, active: {active} }}")).collect();
        add("more_hits", &mv.more_hits, format!("hits: [{{}}{hits}]"));
    }
    if !mv.cancels.is_empty() {
        add("cancels", &mv.cancels, format!("cancels: {}", keys(mv.cancels, moves)));
    }
    fields
}

fn keys(ids: &[u16], moves: &[Move]) -> String {
    let keys: Vec<_> = ids.iter().map(|&id| moves[usize::from(id)].key).collect();
    format!("[{}]", keys.join(", "))
}

pub fn decimal(ten_thousandths: i32) -> Length {
    Length::from_raw(i64::from(ten_thousandths) * 10_000)
}
