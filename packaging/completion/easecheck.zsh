#compdef easecheck
# The program knows its own commands and options. Where it has no word to offer, zsh offers files.
local -a offered=(${(f)"$($words[1] --complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
if (($#offered)); then
  compadd -a offered
else
  compset -P '[a-z]##:' # The kind of a target.
  _files
fi
