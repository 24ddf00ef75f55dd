//! The topiary emblem: a leaf or two characters, raised from a solid block of hedge.

use bytemuck::{Pod, Zeroable};

/// All zero is the leaf.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Emblem([u8; 2]);

const LEAF: [&[u8; 7]; 5] = [b"...####", b"..#####", b".#####.", b".####..", b"#......"];

/// Three tiles by five: one octal digit a row, from the top.
const DIGITS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71222, 0o75757, 0o75717,
];
const LETTERS: [u16; 26] = [
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152,
    0o55655, 0o44447, 0o57755, 0o65555, 0o25552, 0o65644, 0o25573, 0o65655, 0o34216, 0o72222,
    0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
];

impl Emblem {
    pub const LEAF: Self = Self([0; 2]);
    pub const NONE: Self = Self(*b"  ");
    pub(super) const WIDTH: u8 = 7;
    pub(super) const HEIGHT: u8 = 5;

    /// Up to two ASCII letters or digits; no text is no emblem.
    pub fn from_text(text: &str) -> Option<Self> {
        let mut emblem = Self::NONE;
        emblem
            .0
            .get_mut(..text.len())?
            .copy_from_slice(text.as_bytes());
        emblem.0.make_ascii_uppercase();
        text.bytes()
            .all(|byte| byte.is_ascii_alphanumeric())
            .then_some(emblem)
    }

    pub(super) fn is_raised(self, x: u8, y: u8) -> bool {
        let (character, left) = match self.0 {
            [0, _] => return LEAF[usize::from(y)][usize::from(x)] == b'#',
            [only, b' '] => (only, 2),
            [first, _] if x < 4 => (first, 0),
            [_, second] => (second, 4),
        };
        let glyph = match character {
            b'0'..=b'9' => DIGITS[usize::from(character - b'0')],
            b'A'..=b'Z' => LETTERS[usize::from(character - b'A')],
            _ => 0,
        };
        (left..left + 3).contains(&x) && glyph >> (14 - 3 * y - (x - left)) & 1 == 1
    }
}
