//! Files that are past a limit in the costliest ways that fit in a megabyte.

const MOST_BYTES: usize = 1 << 20;

/// `start` and `end` with as many of `unit` between them as fit.
fn filled(start: &str, unit: &str, end: &str) -> Vec<u8> {
    let count = (MOST_BYTES - start.len() - end.len()) / unit.len();
    [start, &unit.repeat(count), end].concat().into_bytes()
}

/// Each file's name, its bytes, and words that its refusal holds.
pub fn files() -> Vec<(&'static str, Vec<u8>, &'static str)> {
    let row = |tiles: usize| format!("\"{}\",", "-".repeat(tiles));
    let map = format!(
        "{{\"map\":[{}]}},",
        row(83).repeat(83).replacen('-', "P", 1)
    );
    let maze = format!(
        "{{\"walls\":[{}]}},",
        format!("[{}],", "0,".repeat(41)).repeat(41)
    );
    let wall = format!("\"{}\",", "#".repeat(83));
    let paths = format!("\"#{}#\",", " ".repeat(81)).repeat(81);
    let hashes = format!("{{\"map\":[{wall}{paths}{wall}]}},");
    let last_too_wide = |level: &str| {
        format!(
            "{{\"levels\":[{}{{\"map\":[{}]}}]}}",
            level.repeat(98),
            row(84)
        )
        .into_bytes()
    };
    let garden = |width: usize| {
        let rows = format!("{}\n", "-".repeat(width)).repeat(83);
        format!("garden:\nmap:\n{}", rows.replacen('-', "P", 1))
    };
    let too_many = format!("\"levels\":[{}]}}", "{},".repeat(100));
    vec![
        ("too-large.json", vec![b' '; MOST_BYTES + 1], "1 MiB"),
        ("too-deep.json", filled("{\"a\":", "[", ""), "32 deep"),
        (
            "too-deep-at-the-end.json",
            filled("{\"a\":[", "0,", &"[".repeat(40)),
            "32 deep",
        ),
        (
            "too-many-levels.json",
            filled("{\"levels\":[", "0,", "]}"),
            "99 levels",
        ),
        (
            "unknown-keys-first.json",
            filled("{", "\"\":0,", &too_many),
            "99 levels",
        ),
        (
            "one-long-maze-row.json",
            filled("{\"levels\":[{\"walls\":[[", "0,", "]]}]}"),
            "41 cells",
        ),
        (
            "blank-rows-first.json",
            filled("{\"levels\":[{\"map\":[", "\"\",", &(row(84) + "]}]}")),
            "is 83",
        ),
        ("98-maps-first.json", last_too_wide(&map), "is 83"),
        ("98-mazes-first.json", last_too_wide(&maze), "is 83"),
        ("98-hash-mazes-first.json", last_too_wide(&hashes), "is 83"),
        (
            "too-wide-hashes.txt",
            filled("###\n#P#\n", "#", "\n###"),
            "too large",
        ),
        (
            "too-tall-hashes.txt",
            filled("###\n", "#.#\n", "###"),
            "too large",
        ),
        (
            "too-many-mazes.txt",
            filled("", "###\n#.#\n###\n\n", ""),
            "99 levels",
        ),
        (
            "too-tall-posts.txt",
            filled("", &format!("{}+\n|\n", "+-".repeat(200)), ""),
            "too large",
        ),
        ("too-wide-masks.txt", filled("93\nC", "5", "6"), "too large"),
        (
            "too-tall.csv",
            filled("", &format!("{}W\n", "W,".repeat(40)), ""),
            "83 rows",
        ),
        (
            "too-wide.csv",
            filled("", &format!("{}1\n", "1,".repeat(2000)), ""),
            "too large",
        ),
        (
            "empty-columns-first.csv",
            filled("", &format!("W,W{}W\n", ",".repeat(4000)), ""),
            "83 rows",
        ),
        (
            "blanks-in-a-row.hedge",
            filled("hedgebloom garden 1\nmap:\nP", " ", "-"),
            "at most 83",
        ),
        ("too-wide-like-a-code.txt", filled("P", "H", ""), "is 83"),
        (
            "too-wide-grid.json",
            filled("[[1,1,1],[", "1,", "]]"),
            "numbers",
        ),
        (
            "too-tall-grid.json",
            filled("[", &format!("[{}],", "1,".repeat(30)), "]"),
            "too large",
        ),
        (
            "too-large-layer.tmj",
            filled(r#"{"type":"tilelayer","width":1,"data":["#, "1,", "]}"),
            "most is 83",
        ),
        (
            "98-gardens-first.hedge",
            format!("hedgebloom pack 1\n{}{}", garden(83).repeat(98), garden(84)).into_bytes(),
            "at most 83",
        ),
        (
            "too-many-gardens.hedge",
            filled("hedgebloom pack 1\n", "garden:\n", ""),
            "99 gardens",
        ),
        (
            "too-tall-dots.txt",
            filled("", &format!("{}#..\n", ".".repeat(80)), ""),
            "too large",
        ),
        ("too-wide.txt", filled("P", "-", "\nW"), "is 83"),
        ("too-wide-latin-1.txt", vec![0x80; MOST_BYTES], "is 83"),
        ("too-tall.txt", filled("P\r\n", "-\r\n", ""), "83 rows"),
        (
            "blank-lines-first.txt",
            filled("Pond\nP-", "\n", "-"),
            "83 rows",
        ),
    ]
}
