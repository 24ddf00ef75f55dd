//! An X server of our own, and its keyboard.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::Process;

pub struct Display {
    _server: Process,
    name: String,
}

impl Display {
    pub(super) fn start() -> Self {
        // Only the abstract socket: one in /tmp would be shared with every other network namespace.
        let mut server = Process::spawn(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nolisten", "unix", "-nolisten", "tcp"])
                .args(["-noreset", "-screen", "0", "320x240x24"])
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut number = String::new();
        let mut output = BufReader::new(server.0.stdout.as_mut().unwrap());
        output.read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self {
            _server: server,
            name: format!(":{}", number.trim()),
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        let mut xdotool = Process::spawn(
            Command::new("xdotool")
                .env("DISPLAY", &self.name)
                .args(arguments),
        );
        assert!(xdotool.0.wait().unwrap().success(), "xdotool {arguments:?}");
    }
}
