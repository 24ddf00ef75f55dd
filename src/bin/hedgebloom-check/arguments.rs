//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use lexopt::Arg::{Long, Short, Value};

pub const USAGE: &str = "\
Checks Hedgebloom configs, level packs and maps with the game's own loader.

Usage: hedgebloom-check FILE... [--json | --rate] [--preview OUT.png [--level N]]

  --json             print all that is found as JSON, one line a file
  --rate             let the bots and the solver play each garden, and suggest its targets
  --preview OUT.png  draw the map, or the first 12 gardens of a pack or config
  --level N          draw level N alone
  --help             show this text
  --version          show the version

Errors and warnings go to standard error, and a summary to standard output.
The exit status is 0 if the game can load every FILE, and 1 if not.
";

pub enum Request {
    Help,
    Version,
    Check(Check),
}

pub struct Check {
    pub files: Vec<PathBuf>,
    pub as_json: bool,
    pub rates: bool,
    pub preview: Option<Preview>,
}

pub struct Preview {
    pub path: PathBuf,
    /// Counted from 1.
    pub level: Option<usize>,
}

pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let mut parser = lexopt::Parser::from_args(arguments);
    let mut files = Vec::new();
    let mut rates = false;
    let (mut as_json, mut path, mut level) = (false, None, None);
    while let Some(argument) = parser.next().map_err(in_words)? {
        match argument {
            Short('h') | Long("help") => return Ok(Request::Help),
            Short('V') | Long("version") => return Ok(Request::Version),
            Long("json") => as_json = true,
            Long("rate") => rates = true,
            Long("preview") => path = Some(picture_path(parser.value().map_err(in_words)?)?),
            Long("level") => {
                let value = parser.value().map_err(in_words)?;
                level = Some(level_number(&value.to_string_lossy())?);
            }
            Value(file) => files.push(file.into()),
            _ => return Err(in_words(argument.unexpected())),
        }
    }
    match (files.len(), path) {
        (0, _) => Err("name a file to check".into()),
        _ if rates && as_json => Err("--rate is told in words, so it cannot go with --json".into()),
        (2.., Some(_)) => Err("--preview draws one file at a time".into()),
        (_, None) if level.is_some() => Err("--level needs --preview".into()),
        (_, path) => Ok(Request::Check(Check {
            files,
            as_json,
            rates,
            preview: path.map(|path| Preview { path, level }),
        })),
    }
}

fn in_words(error: lexopt::Error) -> String {
    match error {
        lexopt::Error::UnexpectedOption(flag) => format!("there is no option {flag}"),
        lexopt::Error::MissingValue { option: Some(flag) } => format!("{flag} needs a value"),
        other => other.to_string(),
    }
}

/// Insisting on the extension keeps a slip such as `--preview garden.txt` from destroying a map.
fn picture_path(value: OsString) -> Result<PathBuf, String> {
    let path = PathBuf::from(value);
    match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("png") => Ok(path),
        _ => Err(format!(
            "--preview needs a name that ends in .png, not {}",
            path.display()
        )),
    }
}

fn level_number(text: &str) -> Result<usize, String> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| format!("--level needs a number from 1, not {text}"))
}
