//! Everything drawn over the garden or in its place: the status bar, menus and banners.

mod banners;
mod card;
mod cast;
mod curtain;
mod ending;
mod estate_pictures;
mod furniture;
mod guests;
mod how_to;
mod labels;
mod map;
mod modes;
mod name_entry;
mod notices;
mod options;
mod packets;
mod packs;
mod panels;
mod party;
mod pause;
mod pen;
mod picker;
mod pictures;
mod pop_ups;
mod proofs;
mod race;
mod rankings;
mod records;
mod replays;
mod scenes;
mod shed;
mod status;
mod story;
#[cfg(test)]
mod tests;
mod title;
mod vignette;
mod wardrobe;

pub use curtain::opening;

use super::View;
use super::art::Art;
use super::paint::{Atlas, Scene};
use super::palette::Mood;
use super::stage::Stage;
use super::stage::conditions::Decor;
use super::text::{Language, Type};
use crate::game::options::Options;
use crate::game::screens::Screen;
use crate::game::wardrobe::Outfit;
use crate::world::World;
pub use panels::Panels;
use pen::Pen;
use pictures::Pictures;
pub use proofs::proof;
pub use shed::under_pointer;
#[cfg(test)]
pub use tests::take_misfits;
use vignette::Vignettes;

pub struct Ui {
    pictures: Box<Pictures>,
    types: Box<Type>,
    vignettes: Vignettes,
    qr: shed::Qr,
    packet: packets::Peek,
}

impl Ui {
    pub fn new(atlas: &mut Atlas, art: &Art) -> Self {
        Self {
            pictures: Box::new(Pictures::new(atlas, art)),
            types: Box::new(Type::new(atlas)),
            vignettes: Vignettes::new(),
            qr: shed::Qr::default(),
            packet: packets::Peek::new(),
        }
    }

    pub fn speak(&mut self, language: Language) {
        self.types.book.turn_to(language);
    }

    /// Whether this screen hides the state's garden, which then is not drawn.
    pub fn covers_garden(view: &View) -> bool {
        match view.state.screen() {
            Screen::Play | Screen::Demo | Screen::RoundResult | Screen::Card => false,
            Screen::HowTo => true,
            Screen::Shed => !view.state.bench.page.get().shows_garden(),
            _ => !view.state.is_paused(),
        }
    }

    /// The colours of a screen that shows no garden.
    pub fn mood(view: &View) -> Mood {
        match view.state.screen() {
            Screen::Story => story::mood(view.state.menu.chapter.get()),
            _ => Mood::FAIR,
        }
    }

    /// Brings [`Self::stand_in`] up to date, and says whether this screen shows it.
    pub fn casts_stand_in(&mut self, view: &View) -> bool {
        self.vignettes.follow(view.state)
    }

    /// The little garden that a screen shows through a window. It is drawn as play is.
    pub fn stand_in(&self) -> &World {
        self.vignettes.world()
    }

    /// The options show the walls that are chosen; how to play has plain hedges.
    pub fn stand_in_decor(view: &View) -> Decor {
        let shows_walls = view.state.screen() == Screen::Options;
        Decor {
            options: if shows_walls {
                view.state.keepsakes.options
            } else {
                Options::default()
            },
            garden_number: 1,
            outfit: Outfit::default(),
        }
    }

    /// What lies over the `world` on the stage, but under its figures.
    pub fn draw_pop_ups(&self, scene: &mut Scene, view: &View, world: &World, staging: &Stage) {
        if matches!(
            view.state.screen(),
            Screen::Play | Screen::Demo | Screen::HowTo
        ) {
            pop_ups::draw(&mut self.pen(scene, view), world, staging);
        }
    }

    pub fn draw(&mut self, scene: &mut Scene, view: &View) {
        self.qr.follow(view.state);
        self.packet.follow(view.state);
        let (pen, state) = (&mut self.pen(scene, view), view.state);
        if !Self::covers_garden(view) && !matches!(state.screen(), Screen::Shed | Screen::Card) {
            status::draw(pen, view);
        }
        match state.screen() {
            Screen::Title => title::draw(pen, view),
            Screen::Modes => modes::draw(pen, state),
            Screen::GardenPicker => picker::draw(pen, view),
            Screen::Map => map::draw(pen, view),
            Screen::Card => card::draw(pen, view),
            Screen::Story => story::draw(pen, state.menu.chapter.get(), state.progress.outfit()),
            Screen::Wardrobe => wardrobe::draw(pen, state),
            Screen::Packets => packets::draw(pen, state, &self.packet),
            Screen::Lobby => party::lobby(pen, state),
            Screen::RivalsSetup => party::rivals_setup(pen, view),
            Screen::RoundResult => party::round_result(pen, state),
            Screen::HowTo => how_to::draw(pen, state),
            Screen::Shed => shed::draw(pen, view, &self.qr),
            Screen::Options => options::draw(pen, state),
            Screen::Rankings => rankings::draw(pen, view),
            Screen::Play | Screen::Demo => banners::draw(pen, view),
            Screen::Pause => pause::draw(pen, state),
            Screen::Cheats => pause::cheats(pen, state),
            Screen::Question => pause::question(pen, state),
            Screen::GameOver => ending::game_over(pen, view),
            Screen::Victory => ending::victory(pen, view),
            Screen::NameEntry => name_entry::draw(pen, view),
        }
        guests::draw(pen, state);
        curtain::draw(pen, state);
        if let Some(notice) = view.notice {
            notices::draw(pen, notice);
        }
    }

    fn pen<'a>(&'a self, scene: &'a mut Scene, view: &View) -> Pen<'a> {
        Pen {
            scene,
            pictures: &self.pictures,
            types: &self.types,
            book: &self.types.book,
            tick: view.state.frame,
            age: view.state.menu.age.0.into(),
            calm: view.look.reduced_flashing,
        }
    }
}
