#!/bin/sh
# Opens the editor on a double-click in macOS's Finder.
exec sh "$(dirname "$0")/frond" "$@"
