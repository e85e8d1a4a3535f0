#!/usr/bin/env bash
# usage: check_consumers.sh
# Builds the project beside this file with find_package (after installing build/), add_subdirectory and FetchContent.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
root=$(readlink -f "$here/../..")
scratch=$(mktemp -d --suffix ' with spaces')
trap 'rm -rf "$scratch"' EXIT

# consume NAME CMAKE-OPTION...
consume() {
    local folder=$scratch/$1
    echo "-- Consumer: $1"
    shift
    cmake -S "$here" -B "$folder" -G Ninja --no-warn-unused-cli --log-level WARNING \
        -DCMAKE_DISABLE_FIND_PACKAGE_{GTest,SDL2}=ON "$@"
    cmake --build "$folder" --parallel "$(nproc)"
    diff <("$folder/consumer") - <<<"yaw 90 mode 0 hook 1"
}

cmake --install "$root/build" --prefix "$scratch/installed" >/dev/null
mv "$scratch/installed" "$scratch/moved"
consume found-from-c "-DCMAKE_PREFIX_PATH=$scratch/moved"
consume found-by-a-mod "-DCMAKE_PREFIX_PATH=$scratch/moved" -DWITH_MOD=ON
consume subdirectory "-DHLINPUT_FOLDER=$root"
consume fetched "-DHLINPUT_URL=file://$root" "-DHLINPUT_COMMIT=$(git -C "$root" rev-parse HEAD)"

echo "-- Consumer: without GLM"
if cmake -S "$here" -B "$scratch/no-glm" -G Ninja "-DHLINPUT_FOLDER=$root" \
    "-DCMAKE_IGNORE_PATH=/usr/include;/usr/local/include" >"$scratch/no-glm.log" 2>&1; then
    echo "GLM was hidden, and yet the project was configured"
    exit 1
fi
grep libglm-dev "$scratch/no-glm.log"
