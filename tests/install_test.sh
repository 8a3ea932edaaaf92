#!/usr/bin/env bash
# Installs to a prefix, moves it, and uses the program from there. Usage: install_test.sh BUILD
set -euo pipefail
scratch=$(mktemp -d)
workbench=
trap '[[ -z $workbench ]] || kill "$workbench"; rm -rf "$scratch"' EXIT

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

# The menu entry's command serves the whole workbench, with no other program on the path.
read -ra menu_command < <(sed -n 's/^Exec=//p' "$prefix/share/applications/gridpress.desktop")
test -s "$prefix/share/icons/hicolor/scalable/apps/gridpress.svg"
mkfifo announced
env -i HOME="$scratch/home" PATH="$prefix/bin" LSAN_OPTIONS="${LSAN_OPTIONS:-}" \
    "${menu_command[@]}" --port 0 --no-browser >announced &
workbench=$!
read -r link <announced
ask() { curl --fail --silent --show-error --noproxy '*' "${link%%/\?*}/$1?${link#*\?}&${2:-}" "${@:3}"; }
for file in "" main.js main.css regular.otf heading.ttf; do
    test "$(ask "$file" | wc -c)" -gt 200
done
[[ $(ask api/words language=pl) == *Zapisano* ]]
ask api/create "starter=picture-sheet&folder=sheet" --data '' >/dev/null
job="home/Documents/Gridpress/sheet/job.yaml"
[[ $(ask api/preview job=sheet/job.yaml --data-binary "@$job" -H 'Content-Type: text/plain') == *'"sheets"'* ]]
ask api/quit "" --data '' >/dev/null
wait "$workbench"
workbench=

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
