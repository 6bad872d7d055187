//! The errors of sheets that cannot be imported as they are.

use framedata_core::wording::{choose_from, listed};

use super::field::Field;
use super::layout::{Headers, Table, spellings};
use super::options::Options;
use super::sheet::{Book, Line};
use super::summary;
use super::text::{excerpt, squeezed};

/// Some table must have names and startups.
pub fn check(books: &[Book], tables: &[Table<'_>], known: &Headers, options: &Options) -> Result<(), String> {
    let Some(lacking) = tables.iter().map(|table| lacking_columns(table, options)).min_by_key(Vec::len) else {
        let notes = summary::passed_over(books).into_iter().map(|line| format!("\nnote: {line}"));
        return Err(notes.fold(no_table(books, known), |error, note| error + &note));
    };
    let headers = || tables.iter().flat_map(|table| table.layout.headers.iter().enumerate());
    for column in &options.columns {
        if !headers().any(|(index, header)| spellings(header, index).contains(&squeezed(&column.header))) {
            let known: Vec<_> = tables[0].layout.headers.iter().map(String::as_str).collect();
            return Err(format!("no column is headed `{}`; {}", column.header, choose_from(&column.header, &known)));
        }
    }
    let Some(first) = lacking.first() else { return Ok(()) };

    let mut lines = vec![format!("there is no column for {}", listed(lacking.iter().map(|it| it.key()), "or"))];
    lines.extend(summary::reading(books, tables).iter().map(|line| format!("note: {line}")));
    lines.push(format!("help: if one has another header, name it: `--column \"HEADER={}\"`", first.key()));
    Err(lines.join("\n"))
}

fn lacking_columns(table: &Table<'_>, options: &Options) -> Vec<Field> {
    let has_names = table.layout.has(Field::Name) || table.layout.has(Field::Input);
    let has_startups = table.layout.has(Field::Startup) || options.assumed(Field::Startup).is_some();
    let needs = [(Field::Name, has_names), (Field::Startup, has_startups)];
    needs.into_iter().filter(|&(_, is_met)| !is_met).map(|(field, _)| field).collect()
}

fn no_table(books: &[Book], known: &Headers) -> String {
    let lines = || books.iter().flat_map(|book| &book.sheets).flat_map(|sheet| &sheet.lines);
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
