//! What loading costs in memory. The allocator is the whole process's, so these have a binary of their own.

use std::alloc::System;
use std::fs;
use std::sync::{Mutex, MutexGuard, PoisonError};

use cap::Cap;
use framedata::{LiveRoster, LoadError, load_untyped};
use framedata_referee::rounds;

const MB: usize = 1 << 20;
const RULES: &str = "rules! { Mime {
    hurt_half: 1, push_width: 1, levels: [mid], clips: [wave], defaults { utility { clip: wave, duration: 9 } } slots {}
} }";

/// An allocation past the cap aborts the run.
#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, 192 * MB);

fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = load_untyped(text).map(|fighters| fighters.len()).unwrap_err();
    assert!(error.problems().iter().any(|it| it.to_string().contains(cause)), "{:?}", error.problems().last());
}

fn fighter(body: &str) -> String {
    format!("{RULES} fighter! {{ A for Mime {{ {body} }} }}")
}

#[test]
fn deep_nesting_is_refused() {
    let _alone = alone();
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert_refused(&nested(100_000), "nested over the limit of 256");
    assert_refused(&fighter(&format!("move a {{ cancels: {} }}", nested(100_000))), "nested over the limit of 16");
    assert_refused(&"{".repeat(100_000), "never closed");
    assert_refused(&nested(8 * MB), "the limit is 500000");
}

#[test]
fn oversized_text_is_refused() {
    let _alone = alone();
    assert!(load_untyped(&" ".repeat(16 * MB)).unwrap().is_empty());
    assert!(matches!(load_untyped(&",".repeat(16 * MB + 1)), Err(LoadError::TooLarge)));

    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 30).unwrap();
    assert!(matches!(LiveRoster::open_untyped([&file]), Err(LoadError::TooLarge)));
}

#[test]
fn short_text_cannot_ask_for_endless_work() {
    let _alone = alone();
    let each = |count, item: fn(usize) -> String| (0..count).map(item).collect::<String>();
    assert_refused(&fighter(&",".repeat(200_000)), "over 2000 mistakes");
    assert_refused(&fighter(&each(50_000, |index| format!("k{index}: 1,"))), "over 2000 mistakes");

    assert_refused(&fighter(&",".repeat(2_000_001)), "over the limit of 2000000 tokens");
    assert_refused(&fighter(&format!("reach: 0x{}", "f".repeat(MB))), "number is over the limit of 512 bytes");
    assert_refused(&fighter(&format!("move {} {{}}", "a".repeat(MB))), "name is over the limit of 512 bytes");

    let crowd = each(5_000, |index| format!("F{index} for Mime {{}}"));
    assert_refused(&format!("{RULES} fighter! {{ {crowd} }}"), "over 4096 fighters");

    let moves = each(1_000, |index| format!("move m{index} {{ class: utility }}"));
    let echoes = each(4_000, |index| format!("E{} for Mime {{ like: E{index} }}", index + 1));
    assert_refused(&format!("{RULES} fighter! {{ E0 for Mime {{ {moves} }} {echoes} }}"), "over 250000 moves");
}

#[test]
fn memory_does_not_grow_over_many_reloads() {
    let _alone = alone();
    let file = tempfile::NamedTempFile::new().unwrap();
    let save = |frames: i32| fs::write(&file, fighter(&format!("move a {{ class: utility, duration: {frames} }}")));
    save(1).unwrap();
    let (mut roster, mut when_warm) = (LiveRoster::open_untyped([&file]).unwrap(), 0);
    for reload in 0..rounds(1_000) as i32 {
        save(reload % 10).unwrap();
        assert_eq!(roster.poll().ok().map(|reload| reload.is_some()), (reload % 10 != 0).then_some(true));
        if reload == 99 {
            when_warm = ALLOCATOR.allocated();
        }
    }
    // Under a byte a reload in a long run, which leaves room for the test harness.
    assert!(ALLOCATOR.allocated() < when_warm + 9_000, "from {when_warm} to {} bytes", ALLOCATOR.allocated());
}
