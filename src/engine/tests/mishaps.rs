//! SRAM and each of our files is cut, damaged, or left by a kill in the middle of a write.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::card::{Card, Files};
use super::*;
use crate::content;
use crate::engine::shelf::Site;
use crate::game::Keepsakes;
use crate::game::events::Change;
use crate::game::options::Preference;
use crate::game::progress::{Deed, Progress};
use crate::game::rankings::{Entry, Name, Table};
use crate::game::records::{Plot, Record};
use crate::game::shed::Design;
use crate::save::{shed, sram};

/// Places are tried this far apart, and at the edges of blocks.
const STRIDE: usize = 89;
const DRAWN: u64 = 100;
const COPY: &str = "game/sram.copy";
const PROGRESS: &str = "progress/records.bin";

/// All that a player has.
#[derive(Clone, PartialEq)]
struct Kept {
    keepsakes: Keepsakes,
    /// Two of the Estate's gardens, and then the drawn ones in the order that the file has them.
    records: Vec<Record>,
    gardens: Vec<u64>,
}

fn plots() -> impl DoubleEndedIterator<Item = Plot> {
    let drawn = (1..=DRAWN).map(Plot::Drawn);
    [0, 59].map(Plot::Estate).into_iter().chain(drawn)
}

fn records(progress: &Progress) -> Vec<Record> {
    plots().map(|plot| progress.record(plot)).collect()
}

fn entry(id: u64, name: &str) -> Entry {
    Entry {
        id,
        score: 10 * id as u32,
        name: Name::new(name),
        ..Entry::default()
    }
}

struct Player {
    engine: Engine,
    card: Arc<Card>,
}

impl Player {
    fn new() -> Self {
        let (engine, card) = (built_in(), Arc::new(Card::with(Files::new())));
        let mut player = Self { engine, card };
        player.start(Files::new(), &[]);
        player
    }

    /// With something in every block of every file, and the SRAM and the files that hold it.
    fn veteran() -> (Self, Kept, Vec<u8>, Files) {
        let mut player = Self::new();
        for (id, table) in (1..).zip(Table::ALL) {
            player.does(Change::Scored(table, entry(id, "Player")));
            player.does(Change::Named(table, entry(id, "Ada")));
        }
        player.does(Change::Set(Preference::Pace, 1));
        for plot in plots().rev() {
            player.does(Change::Progress(Deed::Finished(plot, Record::finished())));
        }
        player.draws(0);
        player.draws(1);
        let (sram, files) = (player.engine.sram().to_vec(), player.card.files());
        let (whole, warnings) = player.start(files.clone(), &sram);
        assert_eq!(warnings, [""; 0]);
        assert!(whole.records.iter().all(|it| *it == Record::finished()));
        assert!(whole.gardens.len() == 2 && player.card.files() == files);
        (player, whole, sram, files)
    }

    /// Starts the game anew, but for its art and sound. Gives what she has, and the warnings.
    fn start(&mut self, files: Files, sram: &[u8]) -> (Kept, Vec<String>) {
        self.card = Arc::new(Card::with(files));
        let (engine, store): (_, Store) = (&mut self.engine, self.card.clone());
        let site = Site {
            storage: store.clone(),
            list: "game/highscores.json".into(),
            has_other_sram: false,
        };
        let rules = RulesMark::of(&engine.rules);
        let shelf = Shelf::new(Some(site), rules, None, &mut engine.outbox);
        engine.keeper = Keeper::new(shelf, Ledger::new(Some(store.clone()), true));
        engine.potting = Potting::new(Some(&*store));
        engine.store = Some(store);
        engine.opening = Some(Opening {
            broken_config: None,
        });
        engine.reset();
        engine.set_sram(sram);
        engine.step(&Controls::default());
        engine.open_shed_door();
        let messages = engine.take_messages();
        let shown = messages.iter().filter(|it| it.is_for_screen());
        (self.kept(), shown.map(|it| it.text().into()).collect())
    }

    fn kept(&self) -> Kept {
        let designs = self.engine.state.shed.slots().iter();
        let drawn = designs.filter(|it| !it.is_empty());
        Kept {
            keepsakes: *self.engine.keeper.keepsakes().unwrap(),
            records: records(self.engine.keeper.progress()),
            gardens: drawn.map(Design::layout).collect(),
        }
    }

    fn does(&mut self, change: Change) {
        let Engine { keeper, outbox, .. } = &mut self.engine;
        keeper.apply(&change, outbox);
        keeper.finish(outbox);
    }

    fn draws(&mut self, slot: u8) {
        let length = usize::from(slot) + 4;
        let map = format!(
            "{0}\nWP{1}W\n{0}\n",
            "W".repeat(length + 3),
            "-".repeat(length)
        );
        let design = Design::of(&content::load_draft("a.txt", map.as_bytes()).unwrap()).unwrap();
        shed::write(&*self.card, slot.into(), &design, &mut None).unwrap();
        self.engine.open_shed_door();
    }
}

/// The file cut at a place, and with that byte changed; each with the bytes that were hit.
fn mishaps(file: &[u8], edges: &[usize]) -> Vec<(Vec<u8>, Range<usize>)> {
    let step = STRIDE.min(file.len() / 30);
    let places = (0..file.len()).step_by(step).chain(edges.iter().copied());
    let both = |at: usize| {
        let mut damaged = file.to_vec();
        damaged[at] ^= 0x82;
        [(file[..at].to_vec(), at..file.len()), (damaged, at..at + 1)]
    };
    places.chain([file.len() - 1]).flat_map(both).collect()
}

fn replaced(files: &Files, name: impl AsRef<Path>, bytes: Vec<u8>) -> Files {
    let mut files = files.clone();
    files.insert(name.as_ref().into(), bytes).unwrap();
    files
}

fn overlap(one: &Range<usize>, other: Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

/// `whole` without the blocks of SRAM, or of its copy, that lie at `hit`.
fn without_blocks(mut whole: Kept, hit: &Range<usize>) -> Kept {
    let keepsakes = &mut whole.keepsakes;
    if overlap(hit, 24..56) {
        (keepsakes.options, keepsakes.last_name) = Default::default();
    }
    let starts = (56..3336).step_by(328).chain((4368..7320).step_by(328));
    for (table, start) in Table::ALL.into_iter().zip(starts) {
        if overlap(hit, start..start + 328) {
            keepsakes.rankings[table].clear();
        }
    }
    whole
}

const SRAM_EDGES: [usize; 8] = [8, 24, 56, 384, 3336, 4368, 4696, 7320];

#[test]
fn a_mishap_to_sram_is_told_and_costs_its_blocks_or_with_the_files_nothing() {
    let (mut player, whole, sram, files) = Player::veteran();
    let alone = player.start(Files::new(), &sram).0;
    for (bytes, hit) in mishaps(&sram, &SRAM_EDGES) {
        assert!(player.start(files.clone(), &bytes).0 == whole, "{hit:?}");

        let (found, warnings) = player.start(Files::new(), &bytes);
        let mut left = without_blocks(alone.clone(), &hit);
        if hit.end > 7320 {
            left.records.fill(Record::default());
        }
        assert!(found == left, "{hit:?}");
        // These are a new save, one of version 1, and one with no progress.
        let is_a_save = [0, 4368, 7320].contains(&bytes.len());
        assert_eq!(warnings.len(), usize::from(!is_a_save), "{hit:?}");
    }
}

#[test]
fn a_mishap_to_the_copy_is_told_once_and_costs_its_blocks_or_with_sram_nothing() {
    let (mut player, whole, sram, mut files) = Player::veteran();
    files.retain(|name, _| name.extension().unwrap() != "json");
    for (bytes, hit) in mishaps(&files[Path::new(COPY)], &SRAM_EDGES) {
        let files = replaced(&files, COPY, bytes);
        for (sram, left) in [
            (&sram[..], whole.clone()),
            (&[], without_blocks(whole.clone(), &hit)),
        ] {
            let (found, warnings) = player.start(files.clone(), sram);
            assert!(found == left, "{hit:?}");
            assert!(matches!(&warnings[..], [one] if one.contains("copy was damaged")));
            assert!(player.start(player.card.files(), &[]) == (left, Vec::new()));
        }
    }
}

#[test]
fn a_mishap_to_the_progress_is_told_once_and_costs_only_the_gardens_of_its_blocks() {
    let (mut player, whole, sram, files) = Player::veteran();
    let block_of = |record: usize| (record + 29) / 31 * usize::from(record >= 2);
    let in_sram = records(&sram::read_progress(sram.first_chunk().unwrap()));
    for (bytes, hit) in mishaps(&files[Path::new(PROGRESS)], &[8, 16, 524]) {
        let files = replaced(&files, PROGRESS, bytes.clone());
        for sram in [&sram[..], &[]] {
            let mut left = whole.clone();
            for (place, record) in left.records.iter_mut().enumerate() {
                let start = 16 + 508 * block_of(place);
                let is_in_sram = !sram.is_empty() && in_sram[place] == *record;
                if overlap(&hit, start..start + 508) && !is_in_sram {
                    *record = Record::default();
                }
            }
            let (found, warnings) = player.start(files.clone(), sram);
            assert!(found == left, "{hit:?}");
            assert!(matches!(&warnings[..], [one] if one.contains("records.damaged")));
            assert!(player.card.files()[Path::new("progress/records.damaged")] == bytes);
            assert!(player.start(player.card.files(), &[]) == (left, Vec::new()));
        }
    }
}

#[test]
fn a_mishap_to_a_score_file_costs_nothing_and_a_cut_is_told() {
    let (mut player, whole, _, files) = Player::veteran();
    for name in ["game/highscores.json", "game/highscores-2.json"] {
        let file = &files[Path::new(name)];
        for (bytes, hit) in mishaps(file, &[]) {
            let is_cut = (1..file.len() - 1).contains(&bytes.len());
            let (found, warnings) = player.start(replaced(&files, name, bytes), &[]);
            for table in Table::ALL {
                let found = &found.keepsakes.rankings[table];
                let mut entries = whole.keepsakes.rankings[table].entries();
                assert!(entries.all(|entry| found.entries().any(|it| it == entry)));
            }
            let is_told = warnings.iter().any(|it| it.contains(name));
            assert!(is_told || !is_cut, "{name} at {hit:?}");
        }
    }
}

#[test]
fn a_mishap_to_a_drawn_garden_costs_no_other_and_its_file_is_left_for_mending() {
    const NAME: &str = "shed/garden-01.hedge";
    let (mut player, whole, sram, files) = Player::veteran();
    for (bytes, hit) in mishaps(&files[Path::new(NAME)], &[]) {
        let files = replaced(&files, NAME, bytes);
        let (found, warnings) = player.start(files.clone(), &sram);
        assert!(found.gardens.last() == whole.gardens.last() && player.card.files() == files);
        // A text may still be a garden, which is then in its slot to be seen.
        let is_told = warnings.iter().any(|it| it.starts_with("garden-01.hedge"));
        assert_eq!(is_told, found.gardens.len() == 1, "{hit:?}");
    }
}

#[test]
fn a_kill_at_any_point_of_any_write_leaves_what_was_there_before_or_after() {
    let (mut player, ..) = Player::veteran();
    let mut next = Player::new();
    let deeds: [fn(&mut Player); 8] = [
        |it| it.does(Change::Scored(Table::SecondTour, entry(77, "Ada"))),
        |it| it.does(Change::Named(Table::SecondTour, entry(77, "Bo"))),
        |it| it.does(Change::Set(Preference::Seed, 3)),
        |it| it.does(Change::Cleared(Table::Tour)),
        |it| it.does(Change::Cleared(Table::SecondEndless)),
        |it| it.draws(2),
        |it| it.does(Change::Progress(Deed::Cleared)),
        |it| {
            it.does(Change::Progress(Deed::Finished(
                Plot::Estate(0),
                Record::finished(),
            )))
        },
    ];
    for (deed, act) in deeds.into_iter().enumerate() {
        let (before, old) = (player.kept(), *player.engine.sram());
        player.card.take_history();
        act(&mut player);
        let (after, new) = (player.kept(), *player.engine.sram());
        assert!(after != before, "deed {deed}");
        for files in player.card.take_history() {
            let (found, warnings) = next.start(files, &old);
            assert!(found == before || found == after, "deed {deed}");
            assert_eq!(warnings, [""; 0]);
        }
        // The frontend then writes SRAM over the old one.
        for at in (0..SRAM_SIZE).step_by(512).chain(SRAM_EDGES) {
            let torn = [&new[..at], &old[at..]].concat();
            let found = next.start(player.card.files(), &torn).0;
            assert!(found == after, "deed {deed}, torn at {at}");
        }
    }
}
