//! The buttons of the replays in `tests/solutions`.

use std::fs;
use std::path::Path;

/// The letter of each RetroPad button, by its id.
const LETTERS: &str = "B   UDLRA";

/// What is held on each frame in which figures move, as a RetroPad's bits, to earn `rosette` in
/// the Estate's garden with this number.
pub fn solution(garden: u8, rosette: &str) -> Vec<u16> {
    let (region, number) = ((garden - 1) / 10 + 1, (garden - 1) % 10 + 1);
    let all = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions");
    let mut folders = fs::read_dir(all).unwrap().map(Result::unwrap);
    let prefix = format!("{region}-");
    let folder = folders.find(|it| it.file_name().to_string_lossy().starts_with(&prefix));
    let file = (folder.unwrap().path()).join(format!("{number:02}-{rosette}.hedge"));
    let text = fs::read_to_string(file).unwrap();
    let words = text.split_once("moves:").unwrap().1.split_whitespace();
    words.flat_map(hold).collect()
}

fn hold(word: &str) -> Vec<u16> {
    let (frames, letters) = word.split_at(word.find(|it: char| !it.is_ascii_digit()).unwrap());
    let held = letters.chars().filter(|&letter| letter != '-');
    let bits = held.map(|letter| 1 << LETTERS.find(letter).expect(word));
    vec![bits.sum(); frames.parse().unwrap()]
}
