//! What a player has done in the drawn gardens, whatever content was loaded.
//!
//! It only grows, so two copies can always be merged. Clearing it raises its generation.

use bytemuck::{Pod, Zeroable};

use super::modes::estate::{GARDENS, PER_REGION, TO_OPEN, region_of};
use super::packet_book::PacketBook;
use super::records::{Plot, Record};
use super::story::Chapter;
use super::wardrobe::{FlowerKind, Hat, Outfit};
use crate::world::Region;

/// Something that the player has done, and keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Finished(Plot, Record),
    /// A butterfly of this species.
    Caught(u8),
    Heard(Chapter),
    Dressed(Outfit),
    Cleared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
struct Drawn {
    /// 0 is an empty place.
    identity: u64,
    record: Record,
}

/// All zero is a new player's. Saves hold its bytes, and SRAM the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Progress {
    generation: u32,
    /// How often the outfit has changed, which tells the later of two.
    fittings: u32,
    outfit: Outfit,
    /// One bit for each butterfly species caught.
    pub album: u16,
    /// One bit for each chapter.
    heard: u8,
    spare: [u8; 3],
    estate: [Record; GARDENS],
    /// The one that was last bettered comes first.
    drawn: [Drawn; Progress::MOST_DRAWN],
    pub packets: PacketBook,
}

impl Progress {
    pub const MOST_DRAWN: usize = 320;

    pub fn is_blank(&self) -> bool {
        bytemuck::bytes_of(self).iter().all(|&byte| byte == 0)
    }

    pub fn apply(&mut self, deed: &Deed) {
        match *deed {
            Deed::Finished(plot, record) => self.note(plot, record),
            Deed::Caught(species) => self.album |= 1 << (species % 16),
            Deed::Heard(chapter) => self.heard |= 1 << chapter.index(),
            Deed::Dressed(outfit) => {
                (self.outfit, self.fittings) = (outfit, self.fittings.saturating_add(1));
            }
            Deed::Cleared => self.start_generation(self.generation.saturating_add(1)),
        }
    }

    /// Merges a save from elsewhere, whose clearings say nothing of this one's.
    pub fn absorb(&mut self, other: &mut Self) {
        other.generation = self.generation;
        self.merge(other);
    }

    fn start_generation(&mut self, generation: u32) {
        bytemuck::write_zeroes(self);
        self.generation = generation;
    }

    /// Takes all that `other` has, unless that was cleared since.
    pub fn merge(&mut self, other: &Self) {
        if other.generation < self.generation {
            return;
        }
        if other.generation > self.generation {
            self.start_generation(other.generation);
        }
        let fitting = |it: &Self| (it.fittings, bytemuck::cast::<_, [u8; 2]>(it.outfit));
        if fitting(other) > fitting(self) {
            (self.outfit, self.fittings) = (other.outfit, other.fittings);
        }
        self.album |= other.album;
        self.heard |= other.heard;
        self.packets.merge(&other.packets);
        for (own, &record) in self.estate.iter_mut().zip(&other.estate) {
            *own = own.with(record);
        }
        self.merge_drawn(&other.drawn);
    }

    /// What comes before the first record that both have is news. The rest is older, and pushes nothing out.
    fn merge_drawn(&mut self, others: &[Drawn]) {
        let is_news = |it: &&Drawn| it.identity != 0 && !self.drawn.contains(it);
        let (news, older) = others.split_at(others.iter().take_while(is_news).count());
        for drawn in news.iter().rev() {
            self.note(Plot::Drawn(drawn.identity), drawn.record);
        }
        for drawn in older.iter().filter(|it| it.identity != 0) {
            let has_room = |it: &&mut Drawn| [drawn.identity, 0].contains(&it.identity);
            if let Some(own) = self.drawn.iter_mut().find(has_room) {
                (own.identity, own.record) = (drawn.identity, own.record.with(drawn.record));
            }
        }
    }

    fn note(&mut self, plot: Plot, record: Record) {
        let held = self.record(plot);
        let record = held.with(record);
        match plot {
            // One that was played with company or at another pace has no time, and counts for nothing.
            Plot::Packet(_) if record.time.is_zero() => {}
            Plot::Packet(number) => self.packets.note(number, record.score),
            _ if record == held => {}
            Plot::Estate(place) => self.estate[place % GARDENS] = record,
            Plot::Drawn(identity) => {
                let given_up = self.drawn.iter().position(|it| it.identity == identity);
                self.drawn[..=given_up.unwrap_or(Self::MOST_DRAWN - 1)].rotate_right(1);
                self.drawn[0] = Drawn { identity, record };
            }
        }
    }

    pub fn record(&self, plot: Plot) -> Record {
        match plot {
            Plot::Estate(place) => self.estate[place % GARDENS],
            Plot::Drawn(identity) => (self.drawn.iter())
                .find(|drawn| drawn.identity == identity)
                .map_or_else(Record::default, |drawn| drawn.record),
            Plot::Packet(number) => {
                let record = |score| Record {
                    score,
                    ..Record::finished()
                };
                self.packets.best(number).map(record).unwrap_or_default()
            }
        }
    }

    pub fn is_finished(&self, place: usize) -> bool {
        self.record(Plot::Estate(place)).is_finished.get()
    }

    /// How many of the Estate's gardens are.
    pub fn finished(&self) -> usize {
        (0..GARDENS).filter(|&it| self.is_finished(it)).count()
    }

    pub fn finished_in(&self, region: Region) -> usize {
        let places = (region.index() * PER_REGION..).take(PER_REGION);
        places.filter(|&place| self.is_finished(place)).count()
    }

    /// Those of the Estate.
    pub fn rosettes(&self) -> u16 {
        let held = self.estate.iter().flat_map(|record| record.rosettes.iter());
        held.count() as u16
    }

    /// From 1. They open in order.
    pub fn open_regions(&self) -> usize {
        let opens_next = |region: &Region| self.finished_in(*region) >= TO_OPEN;
        let passed = Region::ALL.into_iter().take_while(opens_next).count();
        (passed + 1).min(Region::ALL.len())
    }

    /// The gardens at the places below this can be played.
    pub fn open_gardens(&self) -> usize {
        self.open_regions() * PER_REGION
    }

    /// Where a player who comes back goes on: after her furthest garden, or else to one that she
    /// left out, or else to one that lacks a rosette.
    pub fn next_garden(&self) -> usize {
        let open = self.open_gardens();
        let furthest = (0..open).rfind(|&place| self.is_finished(place));
        let mut onward = (furthest.map_or(0, |place| place + 1)..open).chain(0..open);
        let lacks_one = |&place: &usize| self.estate[place].rosettes.iter().count() < 3;
        (onward.find(|&place| !self.is_finished(place)))
            .or_else(|| (0..open).find(lacks_one))
            .unwrap_or(0)
    }

    /// The one that the results card leads on to.
    pub fn garden_after(&self, place: usize) -> Option<usize> {
        let open = self.open_gardens();
        let left_out = || (0..open).find(|&other| other != place && !self.is_finished(other));
        (place + 1 < open).then_some(place + 1).or_else(left_out)
    }

    /// Whether the last region has its seven gardens, and the last garden is one of them.
    pub fn has_come_to_the_end(&self) -> bool {
        self.is_finished(GARDENS - 1) && self.finished_in(Region::WinterWalk) >= TO_OPEN
    }

    pub fn has_heard(&self, chapter: Chapter) -> bool {
        self.heard >> chapter.index() & 1 == 1
    }

    /// What is still to be told to a player on her way to the garden at `heading_for`.
    pub fn chapter_due(&self, heading_for: Option<usize>) -> Option<Chapter> {
        let is_reached = |chapter: &Chapter| match chapter.region() {
            Some(region) => {
                self.finished_in(region) > 0 || heading_for.map(region_of) == Some(region)
            }
            None => self.has_come_to_the_end(),
        };
        let mut unheard = Chapter::ALL.into_iter().filter(|&it| !self.has_heard(it));
        unheard.find(is_reached)
    }

    pub const fn outfit(&self) -> Outfit {
        self.outfit
    }

    /// Those that her rosettes have brought. They come first in `Hat::ALL`.
    pub fn hats(&self) -> usize {
        let held = self.rosettes();
        (Hat::ALL.iter().filter(|it| it.rosettes() <= held)).count()
    }

    /// Like [`Self::hats`].
    pub fn flower_kinds(&self) -> usize {
        let held = self.rosettes();
        (FlowerKind::ALL.iter().filter(|it| it.rosettes() <= held)).count()
    }
}
