#!/usr/bin/env bash
# Installs the command outside the checkout, from its last commit by git and from its crate, and has each read an image.
set -euo pipefail
cd "$(dirname "$0")/.."

checkout=$PWD
image=$(realpath "${AGATHA_DATA:-../shared/data}/bus-uclm/images/FLKA_003.jpg")
away=$(mktemp -d)
# In a shared target folder, Cargo takes the checkout's build and the one from git for each other.
forget() { cargo clean --quiet --release --package agatha --manifest-path "$checkout/Cargo.toml"; }
trap 'forget; rm -rf "$away"' EXIT

cargo package --locked --no-verify --target-dir "$away"
cd "$away"
tar -xzf package/agatha-*.crate

check() {
  forget
  cargo install --locked --root "$away/$1" "${@:2}"
  "$away/$1/bin/agatha" diagnose --json "$image" | grep -q '"call":"suspicious"'
  echo "Installed from $1, it calls the cancer suspicious."
}
check git --git "file://$checkout" agatha
check crate --path agatha-*
