#!/bin/sh
# Adds Hedgebloom to RetroArch, or takes it out again. It needs no compiler and no root.
set -eu

usage() {
  cat <<END
usage: install.sh [--uninstall] [FOLDER]

Puts the Hedgebloom core where native, Flatpak, Snap and Steam RetroArch look for it.
FOLDER, the one that holds retroarch.cfg, names a RetroArch that is somewhere else.
--uninstall undoes this. Scores and save states are never touched.
END
}
fail() { echo "error: $*" >&2 && exit 1; }

action=install chosen=
for argument in "$@"; do
  case $argument in
  --uninstall) action=uninstall ;;
  -h | --help) usage && exit ;;
  -*) usage >&2 && exit 2 ;;
  *) chosen=$(CDPATH='' cd "$argument" 2>/dev/null && pwd) || fail "there is no folder '$argument'" ;;
  esac
done

CORE=hedgebloom_libretro.so
[ "$(uname)" != Darwin ] || CORE=hedgebloom_libretro.dylib
INFO=hedgebloom_libretro.info
CHEATS=Hedgebloom.cht
here=$(CDPATH='' cd "$(dirname "$0")" && pwd)
if [ -f "$here/$INFO" ]; then
  core_from=$here info_from=$here
else
  core_from=$here/../dist info_from=$here/../info
fi

# The functions below work on one RetroArch: $base is its folder and $cfg its retroarch.cfg.

value_in() { sed -n "s/^$2 *= *\"\{0,1\}\([^\"]*\).*/\1/p" "$1" 2>/dev/null | head -n 1; }

# folder KEY FALLBACK: the folder that a setting names.
folder() {
  value=$(value_in "$cfg" "$1")
  # A snap has a home folder of its own.
  case $base in */snap/retroarch/*) home=${base%/.config/retroarch} ;; *) home=$HOME ;; esac
  case $value in
  '' | default) value=$2 ;;
  \~*) value=$home${value#?} ;;
  :*) value=$base${value#?} ;;
  esac
  printf '%s\n' "${value%/}"
}

# set_setting KEY VALUE, keeping the file's owner, mode and links.
set_setting() {
  { grep -v "^$1 *=" "$cfg" || true; } >"$cfg.hedgebloom"
  printf '%s = "%s"\n' "$1" "$2" >>"$cfg.hedgebloom"
  cat "$cfg.hedgebloom" >"$cfg"
  rm "$cfg.hedgebloom"
}

# System folders count as read-only even for root: they belong to the package manager.
is_ours() {
  case $1 in /usr/* | /app/* | /snap/*) return 1 ;; esac
  mkdir -p "$1" 2>/dev/null && [ -w "$1" ]
}

# own_folder KEY FALLBACK: sets $place to a folder that RetroArch reads and we can write.
# A distribution's folders are read-only, so the setting moves to one with links to all their files.
own_folder() {
  place=$(folder "$1" "$2")
  if is_ours "$place"; then return; fi
  system=$place place=$base/hedgebloom/$1
  mkdir -p "$place"
  printf '%s\n' "$system" >"$place.was"
  set_setting "$1" "$place"
  echo "  $system is read-only, so $1 is now $place, with links to its files"
}

link_system_files() {
  [ -f "$base/hedgebloom/$1.was" ] || return 0
  system=$(cat "$base/hedgebloom/$1.was")
  # Flatpak's /app exists only inside its sandbox, where the links are followed.
  case $system in
  /app/*) listed=$(flatpak info --show-location org.libretro.RetroArch 2>/dev/null || true)/files${system#/app} ;;
  *) listed=$system ;;
  esac
  for file in "$listed"/*; do
    link=$base/hedgebloom/$1/${file##*/}
    [ ! -e "$file" ] || [ -e "$link" ] || [ -L "$link" ] || ln -s "$system/${file##*/}" "$link"
  done
}

restore_folder() {
  place=$base/hedgebloom/$1
  [ -f "$place.was" ] || return 0
  find "$place" -type l -exec rm {} +
  if rmdir "$place" 2>/dev/null; then
    [ "$(folder "$1" '')" != "$place" ] || set_setting "$1" "$(cat "$place.was")"
    rm "$place.was"
  else
    link_system_files "$1"
    echo "  $1 stays $place, which holds other files of yours"
  fi
}

# Renamed into place, since a running RetroArch may have the old file mapped.
put() {
  cp "$1" "$2.new" && mv -f "$2.new" "$2"
  echo "  $2"
}

info_fallback() { if [ -d "$base/info" ]; then echo "$base/info"; else echo "$base/cores"; fi; }

install() {
  echo "Installing into $base"
  if [ ! -f "$cfg" ] && [ "$base" = "$NATIVE" ] && [ -f /etc/retroarch.cfg ]; then
    # What RetroArch itself does at its first start.
    mkdir -p "$base"
    cat /etc/retroarch.cfg >"$cfg"
  fi
  own_folder libretro_directory "$base/cores"
  put "$core_from/$CORE" "$place/$CORE"
  link_system_files libretro_directory
  own_folder libretro_info_path "$(info_fallback)"
  put "$info_from/$INFO" "$place/$INFO"
  link_system_files libretro_info_path
  rm -f "$place/core_info.cache"
  place=$(folder cheat_database_path "$base/cheats")
  if is_ours "$place"; then put "$info_from/$CHEATS" "$place/$CHEATS"; fi
}

uninstall() {
  echo "Removing from $base"
  info=$(folder libretro_info_path "$(info_fallback)")
  for file in "$(folder libretro_directory "$base/cores")/$CORE" "$info/$INFO" "$info/core_info.cache" \
    "$(folder cheat_database_path "$base/cheats")/$CHEATS"; do
    if [ -f "$file" ] && is_ours "${file%/*}"; then rm "$file" && echo "  $file"; fi
  done
  restore_folder libretro_directory
  restore_folder libretro_info_path
  rmdir "$base/hedgebloom" 2>/dev/null || true
}

NATIVE=${XDG_CONFIG_HOME:-$HOME/.config}/retroarch

steam_libraries() {
  for steam in "$HOME/.local/share/Steam" "$HOME/.steam/steam" \
    "$HOME/.var/app/com.valvesoftware.Steam/.local/share/Steam"; do
    echo "$steam"
    sed -n 's/^[[:space:]]*"path"[[:space:]]*"\(.*\)"/\1/p' "$steam/steamapps/libraryfolders.vdf" 2>/dev/null || true
  done
}

retroarch_folders() {
  if [ -f "$NATIVE/retroarch.cfg" ] || command -v retroarch >/dev/null; then echo "$NATIVE"; fi
  {
    echo "$HOME/.var/app/org.libretro.RetroArch/config/retroarch"
    echo "$HOME/snap/retroarch/current/.config/retroarch"
    echo "$HOME/Library/Application Support/RetroArch"
    steam_libraries | sed 's|$|/steamapps/common/RetroArch|'
  } | while IFS= read -r candidate; do
    if [ -d "$candidate" ]; then (cd "$candidate" && pwd -P); fi
  done | sort -u
}

[ $action = uninstall ] || [ -f "$core_from/$CORE" ] || fail "$CORE is missing from $core_from"
folders=${chosen:-$(retroarch_folders)}
[ -n "$folders" ] || fail "found no RetroArch. Start it once and close it, or name the folder that holds retroarch.cfg."
while IFS= read -r base; do
  cfg=$base/retroarch.cfg
  [ -f "$cfg" ] || [ ! -f "$base/config/retroarch.cfg" ] || cfg=$base/config/retroarch.cfg
  if [ $action = install ]; then install; else uninstall; fi
done <<END
$folders
END
[ $action = uninstall ] || echo "Done. Start RetroArch and choose Hedgebloom under Contentless Cores (or Standalone Cores)."
