# Shared by the scripts that run on the developer's machine. Moves to the top of the repository.
# shellcheck shell=bash disable=SC2034

invoked_in=$PWD
usage_line=$(sed -n 's/^# Usage/Usage/p' "$0")
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

arm_target=armv7-unknown-linux-gnueabihf
target_dir=${CARGO_TARGET_DIR:-target}
[[ $target_dir == /* ]] || target_dir=$PWD/$target_dir
export CARGO_TARGET_DIR=$target_dir

die() {
    echo "${0##*/}: $*" >&2
    exit 1
}

usage() {
    echo "$usage_line" >&2
    exit 2
}

# need COMMAND PACKAGES: stops unless COMMAND is installed.
need() {
    command -v "$1" >/dev/null || die "$1 is missing. On Debian: sudo apt-get install $2"
}
