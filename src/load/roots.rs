//! The files at which reading starts, for the paths of a roster.

use std::path::{Path, PathBuf};

use super::LoadError;
use super::disk::MANIFEST;
use super::files::{Files, canonical};
use super::left_out::Fate;
use super::link::{Link, Module, Target};

const TREE_ROOTS: [&str; 3] = ["lib.rs", "main.rs", "mod.rs"];

/// What holds for a root, and for all that it leads to.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// The position of the roster's path.
    pub path: usize,
    /// Whether rustc would start here too. If not, its modules may be beside it or under it, or be missing.
    pub is_tree: bool,
    /// Whether it was found under a plain folder, where a stranger may have put it.
    pub is_confined: bool,
}

#[derive(Default)]
pub(super) struct Roots {
    /// Those that are read whatever else leads to them.
    pub certain: Vec<(Module, Origin)>,
    /// The files of plain folders.
    pub loose: Vec<(Module, Origin)>,
    /// The folders in which a file counts only if a `mod` line leads to it.
    pub trees: Vec<PathBuf>,
    /// The canonical folder of each path.
    homes: Vec<PathBuf>,
}

impl Roots {
    pub fn find(paths: &[PathBuf], files: &mut Files<'_>) -> Result<Self, LoadError> {
        let mut roots = Self::default();
        for (position, path) in paths.iter().enumerate() {
            let (origin, mut home) = (Origin { path: position, is_tree: true, is_confined: false }, canonical(path));
            if files.disk.is_folder(path) {
                roots.add_folder(path, origin, files)?;
            } else {
                let is_tree = TREE_ROOTS.iter().any(|root| path.ends_with(root));
                roots
                    .certain
                    .push((Module { file: path.clone(), has_own_folder: !is_tree }, Origin { is_tree, ..origin }));
                home.pop();
            }
            roots.homes.push(home);
        }
        Ok(roots)
    }

    pub fn is_outside(&self, file: &Path) -> bool {
        let file = canonical(file);
        !self.homes.iter().any(|home| file.starts_with(home))
    }

    fn add_folder(&mut self, named: &Path, origin: Origin, files: &mut Files<'_>) -> Result<(), LoadError> {
        let mut folders = vec![(named.to_owned(), origin)];
        while let Some((folder, origin)) = folders.pop() {
            let found = TREE_ROOTS.iter().map(|root| folder.join(root)).filter(|file| files.disk.is_file(file));
            let mut modules: Vec<_> = found.map(|file| Module { file, has_own_folder: false }).collect();
            if modules.is_empty() && folder == named {
                modules.extend(module_beside(&folder, files));
            }
            let src = folder.join("src");
            let is_crate = files.disk.is_file(&folder.join(MANIFEST)) && files.disk.is_folder(&src);
            if is_crate || !modules.is_empty() {
                self.certain.extend(modules.into_iter().map(|module| (module, origin)));
                self.trees.push(folder);
                folders.extend(is_crate.then_some((src, origin)));
                continue;
            }
            let origin = Origin { is_confined: true, ..origin };
            for path in files.disk.list(&folder)? {
                if files.disk.is_folder(&path) {
                    folders.push((path, origin));
                } else {
                    self.loose.push((Module { file: path, has_own_folder: true }, Origin { is_tree: false, ..origin }));
                }
            }
        }
        Ok(())
    }
}

/// `cast.rs`, if it stands to the folder `cast` as a `mod.rs` would.
fn module_beside(folder: &Path, files: &mut Files<'_>) -> Option<Module> {
    let mut name = folder.file_name()?.to_owned();
    name.push(".rs");
    let module = Module { file: folder.with_file_name(name), has_own_folder: true };
    let position = files.disk.is_file(&module.file).then(|| files.open(&module.file))?;
    let file = &files.all[position];
    let declares = |link: &Link| matches!(link.target, Target::Module(_)) && !matches!(link.fate, Fate::Test);
    // A slip of syntax must not turn the folder into a plain one, and bring in all that was left out.
    let may_declare = file.fault.is_some() && file.source.text.contains("mod ");
    (may_declare || file.outline.links.iter().any(declares)).then_some(module)
}
