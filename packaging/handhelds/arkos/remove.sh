#!/bin/sh
# Run from ArkOS's Options > Tools: undoes "Install Hedgebloom". Gardens and scores stay.
set -eu
cores=/home/ark/.config/retroarch/cores
rm -f "$cores/hedgebloom_libretro.so" "$cores/hedgebloom_libretro.info" "$cores/core_info.cache"
sudo sed -i '/^<system><name>hedgebloom<\/name>.*<\/system>$/d' /etc/emulationstation/es_systems.cfg
echo "Hedgebloom is removed. Restart EmulationStation."
sleep 3
