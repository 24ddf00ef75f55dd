//! Little gardens that act out how to play. Each is a World, so it cannot show a rule that the
//! game does not have.

mod scripts;

use super::furniture::PAGE;
use super::pen::Pen;
use super::{how_to, title};
use crate::assets::asset;
use crate::base::{Buttons, Direction, Spot};
use crate::game::State;
use crate::game::modes::my_garden;
use crate::game::rules::Edition;
use crate::game::screens::Screen;
use crate::game::screens::how_to::Page;
use crate::garden::{Garden, Tile};
use crate::video::paint::{Ink, Rect};
use crate::video::text::Phrase;
use crate::world::butterfly::Butterfly;
use crate::world::{Course, Party, Press, Walker, World};
use scripts::{Move, Script};

/// The walks were timed against the tools' moves under this seed.
const SEED: u64 = 0xb5f5_5f76_6594_92b8;
/// Every script's garden is padded to this many tiles, which puts its top left corner at the windows'.
const TILES: (u8, u8) = (23, 15);
/// Where a garden of nine rows shows.
pub const WINDOW: Rect = Rect::new(22, 38, 276, 108);
/// Where one of three rows shows.
pub const STRIP: Rect = Rect {
    height: 36,
    ..WINDOW
};

/// A cache: a script played from its start always reaches the same World.
pub struct Vignettes {
    /// Each with its page of how to play, or `None` for the options.
    scripts: Vec<(Option<Page>, Script)>,
    /// The place in `scripts` of the one that is set up, and for which edition.
    showing: Option<(usize, Edition)>,
    actor: Actor,
    /// Kept here, since a frame may neither allocate it nor spare the stack.
    course: Box<Course>,
    world: Box<World>,
}

/// How far a script has been played.
#[derive(Default)]
struct Actor {
    frames: u16,
    moves_made: usize,
    held: Buttons,
}

impl Vignettes {
    pub fn new() -> Self {
        let scripts = [asset!("how-to.txt"), asset!("how-to-parts.txt")]
            .into_iter()
            .flat_map(|file| scripts::parse(file).unwrap_or_else(|error| error.raise()));
        let pages: Vec<_> = Edition::ALL
            .into_iter()
            .flat_map(Page::all)
            .map(|page| (page.key(), page))
            .collect();
        let page = |name| pages.iter().find(|it| it.0 == name).map(|it| it.1);
        Self {
            scripts: scripts.map(|it| (page(it.name), it)).collect(),
            showing: None,
            actor: Actor::default(),
            course: Box::new(Course::new(
                &Garden::boxed(0, 0),
                my_garden::laws(Edition::First.laws()),
            )),
            world: bytemuck::zeroed_box(),
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Plays to the frame that `host`'s screen shows, and says whether it shows one.
    pub fn follow(&mut self, host: &State) -> bool {
        let (page, age) = match host.screen() {
            Screen::HowTo => (Some(how_to::page(host)), host.menu.idle),
            Screen::Options => (None, host.menu.age),
            _ => return false,
        };
        let Some(place) = self.scripts.iter().position(|it| it.0 == page) else {
            return false;
        };
        let script = &self.scripts[place].1;
        // A screen's age stops after 18 minutes, and the frame number does not.
        let clock = if age.0 < u16::MAX {
            age.0.into()
        } else {
            host.frame
        };
        let frame = (clock % u32::from(script.lasts)) as u16;
        let wanted = (place, host.edition());
        if self.showing.replace(wanted) != Some(wanted) || self.actor.frames > frame {
            set_up(&mut self.world, &mut self.course, script, host.edition());
            self.actor = Actor::default();
        }
        while self.actor.frames < frame {
            let press = self
                .actor
                .press(script, self.world.gardeners[0].walker.spot);
            self.world.cues.grow_older();
            self.world.step(|_, _| press);
        }
        true
    }
}

fn set_up(world: &mut World, course: &mut Course, script: &Script, edition: Edition) {
    let mut party = Party::solo(3);
    party.members[0].seeds = script.seeds;
    lay_out(&mut course.garden, &script.map);
    course.laws = my_garden::laws(edition.laws());
    course.seed = SEED;
    // Only a scene about scent has it: the others' walks are timed for both editions.
    if script.bouquet == 0 {
        course.laws.unscented_percent = 0;
    }
    bytemuck::write_zeroes(world);
    world.begin(course, &party);
    world.gardeners[0].bouquet = script.bouquet;
    for tool in world.tools.iter_mut().filter(|tool| tool.is_present()) {
        tool.timer = script.tools_wait;
        tool.until_winding = script.winds_after.unwrap_or(tool.until_winding);
    }
    if let Some(perch) = script.butterfly {
        world.butterfly.walker = Walker::at(perch, Direction::Right);
        world.butterfly.left = Butterfly::STAYS;
    }
}

impl Actor {
    fn press(&mut self, script: &Script, here: Spot) -> Press {
        let held = self.buttons(script, here);
        self.frames += 1;
        Press::after(std::mem::replace(&mut self.held, held), held)
    }

    fn buttons(&mut self, script: &Script, here: Spot) -> Buttons {
        while let Some(&next) = script.moves.get(self.moves_made) {
            match next {
                Move::WaitFor(until) if self.frames < until => break,
                Move::Go(way, goal) if here != goal => return Buttons::toward(way),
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

fn lay_out(garden: &mut Garden, map: &[&str]) {
    *garden = Garden::blank(TILES.0, TILES.1);
    for (y, row) in (0..).zip(map) {
        for (x, sign) in (0..).zip(row.chars()) {
            garden.set(
                Spot::new(x, y),
                Tile::from_sign(sign).unwrap_or(Tile::PAVING),
            );
            if sign == 'P' {
                garden.start = Spot::new(x, y);
            }
        }
    }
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
    use crate::base::Frames;
    use crate::garden::{Ground, Part, ToolKind};
    use crate::world::{Cue, CueKind};

    fn idea(page: Page) -> Option<CueKind> {
        Some(match page {
            Page::Sowing => CueKind::Cleared,
            Page::Streak => CueKind::StreakDown,
            Page::Bouquet => CueKind::Banked,
            Page::Scent => CueKind::ScentRose,
            Page::Can => CueKind::Watered,
            Page::Unscathed => CueKind::Unscathed,
            Page::Blossom => CueKind::Blossom,
            Page::Bramble => CueKind::ToolBalked,
            Page::Rain => CueKind::ToolBroken,
            Page::About(Part::Tool(ToolKind::Mower)) => CueKind::MowerBumped,
            Page::About(part) if part.is_basic() => CueKind::ToolLeftShed,
            Page::About(Part::Ground(Ground::Ice)) => CueKind::ToolBroken,
            Page::About(_) => CueKind::Stirred,
            Page::Winding => CueKind::ToolWinding,
            Page::Burrows => CueKind::BurrowOut,
            Page::Butterfly => CueKind::ButterflyCaught,
            Page::Controls => return None,
        })
    }

    #[test]
    fn each_page_acts_out_its_idea_and_sorrel_is_never_caught() {
        let mut host: Box<State> = bytemuck::zeroed_box();
        host.menu.screen.set(Screen::HowTo);
        let mut vignettes = Vignettes::new();
        let pages = |edition| (0..).zip(Page::all(edition)).map(move |it| (edition, it));
        for (edition, (cursor, page)) in Edition::ALL.into_iter().flat_map(pages) {
            host.rules.edition.set(edition);
            (host.menu.cursor, host.menu.idle) = (cursor, Frames::ZERO);
            assert_eq!(vignettes.follow(&host), idea(page).is_some(), "{page:?}");
            let Some(idea) = idea(page) else { continue };
            let script = &vignettes.scripts[vignettes.showing.unwrap().0].1;
            let (lasts, moves) = (script.lasts, script.moves.len());
            let mut seen = Vec::new();
            for frame in 0..lasts {
                host.menu.idle = Frames(frame);
                assert!(vignettes.follow(&host));
                let fresh = vignettes.world.cues.iter().filter(|it| it.1.age.is_zero());
                let is_its_own = |(kind, cue): &(CueKind, &Cue)| match (kind, page) {
                    (CueKind::Stirred, Page::About(part)) => part.number() as u8 == cue.detail,
                    _ => true,
                };
                seen.extend(fresh.filter(is_its_own).map(|(kind, _)| kind));
            }
            assert!(
                seen.contains(&idea) && !seen.contains(&CueKind::Caught),
                "{page:?}: {seen:?}"
            );
            assert_eq!(vignettes.actor.moves_made, moves, "{page:?}");
        }
        let pageless = vignettes.scripts.iter().filter(|it| it.0.is_none());
        assert_eq!(pageless.map(|it| it.1.name).collect::<Vec<_>>(), ["walls"]);
    }
}
