# shellcheck shell=bash
# Sourced after tools.sh: the pinned cross compiler. Zig links; Rust's library is built from source.

ZIG_VERSION=0.15.2
ZIGBUILD_VERSION=0.24.1
OLDEST_GLIBC=2.17
# Tools that no system package provides live here, shared by all checkouts.
TOOLS=${HEDGEBLOOM_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/hedgebloom}
CROSS_DIR=$TOOLS/target

need_zig() {
  local home=$TOOLS/zig-$ZIG_VERSION-$ZIGBUILD_VERSION
  if [ ! -x "$home/bin/cargo-zigbuild" ]; then
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
    say "Installing zig $ZIG_VERSION and cargo-zigbuild $ZIGBUILD_VERSION from PyPI into $home"
    python3 -m venv "$home"
    "$home/bin/pip" install -q "ziglang==$ZIG_VERSION" "cargo-zigbuild==$ZIGBUILD_VERSION" >&2
  fi
  PATH=$home/bin:$PATH
}

need_pinned_rust() {
  local home=$TOOLS/rust-$PINNED_RUST
  if [ ! -d "$home/lib/rustlib/src" ]; then
    say "Installing Rust $PINNED_RUST with its library's source into $home"
    mkdir -p "$TOOLS"
    if have micromamba; then
      micromamba create -q -y -p "$home" -c conda-forge --no-deps \
        "rust=$PINNED_RUST" "rust-src=$PINNED_RUST" "rust-std-$(host_target)=$PINNED_RUST" >&2
    else
      have rustup || ! apt_offers rustup 0 || install_packages rustup
      have rustup || fail "cross builds need rustup (https://rustup.rs) or micromamba."
      rustup toolchain install "$PINNED_RUST" --no-self-update --profile minimal -c rust-src >&2
      ln -sfn "$(rustc "+$PINNED_RUST" --print sysroot)" "$home"
    fi
  fi
  PATH=$home/bin:$PATH
}

host_target() { rustc -vV | sed -n 's/^host: //p'; }

need_cross_compiler() {
  need rust
  need_zig
  need_pinned_rust
}

# Flags for CARGO_ENCODED_RUSTFLAGS: no folder of the building machine may reach a release.
path_remapping() {
  local registries=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/)
  printf -- '--remap-path-prefix=%s' "$(rustc --print sysroot)=/rust"
  printf -- '\x1f--remap-path-prefix=%s' "${registries[@]/%\//=/crates}"
}

# cross_cargo TARGET ARGUMENT...: `cargo rustc --release` into $CROSS_DIR/TARGET/release.
cross_cargo() (
  target=$1 glibc=
  shift
  [[ $target != *-linux-gnu* ]] || glibc=.$OLDEST_GLIBC
  cd "$ROOT" || exit
  export RUSTC_BOOTSTRAP=1 SOURCE_DATE_EPOCH=0
  cargo fetch -q --locked --target "$target"
  CARGO_ENCODED_RUSTFLAGS=$(path_remapping)
  # ARMv7 handhelds have NEON, which the target leaves off.
  [[ $target != armv7-* ]] || CARGO_ENCODED_RUSTFLAGS+=$'\x1f'-Ctarget-feature=+neon
  export CARGO_ENCODED_RUSTFLAGS
  # Cargo goes by file times, so it would take another checkout's build for this one's.
  if [ "$(cat "$CROSS_DIR/$target.checkout" 2>/dev/null)" != "$ROOT" ]; then
    cargo clean -q --target-dir "$CROSS_DIR" --release --target "$target" --package hedgebloom
    mkdir -p "$CROSS_DIR"
    printf '%s\n' "$ROOT" >"$CROSS_DIR/$target.checkout"
  fi
  # Without the library's backtrace printer: 200 KiB that can name nothing in a stripped file.
  cargo-zigbuild rustc --locked --release -Zbuild-std=std,panic_unwind -Zbuild-std-features=panic-unwind \
    --target-dir "$CROSS_DIR" --target "$target$glibc" "$@"
)

# cross_desktop TARGET: the desktop game, with SDL inside it.
cross_desktop() (
  export CMAKE=$ROOT/packaging/cross-cmake.sh
  c_flags=-ffile-prefix-map=${CARGO_HOME:-$HOME/.cargo}/registry/src=/crates
  if [[ $1 == *-windows-* ]]; then
    mkdir -p "$CROSS_DIR"
    python3 -m ziglang rc /fo "$CROSS_DIR/desktop.res" "$ROOT/packaging/desktop.rc"
    link=$CROSS_DIR/desktop.res
  else
    # SDL takes this machine's headers for X11 and Wayland, after Zig's for the old glibc.
    c_flags+=' -idirafter /usr/include'
    export CMAKE_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu CMAKE_INCLUDE_PATH=/usr/include
    # This machine's ALSA needs its newer glibc. The player's own will be used, not this one.
    link=-Wl,--allow-shlib-undefined
  fi
  export "CFLAGS_${1//-/_}=$c_flags"
  cross_cargo "$1" --bin hedgebloom-desktop --features desktop -- "-Clink-arg=$link"
)

# The file that Cargo makes of the library, for a target.
library_name() {
  case $1 in
  *-windows-*) echo hedgebloom.dll ;;
  *-apple-*) echo libhedgebloom.dylib ;;
  *) echo libhedgebloom.so ;;
  esac
}

# The name that frontends know it by.
core_name() {
  local library
  library=$(library_name "$1")
  case $1 in
  *-android*) echo hedgebloom_libretro_android.so ;;
  *) echo "hedgebloom_libretro.${library##*.}" ;;
  esac
}

# build_library COMMAND...: builds the core with a command that takes the arguments of `cargo rustc`.
build_library() {
  # Cargo skips link-time optimisation for a library that is also an rlib, so ask for the cdylib alone.
  "$@" --lib --crate-type cdylib
}

# cross_core TARGET FOLDER
cross_core() {
  build_library cross_cargo "$1"
  mkdir -p "$2"
  cp "$CROSS_DIR/$1/release/$(library_name "$1")" "$2/$(core_name "$1")"
}
