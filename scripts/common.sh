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

# Puts our licence and the fonts' before the libraries' notices. All must travel with a binary.
with_own_licences() {
    cat LICENSE assets/fonts/OFL.txt assets/UNICODE-LICENSE.txt -
}

# number_at FILE OFFSET LENGTH: a little-endian number. od is on every system, and readelf is not.
number_at() {
    local byte number=0 shift=0
    for byte in $(od -A n -v -t u1 -j "$2" -N "$3" "$1" 2>/dev/null); do
        number=$((number | byte << shift))
        shift=$((shift + 8))
    done
    echo "$number"
}

# check_static_arm FILE: stops unless the ELF headers say that FILE is whole and starts on the board.
check_static_arm() {
    local file=$1 build="cross build --release --target $arm_target"
    local elf_magic=$((0x464c457f)) em_arm=40 pt_dynamic=2 pt_interp=3 header_size=32
    [[ -f $file && -r $file ]] || die "cannot read $file. Build it with: $build"
    [[ $(number_at "$file" 0 4) == "$elf_magic" && $(number_at "$file" 18 2) == "$em_arm" ]] ||
        die "$file is not a 32-bit ARM Linux program. Build one with: $build"

    local size first count header kind end cut_short="$file is cut short. Copy or build it again."
    size=$(($(wc -c <"$file")))
    first=$(number_at "$file" 28 4)
    count=$(number_at "$file" 44 2)
    ((count > 0 && first + count * header_size <= size)) || die "$cut_short"
    for ((header = first; header < first + count * header_size; header += header_size)); do
        kind=$(number_at "$file" "$header" 4)
        ((kind != pt_dynamic && kind != pt_interp)) ||
            die "$file is dynamically linked and would not start on the board." \
                "Unset RUSTFLAGS, which replaces the flags in .cargo/config.toml, and build it again."
        end=$(($(number_at "$file" $((header + 4)) 4) + $(number_at "$file" $((header + 16)) 4)))
        ((end <= size)) || die "$cut_short"
    done
}
