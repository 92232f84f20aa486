#!/bin/sh
# Installs gomoku on the board, from the folder that holds this file. Written for BusyBox.
# shellcheck shell=dash disable=SC2317 # (put calls functions by name)
set -eu

# Filled in by scripts/package, so that no third file has to cross the serial line.
size=@SIZE@
sha256=@SHA256@

package=$(dirname "$0")
home=/opt/gomoku
binary=$home/gomoku
launcher=/usr/bin/gomoku
profile=$(readlink -f /etc/profile 2>/dev/null) || profile=/etc/profile
mark='# gomoku autostart'

usage() {
    cat <<END
Usage: sh install.sh [--autostart | --no-autostart | --uninstall]
Installs or updates the game in $home, as the command gomoku.
  --autostart     also start it when the board starts
  --no-autostart  do not start it when the board starts any more
  --uninstall     remove the game, but not what it has saved
END
}

die() {
    echo "install.sh: $*" >&2
    exit 1
}

# put FILE MODE COMMAND: makes FILE hold what COMMAND prints, or leaves it as it was.
# A rename survives a power cut, and works on a program that is running.
put() {
    if ! $3 | cmp -s - "$1"; then
        # Compared again, as not every BusyBox command notices a full disk.
        if ! { $3 >"$1.new" && $3 | cmp -s - "$1.new" && chmod "$2" "$1.new" && sync && mv -f "$1.new" "$1"; }; then
            rm -f "$1.new" || true
            die "cannot write $1. Run this as root, and check the free space with df."
        fi
    fi
    chmod "$2" "$1"
}

# XMODEM pads the end of a file.
unpadded_binary() {
    dd if="$package/gomoku" bs="$size" count=1 2>/dev/null
}

check_package() {
    case $size in
        @*) die "this is the template. Run scripts/package, and use the install.sh that it makes." ;;
    esac
    [ -f "$package/gomoku" ] || die "$package/gomoku is missing. Put it beside install.sh."
    [ "$(wc -c <"$package/gomoku")" -ge "$size" ] || die "$package/gomoku is cut short. Copy it again."
    if ! command -v sha256sum >/dev/null; then
        echo "This board has no sha256sum, so only the size was checked."
    elif [ "$(unpadded_binary | sha256sum | cut -d ' ' -f 1)" != "$sha256" ]; then
        die "$package/gomoku is damaged, or is from another package. Copy both files again."
    fi
}

launcher_text() {
    cat <<END
#!/bin/sh
# HOME differs between the serial line and ssh. Without one, saves are always beside the binary.
unset HOME XDG_DATA_HOME
exec $binary "\$@"
END
}

start_text() {
    cat <<END
#!/bin/sh
# Starts the game in the background, away from the terminal, with the options in $home/options.
# Every login runs /etc/profile, and only the first one after a boot should start the game.
if [ "\$1" = --once ]; then
    mkdir "/tmp/gomoku-\$(cat /proc/sys/kernel/random/boot_id)" 2>/dev/null || exit 0
fi
cd /
\$(command -v setsid) $launcher \$(cat $home/options 2>/dev/null) </dev/null >>/tmp/gomoku.log 2>&1 &
END
}

profile_without_autostart() {
    [ ! -f "$profile" ] || awk "!/$mark\$/" "$profile"
}

profile_with_autostart() {
    profile_without_autostart
    echo "[ ! -x $home/start ] || $home/start --once $mark"
}

has_autostart() {
    grep -q "$mark\$" "$profile" 2>/dev/null
}

old_profile() {
    cat "$profile"
}

edit_profile() {
    mode=$(stat -c %a "$profile" 2>/dev/null) || mode=644
    if [ -f "$profile" ] && [ ! -e "$profile.before-gomoku" ]; then
        put "$profile.before-gomoku" "$mode" old_profile
        echo "$profile is backed up as $profile.before-gomoku."
    fi
    put "$profile" "$mode" "$1"
}

autostart_on() {
    has_autostart || edit_profile profile_with_autostart
    echo "The game will start with the board."
}

autostart_off() {
    ! has_autostart || edit_profile profile_without_autostart
    echo "The game will not start with the board."
}

# By file and not by name, so that only the installed copy is touched.
running_copies() {
    for process in /proc/[0-9]*; do
        case $(readlink "$process/exe" 2>/dev/null) in
            "$installed" | "$installed (deleted)") echo "${process#/proc/}" ;;
        esac
    done
}

# Fails if there was nothing to stop.
stop_game() {
    installed=$(readlink -f "$home" 2>/dev/null)/gomoku
    copies=$(running_copies)
    [ -n "$copies" ] || return 1
    echo "Stopping the running game, which saves first."
    # shellcheck disable=SC2086
    kill $copies 2>/dev/null || true
    for _ in 1 2 3 4 5 6 7 8 9 10; do
        [ -n "$(running_copies)" ] || return 0
        sleep 1
    done
    die "the game did not stop. End it with: kill -9 $copies"
}

# Its launch line differs between boards, so it is for the owner to edit.
warn_of_demo() {
    lines=$(grep -n '^[^#]*\(/IOT\|/iot\)' "$profile" /etc/inittab /etc/init.d/* 2>/dev/null) || true
    [ -n "$lines" ] || [ -d /IOT ] || return 0
    echo "The vendor's demo in /IOT takes the screen and the serial line while it runs; Ctrl-C ends it."
    if [ -n "$lines" ]; then
        echo "To keep it from starting, put a # before these lines and before the one that runs it:"
        echo "$lines"
    else
        echo "No start-up file names it, so it may be off already."
    fi
}

install_game() {
    check_package
    mkdir -p "$home" "${launcher%/*}" || die "cannot make $home. Run this as root, on a writable disk."
    put "$binary" 755 unpadded_binary
    put "$launcher" 755 launcher_text
    put "$home/start" 755 start_text
    echo "Installed $("$binary" --version) in $home."
    if stop_game; then
        "$home/start"
        echo "Started it again."
    else
        echo "Start it with the command gomoku, or in the background with $home/start."
    fi
    warn_of_demo
}

uninstall_game() {
    autostart_off
    stop_game || true
    rm -f "$binary" "$home/start" "$launcher"
    rmdir "$home" 2>/dev/null || [ ! -d "$home" ] || echo "What the game has saved is still in $home."
    echo "The game is removed."
}

case $* in
    '') install_game ;;
    --autostart)
        install_game
        autostart_on
        ;;
    --no-autostart)
        install_game
        autostart_off
        ;;
    --uninstall) uninstall_game ;;
    -h | --help) usage ;;
    *)
        usage >&2
        exit 2
        ;;
esac
sync
# The shell must not read on into XMODEM's padding.
exit 0
