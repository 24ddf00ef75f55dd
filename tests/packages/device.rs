//! A handheld, as a folder: its package is made with stand-in cores, and its starters only take notes.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

/// The folders that the packages' scripts name. Each is moved into the device's own folder.
const SYSTEM_FOLDERS: [&str; 10] = [
    "/etc/",
    "/home/",
    "/mnt/",
    "/opt/",
    "/roms",
    "/run/",
    "/storage/",
    "/tmp/cores",
    "/userdata/",
    "/usr/",
];

/// Where the zips are. A stand-in core holds the name of its CPU.
static ZIPS: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("packages");
    _ = fs::remove_dir_all(&folder);
    for cpu in ["armv7", "aarch64", "x86_64"] {
        for name in ["hedgebloom_libretro.so", "THIRD-PARTY-LICENSES"] {
            write(&folder.join(format!("linux-{cpu}/hedgebloom/{name}")), cpu);
        }
    }
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/handhelds.sh");
    succeed(
        Command::new("bash")
            .arg(script)
            .arg(&folder)
            .arg(folder.join("for")),
    );
    folder
});

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn succeed(command: &mut Command) {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {output:?}");
}

pub struct Device(TempDir);

impl Device {
    /// A device with the package for `system` unzipped into `folder`.
    pub fn new(system: &str, folder: &str) -> Self {
        let device = Self(TempDir::new().unwrap());
        device.unpack(&ZIPS.join(format!("for-{system}.zip")), folder);
        device
    }

    pub fn unzip(&self, zip: &str, folder: &str) {
        self.unpack(&self.path(zip), folder);
    }

    fn unpack(&self, zip: &Path, folder: &str) {
        let folder = self.path(folder);
        fs::create_dir_all(&folder).unwrap();
        succeed(
            Command::new("unzip")
                .arg("-q")
                .arg(zip)
                .arg("-d")
                .arg(&folder),
        );
        self.relocate_all(&folder);
    }

    fn relocate_all(&self, path: &Path) {
        if path.is_dir() {
            for entry in fs::read_dir(path).unwrap() {
                self.relocate_all(&entry.unwrap().path());
            }
        } else if let Ok(text) = fs::read_to_string(path) {
            fs::write(path, self.relocate(&text)).unwrap();
        }
    }

    fn relocate(&self, text: &str) -> String {
        let mut moved = text.to_owned();
        for start in [" ", "\n", "=", "\"", ">"] {
            for folder in SYSTEM_FOLDERS {
                moved = moved.replace(&format!("{start}{folder}"), &format!("{start}\0{folder}"));
            }
        }
        moved.replace('\0', self.0.path().to_str().unwrap())
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path.trim_start_matches('/'))
    }

    pub fn has(&self, path: &str) -> bool {
        self.path(path).exists()
    }

    pub fn put(&self, path: &str, text: &str) {
        write(&self.path(path), &self.relocate(text));
    }

    pub fn read(&self, path: &str) -> String {
        let text =
            fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"));
        text.replace(&format!("/{}", self.0.path().display()), "")
            .replace(self.0.path().to_str().unwrap(), "")
    }

    pub fn json(&self, path: &str) -> serde_json::Value {
        serde_json::from_str(&self.read(path)).unwrap()
    }

    /// Adds a program that notes how it was called. Those in `/bin` come first on the path.
    pub fn starter(&self, path: &str) {
        let notes = self.path("notes");
        self.program(
            path,
            &format!(
                "(IFS='|'; echo \"{}|$*\") >>{}",
                path.rsplit('/').next().unwrap(),
                notes.display()
            ),
        );
    }

    pub fn program(&self, path: &str, script: &str) {
        self.put(path, &format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(self.path(path), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Runs a command line, and gives each call of a starter, with `|` between its words.
    pub fn run(&self, line: &str) -> Vec<String> {
        self.put("notes", "");
        let path = format!(
            "{}:{}",
            self.path("bin").display(),
            std::env::var("PATH").unwrap()
        );
        let mut shell = Command::new("sh");
        shell
            .env_clear()
            .env("PATH", path)
            .env("HOME", self.path("home"))
            .current_dir(self.0.path());
        succeed(shell.arg("-c").arg(self.relocate(&format!(" {line}"))));
        self.read("notes").lines().map(String::from).collect()
    }

    /// Does what EmulationStation does when the full game is chosen from the system in `list`.
    pub fn choose_in_emulationstation(&self, list: &str) -> Vec<String> {
        let text = self.read(list);
        let (_, system) = text.split_once("<name>hedgebloom</name>").unwrap();
        let tag = |name: &str| {
            let (_, rest) = system.split_once(&format!("<{name}>")).unwrap();
            rest.split_once('<').unwrap().0
        };
        let game = format!("{}/Hedgebloom.hedge", tag("path").trim_end_matches('/'));
        assert!(self.has(&game) && tag("extension").contains(".hedge"));
        let fillings = [
            ("%ROM%", &*game),
            ("%SYSTEM%", "hedgebloom"),
            ("%GOVERNOR%", "performance"),
            ("%CONTROLLERSCONFIG%", "-p1index 0"),
        ];
        self.run(
            &fillings
                .iter()
                .fold(tag("command").to_owned(), |line, (from, to)| {
                    line.replace(from, to)
                }),
        )
    }
}
