#!/usr/bin/env bash
# Installs to a prefix, moves it, and uses the program from there. Usage: install_test.sh BUILD
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --install "$1" --prefix "$scratch/first" >/dev/null
mv "$scratch/first" "$scratch/with space"
prefix="$scratch/with space"
cd "$scratch"
PATH="$prefix/bin:$PATH"

gridpress new book tides
grep -qF "$prefix/share/gridpress/templates/schemas/job.json" tides/job.yaml
gridpress build tides/job.yaml
test -s tides/out/cover.pdf

# The large CJK faces are linked and not copied, and the links outlive the move.
test -L "$prefix/share/gridpress/fonts/NotoSansCJK-Bold.ttc"
gridpress worksheet --pupils "松柏,אלון" --size 4 --level starter -o names
test -s names/sheets.pdf

warnings=$(groff -man -ww -z "$prefix/share/man/man1/gridpress.1" 2>&1)
test -z "$warnings"
grep -q 'redeal\\-past' "$prefix/share/man/man1/gridpress.1"

# shellcheck source=/dev/null
source "$prefix/share/bash-completion/completions/gridpress"
completes() {
    COMP_WORDS=(gridpress "${@:2}")
    COMP_CWORD=$(($# - 1))
    _gridpress gridpress "${COMP_WORDS[-1]}"
    [[ "${COMPREPLY[*]}" == "$1" ]]
}
completes build bu
completes --watch build job.yaml --wa
completes forget catalogue fo
completes killer generate --kind ki

# zsh's own completion commands exist only at a prompt, so one stands in that prints its words.
offered=$(zsh -c 'compadd() { print -- $@; }; words=(gridpress build --p); CURRENT=3; PREFIX=--p
    complete() { source $1; }; complete $1' zsh "$prefix/share/zsh/site-functions/_gridpress")
[[ "$offered" == *--plan* ]]
