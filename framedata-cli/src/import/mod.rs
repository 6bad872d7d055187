//! `framedata import`: files -> sheets -> tables -> each fighter's rows -> moves -> a Rust module.
//!
//! A stage uses those before it, and never a later one.

mod cast;
mod convert;
mod field;
mod keys;
mod layout;
mod notation;
mod options;
mod output;
mod placeholders;
mod reason;
mod requirements;
mod row;
mod sheet;
mod summary;
mod text;

use std::fs;
use std::io::Write;

use framedata_core::terminal::plain_lines;
use framedata_lab::shared::{Error, counted, is_standard_output, shown, write_to};

use self::layout::Headers;
pub(super) use self::options::Options;
use self::sheet::Book;
use self::summary::Summary;

/// Where the module takes `out`, the summary goes to `aside`.
pub(super) fn run(options: &Options, out: &mut dyn Write, aside: &mut dyn Write) -> Result<(), Error> {
    check_output(options)?;
    let known = Headers::new(&options.columns);
    let books = read(options, &known)?;
    let tables = layout::tables(&books, &known).map_err(Error::input)?;
    requirements::check(&books, &tables, &known, options).map_err(Error::input)?;
    let mut roster = convert::roster(cast::gather(&tables), &tables, options);
    let module = output::module(&mut roster, options).map_err(Error::input)?;
    save(&module, Summary::new(&books, &tables, &roster), options, out, aside)
}

/// An earlier import is no exception: it may have been edited since.
fn check_output(options: &Options) -> Result<(), Error> {
    let output = &options.output;
    let target = fs::canonicalize(output).ok();
    if is_standard_output(output) {
        Ok(())
    } else if target.is_some() && options.files.iter().any(|file| fs::canonicalize(file).ok() == target) {
        Err(Error::input(format!("{} is a sheet that is being read; write the module elsewhere", shown(output))))
    } else if output.symlink_metadata().is_ok() && !options.force {
        Err(Error::input(format!("{} exists; `--force` replaces it", shown(output))))
    } else {
        Ok(())
    }
}

fn read(options: &Options, known: &Headers) -> Result<Vec<Book>, Error> {
    let books = options.files.iter().map(|file| {
        let book = sheet::read(file, options.encoding, &|line| known.fields(line).len());
        book.map_err(|fault| Error::input(format!("{} {fault}", shown(file))))
    });
    books.collect()
}

fn save(
    module: &str,
    Summary { lines, count, fighters }: Summary,
    options: &Options,
    out: &mut dyn Write,
    aside: &mut dyn Write,
) -> Result<(), Error> {
    let (output, lines) = (&options.output, plain_lines(&lines.join("\n")));
    if fighters == 0 {
        return Err(Error::input(format!("no fighter can be written\n{lines}\n{count}")));
    } else if let Some(folder) = output.parent() {
        // If this fails, so does the writing, which says why.
        let _ = fs::create_dir_all(folder);
    }
    write_to(output, out, |file| file.write_all(module.as_bytes()))?;
    if is_standard_output(output) {
        Ok(writeln!(aside, "{lines}\n{count}")?)
    } else {
        Ok(writeln!(out, "{lines}\nWrote {} to {}\n{count}", counted(fighters, "fighter"), shown(output))?)
    }
}
