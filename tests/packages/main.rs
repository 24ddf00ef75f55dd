//! Each handheld's package, unzipped and started as its system would do it.
#![cfg(target_os = "linux")]

mod device;

use device::Device;

const CORE: &str = "hedgebloom_libretro.so";
const INFO: &str = "hedgebloom_libretro.info";

#[test]
fn minui_and_nextui_start_minarch_with_the_core_for_each_platforms_cpu() {
    for (system, cpu, platforms) in [
        (
            "minui",
            "armv7",
            "m17 miyoomini my282 rg35xx rg35xxplus trimuismart",
        ),
        ("minui", "aarch64", "magicmini my355 rgb30 tg5040 zero28"),
        ("nextui", "aarch64", "tg5040 tg5050"),
    ] {
        let device = Device::new(system, "/mnt/card");
        device.starter("/bin/minarch.elf");
        let game = "/mnt/card/Roms/Hedgebloom (HEDGE)/Hedgebloom.hedge";
        for platform in platforms.split(' ') {
            let pak = format!("/mnt/card/Emus/{platform}/HEDGE.pak");
            let calls = device.run(&format!(
                "BIOS_PATH=/mnt/card/Bios SAVES_PATH=/mnt/card/Saves USERDATA_PATH=/mnt/card \
                 LOGS_PATH=/mnt/card {pak}/launch.sh \"{game}\""
            ));
            assert_eq!(calls, [format!("minarch.elf|{pak}/{CORE}|{game}")]);
            assert_eq!(device.read(&format!("{pak}/{CORE}")), cpu);
        }
        assert!(device.read(game) == "\n" && device.has("/mnt/card/Saves/HEDGE"));
        assert_eq!(
            device.has("/mnt/card/Cheats/HEDGE/Hedgebloom.cht"),
            system == "nextui"
        );
    }
}

#[test]
fn onionos_passes_a_file_from_the_games_list_and_from_ports() {
    let device = Device::new("onionos", "/mnt/SDCARD");
    device.starter("/mnt/SDCARD/RetroArch/retroarch");
    let calls = device.run("/mnt/SDCARD/Emu/HEDGEBLOOM/launch.sh 'my garden.txt'");
    assert_eq!(
        calls,
        [format!(
            "retroarch|-v|-L|.retroarch/cores/{CORE}|my garden.txt"
        )]
    );
    assert_eq!(
        device.read(&format!("/mnt/SDCARD/RetroArch/.retroarch/cores/{CORE}")),
        "armv7"
    );

    device.starter("/mnt/SDCARD/Emu/PORTS/launch_retroarch.sh");
    let calls = device.run("/mnt/SDCARD/Roms/PORTS/Shortcuts/Action/Hedgebloom.port");
    let [_, _, core, folder, file, ..] = calls[0].split('|').collect::<Vec<_>>()[..] else {
        panic!("{calls:?}");
    };
    assert_eq!((core, file), ("hedgebloom", "Hedgebloom.hedge"));
    assert_eq!(
        device.read(&format!("/mnt/SDCARD/Roms/PORTS/Games/{folder}/{file}")),
        "\n"
    );
}

#[test]
fn muos_is_told_of_the_core_in_its_old_way_and_its_new() {
    let device = Device::new("muos", "/mnt/mmc");
    device.unzip("/mnt/mmc/ARCHIVE/Hedgebloom.muxzip", "/archive");
    let manifest = device.json("/archive/manifest/core/Game Engine/Hedgebloom.json");
    let core = &manifest["libretro"][manifest["default"].as_str().unwrap()]["core"];
    assert_eq!(
        device.read(&format!("/archive/core/{}", core.as_str().unwrap())),
        "aarch64"
    );
    assert!(manifest["runtime"] == "retroarch" && manifest.get("extra").is_none());
    assert!(
        manifest["friendly"][0] == "hedgebloom"
            && device.has("/mnt/mmc/ROMS/Hedgebloom/Hedgebloom.hedge")
    );
    assert!(
        device
            .read("/archive/assign/Hedgebloom/hedgebloom.ini")
            .contains(&format!("core={CORE}"))
    );
}

#[test]
fn knulli_and_batocera_44_each_use_their_own_launcher() {
    for launcher in ["emulatorlauncher", "batocera-launch"] {
        let device = Device::new("knulli", "/userdata");
        device.starter(&format!("/bin/{launcher}"));
        device.run("mkdir -p /usr/lib/libretro /usr/share/libretro/info");
        let calls = device.choose_in_emulationstation(
            "/userdata/system/configs/emulationstation/es_systems_hedgebloom.cfg",
        );
        let game = "-p1index|0|-rom|/userdata/roms/hedgebloom/Hedgebloom.hedge";
        assert_eq!(
            calls,
            [format!(
                "{launcher}|{game}|-system|ports|-emulator|libretro|-core|hedgebloom"
            )]
        );
        assert_eq!(device.read(&format!("/usr/lib/libretro/{CORE}")), "aarch64");
        assert!(device.has(&format!("/usr/share/libretro/info/{INFO}")));
    }
}

#[test]
fn arkos_sets_the_governor_round_the_game_and_is_left_as_it_was() {
    const LIST: &str = "/etc/emulationstation/es_systems.cfg";
    const BEFORE: &str = "<systemList>\n<system><name>other</name></system>\n</systemList>\n";
    let cores = "/home/ark/.config/retroarch/cores";
    for games in ["/roms", "/roms2"] {
        let device = Device::new("arkos", games);
        device.put(LIST, BEFORE);
        device.put(&format!("{cores}/core_info.cache"), "");
        for (name, script) in [
            ("sudo", "\"$@\""),
            ("nice", "shift 2; \"$@\""),
            ("sleep", ":"),
        ] {
            device.program(&format!("/bin/{name}"), script);
        }
        for starter in ["/bin/perfmax", "/bin/perfnorm", "/usr/local/bin/retroarch"] {
            device.starter(starter);
        }
        for _ in 0..2 {
            device.run(&format!("\"{games}/tools/Install Hedgebloom.sh\""));
        }
        assert_eq!(device.read(LIST).matches("<name>hedgebloom").count(), 1);
        let game = format!("{games}/hedgebloom/Hedgebloom.hedge");
        assert_eq!(
            device.choose_in_emulationstation(LIST),
            [
                &format!("perfmax|performance|{game}"),
                &format!("retroarch|-L|{cores}/{CORE}|{game}"),
                "perfnorm|"
            ]
        );
        assert_eq!(device.read(&format!("{cores}/{CORE}")), "aarch64");

        device.run(&format!("\"{games}/tools/Remove Hedgebloom.sh\""));
        assert!(device.read(LIST) == BEFORE && !device.has(&format!("{cores}/{CORE}")));
    }
}

#[test]
fn rocknix_gets_a_system_that_starts_through_runemu_and_loses_it_again() {
    const LIST: &str = "/storage/.config/emulationstation/es_systems_hedgebloom.cfg";
    let device = Device::new("rocknix", "/storage/roms");
    device.starter("/usr/bin/runemu.sh");
    device.run("mkdir -p /tmp/cores /storage/.config/emulationstation");
    device.run("\"/storage/roms/ports/Install Hedgebloom.sh\"");
    assert_eq!(
        device.choose_in_emulationstation(LIST),
        [
            "runemu.sh|/storage/roms/hedgebloom/Hedgebloom.hedge|-Phedgebloom|--core=hedgebloom|\
          --emulator=retroarch|--controllers=-p1index 0"
        ]
    );
    assert!(
        device.read(&format!("/tmp/cores/{CORE}")) == "aarch64"
            && device.has(&format!("/tmp/cores/{INFO}"))
    );

    device.run("\"/storage/roms/ports/Remove Hedgebloom.sh\"");
    assert!(!device.has(LIST) && !device.has(&format!("/tmp/cores/{CORE}")));
}

#[test]
fn the_portmaster_port_finds_each_systems_retroarch_and_its_settings() {
    for (control, retroarch, settings, [arch, cpu]) in [
        (
            "/opt/system/Tools",
            "/usr/local/bin",
            None,
            ["armhf", "armv7"],
        ),
        (
            "/roms/ports",
            "/usr/bin",
            Some("/opt/muos/share/info/config/retroarch.cfg"),
            ["aarch64"; 2],
        ),
        (
            "/home/.local/share",
            "/usr/bin",
            Some("/userdata/system/configs/retroarch/retroarchcustom.cfg"),
            ["x86_64"; 2],
        ),
    ] {
        let device = Device::new("portmaster", "/roms/ports");
        device.unzip("/roms/ports/autoinstall/hedgebloom.zip", "/roms/ports");
        let port = device.json("/roms/ports/hedgebloom/port.json");
        assert!(
            port["name"] == "hedgebloom.zip"
                && port["attr"]["arch"]
                    .as_array()
                    .unwrap()
                    .contains(&arch.into())
        );
        for item in port["items"].as_array().unwrap() {
            assert!(device.has(&format!("/roms/ports/{}", item.as_str().unwrap())));
        }
        assert!(
            device
                .read("/roms/ports/hedgebloom/gameinfo.xml")
                .contains("<path>./Hedgebloom.sh<")
        );

        device.put(
            &format!("{control}/PortMaster/control.txt"),
            &format!("directory=/roms DEVICE_ARCH={arch} GPTOKEYB=true"),
        );
        for starter in [
            "/bin/get_controls",
            "/bin/pm_platform_helper",
            "/bin/pm_finish",
            &format!("{retroarch}/retroarch"),
        ] {
            device.starter(starter);
        }
        let settings = settings
            .inspect(|path| device.put(path, ""))
            .map_or(String::new(), |path| format!("--config|{path}|"));
        let game = "/roms/ports/hedgebloom";
        assert_eq!(
            device.run("/roms/ports/Hedgebloom.sh")[2..],
            [
                &format!(
                    "retroarch|{settings}--appendconfig|{game}/port.cfg|-L|{game}/{arch}/{CORE}|{game}/Hedgebloom.hedge"
                ),
                "pm_finish|"
            ]
        );
        assert!(
            device.read(&format!("{game}/{arch}/{CORE}")) == cpu
                && device.has(&format!("{game}/{arch}/{INFO}"))
        );
        assert!(
            device
                .read(&format!("{game}/port.cfg"))
                .contains("config_save_on_exit = \"false\"")
        );
    }
}

/// A numbered image is retired after about two years, and its jobs then never start.
#[test]
fn the_mac_jobs_ask_for_whichever_image_is_current() {
    let workflow = include_str!("../../.github/workflows/build.yml");
    let images: Vec<_> = workflow.split("runner: macos-").skip(1).collect();
    assert!(images.len() == 2 && images.iter().all(|image| image.starts_with("latest")));
}

#[test]
fn the_buildbot_has_a_job_for_each_apple_and_android_system() {
    let jobs = include_str!("../../.gitlab-ci.yml");
    let apple = ["osx-x86_64-", "osx-arm64-", "ios-arm64-", "tvos-arm64-"];
    for system in apple.into_iter().chain(["android-jni-arm64-v8a"]) {
        assert!(jobs.contains(&format!("- .libretro-rust-{system}")));
    }
    assert!(jobs.contains("/rust-apple.yml") && jobs.contains("/rust-android-jni.yml"));
}
