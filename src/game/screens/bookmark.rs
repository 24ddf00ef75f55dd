//! Where an author is in her file's gardens, to find the place again once she has edited it.

use super::{Screen, garden_picker, playing};
use crate::base::Flag;
use crate::game::modes::Mode;
use crate::game::{Drawings, State, pack};
use crate::world::GARDENERS;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Doing {
    Nothing,
    Picking,
    Trying,
    Touring { cheated: Flag },
}

pub struct Bookmark {
    doing: Doing,
    /// Among the file's gardens, from 0.
    index: usize,
    name: String,
    party: [Flag; GARDENERS],
}

impl State {
    fn name_in_pack<'a>(&self, index: usize, drawings: &'a Drawings) -> &'a str {
        let drawing = drawings.at_place(&self.rules, pack::place(index));
        drawing.map_or("", |it| &it.name)
    }

    /// `None` while she is busy with what the file has no part in, or with a score to sign.
    pub fn bookmark(&self, drawings: &Drawings) -> Option<Bookmark> {
        let (run, rules) = (&self.run, &self.rules);
        let is_lone = rules.has_map() && rules.pack_size() == 0 && run.drawing == 0;
        let doing = match (self.screen(), run.mode.get()) {
            (Screen::Shed, _) => return None,
            (Screen::GardenPicker, _) => Doing::Picking,
            (Screen::Demo, _) | (_, Mode::Race) => Doing::Nothing,
            _ if run.id == 0 => Doing::Nothing,
            // A finish is seen out, so that its replay is kept.
            (Screen::Play, _) if !self.is_under_way() => return None,
            (_, Mode::MyGarden) if run.is_a_try() && (is_lone || run.pack_index().is_some()) => {
                Doing::Trying
            }
            (_, Mode::Tour) if !rules.has_map() && (self.is_under_way() || self.is_paused()) => {
                let cheated = (run.cheated.get() && run.garden_number > 1).into();
                Doing::Touring { cheated }
            }
            _ => return None,
        };
        let index = match doing {
            Doing::Picking => self.menu.cursor.into(),
            _ => usize::from(run.garden_number).saturating_sub(1),
        };
        Some(Bookmark {
            doing,
            index,
            name: self.name_in_pack(index, drawings).into(),
            party: self.menu.party,
        })
    }

    /// Begins the garden of the same name, since others may have been put before it, and failing
    /// that the one of the same number.
    pub fn return_to(&mut self, bookmark: &Bookmark, drawings: &Drawings) {
        let (size, name) = (self.rules.pack_size(), &bookmark.name);
        let namesakes =
            (0..size).filter(|&it| !name.is_empty() && self.name_in_pack(it, drawings) == name);
        let nearest = namesakes.min_by_key(|it| it.abs_diff(bookmark.index));
        let within = |count: usize| nearest.unwrap_or(bookmark.index).min(count.max(1) - 1);
        self.menu.party = bookmark.party;
        match bookmark.doing {
            Doing::Nothing => {}
            Doing::Picking => {
                self.menu.drawing = self
                    .rules
                    .place_on_line(within(drawings.lines(&self.rules)));
                garden_picker::open(self);
            }
            Doing::Trying => {
                garden_picker::enter(self, self.rules.place_on_line(within(size)), drawings);
            }
            Doing::Touring { cheated } => {
                playing::start(
                    self,
                    Mode::Tour,
                    within(self.rules.tour().len()) as u16 + 1,
                    drawings,
                );
                self.run.cheated = cheated;
            }
        }
    }
}
