//! System RAM, read as `docs/saves.md` describes it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Screen {
    Title,
    Menu,
    Play,
    Pause,
    GameOver,
    Victory,
    NameEntry,
    Rankings,
}

impl Screen {
    pub const ALL: [Self; 8] = [
        Self::Title,
        Self::Menu,
        Self::Play,
        Self::Pause,
        Self::GameOver,
        Self::Victory,
        Self::NameEntry,
        Self::Rankings,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ram {
    pub frame: u32,
    pub checksum: u32,
    pub score: u32,
    pub soil: u16,
    pub screen: Screen,
    /// 0 Tour, 1 Endless, 2 My garden, 3 Rivals, 4 the Estate, 5 a seed packet, 6 the Potting Shed.
    pub mode: u8,
    pub garden: u8,
    pub lives: u8,
    /// The garden's width and height in tiles.
    pub size: (u8, u8),
    /// Player 1's tile.
    pub at: (u8, u8),
    pub cheated: bool,
    pub gardeners: u8,
    pub is_moving: bool,
    /// The Estate's gardens finished, and its rosettes held.
    pub estate: (u8, u16),
}

impl Ram {
    pub fn read(bytes: &[u8]) -> Self {
        let word = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().expect("4 bytes"));
        Self {
            frame: word(0),
            checksum: word(4),
            score: word(8),
            soil: u16::from_le_bytes([bytes[12], bytes[13]]),
            screen: Screen::ALL[usize::from(bytes[14])],
            mode: bytes[15],
            garden: bytes[16],
            lives: bytes[17],
            size: (bytes[18], bytes[19]),
            at: (bytes[20], bytes[21]),
            cheated: bytes[22] == 1,
            gardeners: bytes[23],
            is_moving: bytes[26] & 1 == 1,
            estate: (bytes[29], u16::from_le_bytes([bytes[30], bytes[31]])),
        }
    }
}
