//! A private X server with a window manager, and what a user's hands and eyes do there.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, Blanking, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask,
    Exposures, ImageFormat, PropMode, SELECTION_NOTIFY_EVENT, ScreenSaver, SelectionNotifyEvent,
    Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{COPY_DEPTH_FROM_PARENT, CURRENT_TIME};

use crate::wait_for;

pub const SIZE: [usize; 2] = [1280, 720];

/// A process that ends with the test.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let child = command.spawn();
        Self(child.unwrap_or_else(|error| {
            panic!("{} is needed: {error}", command.get_program().display())
        }))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[derive(PartialEq)]
pub struct Shot {
    pub size: [usize; 2],
    pub pixels: Vec<u32>,
}

impl Shot {
    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.size[0] + x]
    }

    /// Leaves it in `target/tmp/desktop`, to be looked at.
    pub fn keep(&self, name: &str) {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("desktop");
        fs::create_dir_all(&folder).unwrap();
        let file = File::create(folder.join(name).with_extension("png")).unwrap();
        let mut encoder = png::Encoder::new(file, self.size[0] as u32, self.size[1] as u32);
        encoder.set_color(png::ColorType::Rgb);
        let rgb = self
            .pixels
            .iter()
            .flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&rgb.collect::<Vec<_>>())
            .unwrap();
    }
}

pub struct Screen {
    pub display: String,
    x: RustConnection,
    root: Window,
    manager: Option<Running>,
    _server: Running,
}

impl Screen {
    pub fn without_manager() -> Self {
        Self::served(SIZE, "")
    }

    /// `options` are for the X server.
    pub fn served([width, height]: [usize; 2], options: &str) -> Self {
        let line = format!(
            "-displayfd 1 -nolisten tcp -terminate -screen 0 {width}x{height}x24 {options}"
        );
        let mut server = Running::start(
            Command::new("Xvfb")
                .args(line.split_whitespace())
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        let display = format!(":{}", number.trim());
        let (x, _) = x11rb::connect(Some(&display)).unwrap();
        Self {
            root: x.setup().roots[0].root,
            display,
            x,
            manager: None,
            _server: server,
        }
    }

    pub fn new(home: &Path) -> Self {
        Self::without_manager().managed(home)
    }

    pub fn managed(mut self, home: &Path) -> Self {
        let ready = home.join("manager-ready");
        let mut openbox = self.command("openbox", home);
        openbox
            .args(["--sm-disable", "--startup", "touch manager-ready"])
            .current_dir(home);
        let log = home.join("manager-log");
        openbox
            .stdout(Stdio::null())
            .stderr(File::create(&log).unwrap());
        let manager = self.manager.insert(Running::start(&mut openbox));
        wait_for("the window manager", || {
            let ended = manager.0.try_wait().unwrap();
            assert!(
                ended.is_none(),
                "openbox ended, {ended:?}: {:?}",
                fs::read_to_string(&log)
            );
            ready.exists().then_some(())
        });
        self
    }

    /// A command that knows nothing of the real user's display, files or language.
    pub fn command(&self, program: &str, home: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap());
        command.env("DISPLAY", &self.display).env("HOME", home);
        command
    }

    /// Runs xdotool with the words of `line`, and gives what it printed.
    pub fn xdotool(&self, line: &str) -> String {
        let output = self
            .command("xdotool", Path::new("/"))
            .args(line.split(' '))
            .output();
        String::from_utf8(output.expect("xdotool is needed").stdout).unwrap()
    }

    pub fn shot(&self, window: Window) -> Option<Shot> {
        let geometry = self.x.get_geometry(window).ok()?.reply().ok()?;
        let image = self.x.get_image(
            ImageFormat::Z_PIXMAP,
            window,
            0,
            0,
            geometry.width,
            geometry.height,
            u32::MAX,
        );
        let bytes = image.ok()?.reply().ok()?.data;
        Some(Shot {
            size: [geometry.width, geometry.height].map(usize::from),
            pixels: bytes
                .as_chunks()
                .0
                .iter()
                .map(|&pixel| u32::from_ne_bytes(pixel) & 0x00ff_ffff)
                .collect(),
        })
    }

    /// Starts the screen saver, as a window of one colour over all the others.
    pub fn start_saver(&self) {
        self.x
            .set_screen_saver(600, 0, Blanking::NOT_PREFERRED, Exposures::ALLOWED)
            .unwrap();
        self.x
            .force_screen_saver(ScreenSaver::ACTIVE)
            .unwrap()
            .check()
            .unwrap();
    }

    pub fn whole(&self) -> Shot {
        self.shot(self.root).unwrap()
    }

    pub fn is_blank(&self) -> bool {
        let pixels = self.whole().pixels;
        pixels.iter().all(|&pixel| pixel == pixels[0])
    }

    /// Opens a small window, which takes the focus.
    pub fn open_other_window(&self) -> Window {
        let (window, options) = (self.x.generate_id().unwrap(), CreateWindowAux::new());
        let class = WindowClass::INPUT_OUTPUT;
        self.x
            .create_window(
                COPY_DEPTH_FROM_PARENT,
                window,
                self.root,
                0,
                0,
                50,
                50,
                0,
                class,
                0,
                &options,
            )
            .unwrap();
        self.x.map_window(window).unwrap().check().unwrap();
        window
    }

    /// Does what the title bar's close button does.
    pub fn close(&self, window: Window) {
        self.send(
            window,
            "WM_PROTOCOLS",
            [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
    }

    /// Plays a file manager's part in the XDND protocol.
    pub fn drop_file(&self, file: &Path, window: Window) {
        let (source, list) = (self.open_other_window(), self.atom("text/uri-list"));
        self.x
            .set_selection_owner(source, self.atom("XdndSelection"), CURRENT_TIME)
            .unwrap();
        self.send(window, "XdndEnter", [source, 5 << 24, list, 0, 0]);
        self.send(
            window,
            "XdndPosition",
            [source, 0, 0, CURRENT_TIME, self.atom("XdndActionCopy")],
        );
        self.send(window, "XdndDrop", [source, 0, CURRENT_TIME, 0, 0]);
        let request = wait_for("the window to ask for the file", || {
            match self.x.poll_for_event().unwrap()? {
                Event::SelectionRequest(request) => Some(request),
                _ => None,
            }
        });
        let uri = format!("file://{}\r\n", file.display()).replace(' ', "%20");
        self.x
            .change_property8(
                PropMode::REPLACE,
                window,
                request.property,
                list,
                uri.as_bytes(),
            )
            .unwrap();
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: request.time,
            requestor: window,
            selection: request.selection,
            target: list,
            property: request.property,
        };
        self.x
            .send_event(false, window, EventMask::NO_EVENT, answer)
            .unwrap();
        let finished = self.atom("XdndFinished");
        wait_for("the window to take the file", || {
            let event = self.x.poll_for_event().unwrap()?;
            matches!(event, Event::ClientMessage(message) if message.type_ == finished)
                .then_some(())
        });
        wait_for("the file manager's window to show", || self.shot(source));
        self.x.destroy_window(source).unwrap().check().unwrap();
    }

    pub fn has_icon(&self, window: Window) -> bool {
        let icon = self.x.get_property(
            false,
            window,
            self.atom("_NET_WM_ICON"),
            AtomEnum::CARDINAL,
            0,
            2,
        );
        icon.unwrap()
            .reply()
            .unwrap()
            .value32()
            .is_some_and(|size| size.eq([64, 64]))
    }

    fn send(&self, window: Window, kind: &str, data: [u32; 5]) {
        let event = ClientMessageEvent::new(32, window, self.atom(kind), data);
        self.x
            .send_event(false, window, EventMask::NO_EVENT, event)
            .unwrap()
            .check()
            .unwrap();
    }

    fn atom(&self, name: &str) -> Atom {
        self.x
            .intern_atom(false, name.as_bytes())
            .unwrap()
            .reply()
            .unwrap()
            .atom
    }
}
