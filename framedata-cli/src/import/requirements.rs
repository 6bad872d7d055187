//! The errors of sheets that cannot be imported as they are.

use framedata_core::wording::{choose_from, listed};

use super::convert::{excerpt, lacking};
use super::layout::{Field, Headers, Table, spelling, spellings};
use super::options::Options;
use super::sheet::{Line, Sheet};
use super::summary;

/// Some table must have all that a move needs. The rows of the others become comments.
pub fn check(sheets: &[Sheet], tables: &[Table<'_>], known: &Headers, options: &Options) -> Result<(), String> {
    let Some(lacking) = tables.iter().map(|table| lacking_columns(table, options)).min_by_key(Vec::len) else {
        return Err(no_table(sheets, known));
    };
    let headers = || tables.iter().flat_map(|table| table.layout.headers.iter().enumerate());
    for column in &options.columns {
        if !headers().any(|(index, header)| spellings(header, index).contains(&spelling(&column.header))) {
            let known: Vec<_> = tables[0].layout.headers.iter().map(String::as_str).collect();
            return Err(format!("no column is headed `{}`; {}", column.header, choose_from(&column.header, &known)));
        }
    }
    let Some(first) = lacking.first() else { return Ok(()) };

    let mut lines = vec![format!("there is no column for {}", listed(lacking.iter().map(|it| it.key()), "or"))];
    lines.extend(summary::reading(sheets, tables).iter().map(|line| format!("note: {line}")));
    lines.push(format!("help: if one has another header, name it: `--column \"HEADER={}\"`", first.key()));
    let assumptions: Vec<_> = lacking.iter().filter_map(|&field| suggestion(field)).collect();
    if !assumptions.is_empty() {
        lines.push(format!(
            "help: timing is never guessed, but you can give a value for every row: `{}`",
            assumptions.join(" ")
        ));
    }
    Err(lines.join("\n"))
}

fn lacking_columns(table: &Table<'_>, options: &Options) -> Vec<Field> {
    let has_names = table.layout.has(Field::Name) || table.layout.has(Field::Input);
    let mut fields = Vec::from_iter((!has_names).then_some(Field::Name));
    fields.extend(lacking(true, |field| table.layout.has(field) || options.assumed(field).is_some()));
    fields
}

fn suggestion(field: Field) -> Option<String> {
    let value = match field {
        Field::Startup => 10,
        Field::Active => 1,
        Field::Recovery => 20,
        Field::OnBlock | Field::OnHit => 0,
        _ => return None,
    };
    Some(format!("--assume {}={value}", field.key()))
}

fn no_table(sheets: &[Sheet], known: &Headers) -> String {
    let lines = || sheets.iter().flat_map(|sheet| &sheet.lines);
    let likeness = |line: &&Line| (known.fields(line).len(), line.filled().count());
    // Reversed, since `max_by_key` keeps the last of equals.
    let Some(likeliest) = lines().rev().max_by_key(likeness) else { return "there is nothing in the sheet".into() };
    let cells = listed(likeliest.filled().map(|(_, cell)| excerpt(cell)), "and");
    format!(
        "there is no header, such as `Move`, `Startup` and `On block`, with rows of moves under it\n\
         note: the likeliest is row {}, with {cells}\n\
         help: name its columns, as in `--column \"HEADER=startup\"`",
        likeliest.number
    )
}
