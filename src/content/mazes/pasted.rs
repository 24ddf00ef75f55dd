//! What comes along when a maze is copied out of a chat, a terminal or a program's source.

use super::style::has_word;
use crate::content::map::Line;
use crate::content::problem::Fault;

/// Markdown's, Python's and JavaScript's.
const FENCES: [&str; 5] = ["```", "\"\"\"", "'''", "= `", "`;"];

/// Takes off the `> ` that a reply or a chat puts before every line.
pub fn unquote(lines: &mut [Line]) {
    let is_quoted = |line: &Line| line.text.starts_with("> ") || line.text.trim_end() == ">";
    let is_ruled =
        |line: &Line| line.text.trim_end().len() > 2 && line.text.trim_end().ends_with('>');
    if lines
        .iter()
        .all(|it| it.is_blank() || (is_quoted(it) && !is_ruled(it)))
    {
        for line in lines {
            *line = Line::of(line.at, line.placed().skip(2));
        }
    }
}

/// Of a line with a fence, leaves only the row that may touch it.
pub fn unfence(lines: &mut [Line]) {
    for line in lines {
        let parts = |fence: &str| line.text.split_once(fence);
        let may_have = line.text.contains(['`', '"', '\'']);
        let Some((before, after)) = FENCES.into_iter().filter(|_| may_have).find_map(parts) else {
            continue;
        };
        let is_row = |text: &&str| {
            text.trim().len() > 2 && !text.contains('=') && !has_word(text) && *text != "txt"
        };
        let row = [after, before].into_iter().find(is_row);
        *line = row.map_or(Line::new(line.at, ""), |row| line.part(row));
    }
}

/// Takes `maze = ` or `array(` off the first row of a list of lists.
pub fn undeclare(lines: &mut [Line]) {
    for line in lines {
        if let Some(at) = line.text.find("[[").or_else(|| line.text.find("{{"))
            && line.text[..at].trim_end().ends_with(['=', '('])
        {
            *line = line.part(&line.text[at..]);
        }
    }
}

/// Makes a spreadsheet's rows of a Markdown table, which its second line gives away.
pub fn untable(lines: &mut Vec<Line>) {
    let is_row = |line: &Line| line.text.starts_with('|');
    let is_rule =
        |line: &Line| line.text.contains("--") && line.text.chars().all(|it| "|-: ".contains(it));
    let first = lines.iter().position(is_row).unwrap_or(lines.len());
    // Under a wall, bars and dashes are a row of a maze.
    let is_walled = |above: &Line| !above.is_blank() && !has_word(&above.text);
    let is_wall = |line: &Line| line.text.chars().all(|it| "|-".contains(it));
    if !lines.get(first + 1).is_some_and(is_rule)
        || lines[..first].last().is_some_and(is_walled)
        || is_wall(&lines[first])
    {
        return;
    }
    lines.remove(first + 1);
    for line in lines.iter_mut().filter(|line| is_row(line)) {
        let cells = line.text.trim_end().trim_matches('|').replace('|', ",");
        *line = Line::new(line.at + 1, cells);
    }
}

/// Colours may be all that tells a wall from a path, so they cannot simply be dropped.
pub fn colour_codes(line: &Line) -> Option<Fault> {
    let at = line.text.find('\u{1b}')?;
    let cause = "this maze has a terminal's colour codes in it: save it without colours";
    Some(Fault::new(line.at_part(&line.text[at..]), cause))
}
