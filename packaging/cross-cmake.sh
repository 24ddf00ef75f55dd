#!/bin/sh
# CMake for a cross build, whose toolchain file is Zig's, so SDL's options must come this way.
case $1 in
--*) exec cmake "$@" ;;
*) exec cmake -C "$(dirname "$0")/sdl.cmake" "$@" ;;
esac
