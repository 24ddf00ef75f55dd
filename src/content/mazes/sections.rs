//! Finds the mazes among a text's lines, and parts them from each other and from remarks.

use super::numbers;
use super::style::{Style, has_word, is_comment, is_one_mark};
use crate::content::map::{self, Line};

/// Cuts `// ...` from the end of each row, in whatever way it is drawn, and `# ...` and `<- ...`
/// from a row of numbers.
pub fn drop_marked_remarks(lines: &mut [Line]) {
    for line in lines {
        let is_remark = |(row, words): &(&str, &str)| {
            numbers::is_row(row) && (has_word(words) || row.contains(']'))
        };
        let beside_numbers = || line.text.split_once(['#', '<']).filter(is_remark);
        if let Some((row, _)) = line.text.split_once("//").or_else(beside_numbers)
            && row.trim().len() > 2
            && !has_word(row)
        {
            line.truncate(row.trim_end().chars().count());
        }
    }
}

/// Cuts other remarks from beside the rows. One starts where the rows next to it end, or with a
/// sign such as `;` after a blank.
pub fn drop_remarks(lines: &mut [Line], style: Style) {
    let mut width = None;
    for index in 0..lines.len() {
        let (text, next) = (&*lines[index].text, lines.get(index + 1));
        let is_plain = |text: &str| match style {
            Style::Own => map::is_plain_row(text),
            _ => style.is_row(text),
        };
        if is_plain(text) {
            width = Some(lines[index].length());
            continue;
        }
        let columns = [
            width,
            next.filter(|next| is_plain(&next.text)).map(Line::length),
            next.and_then(|next| end_of_first_word(text).filter(|&end| is_break(&next.text, end))),
            sign_after_blank(text),
        ];
        let parts_a_remark = |&column: &usize| {
            let (row, remark) = split_at(text, column);
            let is_marked = remark.trim_start().starts_with([';', '#', '<', '(']);
            let is_apart = remark.starts_with(char::is_whitespace);
            let is_text =
                remark.contains(char::is_alphanumeric) && !remark.trim_end().ends_with(['W', 'w']);
            let is_remark = (has_word(remark) && (is_marked || is_apart)) || (is_marked && is_text);
            is_remark && style.is_row(row) && is_plain(row)
        };
        width = columns.into_iter().flatten().find(parts_a_remark);
        if let Some(column) = width {
            lines[index].truncate(column);
        }
    }
}

/// Blanks the lines of dashes that underline a title or stand between maps. Against a solid hedge,
/// they cannot be soil.
pub fn drop_rules(lines: &mut [Line]) {
    let drawn: Vec<_> = (0..lines.len())
        .filter(|&index| !lines[index].is_blank())
        .collect();
    let is_all = |line: &Line, marks: &str| {
        line.length() > 2 && line.text.trim().chars().all(|it| marks.contains(it))
    };
    for (place, &index) in drawn.iter().enumerate() {
        let places = [place.wrapping_sub(1), place + 1].into_iter();
        let sides = places.filter_map(|place| Some(&lines[*drawn.get(place)?]));
        let mut rows = sides
            .filter(|line| Style::Own.is_row(&line.text))
            .peekable();
        if is_all(&lines[index], "-=") && rows.peek().is_some() && rows.all(|row| is_all(row, "Ww"))
        {
            lines[index].truncate(0);
        }
    }
}

/// Blanks the solid lines that frame a title or part two mazes, unless they are a maze's wall as well.
pub fn drop_title_boxes(lines: &mut [Line], style: Style) {
    let is_rail = |text: &str| style == Style::Posts && text.chars().all(|it| "+-=".contains(it));
    let is_solid = |text: &str| !text.is_empty() && (is_one_mark(text) || is_rail(text));
    for index in 0..lines.len() {
        let beside = |step| {
            let line = index.checked_add_signed(step).and_then(|it| lines.get(it));
            line.map_or("", |line| line.text.trim())
        };
        // A row with a label on it looks like a title, so what lies beyond that counts.
        let is_clear = |step| {
            let text = beside(if has_word(beside(step)) {
                2 * step
            } else {
                step
            });
            is_solid(text) || !style.is_row(text)
        };
        let is_rule = is_rail(beside(0)) && !beside(0).contains('+');
        if is_solid(beside(0))
            && (is_rule || has_word(beside(-1)) || has_word(beside(1)))
            && is_clear(-1)
            && is_clear(1)
        {
            lines[index].truncate(0);
        }
    }
}

fn split_at(text: &str, column: usize) -> (&str, &str) {
    let offset = text.char_indices().nth(column).map(|(offset, _)| offset);
    text.split_at(offset.unwrap_or(text.len()))
}

/// The column after a line's first word, if that is a wall rather than the dashes of a title.
fn end_of_first_word(text: &str) -> Option<usize> {
    let word = text.split_whitespace().next()?;
    let end = text.len() - text.trim_start().len() + word.len();
    (!word.starts_with('-')).then(|| text[..end].chars().count())
}

fn is_break(text: &str, column: usize) -> bool {
    let (before, after) = split_at(text, column);
    before.ends_with(|it: char| !it.is_whitespace())
        && after.starts_with(char::is_whitespace)
        && has_word(after)
}

fn sign_after_blank(text: &str) -> Option<usize> {
    let signs = [" ;", " # ", " <", " (", "\t"].into_iter();
    let offset = signs.filter_map(|sign| text.rfind(sign)).min()?;
    Some(text[..offset].trim_end().chars().count())
}

/// The lines of each maze, with whatever stands above it. There is always at least one.
pub fn split<'a, 'b>(lines: &'a [Line<'b>], style: Style) -> Vec<&'a [Line<'b>]> {
    let is_row: Vec<_> = lines.iter().map(|line| style.is_row(&line.text)).collect();
    let has_start = |rows: &[Line]| {
        let starts = |line: &Line| line.text.contains(['P', 'p']) && style.is_row(&line.text);
        style == Style::Own && rows.iter().any(starts)
    };
    let mut sections = Vec::new();
    let (mut first, mut next) = (0, 0);
    // The last run of rows: where it ends, and whether it has an outer wall or a start behind it.
    let mut above = (0, false, false);
    for run in is_row.chunk_by(bool::eq) {
        let rows = &lines[next..next + run.len()];
        next += run.len();
        if !run[0] {
            continue;
        }
        let is_walled = |row: &Line| rows.len() > 1 && style.is_outer_wall(&row.text);
        let (end, is_closed, mut is_started) = above;
        if (is_closed && is_walled(&rows[0])) || (is_started && has_start(rows)) {
            sections.push(&lines[first..end]);
            (first, is_started) = (end, false);
        }
        above = (
            next,
            is_walled(&rows[rows.len() - 1]),
            is_started || has_start(rows),
        );
    }
    sections.push(&lines[first..]);
    // With one start between them, they are plots of one map that burrows join.
    if style == Style::Own && sections.iter().filter(|it| has_start(it)).count() < 2 {
        return vec![lines];
    }
    sections
}

/// No more of a section than it takes to see that its maze is too tall.
pub fn bounded<'a, 'b>(section: &'a [Line<'b>], style: Style) -> &'a [Line<'b>] {
    let first = section.iter().position(|line| style.is_row(&line.text));
    &section[..section.len().min(first.unwrap_or(0) + 3 * map::MOST_ROWS)]
}

/// A foreign maze's title and its rows, without blank lines and comments.
pub fn title_and_rows<'a, 'b>(
    section: &'a [Line<'b>],
    style: Style,
) -> (Option<&'a str>, Vec<Line<'b>>) {
    let is_row = |line: &Line| style.is_row(&line.text);
    let first = section.iter().position(is_row).unwrap_or_default();
    let is_past_the_end = |line: &Line| style == Style::Numbers && numbers::is_place(&line.text);
    let below = &section[first..];
    let below = &below[..below
        .iter()
        .position(is_past_the_end)
        .unwrap_or(below.len())];
    let last = below.iter().rposition(is_row).unwrap_or_default();

    // A line as long as the rows is one of them with a slip in it, which its reader will name.
    let width = section[first].length();
    let has_slip = |line: &Line| line.length() == width && !has_word(&line.text);
    let last = last + usize::from(below.get(last + 1).is_some_and(has_slip));
    let is_remark = |line: &Line| {
        let is_words = is_comment(&line.text) || has_word(&line.text);
        !is_row(line) && is_words && line.length() != width
    };
    let rows = below.iter().take(last + 1);
    let rows = rows.filter(|line| !line.is_blank() && !is_remark(line));

    let titles = section[..first].iter().map(|line| line.text.trim());
    let mut titles = titles.filter(|text| has_word(text) && !is_comment(text));
    let title = titles.next().map(|title| title.trim_matches('|'));
    (title, rows.cloned().collect())
}
