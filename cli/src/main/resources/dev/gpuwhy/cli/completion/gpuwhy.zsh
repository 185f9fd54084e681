#compdef gpuwhy
_gpuwhy_words() {
  case $1 in
#TABLE
  esac
}

_gpuwhy() {
  local command=$words[2] previous=$words[CURRENT-1] found
  local -i dashes=$words[(i)--]
  [[ $command != -* && -n $(_gpuwhy_words "$command") ]] || command=explain
  if ((dashes < CURRENT)) && [[ $command == run ]]; then
    shift dashes words
    ((CURRENT -= dashes))
    _normal
    return
  fi
  if compset -P '--[^=]##='; then previous=${IPREFIX%=}; fi

  if [[ $previous == --?* ]]; then found=$(_gpuwhy_words "$command $previous"); fi
  if [[ -n $found ]]; then
    :
  elif [[ $PREFIX == -* ]]; then
    found=$(_gpuwhy_words "$command -")
    if ((CURRENT == 2)); then found+=' --version'; fi
  elif ((CURRENT == 2)); then
    compadd -- $(_gpuwhy_words -) && return
    found=@files
  else
    found=$(_gpuwhy_words "$command")
  fi

  case $found in
    @free) ;;
    @files) _files ;;
    *) compadd -- ${=found} ;;
  esac
}

if [[ $funcstack[1] == _gpuwhy ]]; then
  _gpuwhy "$@"
else
  (($+functions[compdef])) || { autoload -Uz compinit && compinit; }
  compdef _gpuwhy gpuwhy
fi
