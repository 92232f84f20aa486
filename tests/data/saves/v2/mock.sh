# `mock FOLDER` runs the script on standard input, in which `;` also ends a line, with the release in $GOMOKU.
set -e

mock() {
    tr ';' '\n' | LC_ALL=en_US.UTF-8 GOMOKU_USB=stick "$GOMOKU" mock - --seed 1 --data-dir "$1"
    rm "$1/lock"
}
