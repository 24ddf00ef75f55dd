#!/bin/bash
# Starts Hedgebloom in the system's own RetroArch. PortMaster's control.txt names the folders and the CPU.
# shellcheck disable=SC1090,SC1091,SC2154

for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster \
  "${XDG_DATA_HOME:-$HOME/.local/share}/PortMaster" /roms/ports/PortMaster; do
  [ ! -d "$controlfolder" ] || break
done
source "$controlfolder/control.txt"
[ ! -f "$controlfolder/mod_$CFW_NAME.txt" ] || source "$controlfolder/mod_$CFW_NAME.txt"
get_controls

game=/$directory/ports/hedgebloom
cd "$game" || exit
exec >log 2>&1
mkdir -p saves

# ArkOS's, in /usr/local, is a script that passes its settings on.
for retroarch in /usr/local/bin/retroarch /opt/retroarch/bin/retroarch /usr/bin/retroarch; do
  [ ! -x "$retroarch" ] || break
done
# The systems that keep RetroArch's settings, and so its buttons, where it would not look.
settings=()
for file in /opt/muos/share/info/config/retroarch.cfg /run/muos/storage/info/config/retroarch.cfg \
  /userdata/system/configs/retroarch/retroarchcustom.cfg /storage/.config/retroarch/retroarch.cfg; do
  [ ! -f "$file" ] || { settings=(--config "$file") && break; }
done

# Those may be left from another game. Rewind and netplay need the core's .info. None of this is saved.
cat >port.cfg <<END
config_save_on_exit = "false"
libretro_directory = "$game/$DEVICE_ARCH"
libretro_info_path = "$game/$DEVICE_ARCH"
core_info_cache_enable = "false"
savefile_directory = "$game/saves"
savestate_directory = "$game/saves"
savefiles_in_content_dir = "false"
savestates_in_content_dir = "false"
rgui_browser_directory = "$game"
input_overlay_enable = "false"
aspect_ratio_index = "22"
END

$GPTOKEYB retroarch &
pm_platform_helper "$retroarch"
"$retroarch" "${settings[@]}" --appendconfig "$game/port.cfg" \
  -L "$game/$DEVICE_ARCH/hedgebloom_libretro.so" "$game/Hedgebloom.hedge"
pm_finish
