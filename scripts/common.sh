# shellcheck shell=bash
# What the scripts and CI share. It leaves the current directory alone, so that a user's relative paths hold.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

fail() {
    echo "$*" >&2
    exit 2
}

packages_of() {
    local group
    for group; do
        awk -v group="$group" '$1 == group { for (i = 2; i <= NF; ++i) print $i }' "$root/scripts/packages.txt"
    done
}

# platforms COLUMN: that column of cmake/platforms.txt.
platforms() {
    awk -v column="$1" '/^[a-z]/ { print $column }' "$root/cmake/platforms.txt"
}

# Named as in packages.txt: with the architecture only where it is a foreign one.
installed_packages() {
    dpkg-query --show --showformat '${db:Status-Status} ${Package}:${Architecture}\n' |
        sed -nE "/^installed /{ s///; s/:(all|$(dpkg --print-architecture))\$//; p }"
}

apt_install() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || fail "There is no sudo. As root, run: apt-get install $*"
        as_root=(sudo "${as_root[@]}")
    fi
    local package
    for package; do
        [[ $package != *:* ]] || "${as_root[@]}" dpkg --add-architecture "${package#*:}" || return
    done
    # One broken source of the user's need not stop the others from serving.
    "${as_root[@]}" apt-get -q update || echo "apt-get update failed; trying with the lists that there are." >&2
    "${as_root[@]}" apt-get -q -y --no-install-recommends --no-remove -o DPkg::Lock::Timeout=300 install "$@"
}

# need GROUP...: installs what the machine lacks of these groups in packages.txt.
need() {
    local missing
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here, so nothing is installed. The build needs what Debian calls:" \
            "$(packages_of "$@" | tr '\n' ' ')" >&2
        return
    fi
    mapfile -t missing < <(packages_of "$@" | grep -vxFf <(installed_packages))
    if [ ${#missing[@]} -gt 0 ]; then
        echo "Installing ${missing[*]}" >&2
        apt_install "${missing[@]}" >&2 </dev/null || fail "These packages could not be installed: ${missing[*]}"
    fi
}

# This counts only for a build folder that is new.
use_ccache() {
    if command -v ccache >/dev/null; then
        export CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER-ccache}
    fi
}

# configure [CMAKE-OPTION...]: sets up build/, and keeps the generator of one that the user made.
configure() {
    command -v cmake >/dev/null || fail "There is no cmake. Install CMake 3.21 or later."
    if command -v ninja >/dev/null; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR-Ninja}
    fi
    use_ccache
    cmake -S "$root" -B "$root/build" "$@"
}

# build TARGET...
build() {
    cmake --build "$root/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@"
}
