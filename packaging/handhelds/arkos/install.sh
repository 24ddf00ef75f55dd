#!/bin/sh
# Run from ArkOS's Options > Tools: adds the core and a Hedgebloom system, which live outside the games partition.
set -eu
systems=/etc/emulationstation/es_systems.cfg
cores=/home/ark/.config/retroarch/cores
games=/roms/hedgebloom
[ ! -d /roms2/hedgebloom/core ] || games=/roms2/hedgebloom

cp "$games/core/hedgebloom_libretro.so" "$games/core/hedgebloom_libretro.info" "$cores/"
rm -f "$cores/core_info.cache"

# One line, so that running this again, or the remover, finds it whole.
entry="<system><name>hedgebloom</name><fullname>Hedgebloom</fullname><path>$games/</path>"
entry="$entry<extension>.hedge .HEDGE .txt .TXT .jsonc .JSONC .json .JSON .lay .csv .tsv .tmj</extension>"
# The menu leaves the processor at its slowest, so each of ArkOS's commands sets the governor.
entry="$entry<command>sudo perfmax %GOVERNOR% %ROM%; "
entry="${entry}nice -n -19 /usr/local/bin/retroarch -L $cores/hedgebloom_libretro.so %ROM%; sudo perfnorm</command>"
entry="$entry<platform>pc</platform><theme>ports</theme></system>"
sudo sed -i -e '/^<system><name>hedgebloom<\/name>.*<\/system>$/d' -e "s|</systemList>|$entry\\n&|" "$systems"
echo "Hedgebloom is installed. Restart EmulationStation to see it."
sleep 3
