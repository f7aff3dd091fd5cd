#!/usr/bin/env bash
# Draws the examples' thumbnails again: all, or those that are named. It needs pngquant.
set -euo pipefail
cd "$(dirname "$0")/.."

for graph in plugins/*/src/main/resources/examples/*.frond; do
  name=$(basename "$graph" .frond)
  if (($# == 0)) || [[ " $* " == *" $name "* ]]; then
    picture=$(mktemp --suffix .png)
    ./frond render "$graph" -o "$picture" --size 336x210 --time 5
    thumbnails+=("$picture" "${graph%.frond}.png")
  fi
done
# They are put in place only now, since each change under plugins makes the launcher build again.
for ((index = 0; index < ${#thumbnails[@]}; index += 2)); do
  pngquant --force --strip --quality 0-80 --output "${thumbnails[index + 1]}" "${thumbnails[index]}"
  rm "${thumbnails[index]}"
done
