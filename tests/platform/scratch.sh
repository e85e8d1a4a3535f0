# shellcheck shell=bash
# A scratch folder that goes when the test ends, and a Wine of the test's own inside it.
read -ra runner <<<"${HLINPUT_EMULATOR-}"
scratch=$(mktemp -d)

clean_up() {
    if [ "${runner[0]-}" = wine ]; then
        wineserver --kill || true
        wineserver --wait
    fi
    rm -rf "$scratch"
}
trap clean_up EXIT

skip() {
    echo "Skipped: $1"
    exit 77
}

# expect FILE TEXT
expect() {
    grep -qF -- "$2" "$1" || {
        printf '%s lacks "%s". It holds:\n%s\n' "$1" "$2" "$(cat "$1")"
        exit 1
    }
}

start_wine() {
    command -v wine >/dev/null || skip "there is no Wine (Debian: wine and wine32:i386)"
    # With no display, and without .NET and the browser, Wine has nothing to ask or to download.
    unset DISPLAY WAYLAND_DISPLAY
    export WINEPREFIX=$scratch/wine WINEARCH=win32 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    # Wine takes the encoding of file names from the locale.
    export LC_ALL=C.UTF-8
    runner=(wine)
    wine cmd /c exit || skip "32-bit Wine does not start"
}
