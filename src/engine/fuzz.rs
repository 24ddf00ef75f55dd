//! Entry points for fuzzing: each takes any bytes, and panics if a promise is broken.

use std::cell::RefCell;
use std::sync::LazyLock;

use super::{Buttons, Controls, Engine, Folders, Keeper, Ledger, SRAM_SIZE, STATE_SIZE, Shelf};
use crate::base::dice::{Dice, digest};
use crate::game::progress::Deed;
use crate::game::story::Chapter;
use crate::game::{self, Input, RulesMark, State};
use crate::save::envelope::Checksum;
use crate::save::merging::Lists;
use crate::save::{envelope, score_file, score_list, sram};
use crate::world::Cheat;

/// A picture costs as much as hundreds of frames, so one input in this many is drawn and heard.
const WATCHED_ONE_IN: u64 = 64;

thread_local! {
    /// Reading the assets would take most of each run's time, so one engine serves them all.
    static ENGINE: RefCell<Engine> =
        RefCell::new(Engine::new(None, &Folders::default()).expect("the built-in game loads"));
}

/// States from real play, so that no input has to play its own way to a screen.
static STARTS: LazyLock<Vec<State>> = LazyLock::new(|| {
    let content = crate::content::built_in();
    let scene = |it: &State| (it.screen(), it.run.mode, it.shed_page(), it.world.phase);
    let (mut starts, mut dice) = (vec![State::new(&content.rules)], Dice::new(1));
    starts[0].adopt(&game::Keepsakes::default(), 1);
    starts[0].progress.apply(&Deed::Heard(Chapter::ALL[0]));
    let mut walk = |starts: &mut Vec<State>, from: usize, frames, ending: Option<Cheat>| {
        let (mut state, mut input) = (starts[from], Input::default());
        for frame in 0..frames {
            match ending {
                Some(cheat) => input.cheats.set(cheat, frame == 0 && state.is_under_way()),
                None => input.pads[0] = bytemuck::cast(u8::from(frame % 2 == 1) << dice.below(8)),
            }
            game::step(&mut state, &input, &content.drawings);
            if starts.iter().all(|start| scene(start) != scene(&state)) {
                starts.push(state);
            }
        }
    };
    // The title's wait for the demo is the longest.
    walk(&mut starts, 0, 1000, Some(Cheat::Win));
    let mut from = 0;
    while from < starts.len() {
        for _ in 0..12 {
            walk(&mut starts, from, 60, None);
        }
        if starts[from].is_under_way() {
            for ending in [Cheat::Win, Cheat::Lose] {
                walk(&mut starts, from, 400, Some(ending));
            }
        }
        from += 1;
    }
    starts
});

/// Does the slow work that all inputs share, which a fuzzer would take for a hang.
pub fn prepare() {
    with_game(0, |_| {});
}

fn with_game(start: u8, work: impl FnOnce(&mut Engine)) {
    ENGINE.with_borrow_mut(|engine| {
        engine.keeper = Keeper::new(
            Shelf::new(None, RulesMark::of(&engine.rules), None, &mut engine.outbox),
            Ledger::new(None, true),
        );
        engine.potting = super::Potting::new(None);
        *engine.state = STARTS[usize::from(start) % STARTS.len()];
        engine.note_new_state();
        work(engine);
        engine.take_messages();
    });
}

/// Plays with four pads of buttons that `data` seeds: a few frames, or now and then two seconds.
fn play(engine: &mut Engine, data: &[u8]) {
    let seed = digest(data);
    let (mut dice, is_watched) = (Dice::new(seed), seed.is_multiple_of(WATCHED_ONE_IN));
    let mut controls = Controls::default();
    engine.keeper.start(&mut engine.outbox);
    for frame in 0..if is_watched { 120 } else { 4 } {
        if is_watched && frame % 119 == 0 {
            engine.picture();
            engine.sound();
        }
        if frame % 3 == 0 {
            for pad in &mut controls.pads {
                pad.buttons = bytemuck::cast::<u8, Buttons>((dice.roll() & dice.roll()) as u8);
            }
        }
        engine.step(&controls);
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
    let Some((&start, edits)) = data.split_first() else {
        return;
    };
    with_game(start, |engine| {
        // The bytes as they are, for the sake of the header's checks.
        _ = engine.load_state(data);

        let genuine: State = *engine.state;
        let mut forged = genuine;
        // Beyond the garden's last tile, any edit is simply refused.
        let (lasting, busy) = (genuine.lasting_bytes().len(), genuine.busy_bytes().len());
        let parts = bytemuck::bytes_of_mut(&mut forged)[..lasting + busy].split_at_mut(lasting);
        // The busy part is much the smaller, and is read the most.
        let halves = edits.split_at(edits.len() / 6 * 3);
        edit(parts.0, halves.0);
        edit(parts.1, halves.1);
        let mut buffer = bytemuck::zeroed_box::<[u8; STATE_SIZE]>();
        envelope::seal(&forged, Checksum::of(&forged), &mut buffer);
        if engine.load_state(&*buffer).is_err() {
            let [now, before] = [&*engine.state, &genuine].map(bytemuck::bytes_of);
            return assert!(now == before, "a refused state changed the game");
        }
        play(engine, data);
        engine.save_state(&mut buffer);
        assert_eq!(
            engine.load_state(&*buffer),
            Ok(()),
            "play led to a state that does not load"
        );
    });
}

/// SRAM whose rankings, options and progress `data` edits, before or after they get their
/// checksums, opens and plays on any screen.
///
/// # Panics
/// If that does not hold.
pub fn sram(data: &[u8]) {
    let Some((&[start, damage], edits)) = data.split_first_chunk() else {
        return;
    };
    with_game(start, |engine| {
        let mut image = [0; SRAM_SIZE];
        let (mut contents, mut progress) = (sram::read(&image).0, sram::read_progress(&image));
        edit(bytemuck::bytes_of_mut(&mut contents.keepsakes), edits);
        edit(&mut bytemuck::bytes_of_mut(&mut progress)[..864], edits);
        sram::write(&contents, &mut image);
        sram::write_progress(&progress, &mut image);
        assert_eq!(sram::read(&image), (contents, sram::Condition::Sound));
        if damage % 4 == 0 {
            edit(&mut image, edits);
        }
        engine.session.is_untouched = true;
        engine.set_sram(&image);
        play(engine, data);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::screens::Screen;

    #[test]
    fn the_starts_show_every_screen_and_forgeries_of_each_keep_the_promises() {
        let is_missing = |&screen: &Screen| STARTS.iter().all(|it| it.screen() != screen);
        let missing: Vec<_> = Screen::ALL.into_iter().filter(is_missing).collect();
        assert_eq!(missing, []);
        let mut dice = Dice::new(1);
        for start in 0..=u8::MAX {
            let mut data = [(); 26].map(|()| dice.roll() as u8);
            data[0] = start;
            state(&data);
            sram(&data);
        }
    }
}
