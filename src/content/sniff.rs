//! Tells what a file is. Its text counts for more than its name, which editors and people get wrong.

use super::problem::Fault;
use super::{MOST_BYTES, json, map, mazes, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// No file, or one with nothing in it.
    Blank,
    /// A config, which may be a level pack.
    Config,
    /// A lone maze, in any format.
    Map,
    /// Several mazes in one text, with no config.
    Mazes,
    /// Gardens with headers, in one text.
    Pack,
    Replay,
    /// A seed packet's number.
    Packet,
}

/// The file's text, unless it is too large or plainly in another format.
pub fn text_of(bytes: &[u8]) -> Result<String, Fault> {
    let cause = match bytes {
        _ if bytes.len() > MOST_BYTES => "the file is larger than 1 MiB, the most that is read",
        [b'P', b'K', 3, 4, ..] => {
            "this is a zip archive or a word processor's document: unpack it, or save it as plain text"
        }
        _ if bytes.starts_with(br"{\rtf") => "this is rich text: save it as plain text",
        _ => return Ok(text::decode(bytes)),
    };
    Err(Fault::new(0, cause))
}

/// What a text seems to be: JSON may yet turn out a maze, and a maze several.
pub fn kind_of(file_name: &str, text: &str) -> Result<Kind, Fault> {
    if let Some(at) = text.find('\0') {
        let cause = "here is a zero byte, so this is not a text file or it is damaged";
        return Err(Fault::new(at, cause));
    }
    if text.trim_start().starts_with('<') && text.contains("<map ") {
        let cause = "this is a TMX file: in Tiled, choose File > Export As and \"JSON map files\", \
                     with Tile Layer Format set to CSV in the map's properties";
        return Err(Fault::new(0, cause));
    }
    let named = |ending: &str| extension(file_name).eq_ignore_ascii_case(ending);
    let named_config = named("json") || named("jsonc");
    let start = json::skip_comments(text, 0).unwrap_or_default();
    let mut lines = text[start..].lines().filter(|line| !line.trim().is_empty());
    let Some(first) = lines.next() else {
        let is_map = (named("txt") && !text.trim().is_empty()) || mazes::is_drawn_in(text);
        return Ok(if is_map { Kind::Map } else { Kind::Blank });
    };
    // A title may start like JSON, but in JSON no bare row of a map follows.
    let starts_like_json =
        first.trim_start().starts_with(['{', '[', '"']) || first.starts_with("/*");
    let second_is_row = !first.contains("/*") && lines.next().is_some_and(map::is_plain_row);
    let is_map = second_is_row || map::is_plain_row(first) || !(starts_like_json || named_config);
    // A spreadsheet may quote its cells, and a program's rows may lack the brackets round them all.
    let is_drawn = || {
        !first.trim_start().starts_with(['{', '/'])
            && mazes::is_drawn_in(text)
            && json::Document::parse(text).is_err()
    };
    if is_map || is_drawn() {
        Ok(Kind::Map)
    } else {
        Ok(Kind::Config)
    }
}

/// The file's own name, without its folders, its archive or its extension.
pub fn stem(file_name: &str) -> &str {
    let name = own_name(file_name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn extension(file_name: &str) -> &str {
    own_name(file_name).rsplit_once('.').unwrap_or_default().1
}

fn own_name(path: &str) -> &str {
    let inner = split_archive(path).map_or(path, |(_, inner)| inner);
    inner.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// The archive and the path within it, if a frontend has named a file `pack.zip#garden.txt`.
pub fn split_archive(path: &str) -> Option<(&str, &str)> {
    let lower_case = path.to_ascii_lowercase();
    let end_of = |mark: &str| Some(lower_case.find(mark)? + mark.len());
    let end = [".zip#", ".7z#", ".apk#"].into_iter().find_map(end_of)?;
    Some((&path[..end - 1], &path[end..]))
}
