//! The core's system RAM, read as an outside program would: by its documented offsets.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ram {
    pub frame: u32,
    pub checksum: u32,
    pub score: u32,
    pub soil_left: u16,
    pub screen: Screen,
    pub lives: u8,
    pub garden_size: (u8, u8),
    /// Player 1's.
    pub tile: (u8, u8),
    pub cheated: bool,
    pub gardeners: u8,
}

impl Ram {
    pub(super) const QUESTION: &str = "READ_CORE_RAM 0 24";

    pub(super) fn parse(answer: &str) -> Option<Self> {
        use Screen::{GameOver, Menu, NameEntry, Pause, Play, Rankings, Title, Victory};
        let bytes: Vec<u8> = (answer.split_whitespace().skip(2))
            .map_while(|hex| u8::from_str_radix(hex, 16).ok())
            .collect();
        let bytes: [u8; 24] = bytes.try_into().ok()?;
        let word = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap());
        let screens = [
            Title, Menu, Play, Pause, GameOver, Victory, NameEntry, Rankings,
        ];
        Some(Self {
            frame: word(0),
            checksum: word(4),
            score: word(8),
            soil_left: u16::from_le_bytes([bytes[12], bytes[13]]),
            screen: screens[usize::from(bytes[14])],
            lives: bytes[17],
            garden_size: (bytes[18], bytes[19]),
            tile: (bytes[20], bytes[21]),
            cheated: bytes[22] == 1,
            gardeners: bytes[23],
        })
    }
}
