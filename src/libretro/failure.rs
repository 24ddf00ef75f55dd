//! What a frontend gets if it goes on running after a load has failed, as minarch does.

use std::sync::Mutex;

use super::frontend::Frontend;
use super::options;
use super::session::lock;
use crate::engine::Engine;

enum Failure {
    /// Most frontends stop here, so the page is not made until it is asked for.
    Reason(String),
    Page(Box<Engine>),
}

static FAILURE: Mutex<Option<Failure>> = Mutex::new(None);

pub fn set(reason: Option<String>) {
    *lock(&FAILURE) = reason.map(Failure::Reason);
}

pub fn is_set() -> bool {
    lock(&FAILURE).is_some()
}

/// The picture of the error. It lasts until the next frame or load.
pub fn picture(frontend: &Frontend) -> Option<*const u8> {
    let (format, settings) = (frontend.format?, options::settings(frontend));
    let mut failure = lock(&FAILURE);
    if let Some(Failure::Reason(reason)) = &*failure {
        *failure = Some(Failure::Page(Box::new(Engine::unplayable(reason.clone())?)));
    }
    let Some(Failure::Page(engine)) = &mut *failure else {
        return None;
    };
    engine.set_settings(settings);
    Some(engine.lend_picture(format).as_mut_ptr())
}
