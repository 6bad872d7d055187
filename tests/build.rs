//! Lists the README and every page of the manual for `src/lib.rs`, so that no page's examples go untested.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    println!("cargo::rerun-if-changed=../docs");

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
    fs::write(PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it")).join("pages.rs"), modules)
}
