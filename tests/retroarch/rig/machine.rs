//! One player's computer: folders and settings that outlast a run of RetroArch.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::net::UdpSocket;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::{Display, RetroArch, core_path, in_checkout};

const CORE: &str = "cores/hedgebloom_libretro.so";
const SHARED_SETTINGS: [&str; 2] = [
    include_str!("../../../packaging/retroarch/offline.cfg"),
    include_str!("../../../packaging/retroarch/unattended.cfg"),
];

pub struct Machine {
    home: TempDir,
    settings: BTreeMap<String, String>,
    display: Option<Display>,
}

impl Machine {
    /// With the core installed, and no screen.
    pub fn new() -> Self {
        let mut machine = Self {
            home: TempDir::new().unwrap(),
            settings: (SHARED_SETTINGS.iter().flat_map(|text| text.lines()))
                .filter_map(|line| line.split_once(" = "))
                .map(|(key, value)| (key.into(), value.trim_matches('"').into()))
                .collect(),
            display: None,
        };
        for (key, folder) in [
            ("libretro_directory", "cores"),
            ("libretro_info_path", "cores"),
            ("savefile_directory", "saves"),
            ("savestate_directory", "states"),
            ("system_directory", "system"),
            ("screenshot_directory", "screenshots"),
            ("cache_directory", "cache"),
        ] {
            let path = machine.path(folder);
            fs::create_dir_all(&path).unwrap();
            machine = machine.set(key, path.to_str().unwrap());
        }
        let info = "hedgebloom_libretro.info";
        fs::copy(
            in_checkout("info").join(info),
            machine.path("cores").join(info),
        )
        .unwrap();
        fs::copy(core_path(), machine.path(CORE)).unwrap();
        let options = machine.path("options.cfg");
        machine
            .set("core_options_path", options.to_str().unwrap())
            .set("global_core_options", "true")
            .set("savestate_file_compression", "false")
            .set("sort_savefiles_enable", "false")
            .set("sort_savestates_enable", "false")
            .set("video_driver", "null")
            .set("input_driver", "null")
            // The mismatch check would mend a desync before a test could see it.
            .set("netplay_check_frames", "0")
    }

    /// Adds a screen and a keyboard.
    pub fn with_display(mut self) -> Self {
        self.display = Some(Display::start());
        self.set("video_driver", "gl").set("input_driver", "x")
    }

    pub fn set(mut self, key: &str, value: &str) -> Self {
        self.settings.insert(key.into(), value.into());
        self
    }

    pub fn with_file(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    /// The config that replaces the built-in game.
    pub fn with_system_config(self, text: &str) -> Self {
        self.with_file("system/hedgebloom/config.jsonc", text)
    }

    pub fn display(&self) -> &Display {
        self.display.as_ref().expect("a machine with a display")
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The names and scores in the built-in Tour's score file.
    pub fn tour_scores(&self) -> Vec<(String, u32)> {
        #[derive(serde::Deserialize)]
        struct Entry {
            name: String,
            score: u32,
        }
        let entries: Vec<Entry> = serde_json::from_slice(&self.read(Self::SCORE_FILE)).unwrap();
        entries.into_iter().map(|e| (e.name, e.score)).collect()
    }

    pub const SCORE_FILE: &str = "saves/hedgebloom/Hedgebloom/highscores.json";
    pub const COPY_FILE: &str = "saves/hedgebloom/Hedgebloom/sram.copy";
    pub const SRAM_FILE: &str = "saves/Hedgebloom.srm";
    pub const STATE_FILE: &str = "states/Hedgebloom.state";

    /// Starts RetroArch in this machine's folder, and waits for the core's first frame.
    pub fn start(&self, arguments: &[&str]) -> RetroArch {
        let retroarch = self.launch(arguments);
        retroarch.wait_for("the first frame", |ram| ram.frame > 0);
        retroarch
    }

    pub fn launch(&self, arguments: &[&str]) -> RetroArch {
        let [command_port, pad_port] = [(); 2]
            .map(|()| UdpSocket::bind("127.0.0.1:0").unwrap())
            .map(|socket| socket.local_addr().unwrap().port());
        let mut text = format!(
            "network_cmd_port = \"{command_port}\"\nnetwork_remote_base_port = \"{pad_port}\"\n"
        );
        for (key, value) in &self.settings {
            writeln!(text, "{key} = \"{value}\"").unwrap();
        }
        fs::write(self.path("retroarch.cfg"), text).unwrap();

        let mut command = Command::new("retroarch");
        command
            .current_dir(self.home.path())
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("HOME", self.home.path())
            .env("DBUS_FATAL_WARNINGS", "0")
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
            .env("SDL_AUDIODRIVER", "dummy")
            .env("LP_NUM_THREADS", "0")
            .envs(self.display.iter().map(|d| ("DISPLAY", d.name())))
            .args(["-v", "-c", "retroarch.cfg", "-L"])
            .arg(self.path(CORE))
            .args(arguments);
        RetroArch::spawn(command, self.path(""), command_port, pad_port)
    }
}
