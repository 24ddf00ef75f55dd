#!/bin/sh
# MinUI and NextUI start this with the chosen file, and have set the folders' names.
pak=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$BIOS_PATH/HEDGE" "$SAVES_PATH/HEDGE"
export HOME="$USERDATA_PATH"
cd "$HOME" && exec minarch.elf "$pak/hedgebloom_libretro.so" "$1" >"$LOGS_PATH/HEDGE.txt" 2>&1
