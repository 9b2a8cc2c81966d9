#!/usr/bin/env bash
# Packs the command and the site, with a file that starts them: bundle.sh SYSTEM COMMAND SITE-ZIP
set -euo pipefail

folder=agatha-$1
mkdir "$folder"
cp "$2" "$folder"
unzip -q "$3" -d "$folder/site"

if [[ $1 == windows ]]; then
  printf '@"%%~dp0agatha.exe" serve "%%~dp0site"\r\n@pause\r\n' >"$folder/start.cmd"
  7z a "$folder.zip" "$folder"
else
  # The Finder runs a file with this ending when it is opened.
  start=$folder/start.$([[ $1 == macos* ]] && echo command || echo sh)
  cat >"$start" <<'END'
#!/bin/sh
cd "$(dirname "$0")" && exec ./agatha serve site
END
  chmod +x "$start"
  tar -czf "$folder.tar.gz" "$folder"
fi
