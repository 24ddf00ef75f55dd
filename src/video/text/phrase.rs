//! Everything that the game can say.

use crate::garden::Part;

/// Declares each phrase once, for both code and the language files.
macro_rules! phrases {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase {
            $($name,)*
            /// Those of a tool or a thing, as `Mower`, `AboutMower` and `HintMower`.
            Name(Part),
            About(Part),
            Hint(Part),
        }

        impl Phrase {
            const FIXED: &[Self] = &[$(Self::$name),*];

            /// A number of its own, below [`Self::ROOM`].
            pub const fn number(self) -> usize {
                enum Position { $($name),* }
                match self {
                    $(Self::$name => Position::$name as usize,)*
                    Self::Name(part) => Self::FIXED.len() + 3 * part.number(),
                    Self::About(part) => Self::Name(part).number() + 1,
                    Self::Hint(part) => Self::Name(part).number() + 2,
                }
            }

            /// What a language file calls it, in two pieces.
            pub const fn key(self) -> [&'static str; 2] {
                match self {
                    $(Self::$name => ["", stringify!($name)],)*
                    Self::Name(part) => ["", part.name()],
                    Self::About(part) => ["About", part.name()],
                    Self::Hint(part) => ["Hint", part.name()],
                }
            }
        }
    };
}

impl Phrase {
    pub const ROOM: usize = Self::FIXED.len() + 3 * Part::ROOM;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        // The basket and the can are told of on the second edition's own pages.
        let of_part = |part: Part| {
            let has_page = matches!(part, Part::Tool(_)) || !part.is_basic();
            let page = has_page.then_some([Self::Name(part), Self::About(part)]);
            page.into_iter().flatten().chain([Self::Hint(part)])
        };
        Self::FIXED
            .iter()
            .copied()
            .chain(Part::all().flat_map(of_part))
    }

    pub fn is_called(self, key: &str) -> bool {
        let [start, end] = self.key();
        key.strip_prefix(start) == Some(end)
    }
}

phrases! {
    // The title
    Play HowToPlay Options Rankings Quit Demo
    // What a button does
    Choose Back Change Turn Next Begin Erase Done HoldToClear
    // Modes
    Tour Endless MyGarden Together Rivals AboutTour AboutEndless AboutMyGarden AboutTogether
    AboutRivals Join Leave Ready Bot Rounds BestOf Gardeners Skill Novice Steady Expert
    AboutPack PackBy
    // Options
    Lives WallShape WallColour Symmetry Seed Pace AsConfigured OneShot Hedge DryStone Picket Brick
    Bamboo Natural Changing On Off NoSeed Normal Brisk Relaxed AboutLives AboutWallShape
    AboutWallColour AboutSymmetry AboutSeed AboutPace
    // How to play
    Sowing AboutSowing Streak AboutStreak Blossom AboutBlossom Brambles AboutBrambles Bells
    AboutBells Burrows AboutBurrows Butterflies AboutButterflies Winding AboutWinding
    Controls Walk Plant PauseOrJoin Keyboard
    // Play
    GardenNumber RoundNumber Spring Summer Autumn Winter HintSow
    HintRain HintBramble HintBlossom HintStreak HintBurrow HintButterfly HintRivals
    NutGrove VegetablePatch BerryThicket HintNuts HintVegetables HintBerries Caught Sundown InBloom
    HarvestHome TimeUp Bonus Score ExtraLife Joins
    // Pause and cheats
    Paused Resume Restart Cheats ToTitle Album Invincible Freeze SpeedBoost SkipGarden AddLife
    ForceVictory ForceGameOver CheatPanel AboutCheats
    // The map, the results card and the wardrobe
    Estate AboutEstate Swift Bountiful Tidy NeverCaught NoneTrodden Aim StillBare NoRecordYet
    NextGarden TryAgain ToMap ToPicker NowOpen InWardrobe NewBestTime NewBestScore
    CheatsEarnNothing RecordsAreSolo RecordsNeedPace Wardrobe Hat Flowers NextAt StorySoFar
    ClearProgress AskClearProgress
    // The Estate's regions, and its story
    CottageGarden WaterMeadow Orchard Glasshouse Parterre WinterWalk StoryCottage StoryMeadow
    StoryOrchard StoryGlasshouse StoryParterre StoryWinterWalk StoryEnding TheEnd
    // Hats and flower kinds
    StrawHat AcornCap RainHat Flowerpot Toadstool BluebellCap BobbleHat TopHat Crown Daisies Poppies
    Starflowers Sunflowers Hearts Roses
    // Replays and ghosts
    Replay Race WatchAgain PauseReplay Hurry Ahead Behind DeadHeat InSeconds TimeTaken Unfinished
    FalseClaim ReplaySaved ReplayUnsaved WatchReplay SaveReplay TooLongToRecord You Ghost RaceWon
    RaceLost AboutReplay
    // Seed packets
    SeedPacket AboutSeedPacket PacketNumber TodaysPacket SamePacket NoClock NotPlayed KnownPackets
    ToPackets PercentSown
    // Questions
    Yes No AskRestart AskTitle AskQuit AskClear ScoreIsKept NoUndo ComeBack
    // The end of a run
    GameOver Victory AboutVictory Best NewBest GoOn AboutGoOn Finish PlayAgain KeptAs Wins TakesRound Tie
    NextRound Rematch YourName LivesSetting NoScores Cheated OtherRules
    // The Potting Shed
    PottingShed AboutPottingShed EmptySlot AboutEmptySlot BlankGarden GrowMaze CopyEstate KeepLoaded
    DrawGarden TryOut ShareCode ThrowAway AskThrowAway Toolbox TipPaint TipTurn Undo Redo MirrorOff
    MirrorLeftRight MirrorTopBottom MirrorBoth ClearAll GardenDetails Soil AboutSoil Paving
    AboutPaving StartTile AboutStartTile BasketTile Gate AboutGate Outside AboutOutside OverSoil
    StartsShut FlawNoStart FlawNoSoil FlawOutOfReach FlawTrap FlawToolTooMany GardenName Author
    EraseAll Look Width Height Clock OwnSpeed ToolSpeed FinishToShare FinishAloneToShare ToBeat
    Topiary AboutTopiary AboutSownTile AboutShareCode RivalsGarden GrownGarden ShedUnsaved
    // The second edition
    Edition AboutEdition FirstEdition SecondEdition Bouquet AboutBouquet HintBouquet Scent AboutScent
    HintScent WateringCan AboutWateringCan Unscathed AboutUnscathed HintUnscathed
    PaidAgain AboutRainAndBouquet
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
    ShedUnsaved,
    Unsaved,
    /// Under this name.
    ReplaySaved(&'a str),
    ReplayUnsaved,
    /// A message in English, for a frontend that shows none.
    Remark(&'a str),
    /// Why a file cannot be played. It fills the screen.
    Unplayable(&'a str),
}
