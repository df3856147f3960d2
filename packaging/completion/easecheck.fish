# The program knows its own commands and options. Where it has no word to offer, fish offers files.
function __easecheck_words
    set -l before (commandline --cut-at-cursor --tokenize --current-process)
    set -l current (commandline --cut-at-cursor --current-token)
    set -l offered ($before[1] --complete $before[2..] "$current" 2>/dev/null)
    set -q offered[1] && printf '%s\n' $offered
end
complete --command easecheck --condition '__easecheck_words >/dev/null' --no-files --arguments '(__easecheck_words)'
