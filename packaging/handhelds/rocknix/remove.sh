#!/bin/sh
# Run from ROCKNIX's Ports: undoes "Install Hedgebloom". Gardens and scores stay.
rm -f /tmp/cores/hedgebloom_libretro.so /tmp/cores/hedgebloom_libretro.info /tmp/cores/core_info.cache \
  /storage/.config/emulationstation/es_systems_hedgebloom.cfg
echo "Hedgebloom is removed. Restart EmulationStation."
