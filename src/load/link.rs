//! A `mod` line or an `include!`, and the files in which rustc looks for it.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use proc_macro2::Span;

use super::left_out::Fate;

/// In bytes. No system opens a longer path, so none is built.
const MAX_PATH: usize = 4_096;

#[derive(Clone)]
pub(super) struct Link {
    /// Of the module's name, or of `include`.
    pub span: Span,
    pub fate: Fate,
    pub target: Target,
    pub nesting: Nesting,
    /// Whether `cfg_attr` gives its module a choice of files.
    pub is_alternative: bool,
}

#[derive(Clone)]
pub(super) enum Target {
    /// `mod name;`
    Module(String),
    /// `#[path = ".."] mod name;`
    Path(String),
    /// `include!("..")`
    Include(String),
    /// `include!(concat!(..))`
    Computed,
}

/// The inline modules and blocks around a place in a file.
#[derive(Clone, Default)]
pub(super) enum Nesting {
    #[default]
    Top,
    /// A folder under the one in which the file's own modules are.
    Inline(Rc<Path>),
    /// A folder under the one in which the file is, as after `#[path]` or in a function.
    Beside(Rc<Path>),
}

impl Nesting {
    pub fn in_block(&self) -> Self {
        if let Self::Top = self { Self::Beside(Path::new("").into()) } else { self.clone() }
    }

    pub fn in_module(&self, name: &str, path: Option<&str>) -> Self {
        let step = Path::new(path.unwrap_or(name));
        match self {
            Self::Top if path.is_some() => Self::Beside(step.into()),
            Self::Top => Self::Inline(step.into()),
            Self::Inline(folder) | Self::Beside(folder) if is_too_long(folder) => self.clone(),
            Self::Inline(folder) => Self::Inline(folder.join(step).into()),
            Self::Beside(folder) => Self::Beside(folder.join(step).into()),
        }
    }
}

/// A file as a module.
#[derive(Clone)]
pub(super) struct Module {
    pub file: PathBuf,
    /// Whether its own modules are in the folder of its name, as those of `cast.rs` are, and those of `mod.rs` are not.
    pub has_own_folder: bool,
}

impl Link {
    /// Where rustc looks, if the link stands in `parent`.
    pub fn candidates(&self, parent: &Module) -> Vec<Module> {
        let beside = parent.file.parent().unwrap_or(Path::new(""));
        let own = if parent.has_own_folder { parent.file.with_extension("") } else { beside.to_owned() };
        let folder = match (&self.nesting, &self.target) {
            (_, Target::Include(_)) | (Nesting::Top, Target::Path(_)) => beside.to_owned(),
            (Nesting::Top, _) => own,
            (Nesting::Inline(folder) | Nesting::Beside(folder), _) if is_too_long(folder) => return Vec::new(),
            (Nesting::Inline(folder), _) => own.join(folder),
            (Nesting::Beside(folder), _) => beside.join(folder),
        };
        let module = |file, has_own_folder| Module { file, has_own_folder };
        match &self.target {
            Target::Module(name) => {
                vec![module(folder.join(format!("{name}.rs")), true), module(folder.join(name).join("mod.rs"), false)]
            }
            Target::Path(path) | Target::Include(path) => vec![module(folder.join(path), false)],
            Target::Computed => Vec::new(),
        }
    }
}

fn is_too_long(path: &Path) -> bool {
    path.as_os_str().len() > MAX_PATH
}
