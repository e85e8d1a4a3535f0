#!/usr/bin/env bash
# usage: install_and_fly.sh HLINPUT MINIMAL-ENGINE BARE-CLIENT MINIMAL-MOD MINIMAL-SERVER-ENGINE SERVER
# Flies the bare client, then installs the wrappers in a mod, flies that, spawns an entity of its server, and uninstalls.
# Windows builds run under Wine.
set -euo pipefail
hlinput=$1 engine=$2 bare_client=$3 original=$4 server_engine=$5 original_server=$6
extension=${original##*.}
# shellcheck source=tests/platform/scratch.sh
source "$(dirname "$0")/scratch.sh"

# fly LIBRARY BUTTONS. Half a loop ends upside down and facing back. The files test each system's own calls.
fly() {
    rm -f mod/loop.replay mod/hlinput.cfg
    "${runner[@]}" "$engine" "$1" "hli_mode flight" "cl_pitchspeed 180" "hli_record loop" \
        +lookup 100 -lookup 1 hli_stop "hli_button stick 1 +attack" "hli_button stick 2 +jump" | tee flight.log
    expect flight.log "angles 0 180 180 buttons $2"
    expect flight.log "recorded 101 frames"
    expect mod/loop.replay "@expect roll"
    expect mod/hlinput.cfg "+jump"
}

if [ "$extension" = dll ]; then
    start_wine
fi
cd "$scratch"
mkdir -p mod/cl_dlls mod/dlls
server=mod/dlls/game.$extension
cp "$original_server" "$server"
printf 'gamedll "dlls\\game.dll"\r\ngamedll_linux "dlls/game.so"\r\n' >mod/liblist.gam

client=mod/cl_dlls/client.$extension
cp "$original" "$client"

fly "$bare_client" 0
# No one code page has all of these letters.
folder="мод 改造 ñ"
mv mod "$folder"
"${runner[@]}" "$hlinput" install "$folder" | tee install.log
expect install.log "$folder"
mv "$folder" mod
fly "$client" 4096
"${runner[@]}" "$server_engine" "$server" | tee server.log
expect server.log "cvar hli_allow"
expect server.log "the crate has 42 health"
expect server.log "exports hli_set_rule"
if grep lacks server.log; then
    exit 1
fi

"${runner[@]}" "$hlinput" uninstall mod
cmp "$original" "$client"
cmp "$original_server" "$server"
