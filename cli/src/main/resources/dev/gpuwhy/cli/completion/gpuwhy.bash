# shellcheck shell=bash
_gpuwhy_words() {
  case $1 in
#TABLE
  esac
}

_gpuwhy() {
  local command=${COMP_WORDS[1]} current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=''
  COMPREPLY=()
  # Bash splits --format=json at the sign.
  if [[ $current == = ]]; then current=''; elif [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi
  [[ $command != -* && -n $(_gpuwhy_words "$command") ]] || command=explain

  if [[ $previous == -- && $command == run ]]; then
    [[ $current == */* ]] || words=$(compgen -c -- "$current")
  elif [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *' -- '* ]]; then
    words=@files
  elif [[ $previous == --* && -n $(_gpuwhy_words "$command $previous") ]]; then
    words=$(_gpuwhy_words "$command $previous")
  elif [[ $current == -* ]]; then
    words=$(_gpuwhy_words "$command -")
    if ((COMP_CWORD == 1)); then words+=' --version'; fi
  elif ((COMP_CWORD == 1)); then
    words=$(_gpuwhy_words -)
  else
    words=$(_gpuwhy_words "$command")
  fi

  local word
  case $words in
    @free) compopt +o default 2>/dev/null ;;
    @files) ;;
    *) for word in $words; do if [[ $word == "$current"* ]]; then COMPREPLY+=("$word"); fi; done ;;
  esac
  return 0
}

complete -o default -F _gpuwhy gpuwhy
