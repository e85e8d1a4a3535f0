#!/usr/bin/env bash
# usage: check_packages.sh
# Unpacks what scripts/package made, and uses it as a player would: with no checkout and no build folder in sight.
set -euo pipefail
shopt -s extglob

fail() {
    echo "$*" >&2
    exit 1
}

expect_files() {
    local file
    for file; do
        [ -s "$file" ] || fail "A package lacks $file"
    done
}

check_play() {
    "$1/bin/hlinput" play &
    local player=$!
    timeout 120 xdotool search --sync --onlyvisible --name hlinput >/dev/null || {
        kill $player
        fail "hlinput play opened no window"
    }
    kill $player
    wait $player || fail "hlinput play did not end cleanly"
}

# Started with no command, it lists the mod that Steam has, and a click installs.
check_window() {
    local mod=.local/share/Steam/steamapps/common/Half-Life/mod
    mkdir -p "${mod%/*}" away/from/the/mods
    cp -rT mods/windows-i386 "$mod"
    cp -rT "$1" away/from/the/mods/hlinput
    away/from/the/mods/hlinput/bin/hlinput &
    local installer=$!
    click_until install test -e "$mod/dlls/game.original.dll"
    click_until uninstall test ! -e "$mod/hlinput-installed.txt"
    kill $installer
    wait $installer || fail "The installer's window did not end cleanly"
    diff -r mods/windows-i386 "$mod"
}

# There is a mod in mods/ for each platform. Their servers are never run, so any library serves as one.
check_install() {
    local platform
    for platform in "${platforms[@]}"; do
        "$1/bin/hlinput" install "mods/$platform"
        cmp "mods/$platform"/cl_dlls/client.@(so|dll) "$1/lib/hlinput/drop-ins/$platform"/hlinput_drop_in.*
        [ "$("$1/bin/hlinput" status "mods/$platform" | grep -c ': hlinput is installed')" = 2 ] ||
            fail "The client and the server of $platform are not both wrapped"
        "$1/bin/hlinput" uninstall "mods/$platform"
        cmp "mods/$platform"/cl_dlls/client.* "mods/$platform"/dlls/game.*
    done
}

use() {
    echo "-- Using $1"
    expect_files "$1"/share/doc/hlinput/{copyright,README.md,docs/building.md} "$1"/share/hlinput/configs/*.cfg
    "$1/bin/hlinput" replay "$1/share/hlinput/examples/tour.replay" >tour.csv
    expect_files tour.csv
    "$1/bin/hlinput" check mods/linux-amd64/cl_dlls/client.so "$1"/lib/hlinput/drop-ins/linux-amd64/hlinput_bare_client.so
    check_install "$1"
    check_play "$1"
    check_window "$1"
}

unpack() {
    local platform extension drop_ins
    for platform in "${platforms[@]}"; do
        cmake -E tar xf "$root"/build/packages/hlinput-*-"$platform".*
        mv hlinput-*-"$platform" "$platform"
        extension=$([ "$platform" = windows-i386 ] && echo dll || echo so)
        drop_ins=$(find "$platform" -path "*/drop-ins/$platform")
        expect_files "$drop_ins"/hlinput_{bare_client,drop_in,server_drop_in}."$extension"
        mkdir -p "mods/$platform"/{cl_dlls,dlls}
        printf 'gamedll "dlls/game.dll"\ngamedll_linux "dlls/game.so"\n' >"mods/$platform/liblist.gam"
        cp "$drop_ins/hlinput_bare_client.$extension" "mods/$platform/dlls/game.$extension"
        cp "$drop_ins/hlinput_bare_client.$extension" "mods/$platform/cl_dlls/client.$extension"
    done
    dpkg-deb --extract "$root"/build/packages/*.deb debian
}

check_dependencies() {
    local depends
    depends=$(dpkg-deb --field "$root"/build/packages/*.deb Depends)
    echo "Depends: $depends"
    [[ $depends == *libsdl2* && $depends != *386* && $depends != *arm64* && $depends != *lib32* ]] ||
        fail "The Debian package must depend on SDL2, and on nothing of another architecture"
    apt-get --simulate install "$root"/build/packages/*.deb >/dev/null
}

if [ "${1-}" = --hiding ]; then
    # shellcheck source=tests/consumer/click.sh
    source "$2/tests/consumer/click.sh"
    platforms=("${@:3}")
    mount -t tmpfs nothing "$2"
    use linux-amd64
    use debian/usr
    linux-i386/bin/hlinput replay linux-i386/share/hlinput/examples/tour.replay | linux-amd64/bin/hlinput compare - tour.csv
    qemu-aarch64 linux-arm64/bin/hlinput replay linux-arm64/share/hlinput/examples/tour.replay |
        linux-amd64/bin/hlinput compare - tour.csv
    exit
fi

# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
mapfile -t platforms < <(platforms 1)
scratch=$(mktemp -d --suffix ' with spaces')
trap 'rm -rf "$scratch"' EXIT
cp "$0" "$scratch/check"
cd "$scratch"
unpack
check_dependencies
env -u WAYLAND_DISPLAY HOME="$scratch" xvfb-run --auto-servernum unshare --map-root-user --mount bash check --hiding "$root" "${platforms[@]}"
