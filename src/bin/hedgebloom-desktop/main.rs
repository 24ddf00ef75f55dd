//! Hedgebloom in a window of its own. Every rule is the engine's: this program only connects it
//! to a screen, a speaker, keys, pads and a folder.

// Or a double click on Windows would open a console too.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
mod arguments;
mod input;
mod saves;
mod shell;
mod sound;
mod source;
mod storage;
#[cfg(test)]
mod tests;
mod window;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use arguments::Request;

fn main() -> ExitCode {
    #[cfg(windows)]
    attach_console();
    match arguments::parse(std::env::args_os().skip(1)) {
        Ok(Request::Print(text)) => {
            _ = io::stdout().write_all(text.as_bytes());
            ExitCode::SUCCESS
        }
        Ok(Request::Play(file)) => app::run(file.as_deref()).map_or_else(
            |error| {
                report(format_args!("cannot show a window: {error}"));
                ExitCode::FAILURE
            },
            |()| ExitCode::SUCCESS,
        ),
        Err(error) => {
            report(format_args!("{error}; try --help"));
            ExitCode::from(2)
        }
    }
}

/// Writes a line to the terminal. Unlike `eprintln!`, it survives one that has been closed.
fn report(text: impl Display) {
    let line = text.to_string().replace(char::is_control, " ");
    _ = writeln!(io::stderr(), "hedgebloom-desktop: {line}");
}

/// Borrows the console of the terminal that started this program, if one did.
#[cfg(windows)]
#[allow(unsafe_code, reason = "std has no way to do it")]
fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer, and does nothing if the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
