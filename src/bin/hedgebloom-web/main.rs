//! Hedgebloom as WebAssembly. Every rule is the engine's, and the settings and controls are the
//! desktop game's: this program only connects them to the page in `web/site`.

#![cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "only the page calls it")
)]

#[allow(unsafe_code, reason = "the WebAssembly edge")]
mod exports;
mod opened;
#[allow(unsafe_code, reason = "the WebAssembly edge")]
mod page;
mod saves;
mod session;
mod storage;

fn main() {
    // Elsewhere there is no page to link with.
    #[cfg(target_family = "wasm")]
    std::panic::set_hook(Box::new(|panic| page::report(&panic.to_string())));
}
