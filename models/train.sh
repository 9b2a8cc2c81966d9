#!/usr/bin/env bash
# For each name that is given, or for all: trains and validates that shipped model and writes its card, and writes the
# scores that the lessons take from that recipe.
set -euo pipefail
cd "$(dirname "$0")/.."

data=${AGATHA_DATA:-../shared/data}
declare -A sets=(
  [ultrasound]="busi bus-uclm breast-usg" [mammography]=cbis-ddsm [histology]=breakhis [idc]=idc
  [ultrasound-frozen]="busi bus-uclm" [synthetic]=""
)
declare -A external_sets=([mammography]=mias)
declare -A hard_case_sets=([ultrasound]=bus-uc)
declare -A photographed_sets=([ultrasound]=bus-uc)
work_directory=$(mktemp -d)
trap 'rm -r "$work_directory"' EXIT

for task in ${@:-${!sets[@]}}; do
  sources=()
  for set in ${sets[$task]}; do sources+=("$data/$set"); done
  external_sources=()
  for set in ${external_sets[$task]:-}; do external_sources+=("$data/$set"); done
  for set in ${hard_case_sets[$task]:-}; do external_sources+=("--hard-cases=$data/$set"); done
  for set in ${photographed_sets[$task]:-}; do
    python3 benches/devices/photographs.py "$data/$set" "$work_directory/simulated-from-$set"
    external_sources+=("--photographs=$work_directory/simulated-from-$set")
  done
  if [[ -f models/$task.toml ]]; then
    card=$("${AGATHA:-agatha}" train "$task" "${sources[@]}" --seed "${SEED:-0}" \
      --about "models/$task.about.toml" --out "$work_directory/model")
    if ((${#external_sources[@]})); then
      card=$("${AGATHA:-agatha}" validate "$work_directory/model" "${external_sources[@]}" --seed "${SEED:-0}" \
        --out "models/$task.agatha")
    else
      mv "$work_directory/model" "models/$task.agatha"
    fi
    printf '%s\n' "$card" >"models/$task.md"
  fi
  if [[ $task =~ ultrasound-frozen|histology|synthetic ]]; then
    cargo run --locked --release --example scores -- "$task" "${sources[@]}"
  fi
done
