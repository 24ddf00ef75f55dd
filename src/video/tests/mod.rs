//! Tests of the picture, on games that bots play.

mod caching;
mod colours;
mod contrast;
mod garden;
mod parts;
mod regions;
mod wardrobe;

use bytemuck::Zeroable;

use super::layer::Layer;
use super::paint::Compositor;
use super::palette::Mood;
use super::{Look, Video, View};
use crate::base::Buttons;
use crate::bots::{Bot, Skill};
use crate::content::{self, Content};
use crate::game::header::Scenery;
use crate::game::modes::Mode;
use crate::game::screens::{Item, Screen, items};
use crate::game::{self, Input, State};
use crate::world::{Cheat, GARDENERS, Region, Season};

/// Every season and every region, at its best.
fn sceneries() -> impl Iterator<Item = Mood> {
    let seasons = Season::ALL.map(Scenery::Season).into_iter();
    seasons
        .chain(Region::ALL.map(Scenery::Region))
        .map(Mood::of)
}

/// A game in which no one can be caught, and a way to look at it.
struct Game {
    content: Content,
    state: State,
    look: Look,
    bots: [Bot; GARDENERS],
    players: usize,
}

impl Game {
    fn start(content: Content, mode: Mode, players: usize) -> Self {
        let mut state = State::new(&content.rules);
        state.adopt(&Zeroable::zeroed(), 7);
        let bots = std::array::from_fn(|who| Bot::new(Skill::Expert, who as u64));
        let mut game = Self {
            content,
            state,
            look: Look::default(),
            bots,
            players,
        };
        while game.state.screen() != Screen::Play {
            if game.state.screen() == Screen::Modes {
                game.state.menu.cursor = items(&game.state)
                    .iter()
                    .position(|&other| other == Item::Mode(mode))
                    .unwrap() as u8;
            }
            game.tap(0, Buttons::A);
        }
        (1..players).for_each(|who| game.tap(who, Buttons::A));
        game
    }

    fn tour() -> Self {
        Self::start(content::built_in(), Mode::Tour, 1)
    }

    fn on_map(map: &str, players: usize) -> Self {
        Self::start(
            content::load("map.txt", map.as_bytes()).unwrap(),
            Mode::MyGarden,
            players,
        )
    }

    fn step(&mut self, input: &Input) {
        game::step(&mut self.state, input, &self.content.drawings);
    }

    fn tap(&mut self, who: usize, buttons: Buttons) {
        let mut input = Input::zeroed();
        (0..20).for_each(|_| self.step(&input));
        input.pads[who] = buttons;
        self.step(&input);
    }

    fn skip_gardens(&mut self, count: usize) {
        let mut skip = Input::zeroed();
        skip.cheats.set(Cheat::Skip, true);
        for _ in 0..count {
            self.step(&skip);
            self.step(&Input::zeroed());
        }
    }

    fn play(&mut self, frames: usize) {
        let mut input = Input::zeroed();
        input.cheats.set(Cheat::Invincible, true);
        for _ in 0..frames {
            for who in (0..self.players).filter(|_| self.state.screen() == Screen::Play) {
                input.pads[who] = self.bots[who].play(&self.state.world, who);
            }
            self.step(&input);
        }
    }

    fn draw<'a>(&self, video: &'a mut Video) -> &'a [u32] {
        let Self {
            state,
            content,
            look,
            ..
        } = self;
        video.draw(&View {
            state,
            rankings: &state.keepsakes.rankings,
            drawings: &content.drawings,
            ghost: None,
            look: *look,
            notice: None,
        })
    }

    /// Draws with every cache thrown away, which is quicker than reading the assets again.
    fn draw_from_nothing<'a>(&self, video: &'a mut Video) -> &'a [u32] {
        (*video.layer, video.compositor, video.mood) = (Layer::new(), Compositor::new(), None);
        self.draw(video)
    }
}

/// A walled map of soil with a hedge on every second tile, and a bell and the sheds near the start.
fn orchard(width: usize, height: usize) -> String {
    let (middle_x, middle_y) = ((width / 2) | 1, (height / 2) | 1);
    let tile = |x: usize, y: usize| match (x.wrapping_sub(middle_x), y.wrapping_sub(middle_y)) {
        _ if x == 0 || y == 0 || x == width - 1 || y == height - 1 || x % 2 + y % 2 == 0 => 'W',
        (0, 0) => 'P',
        (2, 0) => 'C',
        (shed @ (0 | 2 | 4 | 6), 4) => char::from(b'1' + shed as u8 / 2),
        _ => '-',
    };
    (0..height)
        .flat_map(|y| (0..width).map(move |x| tile(x, y)).chain(['\n']))
        .collect()
}
