# shellcheck shell=bash
# Sourced by the other scripts: `need GROUP...` finds or installs a group of tools.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# The compiler that releases are built with.
PINNED_RUST=1.95.0
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin:/usr/sbin:/sbin

say() { printf '%s\n' "$*" >&2; }
fail() { say "error: $*" && exit 1; }
have() { command -v "$1" >/dev/null; }
manifest() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" "$ROOT/Cargo.toml" | head -n 1; }
is_at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

apt_get() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@")
  if [ "$(id -u)" = 0 ]; then
    "${command[@]}" >&2
  elif have sudo; then
    sudo "${command[@]}" >&2
  else
    fail "this needs root, and there is no sudo. As root, run: apt-get $*"
  fi
}

refresh_package_lists() {
  [ -z "${lists_are_fresh:-}" ] || return 0
  lists_are_fresh=1
  # One dead third-party source fails the update, yet leaves the others usable.
  apt_get update || say "Going on with the package lists as they are."
}

install_packages() {
  have apt-get || fail "please install these with your package manager (Debian's names): $*"
  say "Hedgebloom needs these packages, and installs them now with apt-get: $*"
  refresh_package_lists
  apt_get install -y --no-remove --no-install-recommends "$@" || fail "could not install: $*"
}

# Arguments are SIGN:PACKAGE. A sign is a command, a path, or @NAME for a pkg-config library.
need_packages() {
  local pair sign missing=()
  for pair in "$@"; do
    sign=${pair%%:*}
    case $sign in
    @*) pkg-config --exists "${sign#@}" 2>/dev/null ;;
    /*) ! have apt-get || compgen -G "$sign" >/dev/null ;;
    *) have "$sign" ;;
    esac || missing+=("${pair#*:}")
  done
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}

rust_is_new_enough() {
  local version
  have cargo && version=$(rustc --version 2>/dev/null | cut -d ' ' -f 2) &&
    [ -n "$version" ] && is_at_least "$version" "$(manifest rust-version)"
}

# Puts a toolchain that is installed but is not the default in front, for this run only.
find_rust() {
  local folder
  rust_is_new_enough && return
  for folder in "${RUSTUP_HOME:-$HOME/.rustup}/toolchains/$PINNED_RUST"-*/bin /usr/lib/rust-1.*/bin /usr/bin; do
    if [ -x "$folder/cargo" ] && PATH=$folder:$PATH rust_is_new_enough; then
      PATH=$folder:$PATH
      return
    fi
  done
  return 1
}

apt_offers() {
  local version
  version=$(LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p')
  [ -n "$version" ] && is_at_least "$version" "$2"
}

# Debian's newer compiler is rustc-web, Ubuntu's are rustc-1.NN, and recent releases have rustup.
install_rust_from_apt() {
  local suffix
  refresh_package_lists
  for suffix in '' $(apt-cache pkgnames rustc-1. | sed -n 's/^rustc\(-1\.[0-9]*\)$/\1/p' | sort -rV) -web; do
    if apt_offers "rustc$suffix" "$(manifest rust-version)"; then
      # In a subshell: rustc-web is refused where it would remove an older rustc.
      (install_packages "rustc$suffix" "cargo$suffix") && return
    fi
  done
  if apt_offers rustup 0; then install_packages rustup; fi
}

install_rust() {
  local advice
  advice="Hedgebloom needs Rust $(manifest rust-version) or later"
  say "$advice, which this machine lacks. Installing it now."
  if ! have rustup && have apt-get; then install_rust_from_apt; fi
  if ! find_rust && have rustup; then
    rustup toolchain install "$PINNED_RUST" --no-self-update --profile minimal -c clippy -c rustfmt >&2 || true
  fi
  find_rust || fail "$advice. Install it from https://rustup.rs and run make again."
}

need_linters() {
  local suffix
  need_packages shellcheck:shellcheck
  if cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; then return; fi
  if suffix=$(dpkg -S "$(realpath "$(command -v cargo)")" 2>/dev/null | sed -n 's/^cargo\([^:]*\):.*/\1/p'); then
    install_packages "rustfmt$suffix" "rust$suffix-clippy"
  else
    say "Hedgebloom needs rustfmt and clippy, and installs them now with rustup."
    rustup component add rustfmt clippy >&2
  fi
}

need_fuzzer() {
  need_packages c++:g++
  have cargo-fuzz && return
  say "Hedgebloom needs cargo-fuzz, and installs it now with cargo."
  cargo install --locked --version '^0.13' cargo-fuzz
}

# The script's checkers and the browser tests' driver, at the versions in web/package-lock.json.
need_node_modules() {
  local stamp=$ROOT/web/node_modules/.installed-lock
  need node
  cmp -s "$ROOT/web/package-lock.json" "$stamp" && return
  say "Hedgebloom needs the tools in web/package.json, and installs them now with npm."
  npm ci --prefix "$ROOT/web" --ignore-scripts --no-audit --no-fund >&2
  cp "$ROOT/web/package-lock.json" "$stamp"
}

need() {
  local group
  for group in "$@"; do
    case $group in
    rust)
      have cc || need_packages cc:gcc '/usr/include/stdio.h:libc6-dev'
      need_packages /etc/ssl/certs/ca-certificates.crt:ca-certificates
      find_rust || install_rust
      ;;
    linters) need_linters ;;
    retroarch) need_packages retroarch:retroarch ;;
    headless)
      need_packages Xvfb:xvfb xauth:xauth ip:iproute2 '/usr/lib/*/dri/swrast_dri.so:libgl1-mesa-dri'
      ;;
    testing) need_packages xdotool:xdotool openbox:openbox weston:weston zip:zip unzip:unzip ip:iproute2 ;;
    scanner) need_packages zbarimg:zbar-tools ;;
    desktop)
      need_packages cmake:cmake make:make c++:g++
      [ "$(uname)" = Linux ] || continue
      # SDL is built with the headers that it finds, and silently does without the rest.
      need_packages pkg-config:pkg-config @alsa:libasound2-dev @libudev:libudev-dev @dbus-1:libdbus-1-dev \
        @x11:libx11-dev @xext:libxext-dev @xcursor:libxcursor-dev @xi:libxi-dev @xfixes:libxfixes-dev \
        @xrandr:libxrandr-dev @xscrnsaver:libxss-dev @xtst:libxtst-dev @gl:libgl-dev @egl:libegl-dev \
        @wayland-client:libwayland-dev @xkbcommon:libxkbcommon-dev @libdecor-0:libdecor-0-dev
      ;;
    node) need_packages node:nodejs npm:npm ;;
    node-modules) need_node_modules ;;
    chromium) need_packages "${CHROMIUM:-chromium}:chromium" unzip:unzip '/usr/share/fonts/truetype/dejavu:fonts-dejavu-core' ;;
    fuzzer) need_fuzzer ;;
    debugger) need_packages gdb:gdb ;;
    *) fail "there is no group of tools called '$group'" ;;
    esac
  done
}
