//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use lexopt::Arg::{Long, Short, Value};

const HELP: &str = "\
Hedgebloom: sow a hedge maze before sundown.

Usage: hedgebloom-desktop [FILE]

FILE is a config, a level pack or a text map. Without one, the built-in game starts.
You can also drop a file on the window.

Options:
  -h, --help       Show this help
  -V, --version    Show the version

Keys:
  Arrows or WASD   Move
  Enter            Confirm
  Space            Confirm; plant a bramble
  Esc              Pause; go back; quit from the title
  Tab (hold)       Rewind (on a pad, the left shoulder button)
  F1               Settings (on a pad, the top button)
  F9               Border colour
  F10              Pixel effect
  F11              Integer scaling
  F12              Fullscreen
";

const VERSION: &str = concat!("hedgebloom-desktop ", env!("CARGO_PKG_VERSION"), "\n");

pub enum Request {
    Play(Option<PathBuf>),
    Print(&'static str),
}

pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Request, lexopt::Error> {
    let mut parser = lexopt::Parser::from_args(arguments);
    let mut file = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Request::Print(HELP)),
            Short('V') | Long("version") => return Ok(Request::Print(VERSION)),
            Value(path) if file.is_none() => file = Some(path.into()),
            Value(_) => return Err("only one file can be played at a time".into()),
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(Request::Play(file))
}
