//! The words for the game's things.

use crate::bots::Skill;
use crate::game::State;
use crate::game::header::Scenery;
use crate::game::modes::Mode;
use crate::game::options::{Pace, Preference, WallShape};
use crate::game::rankings::Table;
use crate::game::rules::Edition;
use crate::game::screens::Item;
use crate::game::wardrobe::{FlowerKind, Hat};
use crate::video::text::Phrase;
use crate::world::Region;
use crate::world::{Cheat, Season};

pub const fn item(item: Item) -> Phrase {
    match item {
        Item::Play => Phrase::Play,
        Item::HowTo => Phrase::HowToPlay,
        Item::Options => Phrase::Options,
        Item::Rankings => Phrase::Rankings,
        Item::Quit => Phrase::Quit,
        Item::Mode(chosen) => mode(chosen),
        Item::Together => Phrase::Together,
        Item::Preference(Preference::Lives) => Phrase::Lives,
        Item::Preference(Preference::WallShape) => Phrase::WallShape,
        Item::Preference(Preference::WallColour) => Phrase::WallColour,
        Item::Preference(Preference::Symmetry) => Phrase::Symmetry,
        Item::Preference(Preference::Seed) => Phrase::Seed,
        Item::Preference(Preference::Pace) => Phrase::Pace,
        Item::Preference(Preference::Edition) => Phrase::Edition,
        Item::Back => Phrase::Back,
        Item::Begin => Phrase::Begin,
        Item::BestOf => Phrase::Rounds,
        Item::Places => Phrase::Gardeners,
        Item::BotSkill => Phrase::Skill,
        Item::RivalsGarden => Phrase::RivalsGarden,
        Item::Resume => Phrase::Resume,
        Item::Restart => Phrase::Restart,
        Item::Cheats => Phrase::Cheats,
        Item::Album => Phrase::Album,
        Item::Leave => Phrase::ToTitle,
        Item::Cheat(Cheat::Invincible) => Phrase::Invincible,
        Item::Cheat(Cheat::Freeze) => Phrase::Freeze,
        Item::Cheat(Cheat::Speed) => Phrase::SpeedBoost,
        Item::Cheat(Cheat::Skip) => Phrase::SkipGarden,
        Item::Cheat(Cheat::Life) => Phrase::AddLife,
        Item::Cheat(Cheat::Win) => Phrase::ForceVictory,
        Item::Cheat(Cheat::Lose) => Phrase::ForceGameOver,
        Item::CheatPanel => Phrase::CheatPanel,
        Item::Yes => Phrase::Yes,
        Item::No => Phrase::No,
        Item::Finish => Phrase::Finish,
        Item::GoOn => Phrase::GoOn,
        Item::NextRound => Phrase::NextRound,
        Item::Rematch => Phrase::Rematch,
        Item::NextGarden => Phrase::NextGarden,
        Item::Ending => Phrase::Next,
        Item::TryAgain => Phrase::TryAgain,
        Item::ToMap => Phrase::ToMap,
        Item::ToPicker => Phrase::ToPicker,
        Item::ToPackets => Phrase::ToPackets,
        Item::WatchReplay => Phrase::WatchReplay,
        Item::SaveReplay => Phrase::SaveReplay,
        Item::Hat => Phrase::Hat,
        Item::Flowers => Phrase::Flowers,
        Item::Story => Phrase::StorySoFar,
        Item::ClearProgress => Phrase::ClearProgress,
    }
}

/// The line that explains a menu item, where it has one.
pub const fn about(item: Item) -> Option<Phrase> {
    Some(match item {
        Item::Mode(Mode::Estate) => Phrase::AboutEstate,
        Item::Mode(Mode::Tour) => Phrase::AboutTour,
        Item::Mode(Mode::Endless) => Phrase::AboutEndless,
        Item::Mode(Mode::MyGarden) => Phrase::AboutMyGarden,
        Item::Mode(Mode::Rivals) => Phrase::AboutRivals,
        Item::Mode(Mode::Shed) => Phrase::AboutPottingShed,
        Item::Mode(Mode::Packet) => Phrase::AboutSeedPacket,
        Item::Mode(Mode::Race) => Phrase::AboutReplay,
        Item::Together => Phrase::AboutTogether,
        Item::Preference(Preference::Lives) => Phrase::AboutLives,
        Item::Preference(Preference::WallShape) => Phrase::AboutWallShape,
        Item::Preference(Preference::WallColour) => Phrase::AboutWallColour,
        Item::Preference(Preference::Symmetry) => Phrase::AboutSymmetry,
        Item::Preference(Preference::Seed) => Phrase::AboutSeed,
        Item::Preference(Preference::Pace) => Phrase::AboutPace,
        Item::Preference(Preference::Edition) => Phrase::AboutEdition,
        Item::GoOn => Phrase::AboutGoOn,
        _ => return None,
    })
}

pub const fn mode(mode: Mode) -> Phrase {
    match mode {
        Mode::Estate => Phrase::Estate,
        Mode::Tour => Phrase::Tour,
        Mode::Endless => Phrase::Endless,
        Mode::MyGarden => Phrase::MyGarden,
        Mode::Rivals => Phrase::Rivals,
        Mode::Shed => Phrase::PottingShed,
        Mode::Packet => Phrase::SeedPacket,
        Mode::Race => Phrase::Replay,
    }
}

pub const fn table(table: Table) -> Phrase {
    match table.of_edition(Edition::First) {
        Table::Tour => Phrase::Tour,
        Table::MyGarden => Phrase::MyGarden,
        Table::Together => Phrase::Together,
        _ => Phrase::Endless,
    }
}

pub const fn region(region: Region) -> Phrase {
    match region {
        Region::Cottage => Phrase::CottageGarden,
        Region::Meadow => Phrase::WaterMeadow,
        Region::Orchard => Phrase::Orchard,
        Region::Glasshouse => Phrase::Glasshouse,
        Region::Parterre => Phrase::Parterre,
        Region::WinterWalk => Phrase::WinterWalk,
    }
}

pub const fn hat(hat: Hat) -> Phrase {
    match hat {
        Hat::Straw => Phrase::StrawHat,
        Hat::Acorn => Phrase::AcornCap,
        Hat::Rain => Phrase::RainHat,
        Hat::Flowerpot => Phrase::Flowerpot,
        Hat::Toadstool => Phrase::Toadstool,
        Hat::Bluebell => Phrase::BluebellCap,
        Hat::Bobble => Phrase::BobbleHat,
        Hat::Topper => Phrase::TopHat,
        Hat::Crown => Phrase::Crown,
    }
}

pub const fn flowers(flowers: FlowerKind) -> Phrase {
    match flowers {
        FlowerKind::Daisies => Phrase::Daisies,
        FlowerKind::Poppies => Phrase::Poppies,
        FlowerKind::Starflowers => Phrase::Starflowers,
        FlowerKind::Sunflowers => Phrase::Sunflowers,
        FlowerKind::Hearts => Phrase::Hearts,
        FlowerKind::Roses => Phrase::Roses,
    }
}

pub const fn wall_shape(shape: WallShape) -> Phrase {
    match shape {
        WallShape::Hedge => Phrase::Hedge,
        WallShape::DryStone => Phrase::DryStone,
        WallShape::Picket => Phrase::Picket,
        WallShape::Brick => Phrase::Brick,
        WallShape::Bamboo => Phrase::Bamboo,
    }
}

pub const fn pace(pace: Pace) -> Phrase {
    match pace {
        Pace::Normal => Phrase::Normal,
        Pace::Brisk => Phrase::Brisk,
        Pace::Relaxed => Phrase::Relaxed,
    }
}

pub const fn skill(skill: Skill) -> Phrase {
    match skill {
        Skill::Novice => Phrase::Novice,
        Skill::Steady => Phrase::Steady,
        Skill::Expert => Phrase::Expert,
    }
}

pub const fn season(season: Season) -> Phrase {
    match season {
        Season::Spring => Phrase::Spring,
        Season::Summer => Phrase::Summer,
        Season::Autumn => Phrase::Autumn,
        Season::Winter => Phrase::Winter,
    }
}

pub const fn scenery(scenery: Scenery) -> Phrase {
    match scenery {
        Scenery::Season(it) => season(it),
        Scenery::Region(it) => region(it),
    }
}

/// What is said to a player who gives up this run.
pub fn parting(state: &State) -> Phrase {
    let is_ranked = state.world.score > 0 && state.run.table(&state.keepsakes.options).is_some();
    if is_ranked {
        Phrase::ScoreIsKept
    } else {
        Phrase::ComeBack
    }
}

pub const fn switch(on: bool) -> Phrase {
    if on { Phrase::On } else { Phrase::Off }
}
