# Takes the commands, options and their choices from the program's own help.
_bogiescope() {
  local cur prev words cword choices
  _init_completion || return
  if ((cword == 1)); then
    choices=$("$1" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')
  elif [[ $cur == -* ]]; then
    choices=$("$1" help "${words[1]}" 2>/dev/null | grep -oP '^  (-\w, )?\K--[a-z-]+')
  elif [[ $prev == --* ]]; then
    choices=$("$1" help "${words[1]}" 2>/dev/null | grep -oP -- "^  \Q$prev\E <\K[\w-]+(\|[\w-]+)+" | tr '|' ' ')
  fi
  mapfile -t COMPREPLY < <(compgen -W "${choices-}" -- "$cur")
}
complete -o default -F _bogiescope bogiescope
