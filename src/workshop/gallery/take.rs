//! A game driven to the moment that is to be pictured.

use std::rc::Rc;

use crate::base::Buttons;
use crate::bots::{Bot, Skill};
use crate::content::{self, Content};
use crate::game::modes::Mode;
use crate::game::options::{Pace, Preference};
use crate::game::rankings::{Entry, Name, Table};
use crate::game::screens::{self, Item, Screen};
use crate::game::{self, Drawings, Input, Keepsakes, State};
use crate::video::{Language, Look, Notice, View};
use crate::world::replay::Ghost;
use crate::world::{Cheat, GARDENERS};

const SEED: u64 = 7;
/// Five minutes: anything worth a picture comes sooner.
const PATIENCE: u32 = 18_000;

#[derive(Clone)]
pub struct Take {
    pub(crate) state: Box<State>,
    pub(crate) drawings: Rc<Drawings>,
    pub(crate) ghost: Option<Rc<Ghost>>,
    pub(crate) look: Look,
    pub(crate) notice: Option<Notice<'static>>,
    /// One for each pad.
    bots: [Bot; GARDENERS],
}

impl Take {
    /// The built-in game on its title, with some scores to show.
    pub(crate) fn new() -> Self {
        Self::of(content::built_in())
    }

    /// At the start of My garden, on this map.
    pub(crate) fn on_map(map: &str) -> Self {
        let content = content::load("map.txt", map.as_bytes()).expect("a sound map");
        Self::of(content).start(Mode::MyGarden).tap(Buttons::A)
    }

    pub(crate) fn of(content: Content) -> Self {
        let mut state = Box::new(State::new(&content.rules));
        state.adopt(&keepsakes(), SEED);
        let bots = std::array::from_fn(|who| {
            Bot::new(Skill::Expert.cycled(who as i32), SEED + who as u64)
        });
        Self {
            state,
            drawings: Rc::new(content.drawings),
            ghost: None,
            look: Look::default(),
            notice: None,
            bots,
        }
    }

    pub(crate) fn view(&self) -> View<'_> {
        let Self {
            state,
            drawings,
            look,
            notice,
            ..
        } = self;
        View {
            state,
            rankings: &state.keepsakes.rankings,
            drawings,
            ghost: self.ghost.as_deref(),
            look: *look,
            notice: *notice,
        }
    }

    pub(crate) fn step(&mut self, pads: [Buttons; GARDENERS]) {
        game::step(
            &mut self.state,
            &Input {
                pads,
                ..Input::default()
            },
            &self.drawings,
        );
    }

    /// One frame, with a bot at each pad that has joined.
    pub(crate) fn play_frame(&mut self) {
        let pads = std::array::from_fn(|who| {
            let plays = self.state.screen() == Screen::Play && self.state.menu.has_joined(who);
            if plays {
                self.bots[who].play(&self.state.world, who)
            } else {
                Buttons::NONE
            }
        });
        self.step(pads);
    }

    pub(crate) fn with(mut self, change: impl FnOnce(&mut State)) -> Self {
        change(&mut self.state);
        self
    }

    pub(crate) fn in_first_edition(self) -> Self {
        self.with(|state| state.keepsakes.options.set(Preference::Edition, 1))
    }

    pub(crate) fn speaking(mut self, language: Language) -> Self {
        self.look.language = language;
        self
    }

    pub(crate) fn wait(mut self, frames: u32) -> Self {
        (0..frames).for_each(|_| self.step(Default::default()));
        self
    }

    pub(crate) fn play(mut self, frames: u32) -> Self {
        (0..frames).for_each(|_| self.play_frame());
        self
    }

    #[track_caller]
    pub(crate) fn play_until(mut self, has_come: impl Fn(&State) -> bool) -> Self {
        for _ in 0..PATIENCE {
            if has_come(&self.state) {
                return self;
            }
            self.play_frame();
        }
        panic!(
            "the moment never came; the game is on {:?}",
            self.state.screen()
        );
    }

    pub(crate) fn tap(self, buttons: Buttons) -> Self {
        self.tap_on(0, buttons)
    }

    pub(crate) fn tap_on(self, pad: usize, buttons: Buttons) -> Self {
        let mut take = self.wait(1);
        take.step(std::array::from_fn(|who| {
            if who == pad { buttons } else { Buttons::NONE }
        }));
        take
    }

    #[track_caller]
    pub(crate) fn point_at(self, item: Item) -> Self {
        let Some(place) = screens::items(&self.state)
            .iter()
            .position(|&listed| listed == item)
        else {
            panic!("{:?} does not offer {item:?}", self.state.screen());
        };
        self.with(|state| state.menu.cursor = place as u8)
    }

    #[track_caller]
    pub(crate) fn choose(self, item: Item) -> Self {
        self.point_at(item).tap(Buttons::A)
    }

    /// From the title.
    pub(crate) fn start(self, mode: Mode) -> Self {
        self.choose(Item::Play).choose(Item::Mode(mode))
    }

    /// From play, through the pause menu, without marking the run.
    pub(crate) fn cheat(self, cheat: Cheat) -> Self {
        let take = self
            .tap(Buttons::START)
            .choose(Item::Cheats)
            .choose(Item::Cheat(cheat));
        take.with(|state| state.run.cheated.set(false))
    }
}

fn keepsakes() -> Keepsakes {
    const NAMES: [&str; 9] = [
        "Sorrel", "Tansy", "Yarrow", "Clover", "Foxglove", "Player", "Teasel 2", "Burdock", "Vetch",
    ];
    let mut keepsakes = Keepsakes {
        last_name: Name::new(NAMES[0]),
        ..Keepsakes::default()
    };
    for (place, name) in (0..).zip(NAMES) {
        let entry = Entry {
            id: u64::from(place) + 1,
            score: 9240 * (9 - place) / (1 + place / 3) / 10 * 10,
            garden: 10 - place as u16,
            name: Name::new(name),
            pace: Pace::Normal.cycled((place * place / 4) as i32).into(),
            cheated: (place == 5).into(),
            won: (place == 0).into(),
            ..Entry::default()
        };
        keepsakes.rankings[Table::Tour].record(entry);
        keepsakes.rankings[Table::SecondTour].record(Entry {
            score: entry.score * 7,
            ..entry
        });
    }
    keepsakes
}
