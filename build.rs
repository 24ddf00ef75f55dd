//! Deflates the assets, which as text would be two fifths of the core. `src/assets.rs` reads them.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const SMALLEST: u8 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    pack(Path::new("assets"), &out)
}

fn pack(folder: &Path, out: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(out.join(folder))?;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            pack(&path, out)?;
        } else if path.extension().is_some_and(|ending| ending == "txt") {
            let text = fs::read(&path)?;
            let mut packed = u32::try_from(text.len())?.to_le_bytes().to_vec();
            packed.extend(miniz_oxide::deflate::compress_to_vec(&text, SMALLEST));
            fs::write(out.join(path), packed)?;
        }
    }
    Ok(())
}
