//! The command's arguments.

use std::path::PathBuf;
use std::str::FromStr;

use encoding_rs::Encoding;
use framedata_core::schema::{Kind, MAX_AMOUNT};
use framedata_core::spec::MoveSpec;
use framedata_core::wording::choose_from;
use framedata_syntax::is_keyword;

use super::field::Field;
use super::text::folded;

const EXAMPLES: &str = "\
Examples:
  import moves.xlsx --output src/cast.rs
  import kite.csv hawk.csv --output src/cast.rs --force
  import moves.csv --column \"Block frame=on_block\" --encoding windows-1252";

/// The module's list of its fighters.
pub const ROSTER: &str = "ROSTER";
const IGNORE: &str = "ignore";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// CSV, TSV, .xlsx or .ods
    #[arg(value_name = "SHEET", required = true)]
    pub(super) files: Vec<PathBuf>,
    /// The module to write; `-` is standard output
    #[arg(long, short, value_name = "FILE.rs", default_value = "-")]
    pub(super) output: PathBuf,
    /// Replace the output file if there is one
    #[arg(long)]
    pub(super) force: bool,
    /// What the column under a header holds, or `ignore`; `#3` is the third column; can be repeated
    #[arg(long = "column", value_name = "HEADER=FIELD")]
    pub(super) columns: Vec<Column>,
    /// The placeholder for each row that gives no number, such as `active=1`; can be repeated
    #[arg(long = "assume", value_name = "FIELD=NUMBER", value_delimiter = ',')]
    pub(super) assumptions: Vec<Assumption>,
    /// The encoding of text without a byte-order mark, such as `windows-1252` or `shift_jis`
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = encoding)]
    pub(super) encoding: &'static Encoding,
    /// The name of the rules' type
    #[arg(long, value_name = "NAME", default_value = "Game", value_parser = type_name)]
    pub(super) rules: String,
}

impl Options {
    pub(super) fn assumed(&self, field: Field) -> Option<i32> {
        self.assumptions.iter().rfind(|assumption| assumption.field == field).map(|assumption| assumption.value)
    }
}

#[derive(Clone, Debug)]
pub struct Column {
    pub header: String,
    /// `None` to leave it unread.
    pub field: Option<Field>,
}

impl FromStr for Column {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (header, key) =
            text.rsplit_once('=').ok_or("write a header and a field, as in \"Block frame=on_block\"")?;
        let field = if folded(key) == IGNORE { None } else { Some(field(key, Field::ALL, &[IGNORE])?) };
        Ok(Self { header: header.trim().to_owned(), field })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Assumption {
    pub field: Field,
    pub value: i32,
}

impl FromStr for Assumption {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        use Field::{Active, Blockstun, Damage, Hitstun, Knockdown, OnBlock, OnHit, Recovery, Startup};

        let (key, value) = text.split_once('=').ok_or("write a field and a number, as in `active=1`")?;
        let field =
            field(key, &[Startup, Active, Recovery, OnBlock, OnHit, Blockstun, Hitstun, Knockdown, Damage], &[])?;
        let (least, most) = match (field, MoveSpec::SCHEMA.field(field.key()).map(|declared| declared.kind)) {
            (Recovery, Some(Kind::Int(_, most))) => (0, most),
            (Damage, _) => (1, MAX_AMOUNT),
            (_, Some(Kind::Int(least, most))) => (least, most),
            _ => unreachable!("each of these is a count of a move's"),
        };
        match value.trim().parse() {
            Ok(value) if (least..=most).contains(&value) => Ok(Self { field, value }),
            _ => Err(format!("`{}` takes a whole number from {least} to {most}", field.key())),
        }
    }
}

fn field(written: &str, allowed: &[Field], also: &[&'static str]) -> Result<Field, String> {
    allowed.iter().copied().find(|field| folded(field.key()) == folded(written)).ok_or_else(|| {
        let keys: Vec<_> = allowed.iter().map(|field| field.key()).chain(also.iter().copied()).collect();
        format!("there is no field `{written}` here; {}", choose_from(written.trim(), &keys))
    })
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("write an encoding's name, such as `windows-1252`, `windows-1251`, `shift_jis`, `gbk` or `euc-kr`")
}

fn type_name(name: &str) -> Result<String, &'static str> {
    let is_camel_case = name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric());
    if is_camel_case && !is_keyword(name) && name != ROSTER {
        Ok(name.to_owned())
    } else {
        Err("write a Rust type's name, such as `StreetBrawl`")
    }
}
