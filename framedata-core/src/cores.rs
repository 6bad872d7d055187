//! Work that is shared among the machine's cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// `work` for each of the `items`, in order. One can take a thousand times as long as the next, so none is dealt out early.
pub fn on_every_core<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        turns.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    };
    let cores = thread::available_parallelism().map_or(1, usize::from).min(items.len());
    let mut done = thread::scope(|scope| {
        // Where no thread can be started, this one does it all.
        let others: Vec<_> = (1..cores).flat_map(|_| thread::Builder::new().spawn_scoped(scope, take_turns)).collect();
        let mut done = take_turns();
        done.extend(others.into_iter().flat_map(|other| other.join().unwrap_or_else(|it| panic::resume_unwind(it))));
        done
    });
    done.sort_unstable_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, answer)| answer).collect()
}
