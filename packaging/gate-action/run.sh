#!/usr/bin/env bash
# The step of action.yml. Its inputs come through the environment, so that none is read as shell code.
set -euo pipefail

markdown=$(mktemp -d "$RUNNER_TEMP/easecheck.XXXXXX")/checklist.md
arguments=(--markdown "$markdown")
[[ -z ${INPUT_RUNTIME:-} ]] || arguments+=(--with "$INPUT_RUNTIME")
[[ -z ${INPUT_EDITOR:-} ]] || arguments+=(--with "$INPUT_EDITOR")
[[ -z ${INPUT_BASE:-} ]] || arguments+=(--base "$INPUT_BASE")
[[ -z ${INPUT_SARIF:-} ]] || arguments+=(--sarif "$INPUT_SARIF")

status=0
"$EASECHECK" gate "${arguments[@]}" -- "$INPUT_CHECKOUT" || status=$?
[[ ! -f $markdown ]] || cat "$markdown" >>"$GITHUB_STEP_SUMMARY"
exit "$status"
