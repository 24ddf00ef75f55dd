//! A running RetroArch, and its remote control.

use std::fs::{self, File};
use std::net::{Ipv4Addr, UdpSocket};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use super::{Machine, Process, Ram, eventually};

const LOG: &str = "retroarch.log";

pub struct RetroArch {
    process: Mutex<Process>,
    home: PathBuf,
    command_port: u16,
    pub(super) pad_port: u16,
    /// Which of this machine's pads is played, from 0.
    pub pad_user: u16,
}

pub(super) fn send(port: u16, bytes: &[u8]) -> UdpSocket {
    let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    socket.connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    socket.send(bytes).unwrap();
    socket
}

impl RetroArch {
    pub(super) fn spawn(
        mut command: Command,
        home: PathBuf,
        command_port: u16,
        pad_port: u16,
    ) -> Self {
        let file = File::create(home.join(LOG)).unwrap();
        command
            .stdin(Stdio::null())
            .stdout(file.try_clone().unwrap())
            .stderr(file);
        Self {
            process: Mutex::new(Process::spawn(&mut command)),
            home,
            command_port,
            pad_port,
            pad_user: 0,
        }
    }

    fn exit_status(&self) -> Option<ExitStatus> {
        self.process.lock().unwrap().0.try_wait().unwrap()
    }

    /// Each question has its own socket, so that a late answer is never taken for a fresh one.
    fn ask<T>(&self, question: &str, parse: impl Fn(&str) -> Option<T>) -> T {
        eventually(question, || {
            assert_eq!(self.exit_status(), None, "RetroArch has ended");
            let socket = send(self.command_port, question.as_bytes());
            socket
                .set_read_timeout(Some(Duration::from_secs(2)))
                .unwrap();
            let mut answer = [0; 512];
            let length = socket.recv(&mut answer).ok()?;
            parse(&String::from_utf8_lossy(&answer[..length]))
        })
    }

    pub fn ram(&self) -> Ram {
        self.ask("READ_CORE_RAM 0 32", |answer| {
            let bytes: Vec<u8> = (answer.split_whitespace().skip(2))
                .map_while(|hex| u8::from_str_radix(hex, 16).ok())
                .collect();
            (bytes.len() == 32).then(|| Ram::read(&bytes))
        })
    }

    /// Holds a hotkey, such as `RESET`, down for one frame.
    pub fn press(&self, name: &str) {
        send(self.command_port, name.as_bytes());
    }

    pub fn is_paused(&self) -> bool {
        self.ask("GET_STATUS", |answer| Some(answer.contains("PAUSED")))
    }

    pub fn set_paused(&self, paused: bool) {
        if self.is_paused() != paused {
            self.press("PAUSE_TOGGLE");
            eventually("RetroArch's pause", || {
                (self.is_paused() == paused).then_some(())
            });
        }
    }

    /// While paused, RetroArch heeds a hotkey only along with the one that runs a single frame.
    fn advance_with(&self, hotkey: &str) {
        let before = self.ram().frame;
        self.press(&format!("FRAMEADVANCE\n{hotkey}"));
        self.wait_for("the next frame", |ram| ram.frame != before);
    }

    /// Pauses and saves. Gives the frame that was saved.
    pub fn save_state(&self) -> Ram {
        self.set_paused(true);
        let saved = self.ram();
        self.advance_with("SAVE_STATE");
        eventually("the state to be written", || {
            let file = fs::metadata(self.home.join(Machine::STATE_FILE)).ok()?;
            (file.len() > 16 * 1024).then_some(())
        });
        saved
    }

    /// Pauses and loads. Gives the frame that was loaded.
    pub fn load_state(&self) -> Ram {
        self.set_paused(true);
        self.advance_with("LOAD_STATE");
        // Its copy for "undo" is the last thing that it logs before the load.
        self.wait_for_log("Saving state \"RAM\"");
        self.ram()
    }

    #[track_caller]
    pub fn wait_for(&self, what: &str, holds: impl Fn(&Ram) -> bool) -> Ram {
        eventually(what, || Some(self.ram()).filter(&holds))
    }

    /// Waits until the game has moved on by this many frames, counting across a reset too.
    pub fn wait_frames(&self, count: u32) -> Ram {
        let (mut last, mut passed) = (self.ram().frame, 0);
        eventually("frames to pass", || {
            let ram = self.ram();
            passed += ram.frame.saturating_sub(last);
            last = ram.frame;
            (passed >= count).then_some(ram)
        })
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.home.join(LOG)).unwrap_or_default()).into_owned()
    }

    #[track_caller]
    pub fn wait_for_log(&self, words: &str) {
        eventually(words, || {
            thread::sleep(Duration::from_millis(10));
            let status = self.exit_status();
            let found = self.log().contains(words);
            assert!(found || status.is_none(), "RetroArch has ended");
            found.then_some(())
        });
    }

    pub fn wait_for_exit(&self) -> ExitStatus {
        eventually("RetroArch to end", || self.exit_status())
    }

    /// Quits as a player would, so that SRAM is saved.
    pub fn quit(self) {
        let status = eventually("RetroArch to quit", || {
            self.press("QUIT");
            thread::sleep(Duration::from_millis(50));
            self.exit_status()
        });
        assert!(status.success(), "RetroArch ended with {status}");
    }
}

impl Drop for RetroArch {
    fn drop(&mut self) {
        if thread::panicking() {
            let log = self.log();
            let lines: Vec<_> = log.lines().collect();
            let tail = &lines[lines.len().saturating_sub(25)..];
            eprintln!("--- the end of RetroArch's log\n{}", tail.join("\n"));
        }
    }
}
