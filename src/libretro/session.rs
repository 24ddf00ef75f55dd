//! The loaded game, and the net under every export.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, process};

use super::frontend::Frontend;
use super::memory;
use crate::engine::Engine;

static ENGINE: Mutex<Option<Engine>> = Mutex::new(None);

/// Locks `mutex`. A panic under it has been dealt with, so poison means nothing.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn set_engine(engine: Option<Engine>) {
    // Dropped with the lock released and the place empty, since it writes files and might panic.
    let _old = std::mem::replace(&mut *lock(&ENGINE), engine);
}

pub fn is_loaded() -> bool {
    lock(&ENGINE).is_some()
}

/// Runs `work`, and gives the text of its panic if it has one.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| payload.downcast_ref::<&str>().copied());
        text.unwrap_or("unknown cause").to_owned()
    })
}

/// Runs `work` on the loaded game, then passes on whatever the game has to say.
///
/// `None` means that nothing is loaded, or that `work` panicked and the game is now back
/// on its title screen.
pub fn with_engine<T>(work: impl FnOnce(&mut Engine) -> T) -> Option<T> {
    let (mut work, mut result) = (Some(work), None);
    guard(&mut |engine| result = work.take().map(|work| work(engine)));
    result
}

/// Not generic, so that every export shares one copy.
fn guard(work: &mut dyn FnMut(&mut Engine)) {
    let mut slot = lock(&ENGINE);
    let Some(engine) = slot.as_mut() else { return };
    if let Err(cause) = &catch(|| work(engine)) {
        // Should even this fail, the next frame tries again.
        _ = catch(|| engine.recover(cause));
        memory::publish_system_ram(engine);
    }
    let messages = engine.take_messages();
    drop(slot);
    for message in messages {
        Frontend::current().say(&message);
    }
}

/// With `HEDGEBLOOM_DEBUG=1`, a panic aborts where it happens, with its stack there for a debugger.
pub fn stop_at_panics_if_debugging() {
    if env::var_os("HEDGEBLOOM_DEBUG").is_some_and(|value| value == "1") {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            report(info);
            process::abort();
        }));
    }
}
