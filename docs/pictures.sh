#!/usr/bin/env bash
# Draws the examples' thumbnails again: those that are named, or all. It needs pngquant.
set -euo pipefail
cd "$(dirname "$0")/.."

names=("$@")
((${#names[@]})) || mapfile -t names < <(./frond examples | cut -d ' ' -f 1)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
printf '%s\n' "${names[@]}" | xargs -P 2 -I {} ./frond render example:{} -o "$scratch/{}.png" --size 336x210 --time 6

# They are put in place only now, since each change under plugins makes the launcher build again.
for name in "${names[@]}"; do
  # An example without a graph file of its own is one of the chaos game's presets.
  graph=$(compgen -G "plugins/*/src/main/resources/examples/$name.frond" || echo "plugins/chaos/src/main/resources/examples/$name.frond")
  pngquant --force --strip --quality 0-75 --output "${graph%.frond}.png" "$scratch/$name.png"
done
