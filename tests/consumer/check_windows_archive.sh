#!/usr/bin/env bash
# usage: check_windows_archive.sh ARCHIVE.zip
# Unpacks it, and uses it under Wine as a player and a tester would.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
archive=$(readlink -f "$1")
if [ "${2-}" != --on-a-display ]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' "$0" "$archive" --on-a-display
fi
# shellcheck source=tests/platform/scratch.sh
source "$here/../platform/scratch.sh"
# shellcheck source=tests/consumer/click.sh
source "$here/click.sh"

display=$DISPLAY
start_wine
export DISPLAY=$display
# Wine has started with no display, and would remember that.
wineserver --kill || true
wineserver --wait
mkdir -p "$scratch/Users/me/My downloads"
cd "$scratch/Users/me/My downloads"
cmake -E tar xf "$archive"
cd hlinput-*

echo "-- What a player sees"
diff <(printf '%s\n' * | LC_ALL=C sort) <(printf '%s\n' 'Read me.txt' SDL2.dll configs drop-ins hlinput.exe licences manual sdk)
test -s licences/SDL2.txt -a -s 'licences/Dear ImGui.txt' -a -s licences/hlinput.txt -a -s sdk/include/hlinput/client/hlinput.h
i686-w64-mingw32-windres hlinput.exe >"$scratch/resources"
expect "$scratch/resources" ICON
expect "$scratch/resources" "\"ProductVersion\", \"$(wine hlinput.exe --version | tr -dc 0-9.)\""

echo "-- replay and check"
client=drop-ins/windows-i386/hlinput_bare_client.dll
wine hlinput.exe replay manual/examples/tour.replay >"$scratch/tour.csv"
test -s "$scratch/tour.csv"
wine hlinput.exe check $client $client
wine hlinput.exe devices

echo "-- play"
wine hlinput.exe play --record "$scratch/played.replay" 2>"$scratch/play.log" &
timeout 120 xdotool search --sync --onlyvisible --name hlinput >/dev/null
until [ -s "$scratch/played.replay" ]; do kill -0 $! && sleep 0.2; done
sleep 2
wine taskkill /im hlinput.exe
wait $!
expect "$scratch/play.log" "drew "
wine hlinput.exe replay "$scratch/played.replay" >/dev/null

echo "-- A double click, with a mod in Steam's second library"
mod="$WINEPREFIX/drive_c/More games/steamapps/common/Half-Life/mod"
mkdir -p "$mod/cl_dlls" "$WINEPREFIX/drive_c/Steam/steamapps"
cp $client "$mod/cl_dlls/client.dll"
printf '"libraryfolders"\n{\n\t"1"\n\t{\n\t\t"path"\t\t"C:\\\\More games"\n\t}\n}\n' >"$WINEPREFIX/drive_c/Steam/steamapps/libraryfolders.vdf"
wine reg add 'HKCU\Software\Valve\Steam' /v SteamPath /d c:/steam /f
wine hlinput.exe &
click_until install grep -qs "hli_mode flight" "$mod/hlinput-feel.cfg"
cmp "$mod/cl_dlls/client.dll" drop-ins/windows-i386/hlinput_drop_in.dll
click_until uninstall test ! -e "$mod/hlinput-installed.txt"
cmp "$mod/cl_dlls/client.dll" $client
[ "$(find "$mod" -type f | wc -l)" = 1 ]
