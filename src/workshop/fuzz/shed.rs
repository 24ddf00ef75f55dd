//! The fuzz targets for share codes and the Potting Shed.

use std::sync::LazyLock;

use super::check_message;
use crate::base::{Buttons, Spot};
use crate::content::{self, Content, hedge};
use crate::game::modes::Mode;
use crate::game::screens::shed::{Aim, Over};
use crate::game::screens::{self, Item, Screen};
use crate::game::shed::Design;
use crate::game::{self, Drawing, Input, Keepsakes, State, share};
use crate::garden;

/// `data` as a message, and under a good check as a code's deflated or inflated bytes, is refused
/// with a sound message or gives a garden that its own code gives again. If it is a garden's file,
/// that garden's code is tried too, with what follows the file's last line end as edits to it.
///
/// # Panics
/// If that does not hold.
pub fn code(data: &[u8]) {
    let mut texts = vec![
        content::text::decode(data),
        share::seal(data),
        share::spell(data[..data.len().min(1000)].into()),
    ];
    let file_end = data.iter().rposition(|&it| it == b'\n').unwrap_or(0);
    let (file, edits) = data.split_at(file_end);
    if let Ok(drawing) = content::load_draft("fuzz.hedge", file) {
        let mut packed = share::pack(&drawing);
        for &[_, low, high, value] in edits.as_chunks().0 {
            let at = usize::from(u16::from_le_bytes([low, high])) % packed.len();
            packed[at] = value;
        }
        texts.push(share::seal(&packed));
        Design::of(&drawing).iter().for_each(assert_survives_text);
    }
    for text in texts {
        match content::load_draft("fuzz.txt", text.as_bytes()) {
            // What is no lone garden is refused as a whole, with no line to point at.
            Err(problem) if problem.line == 0 => {}
            Err(problem) => check_message(&problem, &content::text::decode(text.as_bytes())),
            // A draft in a mail may be unfinished, and then it has no code.
            Ok(_) if content::load("fuzz.txt", text.as_bytes()).is_err() => {}
            Ok(drawing) if hedge::headed(&text).is_none() => assert_survives_code(&drawing),
            Ok(_) => {}
        }
    }
}

fn assert_survives_code(drawing: &Drawing) {
    let words = [
        &drawing.name,
        &drawing.full_header().author,
        &drawing.full_header().hint,
    ];
    assert!(!words.iter().any(|it| it.contains(char::is_control)));
    if drawing.header.is_some() {
        let again = content::load_draft("fuzz.txt", share::encode(drawing).as_bytes());
        assert_eq!(again.map(|it| it.identity()), Ok(drawing.identity()));
    }
}

fn assert_survives_text(design: &Design) {
    let drawing = design.drawing();
    let text = hedge::write(&drawing.name, &drawing.full_header(), &drawing.garden);
    let again = content::load_draft("fuzz.hedge", text.as_bytes()).expect("what is written loads");
    assert_eq!(
        Design::of(&again).map(|it| it.layout()),
        Some(design.layout())
    );
}

/// Each two bytes of `data` are a frame in the Shed: the pad's buttons, or else the pointer.
/// Whatever they draw survives its file and its code, and can be played in Rivals if it has no flaw.
///
/// # Panics
/// If that does not hold.
pub fn editor(data: &[u8]) {
    static CONTENT: LazyLock<Content> = LazyLock::new(content::built_in);
    let mut state = Box::new(State::new(&CONTENT.rules));
    state.adopt(&Keepsakes::default(), 1);
    for item in [Some(Item::Play), Some(Item::Mode(Mode::Shed)), None, None] {
        let place = screens::items(&state)
            .iter()
            .position(|&it| Some(it) == item);
        state.menu.cursor = place.unwrap_or(0) as u8;
        for buttons in [Buttons::NONE, Buttons::A] {
            super::press(&mut state, buttons, &CONTENT);
        }
    }
    assert!(state.takes_pointer(), "the canvas is open");
    for &[first, second] in data.as_chunks().0 {
        if state.run.mode.get() != Mode::Shed {
            break;
        }
        let mut input = Input::default();
        let held = [Buttons::NONE, Buttons::A, Buttons::B, Buttons::A][usize::from(first >> 5) % 4];
        if first < 0x80 {
            input.pads[0] = bytemuck::cast(second);
        } else if second < 0x80 {
            input.aim = Aim::new(Some(Over::Tile(Spot::new(first % 32, second % 24))), held);
        } else {
            input.aim = Aim::new(Some(Over::Cell(second % 48)), held);
        }
        game::step(&mut state, &input, &CONTENT.drawings);
        assert!(state.is_sound());
    }
    for design in state.shed.slots().iter().filter(|it| !it.is_empty()) {
        let drawing = design.drawing();
        assert_eq!(
            design.is_playable.get(),
            garden::flaws(&drawing.garden).next().is_none()
        );
        assert_survives_text(design);
        if design.is_playable.get() {
            assert_survives_code(&drawing);
        }
    }
    play_rivals(&mut state);
}

fn play_rivals(state: &mut State) {
    let mut drawings = game::Drawings::default();
    drawings.stock(&state.shed);
    state.bench.rivals_garden = game::modes::rivals::FIRST_DRAWN;
    screens::start(state, Mode::Rivals, 1, &drawings);
    state.run.countdown = 0;
    for _ in 0..super::FRAMES {
        if !drawings.shed.is_empty() && state.screen() == Screen::Play {
            game::step(state, &Input::default(), &drawings);
            assert!(state.is_sound());
        }
    }
}

#[test]
fn seeded_input_breaks_no_promise() {
    let garden = include_str!("../../../assets/estate/2-meadow/01.hedge").as_bytes();
    code(b"");
    for seed in 0..24 {
        let mut dice = crate::base::dice::Dice::new(seed);
        let mut noise: Vec<_> = (0..800).map(|_| dice.roll() as u8).collect();
        code(&noise);
        code(&[garden, &noise[..seed as usize % 4 * 4]].concat());
        // With every other button down at once, a session would be all tests.
        for frame in noise
            .as_chunks_mut::<2>()
            .0
            .iter_mut()
            .filter(|it| it[0] < 0x80)
        {
            frame[1] &= (dice.roll() & dice.roll()) as u8;
        }
        editor(&noise);
    }
}
