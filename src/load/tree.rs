//! Follows `mod` lines from a roster's roots, and settles the fate of each file.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::path::PathBuf;

use framedata_core::wording::listed;
use proc_macro2::Span;

use super::LoadError;
use super::LocatedProblem;
use super::disk::rust_files;
use super::files::{Files, canonical};
use super::left_out::{Fate, Gate, LeftOut, Reason};
use super::link::{Link, Module, Target};
use super::roots::{Origin, Roots};
use crate::{Problem, Tag};

/// `mod` lines and `include!`s together.
const MAX_LINKS: usize = 10_000;

/// Opens the files of `paths`. Gives what is left out so far, and how many folders are read by their `mod` lines.
pub(super) fn follow(paths: &[PathBuf], files: &mut Files<'_>) -> Result<(LeftOut, usize), LoadError> {
    let roots = Roots::find(paths, files)?;
    let mut walk = Walk {
        files,
        roots: &roots,
        waiting: Default::default(),
        parents: HashMap::new(),
        links: 0,
        left_out: LeftOut::default(),
        problems: Vec::new(),
    };
    // A loose file that another declares shares the fate of that `mod` line.
    let declared = walk.declared_by(&roots.loose);
    let undeclared = roots.loose.iter().filter(|(module, _)| !declared.contains(&canonical(&module.file)));
    walk.start_at(roots.certain.iter().chain(undeclared).collect());
    walk.start_at(roots.loose.iter().collect());
    walk.find_strays();
    // As in the compiler, these come alone: the rules may be in a file that is missing.
    if walk.problems.is_empty() {
        Ok((walk.left_out, roots.trees.len()))
    } else {
        Err(LoadError::Problems(walk.problems))
    }
}

struct Walk<'w, 'f> {
    files: &'w mut Files<'f>,
    roots: &'w Roots,
    /// What is read, left out and for tests. In that order, the first visit to a file brings its best fate.
    waiting: [Vec<Visit>; 3],
    /// For each file that a link has led to, the link's file.
    parents: HashMap<usize, usize>,
    links: usize,
    left_out: LeftOut,
    problems: Vec<LocatedProblem>,
}

struct Visit {
    module: Module,
    fate: Fate,
    origin: Origin,
    /// The file and the span of the link that leads here.
    from: Option<(usize, Span)>,
}

impl Walk<'_, '_> {
    fn declared_by(&mut self, loose: &[(Module, Origin)]) -> HashSet<PathBuf> {
        let mut links = Vec::new();
        for (module, origin) in loose {
            let position = self.files.open(&module.file);
            let own = self.files.all[position].outline.links.iter().take(MAX_LINKS - links.len());
            links.extend(own.map(|link| (link.clone(), module, *origin)));
        }
        let found = links.iter().flat_map(|(link, module, origin)| self.files_of(link, module, *origin));
        found.map(|module| canonical(&module.file)).collect()
    }

    fn start_at(&mut self, mut roots: Vec<&(Module, Origin)>) {
        roots.sort_by_key(|(_, origin)| origin.path);
        for (module, origin) in roots.into_iter().rev() {
            self.waiting[0].push(Visit { module: module.clone(), fate: Fate::Read, origin: *origin, from: None });
        }
        while let Some(visit) = self.waiting.iter_mut().find_map(Vec::pop) {
            self.visit(&visit);
        }
    }

    fn visit(&mut self, visit: &Visit) {
        let position = self.files.open(&visit.module.file);
        let file = &mut self.files.all[position];
        if file.fate.is_some() {
            return self.check_for_circle(position, visit);
        }
        (file.fate, file.origin) = (Some(visit.fate), visit.origin.path);
        file.is_outside = visit.from.is_some() && self.roots.is_outside(&visit.module.file);
        self.parents.extend(visit.from.map(|(parent, _)| (position, parent)));
        if let (Fate::LeftOut(gate), Some(_)) = (visit.fate, &file.fault) {
            self.left_out.add(gate, []);
        }
        for link in mem::take(&mut file.outline.links) {
            self.links += 1;
            if self.links <= MAX_LINKS {
                self.follow_link(&link, position, visit);
            } else if self.links == MAX_LINKS + 1 {
                let message = format!("the roster has over {MAX_LINKS} modules, so reading stopped here");
                self.refuse(position, link.span, Problem::new(Tag::Field, message));
            }
        }
    }

    fn follow_link(&mut self, link: &Link, file: usize, parent: &Visit) {
        let (fate, origin) = (parent.fate.then(link.fate), parent.origin);
        let mut found = self.files_of(link, &parent.module, origin);
        let escapes =
            |it: &Module| origin.is_confined && !self.files.is_open(&it.file) && self.roots.is_outside(&it.file);
        let reason = match &found[..] {
            [] if matches!(link.target, Target::Computed) => Reason::ComputedPath,
            [] if fate.is_read() && origin.is_tree => {
                return self.refuse(file, link.span, not_found(&link.candidates(&parent.module)));
            }
            [] if link.is_alternative && !fate.is_read() => return,
            [] => Reason::NoFile,
            [_, _] if fate.is_read() && origin.is_tree => return self.refuse(file, link.span, ambiguous(&found)),
            _ if found.iter().any(escapes) => Reason::OutsidePlainFolder,
            _ => {
                let queue = match fate {
                    Fate::Read => 0,
                    Fate::LeftOut(_) => 1,
                    Fate::Test => 2,
                };
                let from = Some((file, link.span));
                return self.waiting[queue].extend(found.drain(..).map(|module| Visit { module, fate, origin, from }));
            }
        };
        if let Fate::LeftOut(gate) = fate.then(Fate::LeftOut(Gate::new(file, link.span, reason))) {
            self.left_out.add(gate, []);
        }
    }

    fn files_of(&mut self, link: &Link, parent: &Module, origin: Origin) -> Vec<Module> {
        let mut existing = |parent: &Module| {
            link.candidates(parent).into_iter().filter(|it| self.files.disk.is_file(&it.file)).collect::<Vec<_>>()
        };
        match existing(parent) {
            // It may be the root of a crate, as an example is.
            none if none.is_empty() && !origin.is_tree => existing(&Module { has_own_folder: false, ..parent.clone() }),
            found => found,
        }
    }

    fn check_for_circle(&mut self, position: usize, visit: &Visit) {
        let Some((parent, span)) = visit.from.filter(|_| visit.fate.is_read() && visit.origin.is_tree) else { return };
        if std::iter::successors(Some(parent), |file| self.parents.get(file).copied()).any(|file| file == position) {
            let message = format!("this leads back to `{}`, in a circle", visit.module.file.display());
            self.refuse(parent, span, Problem::new(Tag::Syntax, message).help("remove it"));
        }
    }

    fn find_strays(&mut self) {
        // No change to a stray can change the roster, so a poll need not look at them.
        let watched = mem::take(&mut self.files.disk);
        for path in self.roots.trees.iter().flat_map(|folder| rust_files(folder)) {
            let position = self.files.open(&path);
            let file = &mut self.files.all[position];
            if file.fate.is_none() {
                let gate = Gate { file: position, span: None, reason: Reason::Stray, module: None };
                file.fate = Some(Fate::LeftOut(gate));
                if file.fault.is_some() && (file.source.text.is_empty() || file.source.text.contains("fighter")) {
                    self.left_out.add(gate, []);
                }
            }
        }
        self.files.disk = watched;
    }

    fn refuse(&mut self, file: usize, span: Span, problem: Problem) {
        self.problems.push(LocatedProblem::at_span(&self.files.all[file].source, span, problem));
    }
}

fn not_found(candidates: &[Module]) -> Problem {
    let message = match candidates {
        [] => "this module's path is too long".to_owned(),
        _ => format!("there is no file {}", listed(candidates.iter().map(|it| it.file.display()), "or")),
    };
    Problem::new(Tag::Syntax, message).help("create it, or remove this line")
}

fn ambiguous(found: &[Module]) -> Problem {
    let files = listed(found.iter().map(|it| it.file.display()), "and");
    Problem::new(Tag::Syntax, format!("this module has two files, {files}")).help("remove or rename one")
}
