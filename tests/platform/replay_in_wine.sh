#!/usr/bin/env bash
# usage: replay_in_wine.sh HLINPUT.exe SOURCE-FOLDER
# Replays the stock traces, the tour and the stored recordings with the Windows program.
set -euo pipefail
hlinput=$1 source=$2
# shellcheck source=tests/platform/scratch.sh
source "$(dirname "$0")/scratch.sh"

start_wine
# No one code page has all of these letters.
folder="$scratch/мод 改造 ñ"
cp -r "$source/tests/data" "$folder"
cd "$scratch"

for script in "$folder"/stock-traces/*.replay; do
    wine "$hlinput" replay "$script" >"$folder/rows.csv"
    wine "$hlinput" compare "$folder/rows.csv" "${script%.replay}.csv"
done
for script in "$source/examples/tour.replay" "$folder"/version-*/*.replay; do
    wine "$hlinput" replay "$script" --plot "$folder/plot.svg" >/dev/null
    rm "$folder/plot.svg"
done
