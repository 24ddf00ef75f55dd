//! A pad made through `/dev/uinput`, laid out as Linux's driver lays out an Xbox pad.

use std::io::ErrorKind;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::Duration;
use std::{fs, thread};

use evdev::uinput::VirtualDevice;
use evdev::{
    AbsInfo, AbsoluteAxisCode as Axis, AbsoluteAxisEvent, AttributeSet, BusType, EventSummary,
    FFEffectCode, FFEffectKind, InputEvent, InputId, KeyCode, KeyEvent, UInputCode, UinputAbsSetup,
};

use crate::wait_for;

pub const BOTTOM: KeyCode = KeyCode::BTN_SOUTH;
pub const RIGHT: KeyCode = KeyCode::BTN_EAST;
/// The driver gives Y, which is at the top, the code of the west button.
pub const TOP: KeyCode = KeyCode::BTN_WEST;
pub const LEFT_SHOULDER: KeyCode = KeyCode::BTN_TL;
pub const START: KeyCode = KeyCode::BTN_START;
const OTHER_BUTTONS: [KeyCode; 6] = [
    KeyCode::BTN_NORTH,
    KeyCode::BTN_TR,
    KeyCode::BTN_SELECT,
    KeyCode::BTN_MODE,
    KeyCode::BTN_THUMBL,
    KeyCode::BTN_THUMBR,
];
/// How long a finger rests on a button, and then off it.
const TOUCH: Duration = Duration::from_millis(150);

/// Each is its USB product number and version.
#[derive(Clone, Copy)]
pub struct Model(u16, u16);
pub const XBOX_360: Model = Model(0x028e, 0x0114);
pub const XBOX_ONE: Model = Model(0x02ea, 0x0301);

#[derive(Clone, Copy)]
pub enum Steering {
    DPad,
    Stick,
}

struct Device {
    kernel: VirtualDevice,
    /// Its file in `/dev/input`.
    node: PathBuf,
    /// The strong and weak motors, as last uploaded.
    uploaded: Option<[u16; 2]>,
    /// Each change of the motors.
    felt: Vec<[u16; 2]>,
}

/// Unplugged when it is dropped.
pub struct Pad(Arc<Mutex<Device>>);

impl Pad {
    /// Returns once udev has told of the pad.
    pub fn plug_in(model: Model) -> Self {
        let mut kernel = build(model).expect("/dev/uinput is needed: run `make pad-test`");
        // The crate cannot stop reads from blocking, and std can only for a socket.
        UnixStream::from(kernel.as_fd().try_clone_to_owned().unwrap())
            .set_nonblocking(true)
            .unwrap();
        let folder = kernel.get_syspath().unwrap();
        for entry in fs::read_dir(folder).unwrap() {
            if let Ok(number) = fs::read_to_string(entry.unwrap().path().join("dev")) {
                let record = format!("/run/udev/data/c{}", number.trim());
                wait_for("udev", || Path::new(&record).exists().then_some(()));
            }
        }
        let node = kernel.enumerate_dev_nodes_blocking().unwrap().next();
        let device = Arc::new(Mutex::new(Device {
            node: node.unwrap().unwrap(),
            kernel,
            uploaded: None,
            felt: Vec::new(),
        }));
        let driven = Arc::downgrade(&device);
        thread::spawn(move || drive_motors(&driven));
        Self(device)
    }

    /// Plugs a pad into a running game, which would miss a press made any sooner.
    pub fn connect(model: Model) -> Self {
        let pad = Self::plug_in(model);
        pad.wait_until_opened();
        pad
    }

    pub fn wait_until_opened(&self) {
        let node = self.device().node.clone();
        let entries = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten();
        let is_open = || {
            let mut files =
                entries("/proc".into()).flat_map(|process| entries(process.path().join("fd")));
            files.any(|file| fs::read_link(file.path()).is_ok_and(|to| to == node))
        };
        // udev and SDL each open it for a moment first, to see what it is.
        wait_for("the game to open the pad", || {
            (0..3)
                .all(|_| (thread::sleep(TOUCH), is_open()).1)
                .then_some(())
        });
    }

    pub fn hold(&self, button: KeyCode, is_down: bool) {
        self.emit(&[*KeyEvent::new(button, is_down.into())]);
    }

    pub fn tap(&self, button: KeyCode) {
        self.hold(button, true);
        self.hold(button, false);
    }

    /// Pushes and lets go. `way` is to the right and downwards.
    pub fn push(&self, steering: Steering, way: [i32; 2]) {
        let (axes, travel) = match steering {
            Steering::DPad => ([Axis::ABS_HAT0X, Axis::ABS_HAT0Y], 1),
            Steering::Stick => ([Axis::ABS_X, Axis::ABS_Y], 30_000),
        };
        for travel in [travel, 0] {
            self.emit(&[0, 1].map(|side| *AbsoluteAxisEvent::new(axes[side], way[side] * travel)));
        }
    }

    /// Each change of the strong and weak motors so far.
    pub fn felt(&self) -> Vec<[u16; 2]> {
        self.device().felt.clone()
    }

    fn emit(&self, events: &[InputEvent]) {
        self.device().kernel.emit(events).unwrap();
        thread::sleep(TOUCH);
    }

    fn device(&self) -> MutexGuard<'_, Device> {
        self.0.lock().unwrap()
    }
}

fn build(Model(product, version): Model) -> std::io::Result<VirtualDevice> {
    let buttons = [BOTTOM, RIGHT, TOP, LEFT_SHOULDER, START];
    // The kernel offers all of these for any pad that has two motors.
    let effects = [
        FFEffectCode::FF_RUMBLE,
        FFEffectCode::FF_PERIODIC,
        FFEffectCode::FF_SQUARE,
        FFEffectCode::FF_TRIANGLE,
        FFEffectCode::FF_SINE,
        FFEffectCode::FF_GAIN,
    ];
    let mut builder = VirtualDevice::builder()?
        .name("Virtual X-Box pad")
        .input_id(InputId::new(BusType::BUS_USB, 0x045e, product, version))
        .with_keys(
            &buttons
                .into_iter()
                .chain(OTHER_BUTTONS)
                .collect::<AttributeSet<_>>(),
        )?
        .with_ff(&AttributeSet::from_iter(effects))?
        .with_ff_effects_max(16);
    let stick = AbsInfo::new(0, -32_768, 32_767, 16, 128, 0);
    let trigger = AbsInfo::new(0, 0, 255, 0, 0, 0);
    let hat = AbsInfo::new(0, -1, 1, 0, 0, 0);
    for (axes, range) in [
        ([Axis::ABS_X, Axis::ABS_Y], stick),
        ([Axis::ABS_RX, Axis::ABS_RY], stick),
        ([Axis::ABS_Z, Axis::ABS_RZ], trigger),
        ([Axis::ABS_HAT0X, Axis::ABS_HAT0Y], hat),
    ] {
        for axis in axes {
            builder = builder.with_absolute_axis(&UinputAbsSetup::new(axis, range))?;
        }
    }
    builder.build()
}

/// Plays the driver's part until the pad is unplugged: a program waits for each answer.
fn drive_motors(device: &Weak<Mutex<Device>>) {
    while let Some(device) = device.upgrade() {
        device.lock().unwrap().answer_requests();
        drop(device);
        thread::sleep(Duration::from_millis(5));
    }
}

impl Device {
    fn answer_requests(&mut self) {
        let requests: Vec<_> = match self.kernel.fetch_events() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return,
            requests => requests.unwrap().collect(),
        };
        for request in requests {
            match request.destructure() {
                EventSummary::UInput(request, UInputCode::UI_FF_UPLOAD, _) => {
                    let upload = self.kernel.process_ff_upload(request).unwrap();
                    if let FFEffectKind::Rumble {
                        strong_magnitude,
                        weak_magnitude,
                    } = upload.effect().kind
                    {
                        self.uploaded = Some([strong_magnitude, weak_magnitude]);
                    }
                }
                EventSummary::UInput(request, UInputCode::UI_FF_ERASE, _) => {
                    self.kernel.process_ff_erase(request).unwrap();
                }
                EventSummary::ForceFeedback(_, _, plays) => {
                    let motors = self.uploaded.filter(|_| plays > 0).unwrap_or_default();
                    if self.felt.last().copied().unwrap_or_default() != motors {
                        self.felt.push(motors);
                    }
                }
                _ => {}
            }
        }
    }
}
