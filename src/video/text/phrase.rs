//! Everything that the game can say.

/// Declares each phrase once, for both code and the language files.
macro_rules! phrases {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($name),* }

        impl Phrase {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// What a language file calls each, parted by spaces. A list would need a relocation a key.
            pub const KEYS: &str = concat!($(stringify!($name), " "),*);
        }
    };
}

impl Phrase {
    /// What a language file calls it.
    pub fn key(self) -> &'static str {
        Self::KEYS.split(' ').nth(self as usize).unwrap_or_default()
    }
}

phrases! {
    // The title
    Play HowToPlay Options Rankings Quit Demo
    // What a button does
    Choose Back Change Turn Next Begin Erase Done HoldToClear
    // Modes
    Tour Endless MyGarden Together Rivals AboutTour AboutEndless AboutMyGarden AboutTogether
    AboutRivals Join Ready Bot Rounds BestOf Gardeners Skill Novice Steady Expert
    // Options
    Lives WallShape WallColour Symmetry Seed Pace AsConfigured OneShot Hedge DryStone Picket Brick
    Bamboo Natural Changing On Off NoSeed Normal Brisk Relaxed AboutLives AboutWallShape
    AboutWallColour AboutSymmetry AboutSeed AboutPace
    // How to play
    Sowing AboutSowing Streak AboutStreak Blossom AboutBlossom Brambles AboutBrambles Bells
    AboutBells Burrows AboutBurrows Butterflies AboutButterflies Winding AboutWinding Mower
    AboutMower Rake AboutRake Barrow AboutBarrow Shears AboutShears Controls Walk Plant PauseOrJoin
    Keyboard
    // Play
    GardenNumber RoundNumber Spring Summer Autumn Winter HintSow HintMower HintRake HintBarrow
    HintShears HintRain HintBramble HintBlossom HintStreak HintBurrow HintButterfly HintRivals
    NutGrove VegetablePatch BerryThicket HintNuts HintVegetables HintBerries Caught Sundown InBloom
    HarvestHome TimeUp Bonus Score ExtraLife Joins
    // Pause and cheats
    Paused Resume Restart Cheats ToTitle Album Invincible Freeze SpeedBoost SkipGarden AddLife
    ForceVictory ForceGameOver CheatPanel AboutCheats
    // Questions
    Yes No AskRestart AskTitle AskQuit AskClear ScoreIsKept NoUndo ComeBack
    // The end of a run
    GameOver Victory AboutVictory Best NewBest GoOn AboutGoOn Finish PlayAgain Wins TakesRound Tie
    NextRound Rematch YourName LivesSetting NoScores Cheated
    // Notices
    OtherLevels NewerSave BrokenConfig ConfigChanged CheatsInNetplay Recovered NetplayEnded Unsaved
    Unplayable UseMenu
}

/// Something the player must be told, on a banner over any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice<'a> {
    OtherLevels,
    NewerSave,
    BrokenConfig,
    ConfigChanged,
    CheatsInNetplay,
    Recovered,
    CannotQuit,
    NetplayEnded,
    Unsaved,
    /// A message in English, for a frontend that shows none.
    Remark(&'a str),
    /// Why a file cannot be played. It fills the screen.
    Unplayable(&'a str),
}
