//! Little gardens that act out how to play. The game's own `step` runs them, so they cannot
//! show a rule that it does not have.

mod scripts;

use bytemuck::Zeroable;

use super::furniture::PAGE;
use super::pen::Pen;
use super::{how_to, title};
use crate::game::input::Buttons;
use crate::game::options::Setting;
use crate::game::rules::Terms;
use crate::game::screens::Screen;
use crate::game::screens::how_to::Page;
use crate::game::tools::ToolKind;
use crate::game::{self, Drawing, Drawings, Frames, Garden, Input, Rules, Spot, State, Tile};
use crate::video::paint::{Ink, Rect};
use crate::video::text::Phrase;
use scripts::{Move, Script};

/// Every script's garden is padded to this many tiles, which puts its top left corner at the windows'.
const TILES: (u8, u8) = (23, 15);
/// Where a garden of nine rows shows.
pub const WINDOW: Rect = Rect::new(22, 38, 276, 108);
/// Where one of three rows shows.
pub const STRIP: Rect = Rect {
    height: 36,
    ..WINDOW
};

/// A cache: a script played from its start always reaches the same state.
pub struct Vignettes {
    /// A page of how to play, or `None` for the options.
    page: Option<Page>,
    /// How many frames have been played; `None` before any script is set up.
    played: Option<u16>,
    moves_made: usize,
    state: Box<State>,
    drawings: Box<Drawings>,
}

impl Vignettes {
    pub fn new() -> Self {
        let state = bytemuck::zeroed_box();
        Self {
            page: None,
            played: None,
            moves_made: 0,
            state,
            drawings: Box::default(),
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Plays to the frame that `host`'s screen shows, and says whether it shows one.
    pub fn follow(&mut self, host: &State) -> bool {
        let (page, age) = match host.screen() {
            Screen::HowTo => (Some(how_to::page(host)), host.menu.idle),
            Screen::Options => (None, host.menu.age),
            _ => return false,
        };
        let Some(script) = page.map_or(Some(&scripts::WALLS), scripts::of) else {
            return false;
        };
        let frame = age.0 % script.lasts;
        if std::mem::replace(&mut self.page, page) != page
            || self.played.is_none_or(|played| played > frame)
        {
            self.set_up(script);
        }
        for played in self.played.replace(frame).unwrap_or(0)..frame {
            let buttons = self.buttons(script, played);
            self.press(buttons);
        }
        for setting in [Setting::WallShape, Setting::WallColour] {
            let chosen = if page.is_none() {
                host.keepsakes.options.get(setting)
            } else {
                0
            };
            self.state.keepsakes.options.set(setting, chosen);
        }
        true
    }

    fn set_up(&mut self, script: &Script) {
        /// Through the title, the modes and the picker.
        const PRESSES_TO_PLAY: usize = 3;
        self.drawings.map = Some(Drawing {
            name: String::new(),
            garden: garden(script.map),
        });
        let mut rules = Rules {
            terms: Terms::fallback(),
            ..Rules::zeroed()
        };
        self.drawings.sign(&mut rules);
        *self.state = State::new(&rules);
        for _ in 0..PRESSES_TO_PLAY {
            self.press(Buttons::NONE);
            self.press(Buttons::A);
        }
        for tool in self
            .state
            .play
            .tools
            .iter_mut()
            .filter(|tool| tool.is_present())
        {
            tool.timer = Frames(script.tools_wait);
        }
        (script.prepare)(&mut self.state.play);
        (self.played, self.moves_made) = (Some(0), 0);
    }

    fn press(&mut self, buttons: Buttons) {
        let mut input = Input::default();
        input.pads[0] = buttons;
        game::step(&mut self.state, &input, &self.drawings);
    }

    fn buttons(&mut self, script: &Script, frame: u16) -> Buttons {
        let here = self.state.play.gardeners[0].walker.spot;
        while let Some(&next) = script.moves.get(self.moves_made) {
            match next {
                Move::WaitFor(until) if frame < until => break,
                Move::Go(way, x, y) if here != Spot::new(x, y) => return Buttons::toward(way),
                Move::Plant => {
                    self.moves_made += 1;
                    return Buttons::A;
                }
                Move::WaitFor(_) | Move::Go(..) => self.moves_made += 1,
            }
        }
        Buttons::NONE
    }
}

fn garden(map: &[&str]) -> Garden {
    let mut garden = Garden::blank(TILES.0, TILES.1);
    for (y, row) in (0..).zip(map) {
        for (x, letter) in (0..).zip(row.bytes()) {
            let spot = Spot::new(x, y);
            let tile = match letter {
                b'#' => Tile::HEDGE,
                b'.' => Tile::Soil,
                b'*' => Tile::Flower(0),
                b'C' => Tile::Bell,
                _ => Tile::Paving,
            };
            garden.set(spot, tile);
            if letter == b'P' {
                garden.start = spot;
            } else if let Some(tool) = b"MRBS".iter().position(|&initial| initial == letter) {
                garden.build_shed(ToolKind::ALL[tool], spot, true);
            }
        }
    }
    garden
}

/// Paints the whole screen but for `window`, where the little garden shows.
pub fn frame(pen: &mut Pen, window: Rect, heading: Phrase) {
    pen.around(window, |pen| {
        title::landscape(pen);
        pen.headed_board(PAGE, heading);
        pen.rounded(window.inset(-2), Ink::TAN);
        pen.scene.fill(window.inset(-1), Ink::OUTLINE);
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::CueKind;

    #[test]
    fn each_page_acts_out_its_idea_and_sorrel_is_never_caught() {
        let mut host = State::zeroed();
        host.menu.screen.set(Screen::HowTo);
        let mut vignettes = Vignettes::new();
        for (page, idea) in [
            (Page::Sowing, CueKind::Cleared),
            (Page::Streak, CueKind::StreakDown),
            (Page::Blossom, CueKind::Blossom),
            (Page::Bramble, CueKind::ToolBalked),
            (Page::Rain, CueKind::ToolBroken),
            (Page::Mower, CueKind::MowerBumped),
            (Page::Rake, CueKind::ToolLeftShed),
            (Page::Barrow, CueKind::ToolLeftShed),
            (Page::Shears, CueKind::ToolLeftShed),
            (Page::Winding, CueKind::ToolWinding),
            (Page::Burrows, CueKind::BurrowOut),
            (Page::Butterfly, CueKind::ButterflyCaught),
        ] {
            let script = scripts::of(page).unwrap();
            host.menu.cursor = page.index() as u8;
            let mut seen = Vec::new();
            for frame in 0..script.lasts {
                host.menu.idle = Frames(frame);
                assert!(vignettes.follow(&host));
                assert_eq!(
                    vignettes.state.screen(),
                    Screen::Play,
                    "{page:?} on frame {frame}"
                );
                seen.extend(
                    vignettes
                        .state
                        .cues
                        .iter()
                        .filter(|(_, cue)| cue.age.is_zero())
                        .map(|(kind, _)| kind),
                );
            }
            assert!(
                seen.contains(&idea) && !seen.contains(&CueKind::Caught),
                "{page:?}: {seen:?}"
            );
            assert_eq!(vignettes.moves_made, script.moves.len(), "{page:?}");
        }
    }
}
