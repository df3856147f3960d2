# shellcheck shell=bash
# The program knows its own commands and options. Where it has no word to offer, bash offers files.
_easecheck() {
  local words=("${COMP_WORDS[@]:1:COMP_CWORD}")
  [[ ${words[-1]} != = ]] || words+=("")
  mapfile -t COMPREPLY < <("${COMP_WORDS[0]/#\~/$HOME}" --complete "${words[@]}" 2>/dev/null)
}
complete -o default -F _easecheck easecheck
