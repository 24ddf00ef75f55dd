//! A game to try things on, with a record of all that it cued and asked for.

use super::{
    Activity, Buttons, CueKind, Direction, Intent, Item, Key, Mode, Preference, Screen, Spot, Tile,
    ToolKind,
};
use crate::bots::{Bot, Skill};
use crate::game::events::Change;
use crate::game::{Drawings, Events, Input, Keepsakes, State, screens, step};
use crate::world::tools::Tool;
use crate::world::{Cheat, Cue, Gardener, Phase, Walker};

pub struct Trial {
    pub state: Box<State>,
    pub input: Input,
    pub drawings: Box<Drawings>,
    pub events: Vec<Events>,
    cues: Vec<(CueKind, Cue)>,
}

impl Trial {
    /// On the title, with these keys added to the config.
    pub fn title(keys: &str) -> Self {
        let config = format!(
            r#"{{"player_speed": 6, "tool_speed": 4, "width": 9, "height": 7, "soil": 0, {keys}}}"#
        );
        Self::load("trial.jsonc", &config)
    }

    pub fn load(name: &str, text: &str) -> Self {
        let content = crate::content::load(name, text.as_bytes()).unwrap();
        let mut state = Box::new(State::new(&content.rules));
        state.adopt(&Keepsakes::default(), 1);
        Self {
            state,
            input: Input::default(),
            drawings: Box::new(content.drawings),
            events: vec![],
            cues: vec![],
        }
    }

    /// At the start of a Tour of this one garden.
    pub fn drawn(rows: &[&str]) -> Self {
        Self::drawn_with("", rows)
    }

    pub fn drawn_with(keys: &str, rows: &[&str]) -> Self {
        Self::title(&format!(r#""levels": [{{"map": {rows:?}}}], {keys}"#)).playing(Mode::Tour)
    }

    pub fn with_option(mut self, setting: Preference, value: usize) -> Self {
        self.state.keepsakes.options.set(setting, value as u8);
        self
    }

    pub fn playing(mut self, mode: Mode) -> Self {
        screens::start(&mut self.state, mode, 1, &self.drawings);
        self
    }

    pub fn wait(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            let was_paused = self.state.is_paused();
            self.events
                .push(step(&mut self.state, &self.input, &self.drawings));
            let fresh = self
                .state
                .world
                .cues
                .iter()
                .filter(|(_, cue)| cue.age.is_zero() && !was_paused);
            self.cues.extend(fresh.map(|(kind, cue)| (kind, *cue)));
        }
        self
    }

    /// Tells how many frames that took, and fails after two minutes of play.
    #[track_caller]
    pub fn until(&mut self, has_happened: impl Fn(&Self) -> bool) -> u32 {
        let frames = (1..7200).find(|_| has_happened(self.wait(1)));
        frames.expect("it never happened")
    }

    #[track_caller]
    pub fn until_cue(&mut self, kind: CueKind) -> u32 {
        let before = self.cued(kind).len();
        self.until(|trial| trial.cued(kind).len() > before)
    }

    #[track_caller]
    pub fn until_screen(&mut self, screen: Screen) -> u32 {
        self.until(|trial| trial.state.screen() == screen)
    }

    pub fn hold_on(&mut self, pad: usize, buttons: Buttons, frames: u32) -> &mut Self {
        self.input.pads[pad] = buttons;
        self.wait(frames).input.pads[pad] = Buttons::NONE;
        self
    }

    pub fn hold(&mut self, buttons: Buttons, frames: u32) -> &mut Self {
        self.hold_on(0, buttons, frames)
    }

    /// One frame down and one frame up.
    pub fn tap_on(&mut self, pad: usize, buttons: Buttons) -> &mut Self {
        self.hold_on(pad, buttons, 1).wait(1)
    }

    pub fn tap(&mut self, buttons: Buttons) -> &mut Self {
        self.tap_on(0, buttons)
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.input.keys.set(key, true);
        self.wait(1).input.keys.set(key, false);
        self.wait(1)
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for byte in text.bytes() {
            self.input.keys.set(Key::Shift, byte.is_ascii_uppercase());
            self.key(if byte == b' ' {
                Key::Space
            } else {
                Key::Character(byte)
            });
        }
        self.input.keys.set(Key::Shift, false);
        self
    }

    /// Sends a cheat from the frontend: a lasting one stays on, and any other acts once.
    pub fn cheat(&mut self, cheat: Cheat) -> &mut Self {
        self.input.cheats.set(cheat, true);
        self.wait(1).input.cheats.set(cheat, cheat.lasts());
        self
    }

    pub fn item(&self) -> Item {
        screens::items(&self.state)[usize::from(self.state.menu.cursor)]
    }

    #[track_caller]
    pub fn point_at(&mut self, item: Item) -> &mut Self {
        assert!(
            screens::items(&self.state).contains(&item),
            "no {item:?} on {:?}",
            self.state.screen()
        );
        while self.item() != item {
            self.tap(Buttons::DOWN);
        }
        self
    }

    #[track_caller]
    pub fn choose(&mut self, item: Item) -> &mut Self {
        self.point_at(item).tap(Buttons::A)
    }

    /// A bot has player 1's pad until the garden, harvest or round is over.
    pub fn let_bot_play(&mut self, skill: Skill) -> &mut Self {
        let mut bot = Bot::new(skill, 1);
        for _ in 0..30_000 {
            if matches!(self.phase(), Phase::Cleared | Phase::Ending) {
                return self;
            }
            self.hold(bot.play(&self.state.world, 0), 1);
        }
        panic!("the bot never finished");
    }

    /// Puts a tool to work on a tile, as if it had driven there.
    pub fn put_tool(&mut self, kind: ToolKind, (x, y): (u8, u8), heading: Direction) -> &mut Self {
        let tool = self.tool_mut(kind);
        tool.walker = Walker::at(Spot::new(x, y), heading);
        tool.activity.set(Activity::Working);
        tool.intent.set(Intent::Roaming);
        self
    }

    pub fn cued(&self, kind: CueKind) -> Vec<Cue> {
        self.cues
            .iter()
            .filter(|(cued, _)| *cued == kind)
            .map(|&(_, cue)| cue)
            .collect()
    }

    pub fn points_for(&self, kind: CueKind) -> Vec<u32> {
        self.cued(kind).iter().map(|cue| cue.points).collect()
    }

    pub fn changes(&self) -> Vec<Change> {
        self.events
            .iter()
            .filter_map(|events| events.change)
            .collect()
    }

    pub fn phase(&self) -> Phase {
        self.state.world.phase.get()
    }

    pub fn sorrel(&self) -> &Gardener {
        &self.state.world.gardeners[0]
    }

    pub fn at(&self) -> (u8, u8) {
        (self.sorrel().walker.spot.x, self.sorrel().walker.spot.y)
    }

    pub fn tool(&self, kind: ToolKind) -> &Tool {
        &self.state.world.tools[self.slot(kind)]
    }

    pub fn tool_mut(&mut self, kind: ToolKind) -> &mut Tool {
        let slot = self.slot(kind);
        &mut self.state.world.tools[slot]
    }

    #[track_caller]
    fn slot(&self, kind: ToolKind) -> usize {
        let slot = self
            .state
            .world
            .tools()
            .position(|(other, _)| other == kind);
        slot.expect("the garden has no shed for it")
    }

    pub fn tool_at(&self, kind: ToolKind) -> (u8, u8) {
        (self.tool(kind).walker.spot.x, self.tool(kind).walker.spot.y)
    }

    pub fn doing(&self, kind: ToolKind) -> Activity {
        self.tool(kind).activity.get()
    }

    pub fn tile(&self, x: u8, y: u8) -> Tile {
        self.state.world.garden.tile(Spot::new(x, y))
    }
}
