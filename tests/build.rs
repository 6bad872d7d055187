//! Lists the README and every page of the manual for `src/lib.rs`, so that no page's examples go untested.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../docs");
    // `cargo package` builds this crate away from the manual, so only the doctests may fail for want of it.
    let modules = modules().unwrap_or_else(|error| format!("compile_error!({:?});", format!("no manual: {error}")));
    fs::write(PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it")).join("pages.rs"), modules)
}

fn modules() -> io::Result<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut pages = vec![root.join("README.md")];
    for entry in fs::read_dir(root.join("docs"))? {
        pages.push(entry?.path());
    }
    let modules: String = pages
        .iter()
        .filter(|page| page.extension().is_some_and(|extension| extension == "md"))
        .filter_map(|page| Some((page, page.file_stem()?.to_str()?.to_lowercase().replace('-', "_"))))
        .map(|(page, name)| format!("#[doc = include_str!({page:?})] mod {name} {{}}\n"))
        .collect();
    Ok(modules)
}
