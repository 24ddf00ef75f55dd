#!/usr/bin/env bash
# handhelds.sh CORES PREFIX: writes PREFIX-SYSTEM.zip for each handheld system. Both paths are absolute.
# CORES holds the Linux packages, unpacked: linux-CPU/hedgebloom/ has a core and its licences.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=packaging/layout.sh
. packaging/layout.sh

cores=$1 prefix=$2
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
FILES=packaging/handhelds

# put_core FOLDER CPU
put_core() { put "$1" "$cores/linux-$2/hedgebloom/hedgebloom_libretro.so"; }
# put_licences FOLDER CPU
put_licences() { put "$1" LICENSE "$cores/linux-$2/hedgebloom/THIRD-PARTY-LICENSES"; }

# Each function below fills $card. $inner is for a zip within the zip.

card_onionos() {
  put "$card" $FILES/onion/*
  put_core "$card/RetroArch/.retroarch/cores" armv7
  put "$card/RetroArch/.retroarch/cores" $INFO
  put "$card/RetroArch/.retroarch/cheats" $CHEATS
  put_games "$card/Roms/HEDGEBLOOM"
  put_blank "$card/Roms/PORTS/Games/Hedgebloom"
  put_as "$card/Roms/HEDGEBLOOM/Imgs/Hedgebloom.png" $BOX_ART
  put_as "$card/Roms/PORTS/Imgs/Hedgebloom.png" $BOX_ART
  put_licences "$card/Emu/HEDGEBLOOM" armv7
}

# muOS keeps cores off the card's visible partition; its Archive Manager unpacks a .muxzip there.
card_muos() {
  put "$inner" $FILES/muos/*
  put_core "$inner/core" aarch64
  put "$inner/emulator/retroarch/info" $INFO
  put "$inner/cheats" $CHEATS
  put_as "$inner/catalogue/Hedgebloom/box/Hedgebloom.png" $BOX_ART
  archive "$inner" "$card/ARCHIVE/Hedgebloom.muxzip"
  put_games "$card/ROMS/Hedgebloom"
  put_licences "$card/MUOS/licences/Hedgebloom" aarch64
}

# emulationstation_files GAMES CORE: the two folders that Knulli, ArkOS and ROCKNIX have in common.
emulationstation_files() {
  put_games "$1"
  put "$1" $FILES/gamelist.xml
  put_as "$1/images/Hedgebloom.png" $BOX_ART
  put_core "$2" aarch64
  put "$2" $INFO $CHEATS
  put_licences "$2" aarch64
}

card_knulli() {
  put "$card" $FILES/knulli/*
  emulationstation_files "$card/roms/hedgebloom" "$card/system/hedgebloom"
}

# with_installer SYSTEM FOLDER: for a system whose own files are not on the games partition.
with_installer() {
  put_as "$card/$2/Install Hedgebloom.sh" "$FILES/$1/install.sh"
  put_as "$card/$2/Remove Hedgebloom.sh" "$FILES/$1/remove.sh"
  emulationstation_files "$card/hedgebloom" "$card/hedgebloom/core"
}

card_arkos() { with_installer arkos tools; }

card_rocknix() {
  with_installer rocknix ports
  put "$card/hedgebloom/core" $FILES/rocknix/es_systems_hedgebloom.cfg
}

# paks CPU PLATFORM...
paks() {
  local platform
  for platform in "${@:2}"; do
    put "$card/Emus/$platform/HEDGE.pak" $FILES/minui/launch.sh
    put_core "$card/Emus/$platform/HEDGE.pak" "$1"
    put_licences "$card/Emus/$platform/HEDGE.pak" "$1"
  done
  put_games "$card/Roms/Hedgebloom (HEDGE)"
}

card_minui() {
  paks armv7 m17 miyoomini my282 rg35xx rg35xxplus trimuismart
  paks aarch64 magicmini my355 rgb30 tg5040 zero28
}

card_nextui() {
  paks aarch64 tg5040 tg5050
  put "$card/Cheats/HEDGE" $CHEATS
  put_as "$card/Roms/Hedgebloom (HEDGE)/.media/Hedgebloom.png" $BOX_ART
}

# PortMaster knows a port by its zip's name, so that must not change with the version.
card_portmaster() {
  local pair port=$inner/hedgebloom
  put "$inner" $FILES/portmaster/*
  for pair in aarch64:aarch64 armhf:armv7 x86_64:x86_64; do
    put_core "$port/${pair%:*}" "${pair#*:}"
    put "$port/${pair%:*}" $INFO
    put_licences "$port/${pair%:*}" "${pair#*:}"
  done
  put_games "$port"
  sed -e 's|Hedgebloom.hedge|Hedgebloom.sh|' -e 's|images/Hedgebloom.png|hedgebloom/cover.png|' \
    $FILES/gamelist.xml >"$port/gameinfo.xml"
  put "$port" $CHEATS
  put_as "$port/cover.png" $BOX_ART
  put_as "$port/screenshot.png" docs/images/play.png
  archive "$inner" "$card/autoinstall/hedgebloom.zip"
}

for system in onionos muos knulli arkos rocknix minui nextui portmaster; do
  card=$stage/$system inner=$stage/$system-inner
  "card_$system"
  archive "$card" "$prefix-$system.zip"
done
