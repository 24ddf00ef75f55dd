#!/usr/bin/env bash
# Writes every release zip, and their checksums, into dist/packages. The same sources give the same bytes.
set -euo pipefail
# shellcheck source=packaging/tools.sh
. "$(dirname "$0")/tools.sh"
# shellcheck source=packaging/cross-tools.sh
. "$ROOT/packaging/cross-tools.sh"
cd "$ROOT"

need_packages zip:zip
need desktop
need_cross_compiler

version=$(manifest version)
out=$ROOT/dist/packages
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
rm -rf "$out"
mkdir -p "$out"

declare -A TARGETS=(
  [linux-x86_64]=x86_64-unknown-linux-gnu
  [linux-aarch64]=aarch64-unknown-linux-gnu
  [linux-armv7]=armv7-unknown-linux-gnueabihf
  [windows-x86_64]=x86_64-pc-windows-gnu
)
INFO=info/hedgebloom_libretro.info
CHEATS=info/Hedgebloom.cht
BOX_ART=docs/images/boxart.png

# put FOLDER FILE...
put() { mkdir -p "$1" && cp -R "${@:2}" "$1/"; }
# put_as PATH FILE
put_as() { mkdir -p "${1%/*}" && cp "$2" "$1"; }

# archive FOLDER ZIP: fixed order, times and modes, and no owner.
archive() (
  cd "$1"
  export TZ=UTC LC_ALL=C
  find . -type f -exec chmod 644 {} +
  find . -type f \( -name '*.sh' -o -name '*.port' -o -name '*.so' -o -name hedgebloom-check \
    -o -name hedgebloom-desktop \) -exec chmod 755 {} +
  find . -exec touch -t 202001010000 {} +
  find . -type f | cut -c 3- | sort | zip -q -X -9 "$2" -@
)

release() { archive "$stage/$1" "$out/hedgebloom-$version-$1.zip"; }

# put_games FOLDER: what a launcher lists. RetroArch refuses a file of 0 bytes, hence the newline.
put_games() {
  put "$1" config.jsonc assets/gardens
  echo >"$1/Hedgebloom.hedge"
}

# put_licences FOLDER SYSTEM [CARGO FLAGS]. No .txt ending, which a launcher would list as a garden.
put_licences() {
  put "$1" LICENSE
  bash packaging/licences.sh "${TARGETS[$2]}" "${@:3}" >"$1/THIRD-PARTY-LICENSES"
}

# put_program FOLDER SYSTEM NAME [CARGO FLAGS]
put_program() {
  local file=$3
  [[ $2 != windows-* ]] || file=$3.exe
  cross_cargo "${TARGETS[$2]}" --bin "$3" "${@:4}"
  put "$1" "$CROSS_DIR/${TARGETS[$2]}/release/$file"
}

core_package() {
  local top=$stage/$1/hedgebloom
  cross_core "${TARGETS[$1]}" "$top"
  put "$top" $INFO $CHEATS
  put_games "$top"
  put_licences "$top" "$1"
  put_as "$top/README.md" docs/install.md
  [[ $1 != linux-* ]] || put "$top" packaging/install.sh
  [[ $1 != *-x86_64 ]] || put_program "$top" "$1" hedgebloom-check
  release "$1"
}

desktop_package() {
  local top=$stage/desktop-$1/hedgebloom
  local flags=(--features desktop)
  # This machine's ALSA and udev need its newer glibc. The player's own will be used, not these.
  [[ $1 != linux-* ]] || flags+=(-- '-Clink-arg=-Wl,--allow-shlib-undefined')
  if [[ $1 == windows-* ]]; then
    python3 -m ziglang rc /fo "$CROSS_DIR/desktop.res" packaging/desktop.rc
    flags+=(-- "-Clink-arg=$CROSS_DIR/desktop.res")
  fi
  put_program "$top" "$1" hedgebloom-desktop "${flags[@]}"
  put "$top" config.jsonc assets/gardens "$stage/$1"/hedgebloom/hedgebloom-check*
  put_licences "$top" "$1" --features desktop
  put_as "$top/README.md" docs/desktop.md
  # Tells the itch app which file to start.
  printf '[[actions]]\nname = "play"\npath = "%s"\n' "$(basename "$top"/hedgebloom-desktop*)" >"$top/.itch.toml"
  release "desktop-$1"
}

core_of() { echo "$stage/$1/hedgebloom/hedgebloom_libretro.so"; }

onion_package() {
  local card=$stage/onionos
  put "$card" packaging/handhelds/onion/*
  put "$card/RetroArch/.retroarch/cores" "$(core_of linux-armv7)" $INFO
  put "$card/RetroArch/.retroarch/cheats" $CHEATS
  put_games "$card/Roms/HEDGEBLOOM"
  put_as "$card/Roms/HEDGEBLOOM/Imgs/Hedgebloom.png" $BOX_ART
  put_as "$card/Roms/PORTS/Imgs/Hedgebloom.png" $BOX_ART
  put_licences "$card/Emu/HEDGEBLOOM" linux-armv7
  release onionos
}

# muOS keeps cores off the card's visible partition; its Archive Manager unpacks a .muxzip there.
muos_package() {
  local card=$stage/muos inner=$stage/muxzip
  put "$inner" packaging/handhelds/muos/*
  put "$inner/core" "$(core_of linux-aarch64)"
  put "$inner/emulator/retroarch/info" $INFO
  put "$inner/cheats" $CHEATS
  put_as "$inner/catalogue/Hedgebloom/box/Hedgebloom.png" $BOX_ART
  mkdir -p "$card/ARCHIVE"
  archive "$inner" "$card/ARCHIVE/Hedgebloom.muxzip"
  put_games "$card/ROMS/Hedgebloom"
  put_licences "$card/MUOS/licences/Hedgebloom" linux-aarch64
  release muos
}

# emulationstation_files GAMES CORE: the two folders that Knulli and ArkOS have in common.
emulationstation_files() {
  put_games "$1"
  put "$1" packaging/handhelds/gamelist.xml
  put_as "$1/images/Hedgebloom.png" $BOX_ART
  put "$2" "$(core_of linux-aarch64)" $INFO $CHEATS
  put_licences "$2" linux-aarch64
}

knulli_package() {
  local card=$stage/knulli
  put "$card" packaging/handhelds/knulli/*
  emulationstation_files "$card/roms/hedgebloom" "$card/system/hedgebloom"
  release knulli
}

arkos_package() {
  local card=$stage/arkos
  put_as "$card/tools/Install Hedgebloom.sh" packaging/handhelds/arkos/install.sh
  put_as "$card/tools/Remove Hedgebloom.sh" packaging/handhelds/arkos/remove.sh
  emulationstation_files "$card/hedgebloom" "$card/hedgebloom/core"
  release arkos
}

for system in "${!TARGETS[@]}"; do core_package "$system"; done
onion_package
muos_package
knulli_package
arkos_package
desktop_package linux-x86_64
desktop_package windows-x86_64

cd "$out"
LC_ALL=C
sha256sum -- *.zip | tee SHA256SUMS
say "The packages are in $out"
