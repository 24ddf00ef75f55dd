//! Entry points for fuzzing: each takes any bytes, and panics if a promise is broken.

use std::cell::RefCell;

use super::{Buttons, Controls, Engine, Folders, Keeper, Ledger, SRAM_SIZE, STATE_SIZE, Shelf};
use crate::base::dice::Dice;
use crate::game::{Keepsakes, RulesMark, State};
use crate::save::envelope::Checksum;
use crate::save::merging::Lists;
use crate::save::{envelope, score_file, score_list, sram};

const FRAMES: usize = 120;

thread_local! {
    /// Reading the assets would take most of each run's time, so one engine serves them all.
    static ENGINE: RefCell<Engine> =
        RefCell::new(Engine::new(None, &Folders::default()).expect("the built-in game loads"));
}

fn with_new_game(work: impl FnOnce(&mut Engine)) {
    ENGINE.with_borrow_mut(|engine| {
        engine.keeper = Keeper::new(
            Shelf::new(None, RulesMark::of(&engine.rules), None, &mut engine.outbox),
            Ledger::new(None, true),
        );
        engine.reset();
        work(engine);
        engine.take_messages();
    });
}

/// Plays with four pads of seeded buttons, drawing and mixing now and then if `is_watched`.
fn play(engine: &mut Engine, seed: u8, frames: usize, is_watched: bool) {
    let mut dice = Dice::new(seed.into());
    let mut controls = Controls::default();
    for frame in 0..frames {
        if frame % 4 == 0 {
            for pad in &mut controls.pads {
                pad.buttons = bytemuck::cast::<u8, Buttons>((dice.roll() & dice.roll()) as u8);
            }
        }
        engine.step(&controls);
        if is_watched && frame % 24 == 0 {
            engine.picture();
            engine.sound();
        }
    }
}

/// Overwrites parts of `target`: each three bytes of `edits` are a place and a value.
fn edit(target: &mut [u8], edits: &[u8]) {
    for &[low, high, value] in edits.as_chunks().0 {
        target[usize::from(u16::from_le_bytes([low, high])) % target.len()] = value;
    }
}

/// A state from real play, edited by `data` and given a good checksum, is refused with nothing
/// changed, or plays on and stays loadable.
///
/// # Panics
/// If that does not hold.
pub fn state(data: &[u8]) {
    let Some((&[seed, length], edits)) = data.split_first_chunk() else {
        return;
    };
    with_new_game(|engine| {
        // The bytes as they are, for the sake of the header's checks.
        _ = engine.load_state(data);
        play(engine, seed, 4 * usize::from(length), false);

        let genuine: State = *engine.state;
        let mut forged = genuine;
        // Beyond the garden's last tile, any edit is simply refused.
        let used = genuine.lasting_bytes().len() + genuine.busy_bytes().len();
        edit(&mut bytemuck::bytes_of_mut(&mut forged)[..used], edits);
        let mut buffer = bytemuck::zeroed_box::<[u8; STATE_SIZE]>();
        envelope::seal(&forged, Checksum::of(&forged), &mut buffer);
        if engine.load_state(&*buffer).is_err() {
            assert!(*engine.state == genuine, "a refused state changed the game");
        }
        engine.picture();
        engine.sound();
        play(engine, seed, FRAMES, true);
        engine.save_state(&mut buffer);
        assert_eq!(
            engine.load_state(&*buffer),
            Ok(()),
            "play led to a state that does not load"
        );
    });
}

/// `data` as SRAM, or as edits to rankings and options that then get good checksums, opens and plays.
///
/// # Panics
/// If that does not hold.
pub fn sram(data: &[u8]) {
    let Some((&seed, rest)) = data.split_first() else {
        return;
    };
    with_new_game(|engine| {
        if seed % 2 == 0 {
            engine.set_sram(rest);
        } else {
            let mut image = [0; SRAM_SIZE];
            let (mut contents, _) = sram::read(&image);
            edit(
                bytemuck::bytes_of_mut::<Keepsakes>(&mut contents.keepsakes),
                rest,
            );
            sram::write(&contents, &mut image);
            assert_eq!(sram::read(&image), (contents, sram::Condition::Sound));
            engine.set_sram(&image);
        }
        play(engine, seed, 2 * FRAMES, true);
    });
}

/// Whatever is read from `data` as a score file is written and read again unchanged, and
/// merging it twice is the same as merging it once.
///
/// # Panics
/// If that does not hold.
pub fn score_file(data: &[u8]) {
    let rules = RulesMark::from_digest(1);
    let Ok(list) = score_file::from_bytes(data, rules, rules) else {
        return;
    };
    let again = score_list::parse(&score_list::format(&list.ranking, &[]), rules, rules);
    assert_eq!(again.map(|list| list.ranking), Ok(list.ranking));

    let cleared = sram::read(&[0; SRAM_SIZE]).0.cleared;
    let (ranking, mut merged) = (list.ranking, list.ranking);
    let lists = Lists {
        own: list,
        imported: ranking,
    };
    lists.merge_into(&mut merged, &cleared);
    assert_eq!(merged, ranking);
}
