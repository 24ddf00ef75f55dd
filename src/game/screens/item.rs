//! The lines of the menus.

use arrayvec::ArrayVec;

use super::{
    Screen, card, end, lobby, modes, options, pause, question, rivals_setup, round_result, title,
    wardrobe,
};
use crate::game::State;
use crate::game::modes::Mode;
use crate::game::options::Preference;
use crate::world::Cheat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Play,
    HowTo,
    Options,
    Rankings,
    Quit,
    Mode(Mode),
    Together,
    /// Shows `Options::get`; left and right change it.
    Preference(Preference),
    Back,
    /// Starts the match of Rivals.
    Begin,
    /// These three show `Menu::contest`; left and right change them.
    BestOf,
    Places,
    BotSkill,
    /// Shows `Bench::rivals_garden`, likewise.
    RivalsGarden,
    Resume,
    Restart,
    Cheats,
    /// The butterflies caught, which show while the cursor is here.
    Album,
    /// Back to the title.
    Leave,
    Cheat(Cheat),
    CheatPanel,
    Yes,
    No,
    /// Sign the ranking and go back to the title.
    Finish,
    /// Play the garden that was lost again, with no score.
    GoOn,
    NextRound,
    Rematch,
    NextGarden,
    /// The story's, once it is due.
    Ending,
    TryAgain,
    ToMap,
    ToPicker,
    ToPackets,
    WatchReplay,
    SaveReplay,
    /// These two show `Progress::outfit`; left and right change them.
    Hat,
    Flowers,
    /// The chapters that she has heard, again.
    Story,
    ClearProgress,
}

pub type Items = ArrayVec<Item, 10>;

/// The current screen's menu, top to bottom. It is empty where there is none.
pub fn items(state: &State) -> Items {
    let list = |items: &[Item]| items.iter().copied().collect();
    match state.screen() {
        Screen::Title => list(&title::ITEMS),
        Screen::Modes => modes::items(state),
        Screen::Lobby => list(&lobby::ITEMS),
        Screen::RivalsSetup => rivals_setup::items(state),
        Screen::Options => options::items(),
        Screen::Question => list(&question::ITEMS),
        Screen::Pause => list(&pause::items(state)),
        Screen::Cheats => pause::cheat_items(),
        Screen::GameOver | Screen::Victory => list(end::items(state)),
        Screen::RoundResult => list(round_result::items(state)),
        Screen::Card => card::items(state),
        Screen::Wardrobe => wardrobe::items(state),
        Screen::Demo
        | Screen::Map
        | Screen::Packets
        | Screen::Story
        | Screen::GardenPicker
        | Screen::HowTo
        | Screen::Rankings
        | Screen::Shed
        | Screen::Play
        | Screen::NameEntry => Items::new(),
    }
}
