//! Names from a score list, in the letters that a ranking has.

use deunicode::deunicode_char;

use crate::game::rankings::Name;

/// Spells out other letters, and parts words with spaces: `Groß-Łoś` is `Gross Los`.
pub fn spelt_out(written: &str) -> Name {
    let mut plain = String::new();
    let mut is_between_words = false;
    for character in written.trim().chars().take(200) {
        let spelling = deunicode_char(character).unwrap_or_default();
        let is_joint =
            matches!(spelling, "-" | "--" | "_") || (character.is_whitespace() && character != ' ');
        if is_joint || (is_between_words && character == ' ') {
            is_between_words = true;
        } else if character.is_alphanumeric() || character == ' ' {
            if std::mem::take(&mut is_between_words) && !plain.ends_with(' ') {
                plain.push(' ');
            }
            plain.push_str(spelling);
        }
    }
    Name::new(&plain)
}

/// As version 1 spelt it, which the ids that it made up depend on. It dropped all other letters.
pub fn former(written: &str) -> Name {
    const KNOWN: &str =
        "àáâãäåçčďèéêëěìíîïñňòóôõöøřšťùúûüůýÿžÀÁÂÃÄÅÇČĎÈÉÊËĚÌÍÎÏÑŇÒÓÔÕÖØŘŠŤÙÚÛÜŮÝŸŽ";
    let kept = written
        .chars()
        .filter(|&it| it.is_ascii() || KNOWN.contains(it));
    Name::new(&kept.filter_map(deunicode_char).collect::<String>())
}
