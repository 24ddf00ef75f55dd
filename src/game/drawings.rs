//! Gardens that somebody drew. They are too large for the state, which knows them by fingerprint.

use crate::base::dice::stir;
use crate::game::Rules;
use crate::game::header::Header;
use crate::game::pack::Pack;
use crate::game::shed::Shed;
use crate::game::v1::layout;
use crate::garden::Garden;
use crate::world::replay::Replay;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// Only ever shown; it takes no part in play or in the fingerprint.
    pub name: String,
    /// Boxed, since loading must fit a small stack.
    pub garden: Box<Garden>,
    /// A plain map has none, and plays by the config.
    pub header: Option<Header>,
}

impl Drawing {
    /// In the language with this two-letter code, if its header has it so.
    pub fn name_in(&self, language: &str) -> &str {
        let header = self.header.as_ref();
        header
            .and_then(|it| it.names.get(language))
            .unwrap_or(&self.name)
    }

    /// Likewise. It is empty where there is none.
    pub fn hint_in(&self, language: &str) -> &str {
        (self.header.as_ref()).map_or("", |it| it.hints.get(language).unwrap_or(&it.hint))
    }

    pub fn full_header(&self) -> Header {
        self.header.clone().unwrap_or_else(Header::of_plain_map)
    }

    /// What its records are kept under: its content, whatever it or its file is called. Never 0.
    pub fn identity(&self) -> u64 {
        let hash = tile_digest(&self.garden);
        (self.header.as_ref()).map_or(hash.max(1), |header| header.fingerprint(hash))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawings {
    /// States refer to these by position, so new ones go at the end.
    pub built_in: Vec<Drawing>,
    /// The Estate's sixty, in order. Each has a header.
    pub estate: Vec<Drawing>,
    /// The lone map that was loaded as content.
    pub map: Option<Drawing>,
    pub pack: Pack,
    /// The Shed's gardens that can be played: a cache of the state's, which [`Self::stock`] fills.
    pub shed: Vec<Drawing>,
    /// The config's drawn levels.
    pub levels: Vec<Drawing>,
    /// The replay that was loaded as content.
    pub replay: Option<Replay>,
}

impl Drawings {
    /// Writes the fingerprints of these drawings into the rules that go with them.
    pub fn sign(&self, rules: &mut Rules) {
        rules.levels_fingerprint = fingerprint(&self.levels);
        rules.map_fingerprint = fingerprint(self.loaded());
        rules.pack_gardens = self.pack.gardens.len() as u8;
    }

    /// The lone map, or the gardens of a pack that is one text.
    pub fn loaded(&self) -> &[Drawing] {
        match &self.map {
            Some(map) => std::slice::from_ref(map),
            None => &self.pack.gardens,
        }
    }

    pub fn stock(&mut self, shed: &Shed) {
        self.shed = shed
            .playable()
            .map(|slot| shed.slot(slot).drawing())
            .collect();
    }

    /// The Tour's garden with this number, from 1, if it is drawn.
    pub fn of_level(&self, rules: &Rules, number: u16) -> Option<&Drawing> {
        let level = rules.tour().get(usize::from(number).checked_sub(1)?)?;
        self.levels.get(usize::from(level.drawing).checked_sub(1)?)
    }

    /// The loaded replay, if the rules have one.
    pub fn replay_under(&self, rules: &Rules) -> Option<&Replay> {
        self.replay.as_ref().filter(|_| rules.has_replay.get())
    }

    /// What My garden offers besides a pack, by place: the loaded map if the rules have one, those built in, and
    /// the Shed's.
    pub fn on_offer(&self, rules: &Rules) -> impl Iterator<Item = &Drawing> + use<'_> {
        let has_map = rules.has_map();
        self.map
            .iter()
            .filter(move |_| has_map)
            .chain(&self.built_in)
            .chain(&self.shed)
    }
}

fn fingerprint(drawings: &[Drawing]) -> u64 {
    (drawings.iter()).fold(0, |hash, drawing| {
        let hash = layout::fingerprint(hash, &drawing.garden);
        (drawing.header.as_ref()).map_or(hash, |header| header.fingerprint(hash))
    })
}

pub(super) fn tile_digest(garden: &Garden) -> u64 {
    let (size, start) = ([garden.width(), garden.height()], garden.start);
    let tiles = (garden.spots()).map(|spot| bytemuck::cast(garden.tile(spot)));
    let pairs = [size, [start.x, start.y]].into_iter().chain(tiles);
    pairs.fold(0, |hash, pair| stir(hash, u16::from_le_bytes(pair).into()))
}
