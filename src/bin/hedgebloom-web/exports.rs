//! What the page may ask of the game. Numbers are passed; text and bytes are asked for by name.
//!
//! Exporting a name is unsafe only if another symbol has it, and these have a module to themselves.

use std::cell::RefCell;
use std::time::Duration;

use hedgebloom::workshop::shell::preferences::{BORDER, PIXEL_EFFECT};
use hedgebloom::workshop::shell::{Command, Reading};
use hedgebloom::{
    Buttons, ContentFile, Controls, Engine, Folders, HEIGHT, Pointer, STATE_SIZE, WIDTH,
};

use crate::opened::File;
use crate::page::{self, News, Question};
use crate::session::Session;

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
    static BARE: RefCell<Option<Engine>> = const { RefCell::new(None) };
}

fn with<T>(work: impl FnOnce(&mut Session) -> T) -> T {
    SESSION.with_borrow_mut(|session| work(session.as_mut().expect("the game has started")))
}

fn text(name: &str) -> String {
    page::ask_text(Question::Argument, name)
}

fn file() -> Option<File> {
    Some((text("name"), page::ask(Question::Argument, "bytes")?))
}

/// Exports each function under its own name, where there is a page to call it.
macro_rules! exports {
    ($($(#[$note:meta])* fn $name:ident $arguments:tt $(-> $result:ty)? $body:block)*) => {$(
        $(#[$note])*
        #[cfg_attr(target_family = "wasm", unsafe(export_name = concat!("game_", stringify!($name))))]
        extern "C" fn $name $arguments $(-> $result)? $body
    )*};
}

exports! {
    fn start(is_touched: bool, has_crashed: bool) {
        page::report_panics();
        SESSION.set(Some(Session::new(file(), text("language"), is_touched, has_crashed)));
    }

    fn open() -> bool {
        with(|session| session.open(file()))
    }

    fn link() {
        page::tell(News::Answer, "", with(|session| session.shell.game.link()).as_bytes());
    }

    fn export() {
        with(Session::export);
    }

    /// Another tab has changed them.
    fn reread_settings() {
        with(|session| {
            session.read_preferences();
            session.tell_outlook();
        });
    }

    fn toggle_settings() {
        with(|session| session.shell.obey(Command::Settings));
    }

    fn focus(has_focus: bool) {
        with(|session| session.focus(has_focus));
    }

    /// Tells whether the game has a use for the key. Outside a run, Tab is the browser's.
    fn press_key(place: u32) -> bool {
        with(|Session { shell, .. }| {
            match &*text("name") {
                "F9" => shell.obey(Command::Turn(BORDER)),
                "F10" => shell.obey(Command::Turn(PIXEL_EFFECT)),
                "Tab" if shell.page().is_none() && !shell.game.has_run() => return false,
                name => return shell.press_key(place, name),
            }
            true
        })
    }

    fn release_key(place: u32) {
        with(|session| session.shell.release_key(place));
    }

    /// Called for each pad before each `advance`.
    fn read_pad(device: usize, buttons: u32, x: i16, y: i16) {
        with(|session| _ = session.pads.try_push(Reading { device, buttons, stick: [x, y] }));
    }

    /// The strong motor in the high half, and the weak one in the low.
    fn motors(device: usize) -> u32 {
        let motors = with(|session| session.shell.motors(device));
        u32::from(motors.strong) << 16 | u32::from(motors.weak)
    }

    fn touch(actions: u32) {
        with(|session| session.touch(actions));
    }

    fn tap(x: i32, y: i32) {
        with(|session| session.shell.tap_at(x, y));
    }

    fn takes_pointer() -> bool {
        with(|session| session.shell.takes_pointer())
    }

    /// The buttons are numbered as in a pointer event.
    fn point(x: i32, y: i32, buttons: u32) {
        let buttons = match buttons {
            1 => Buttons::A,
            2 => Buttons::B,
            _ => Buttons::NONE,
        };
        let is_on_picture = (0..WIDTH as i32).contains(&x) && (0..HEIGHT as i32).contains(&y);
        with(|session| session.shell.point(is_on_picture.then_some(Pointer::new(x, y, buttons))));
    }

    fn advance(milliseconds: f64) -> u32 {
        with(|session| session.advance(Duration::from_micros((milliseconds * 1000.0) as u64)) as u32)
    }

    fn picture() -> *const u32 {
        with(|session| session.picture().as_ptr())
    }

    /// For tools and tests, as in the core.
    fn system_ram() {
        page::tell(News::Answer, "", &with(|session| session.shell.game.engine.system_ram()));
    }

    /// Starts an engine with nothing round it, to be compared with the core, perhaps from its state.
    fn bare_start() {
        page::report_panics();
        let file = file();
        let file = file.as_ref().map(|(name, bytes)| ContentFile { path: name.as_ref(), bytes });
        let mut engine = Engine::new(file, &Folders::default()).expect("the content loads");
        hedgebloom::workshop::set_clock(&mut engine, page::clock);
        if let Some(saved) = page::ask(Question::Argument, "saved") {
            let (state, sram) = saved.split_at(STATE_SIZE);
            engine.set_sram(sram);
            engine.load_state(state).expect("the state loads");
        }
        BARE.set(Some(engine));
    }

    /// Plays a frame with a byte of buttons for each pad, and hands over what came of it.
    fn bare_step(pads: u32, shows_state: bool) {
        let mut controls = Controls::default();
        for (pad, buttons) in controls.pads.iter_mut().zip(bytemuck::cast::<_, [Buttons; 4]>(pads)) {
            pad.buttons = buttons;
        }
        BARE.with_borrow_mut(|engine| {
            let engine = engine.as_mut().expect("it has started");
            engine.step(&controls);
            page::tell(News::Answer, "picture", bytemuck::cast_slice(engine.picture()));
            page::tell(News::Answer, "sound", bytemuck::cast_slice(engine.sound()));
            if shows_state {
                let mut state: Box<[u8; STATE_SIZE]> = bytemuck::zeroed_box();
                engine.save_state(&mut state);
                page::tell(News::Answer, "state", &*state);
            }
        });
    }
}
