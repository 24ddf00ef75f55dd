#!/bin/sh
# Run from ROCKNIX's Ports: adds the core and a Hedgebloom system, which live outside the games folder.
set -eu
from=/storage/roms/hedgebloom/core
# What is written here is kept in /storage/cores, which outlasts updates.
cp "$from/hedgebloom_libretro.so" "$from/hedgebloom_libretro.info" /tmp/cores/
rm -f /tmp/cores/core_info.cache
cp "$from/es_systems_hedgebloom.cfg" /storage/.config/emulationstation/
echo "Hedgebloom is installed. Restart EmulationStation to see it."
