# shellcheck shell=bash
# Sourced by the scripts that lay out packages, which run at the checkout's root.

# shellcheck disable=SC2034
INFO=info/hedgebloom_libretro.info CHEATS=info/Hedgebloom.cht BOX_ART=docs/images/boxart.png

# put FOLDER FILE...
put() { mkdir -p "$1" && cp -R "${@:2}" "$1/"; }
# put_as PATH FILE
put_as() { mkdir -p "${1%/*}" && cp "$2" "$1"; }

# put_blank FOLDER: the file that starts the full game. RetroArch refuses one of 0 bytes.
put_blank() { mkdir -p "$1" && echo >"$1/Hedgebloom.hedge"; }

# put_games FOLDER: what a launcher lists.
put_games() {
  put "$1" config.jsonc assets/gardens
  put_blank "$1"
}

# archive FOLDER ZIP: fixed order, times and modes, and no owner.
archive() (
  mkdir -p "${2%/*}"
  cd "$1" || exit
  export TZ=UTC LC_ALL=C
  find . -type f -exec chmod 644 {} +
  find . -type f \( -name '*.sh' -o -name '*.port' -o -name '*.so' -o -name hedgebloom-check \
    -o -name hedgebloom-desktop \) -exec chmod 755 {} +
  find . -exec touch -t 202001010000 {} +
  find . -type f | cut -c 3- | sort | zip -q -X -9 "$2" -@
)
