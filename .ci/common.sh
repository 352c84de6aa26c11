# shellcheck shell=bash
# What every CI script starts with. Each can be run alone, once `.ci/install` has been.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

ROOT=$PWD
TOOLS=${CASTLE_CI_TOOLS:-$ROOT/target/tools}
RUST_SOURCE=$TOOLS/rust-src/lib/rustlib/src/rust/library
export PATH=$TOOLS/bin:$PATH
export CARGO_INCREMENTAL=0 CARGO_TERM_PROGRESS_WHEN=never

# Runs a command under a heading, and says how long it took.
step() {
    local started=$SECONDS
    printf '\n== %s\n' "$*"
    "$@"
    printf -- '-- %d s\n' $((SECONDS - started))
}

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# expect CODE TEXT COMMAND...: the command ends with that code, and prints that text.
expect() {
    local wanted=$1 text=$2 code=0 output
    shift 2
    output=$("$@" 2>&1) || code=$?
    [[ $code == "$wanted" && $output == *"$text"* ]] ||
        fail "$* should end with $wanted and print $text, but ended with $code and printed: $output"
    printf 'ok: %s\n' "$*"
}

# Runs a command that builds a target's standard library from source, since rustup may have no other.
with_own_std() {
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$RUST_SOURCE "$@"
}

cargo_with_own_std() {
    with_own_std cargo "$1" -Zbuild-std --locked "${@:2}"
}

# Makes a new folder outside the checkout the current one, until the script ends.
enter_scratch() {
    SCRATCH=$(mktemp -d)
    trap 'rm -rf "$SCRATCH"' EXIT
    cd "$SCRATCH"
}
