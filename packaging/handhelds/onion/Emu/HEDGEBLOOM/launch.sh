#!/bin/sh
export HOME=/mnt/SDCARD/RetroArch
cd "$HOME" && ./retroarch -v -L .retroarch/cores/hedgebloom_libretro.so "$1"
