//! `install.sh`, run from an unpacked package in a home folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::rig::{core_path, in_checkout};

const CORE: &str = "hedgebloom_libretro.so";
const INFO: &str = "hedgebloom_libretro.info";
const NATIVE: &str = ".config/retroarch";

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::with_prefix("home with spaces").unwrap());
        let package = home.path("package");
        fs::create_dir(&package).unwrap();
        fs::copy(core_path(), package.join(CORE)).unwrap();
        for file in [
            "packaging/install.sh",
            "info/Hedgebloom.cht",
            &format!("info/{INFO}"),
        ] {
            let from = in_checkout(file);
            fs::copy(&from, package.join(from.file_name().unwrap())).unwrap();
        }
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn try_install(&self, arguments: &[&str]) -> Output {
        Command::new("sh")
            .arg(self.path("package/install.sh"))
            .args(arguments)
            .env_clear()
            .env("PATH", "/usr/bin:/bin")
            .env("HOME", self.0.path())
            .output()
            .unwrap()
    }

    fn install(&self, arguments: &[&str]) {
        let output = self.try_install(arguments);
        assert!(output.status.success(), "{output:?}");
    }

    /// Every file and what it holds.
    fn files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        fn list(path: &Path) -> Vec<(PathBuf, Vec<u8>)> {
            match fs::read_dir(path) {
                Ok(entries) => entries
                    .flat_map(|entry| list(&entry.unwrap().path()))
                    .collect(),
                Err(_) => vec![(path.into(), fs::read(path).unwrap())],
            }
        }
        let mut files = list(self.0.path());
        files.sort();
        files
    }
}

#[test]
fn native_flatpak_and_steam_retroarch_all_get_the_core_and_lose_it_again() {
    let home = Home::new();
    let flatpak = ".var/app/org.libretro.RetroArch/config/retroarch";
    let steam = "sd card/steamapps/common/RetroArch";
    home.write(
        &format!("{NATIVE}/retroarch.cfg"),
        "libretro_directory = \"~/my cores\"\nlibretro_info_path = \"~/my info/\"\n",
    );
    home.write(&format!("{flatpak}/retroarch.cfg"), "");
    home.write(
        ".local/share/Steam/steamapps/libraryfolders.vdf",
        &format!("\t\t\"path\"\t\t\"{}\"\n", home.path("sd card").display()),
    );
    home.write(
        &format!("{steam}/retroarch.cfg"),
        "libretro_directory = \":/cores\"\nlibretro_info_path = \":/info\"\n",
    );
    let before = home.files();

    home.install(&[]);
    for (cores, info) in [
        ("my cores".into(), "my info".into()),
        (format!("{flatpak}/cores"), format!("{flatpak}/cores")),
        (format!("{steam}/cores"), format!("{steam}/info")),
    ] {
        assert!(home.path(&cores).join(CORE).is_file(), "{cores}");
        assert!(home.path(&info).join(INFO).is_file(), "{info}");
    }

    home.install(&["--uninstall"]);
    assert!(home.files() == before);
}

#[test]
fn a_read_only_core_folder_is_stood_in_for_without_hiding_its_files() {
    let home = Home::new();
    let settings = format!("{NATIVE}/retroarch.cfg");
    home.write(
        &settings,
        "video_scale = \"2\"\nlibretro_directory = \"/usr/share/doc/retroarch\"\n",
    );
    let before = home.files();

    home.install(&[]);
    home.install(&[]);
    let stand_in = home.path(NATIVE).join("hedgebloom/libretro_directory");
    assert_eq!(
        fs::read_to_string(home.path(&settings)).unwrap(),
        format!(
            "video_scale = \"2\"\nlibretro_directory = \"{}\"\n",
            stand_in.display()
        )
    );
    assert!(stand_in.join(CORE).is_file());
    let system_files = fs::read_dir("/usr/share/doc/retroarch").unwrap().count();
    assert_eq!(fs::read_dir(&stand_in).unwrap().count(), system_files + 1);

    home.install(&["--uninstall"]);
    assert!(home.files() == before);
}

#[test]
fn a_folder_that_is_not_there_is_named_and_nothing_is_written() {
    let home = Home::new();
    let before = home.files();
    let output = home.try_install(&["no such folder"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("'no such folder'"));
    assert!(home.files() == before);
}
