//! A roster that follows its files.

use std::fs::{self, File};
use std::path::PathBuf;

use framedata::{LiveRoster, LoadError, OwnedFighter, Rules};
use tempfile::TempDir;

use crate::load::sample::{Folder, MIME_RULES, Mime, mime, names};

fn bows<R>(fighters: &[OwnedFighter<R>]) -> Vec<i32> {
    fighters.iter().map(|owned| owned.fighter().named("bow").total()).collect()
}

/// A file with two blocks, and the roster that follows it.
fn open() -> (TempDir, PathBuf, LiveRoster<Mime>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cast.rs");
    fs::write(&file, cast(10)).unwrap();
    let roster = LiveRoster::open([&file], &Mime::rules()).unwrap();
    (folder, file, roster)
}

fn cast(frames: i32) -> String {
    mime("A", frames) + &mime("B", 20)
}

#[test]
fn an_edit_gives_the_old_and_the_new_fighters_once() {
    let (_folder, file, mut roster) = open();
    assert!(roster.poll().unwrap().is_none());

    fs::write(&file, cast(100)).unwrap();
    let reload = roster.poll().unwrap().unwrap();
    assert_eq!((bows(&reload.old), bows(reload.new)), (vec![10, 20], vec![100, 20]));
    assert!(roster.poll().unwrap().is_none());
    assert_eq!(bows(roster.fighters()), [100, 20]);
}

#[test]
fn a_quick_save_that_changes_neither_size_nor_time_is_seen() {
    let (_folder, file, mut roster) = open();
    let time = file.metadata().unwrap().modified().unwrap();
    fs::write(&file, cast(11)).unwrap();
    File::options().write(true).open(&file).unwrap().set_modified(time).unwrap();
    assert_eq!(bows(roster.poll().unwrap().unwrap().new), [11, 20]);
}

#[test]
fn a_broken_file_is_reported_once_and_the_last_good_roster_stays() {
    let (_folder, file, mut roster) = open();
    fs::write(&file, cast(0)).unwrap();
    assert_eq!(roster.poll().unwrap_err().problems()[0].path.as_ref(), Some(&file));
    assert!(roster.poll().unwrap().is_none());
    assert_eq!(bows(roster.fighters()), [10, 20]);

    fs::write(&file, cast(10)).unwrap();
    assert!(roster.poll().unwrap().is_some(), "a game must learn that the error is gone");
}

#[test]
fn a_half_saved_file_never_replaces_the_roster() {
    let (_folder, file, mut roster) = open();
    let text = cast(11);
    for cut in 0..text.trim_end().len() {
        fs::write(&file, &text[..cut]).unwrap();
        assert!(!matches!(roster.poll(), Ok(Some(_))), "cut at {cut}");
    }
    fs::write(&file, text).unwrap();
    assert_eq!(bows(&roster.poll().unwrap().unwrap().old), [10, 20]);
}

#[test]
fn a_file_that_is_being_replaced_is_waited_for() {
    let (folder, file, mut roster) = open();
    fs::remove_file(&file).unwrap();
    assert!(matches!(roster.poll(), Err(LoadError::Unreadable { path, .. }) if path == file));
    assert!(roster.poll().unwrap().is_none());

    fs::write(folder.path().join("new"), cast(12)).unwrap();
    fs::rename(folder.path().join("new"), &file).unwrap();
    assert_eq!(bows(roster.poll().unwrap().unwrap().new), [12, 20]);
}

#[test]
fn a_folder_gains_files_and_its_rules_reload() {
    let folder = tempfile::tempdir().unwrap();
    let write = |file: &str, text: &str| fs::write(folder.path().join(file), text).unwrap();
    write("rules.rs", MIME_RULES);
    write("m.rs", &mime("M", 9));
    write(".#m.rs", "{");
    write("m.rs~", "{");
    let mut roster = LiveRoster::open_untyped([folder.path()]).unwrap();

    write("a.rs", &mime("A", 9));
    assert_eq!(names(roster.poll().unwrap().unwrap().new), ["A", "M"]);
    write("rules.rs", &MIME_RULES.replacen('1', "7", 1));
    assert_eq!(roster.poll().unwrap().unwrap().new[1].fighter().hurt_half().to_string(), "7");
}

#[test]
fn a_module_tree_is_followed_as_it_grows() {
    let folder = Folder::new(&[("src/lib.rs", "@A"), ("shared/c.rs", "@C")]);
    let mut roster = folder.open("src", &[]).unwrap();
    folder.write("src/lib.rs", r#"@A mod b; #[path = "../shared/c.rs"] mod c;"#);
    assert!(roster.poll().unwrap_err().to_string().contains("there is no file"));
    assert!(roster.poll().unwrap().is_none());

    folder.write("src/b/mod.rs", "@B");
    assert_eq!(names(roster.poll().unwrap().unwrap().new), ["B", "A", "C"]);
    folder.write("shared/c.rs", "@C @D");
    assert_eq!(names(roster.poll().unwrap().unwrap().new), ["B", "A", "C", "D"]);
    folder.write("shared/c.rs", "@C @A");
    assert!(roster.poll().unwrap_err().to_string().contains("two fighters are named `A`"));
}

#[test]
fn what_is_left_out_never_causes_a_reload_nor_slips_in_during_a_save() {
    let folder = Folder::new(&[("lib.rs", r#"@A #[cfg(feature = "dlc")] mod dlc;"#), ("dlc.rs", "@B")]);
    let mut roster = folder.open("", &[]).unwrap();
    folder.write("dlc.rs", "@B @C");
    folder.write("stray.rs", "@D");
    assert!(roster.poll().unwrap().is_none());
    assert!(roster.left_out()[0].contains("`B` and `C`"), "{:?}", roster.left_out());

    fs::remove_file(folder.path("lib.rs")).unwrap();
    assert!(roster.poll().unwrap().is_none());
    assert_eq!(names(roster.fighters()), ["A"]);
}
