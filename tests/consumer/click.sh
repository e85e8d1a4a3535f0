# shellcheck shell=bash
# click_until install|uninstall COMMAND...: clicks that button of the first mod in the installer's window, and waits for
# the command to succeed. A window that has only just opened may miss a click.
click_until() {
    local window attempt wait x=575
    [ "$1" = install ] || x=685
    window=$(timeout 120 xdotool search --sync --onlyvisible --name 'hlinput installer')
    for ((attempt = 0; attempt < 12; ++attempt)); do
        xdotool mousemove --window "$window" $x 90 click 1
        for ((wait = 0; wait < 25; ++wait)); do
            sleep 0.2
            if "${@:2}"; then return; fi
        done
    done
    echo "A click on $1 did nothing" >&2
    return 1
}
