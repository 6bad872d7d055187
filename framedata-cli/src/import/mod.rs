//! `framedata import`: spreadsheets -> lines -> tables -> a move or a reason for each row -> a Rust module.

mod cast;
mod convert;
mod keys;
mod layout;
mod notation;
mod options;
mod output;
mod placeholders;
mod requirements;
mod sheet;
mod summary;

use std::fs;
use std::io::Write;

use self::convert::Converter;
use self::layout::{Headers, Table};
pub(super) use self::options::Options;
use self::sheet::Sheet;
use framedata_core::terminal::plain_lines;
use framedata_lab::shared::{Error, counted, is_standard_output, shown, write_to};

/// Where the module takes `out`, the summary goes to `aside`.
pub(super) fn run(options: &Options, out: &mut dyn Write, aside: &mut dyn Write) -> Result<(), Error> {
    let is_to_file = !is_standard_output(&options.output);
    if is_to_file {
        check_output(options)?;
    }
    let (known, mut sheets) = (Headers::new(&options.columns), Vec::new());
    for file in &options.files {
        let read = sheet::read(file, &|line| known.fields(line).len());
        sheets.extend(read.map_err(|fault| Error::input(format!("{} {fault}", shown(file))))?);
    }
    let tables = all_tables(&sheets, &known)?;
    requirements::check(&sheets, &tables, &known, options).map_err(Error::input)?;

    let mut converter = Converter::new(&tables, options);
    let mut cast = cast::gather(&tables, &mut converter);
    let module = output::write(&mut cast, &converter.levels, options, sheets.len() > 1)
        .map_err(|problems| Error::input(format!("the sheets need rules that cannot be written:\n{problems}")))?;
    let mut summary = summary::reading(&sheets, &tables);
    summary.extend(summary::decisions(&cast, converter.counting, &module));
    if module.fighters == 0 {
        return Err(Error::input(format!(
            "no fighter can be written\n{}\n{}",
            summary.join("\n"),
            summary::count(&cast)
        )));
    }

    if let Some(folder) = options.output.parent() {
        // If this fails, so does the writing, which says why.
        let _ = fs::create_dir_all(folder);
    }
    write_to(&options.output, out, |file| file.write_all(module.text.as_bytes()))?;
    if is_to_file {
        summary.push(format!("Wrote {} to {}", counted(module.fighters, "fighter"), shown(&options.output)));
    }
    summary.push(summary::count(&cast));
    let summary = plain_lines(&summary.join("\n"));
    Ok(if is_to_file { writeln!(out, "{summary}") } else { writeln!(aside, "{summary}") }?)
}

fn check_output(options: &Options) -> Result<(), Error> {
    let output = &options.output;
    let target = fs::canonicalize(output).ok();
    if target.is_some() && options.files.iter().any(|file| fs::canonicalize(file).ok() == target) {
        Err(Error::input(format!("{} is a sheet that is being read; write the module elsewhere", shown(output))))
    } else if output.symlink_metadata().is_ok() && !options.force {
        Err(Error::input(format!("{} exists; `--force` replaces it", shown(output))))
    } else {
        Ok(())
    }
}

fn all_tables<'s>(sheets: &'s [Sheet], known: &Headers) -> Result<Vec<Table<'s>>, Error> {
    let mut tables = Vec::new();
    for sheet in sheets {
        let found = layout::tables(sheet, known);
        tables.extend(found.map_err(|fault| Error::input(format!("`{}`, {fault}", sheet.name)))?);
    }
    Ok(tables)
}
