//! Which screen is up, and what the buttons do there. How one looks is `video`'s business.

mod bookmark;
mod card;
mod cheating;
mod controls;
mod demo;
mod end;
mod garden_picker;
pub mod how_to;
mod item;
mod joining;
mod lobby;
pub mod map;
mod modes;
pub mod name_entry;
mod nav;
mod options;
pub mod packets;
mod pause;
mod playing;
mod question;
pub mod rankings;
mod rivals_setup;
mod round_result;
pub mod shed;
mod story;
mod title;
mod tries;
mod wardrobe;
mod watching;

use bytemuck::{Pod, Zeroable};

pub use bookmark::Bookmark;
pub use card::pinned_at;
pub use item::{Item, Items, items};
pub use playing::{lineup, start};
pub use question::Question;
pub use watching::HURRIED_STEPS;

use crate::base::{Flag, Frames, Maybe, Stored};
use crate::game::input::Key;
use crate::game::modes::Mode;
use crate::game::modes::rivals::Contest;
use crate::game::rankings::{Name, Table};
use crate::game::story::Chapter;
use crate::game::{Drawings, Events, Input, State};
use crate::world::GARDENERS;
use controls::Controls;
use end::Sequel;
use nav::Visit;

stored_enum! {
    pub enum Screen {
        Title,
        /// A bot plays, until a button is pressed.
        Demo,
        Modes,
        /// `Menu::cursor` is a line, as `Rules::place_on_line` takes it.
        GardenPicker,
        /// Together's choice of mode, while the others join.
        Lobby,
        RivalsSetup,
        /// `Menu::cursor` is a position in `how_to::Page::all`.
        HowTo,
        Options,
        /// Shows `Menu::table`. After a run, its entry has `Run::id`.
        Rankings,
        /// Asks `Menu::question`.
        Question,
        Play,
        Pause,
        Cheats,
        GameOver,
        Victory,
        /// `Menu::cursor` is a position in `name_entry::GRID`.
        NameEntry,
        /// After a round of Rivals, which may have been the match's last.
        RoundResult,
        /// `Menu::cursor` is the place of one of the Estate's gardens.
        Map,
        /// After a try.
        Card,
        /// Shows `Menu::chapter`.
        Story,
        Wardrobe,
        /// Shows `Bench::page`.
        Shed,
        /// `Menu::cursor` is a digit of `State::dial`.
        Packets,
    }
}

/// All zero is the title, with player 1 alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Menu {
    /// Frames since this screen opened.
    pub age: Frames,
    /// Frames since anything was pressed.
    pub idle: Frames,
    /// How long the button that clears a ranking has been held.
    pub held: Frames,
    /// How long a direction has been held, for key repeat.
    pub(super) repeat: Frames,
    /// Rivals' set-up for the next match.
    pub contest: Contest,
    /// The name being entered.
    pub name: Name,
    /// Who has joined besides player 1; see [`Self::has_joined`].
    pub(super) party: [Flag; GARDENERS],
    pub screen: Stored<Screen>,
    /// The screen before this one, for transitions.
    pub previous: Stored<Screen>,
    /// A position in [`items`], unless the screen says otherwise.
    pub cursor: u8,
    pub question: Stored<Question>,
    pub table: Stored<Table>,
    /// Whether name entry's grid gives small letters.
    pub lower_case: Flag,
    /// The garden last picked for My garden.
    pub(super) drawing: u8,
    /// What follows a run, once that is chosen.
    pub(super) sequel: Maybe<Sequel>,
    pub chapter: Stored<Chapter>,
    /// Where the map's cursor was, while the wardrobe is open.
    place: u8,
    /// Whether the next digit that is typed adds to the packet's number.
    is_typing: Flag,
    /// Whether the results card is to save its replay in the next frame.
    is_saving: Flag,
    spare: [u8; 6],
}

impl Menu {
    pub fn has_joined(&self, who: usize) -> bool {
        who == 0 || self.party.get(who).is_some_and(|joined| joined.get())
    }

    /// Whether what follows a run is chosen, as when the rankings are shown for it.
    pub fn follows_run(&self) -> bool {
        self.sequel.get().is_some()
    }
}

pub(super) fn open(state: &mut State, screen: Screen) {
    let menu = &mut state.menu;
    menu.previous = menu.screen;
    menu.screen.set(screen);
    (menu.age, menu.idle, menu.held, menu.cursor) = (Frames::ZERO, Frames::ZERO, Frames::ZERO, 0);
}

/// Opens a menu with the cursor on `item`.
fn open_at(state: &mut State, screen: Screen, item: Item) {
    open(state, screen);
    state.menu.cursor = items(state)
        .iter()
        .position(|&listed| listed == item)
        .unwrap_or(0) as u8;
}

/// Puts the run away and sends the party home.
pub(super) fn to_title(state: &mut State) {
    state.menu.party = Zeroable::zeroed();
    end_run(state);
}

fn end_run(state: &mut State) {
    put_run_away(state);
    open(state, Screen::Title);
}

fn put_run_away(state: &mut State) {
    state.run = Zeroable::zeroed();
    state.world.clear();
    state.menu.sequel.set(None);
}

/// The frontend may save a state as it closes, and that should open on the title.
pub(super) fn quit(state: &mut State, events: &mut Events) {
    to_title(state);
    events.quit = true;
}

pub(super) fn advance(state: &mut State, input: &Input, drawings: &Drawings, events: &mut Events) {
    let mut controls = Controls::read(state, input);
    state.menu.age.grow();
    state.menu.idle.grow();
    if controls.anything_pressed() {
        state.menu.idle = Frames::ZERO;
    }
    if state.frame == 1 && state.screen() == Screen::Title {
        watching::watch_file(state, drawings);
        packets::begin_loaded(state, drawings);
    }
    admit_players(state, &mut controls);
    if controls.keys_pressed.has(Key::Home) {
        go_home(state);
    }

    let screen = state.screen();
    let visit = &mut Visit::new(state, &controls, drawings, events);
    match screen {
        Screen::Title => title::advance(visit),
        Screen::Demo => demo::advance(visit),
        Screen::Modes => modes::advance(visit),
        Screen::GardenPicker => garden_picker::advance(visit),
        Screen::Lobby => lobby::advance(visit),
        Screen::RivalsSetup => rivals_setup::advance(visit),
        Screen::HowTo => how_to::advance(visit),
        Screen::Options => options::advance(visit),
        Screen::Shed => shed::advance(visit, input.aim),
        Screen::Rankings => rankings::advance(visit),
        Screen::Question => question::advance(visit),
        Screen::Play if visit.state.is_watching() => watching::advance(visit),
        Screen::Play => playing::advance(visit, input.cheats),
        Screen::Pause => pause::advance(visit),
        Screen::Cheats => pause::advance_cheats(visit),
        Screen::GameOver | Screen::Victory => end::advance(visit),
        Screen::NameEntry => name_entry::advance(visit),
        Screen::RoundResult => round_result::advance(visit),
        Screen::Map => map::advance(visit),
        Screen::Card => card::advance(visit),
        Screen::Story => story::advance(visit),
        Screen::Wardrobe => wardrobe::advance(visit),
        Screen::Packets => packets::advance(visit),
    }
}

fn admit_players(state: &mut State, controls: &mut Controls) {
    match state.screen() {
        Screen::Title
        | Screen::Demo
        | Screen::Modes
        | Screen::GardenPicker
        | Screen::Map
        | Screen::Packets
        | Screen::Lobby
        | Screen::RivalsSetup => {
            joining::see_off(state, controls, false);
            joining::welcome(state, controls, false);
        }
        // Not in the ending, where it would move the run to another ranking.
        Screen::Play if !state.is_under_way() => {}
        Screen::Play => joining::welcome(state, controls, true),
        Screen::Pause => {
            joining::see_off(state, controls, true);
            joining::welcome(state, controls, true);
        }
        Screen::GameOver | Screen::Victory | Screen::Card => {
            joining::see_off(state, controls, true)
        }
        _ => {}
    }
}

/// A run in progress is asked about first, so that its score is not lost.
fn go_home(state: &mut State) {
    match state.screen() {
        Screen::Play if !state.is_under_way() => {}
        Screen::Title => {}
        Screen::Play if state.run.mode.get() == Mode::Shed => to_title(state),
        screen if screen == Screen::Play || state.is_paused() => {
            question::ask(state, Question::Leave);
        }
        _ => to_title(state),
    }
}
