#!/usr/bin/env bash
# usage: load_in_chains.sh HLINPUT FOLDER-OF-THE-MINIMAL-TARGETS SERVER-BUILT-WITH-HLINPUT
# Installs round stand-ins for Metamod, bots and linked libraries, and loads the result. Windows builds run under Wine.
set -euo pipefail
hlinput=$1 built=$2 source_server=$3
extension=${source_server##*.}
# shellcheck source=tests/platform/scratch.sh
source "$(dirname "$0")/scratch.sh"

exe=
if [ "$extension" = dll ]; then
    start_wine
    exe=.exe
fi
cd "$scratch"
server=dlls/game.$extension

hlinput() { "${runner[@]}" "$hlinput" "$@" >hlinput.log 2>&1; }
engine() { "${runner[@]}" "$built/minimal_server_engine$exe" "$@"; }

# names LIBRARY: makes it what the engine loads.
names() { printf 'gamedll "%s.dll"\ngamedll_linux "%s.so"\n' "$1" "$1" >mod/liblist.gam; }

# new_mod TITLE [SERVER]
new_mod() {
    local loader
    echo "== $1"
    rm -rf mod other
    mkdir -p mod/dlls mod/cl_dlls mod/addons
    cp "${2:-$built/minimal_server.$extension}" "mod/$server"
    # As an old linker did, so that Metamod finds it.
    echo symbols >>"mod/$server"
    cp "mod/$server" own-server
    for loader in metamod bot secretive_bot; do
        cp "$built/minimal_$loader.$extension" "mod/addons/$loader.$extension"
    done
    names dlls/game
}

# count TEXT NUMBER: in the engine's log.
count() {
    [ "$(grep -cF -- "$1" engine.log)" = "$2" ] || {
        printf '"%s" should come %s times in:\n%s\n' "$1" "$2" "$(cat hlinput.log engine.log)"
        exit 1
    }
}

# runs LIBRARY: it has its entities, hlinput is in the chain once, and all of that is so again after a restart.
runs() {
    engine "$1.$extension" restart >engine.log || true
    count "the crate has 42 health" 2
    count "command hli_player." 2
    count "registered the messages" 2
}

new_mod "the server alone"
hlinput install mod
runs mod/dlls/game

for loader in metamod bot secretive_bot; do
    new_mod "$loader after hlinput"
    hlinput install mod
    names "addons/$loader"
    runs "mod/addons/$loader"
    hlinput install mod
    runs "mod/addons/$loader"
    hlinput uninstall mod
    cmp own-server "mod/$server"
    cmp "$built/minimal_$loader.$extension" "mod/addons/$loader.$extension"
done

for loader in metamod bot; do
    new_mod "$loader before hlinput"
    names "addons/$loader"
    hlinput install mod
    cmp "$built/minimal_$loader.$extension" "mod/addons/$loader.$extension"
    runs "mod/addons/$loader"
done

new_mod "Metamod over a source build" "$source_server"
names addons/metamod
hlinput install mod || expect hlinput.log "has hlinput already"
engine "mod/addons/metamod.$extension" >engine.log
count "command hli_player." 1

new_mod "originals that lack a library" "$built/minimal_needy_server.$extension"
cp "$built/minimal_needy_mod.$extension" "mod/cl_dlls/client.$extension"
hlinput install mod
engine "mod/$server" >engine.log && exit 1
expect engine.log "libminimal_needed.$extension"
"${runner[@]}" "$built/minimal_engine$exe" "mod/cl_dlls/client.$extension" 1 >engine.log
expect engine.log "needs libminimal_needed.$extension"

if [ "$extension" = dll ]; then
    new_mod "a game that is running"
    hlinput install mod
    mkfifo keys
    engine "mod/$server" wait <keys >engine.log &
    exec 3>keys
    until grep -q crate engine.log; do sleep 0.1; done
    cp "$built/minimal_mod.dll" mod/cl_dlls/client.dll
    cp -r mod before
    hlinput uninstall mod && exit 1
    expect hlinput.log "Close the game"
    { cat "$(dirname "$hlinput")/drop-ins/windows-i386/hlinput_server_drop_in.dll" && echo newer; } >newer.dll
    hlinput install mod --library newer.dll --library "$(dirname "$hlinput")/drop-ins/windows-i386/hlinput_drop_in.dll" && exit 1
    expect hlinput.log "Close the game"
    diff -r before mod
    exec 3>&-
    wait $!
    hlinput uninstall mod
else
    new_mod "other mods that link to its libraries"
    cp "$built/minimal_mod.so" mod/cl_dlls/client.so
    mkdir -p other/dlls other/cl_dlls far/away/dlls
    ln -s ../../mod/dlls/game.so other/dlls/game.so
    ln -s ../../mod/cl_dlls/client.so other/cl_dlls/client.so
    ln -s "$PWD/mod/dlls/game.so" far/away/dlls/game.so
    cp mod/liblist.gam other
    hlinput install mod
    runs far/away/dlls/game
    mkdir moved && mv mod other moved && cd moved
    runs other/dlls/game
    "${runner[@]}" "$built/minimal_engine" other/cl_dlls/client.so 1 >engine.log
    expect engine.log "buttons 4096"
    hlinput install other
    runs other/dlls/game
fi
