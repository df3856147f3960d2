# shellcheck shell=bash
# The program knows its own commands and options. Where it has no word to offer, bash offers files.
_easecheck() {
  mapfile -t COMPREPLY < <("${COMP_WORDS[0]}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _easecheck easecheck
