#!/bin/sh
# The system's own folders are rebuilt at each boot, so the core is put there at each launch.
here=$(dirname "$0")
cp "$here/hedgebloom_libretro.so" /usr/lib/libretro/
cp "$here/hedgebloom_libretro.info" /usr/share/libretro/info/
# Batocera 44 renamed the launcher; Knulli has not.
launcher=$(command -v batocera-launch) || launcher=emulatorlauncher
# The launcher has settings only for the systems it was built with, so this passes as a port.
exec "$launcher" "$@" -system ports -emulator libretro -core hedgebloom
