# shellcheck shell=sh
# What every shell launcher does before it starts Java. LauncherVariables.java and Invocation.java undo the changes.

# Java would take the number of a closed stream for a file of its own.
open_closed_streams() {
  [ -d /proc/$$/fd ] || return 0
  [ -e /proc/$$/fd/0 ] || exec </dev/null
  [ -e /proc/$$/fd/1 ] || exec >/dev/null
  [ -e /proc/$$/fd/2 ] || exec 2>/dev/null
}

# A job must get the environment that this script got, though a shell drops odd names and sets others. The pieces stay
# below Linux's limit for one variable.
save_environment() {
  piece=0
  for text in $(PATH=$PATH:/usr/bin:/bin base64 -w 65536 /proc/$$/environ 2>/dev/null); do
    export "GPUWHY_ENVIRON_$piece=$text"
    piece=$((piece + 1))
  done
}

# For IgnoredSignals.java. A child's mask is read, since bash ignores SIGQUIT for itself.
save_ignored_signals() {
  GPUWHY_IGNORED_SIGNALS=$(PATH=$PATH:/usr/bin:/bin sed -n 's/^SigIgn:[[:space:]]*//p' /proc/self/status 2>/dev/null)
  export GPUWHY_IGNORED_SIGNALS
}

# remember NAME
remember() {
  eval "given=\${$1+\"+\$$1\"}"
  export "GPUWHY_GIVEN_$1=${given:--}"
}

# Java cannot open a file whose name is not ASCII in the C locale, and it stays in that locale if any variable names one
# that is not installed. Only LC_ALL overrides them all.
choose_locale() {
  case $(PATH=$PATH:/usr/bin:/bin locale charmap 2>&1) in
    '' | ANSI_X3.4-1968 | *' '*) remember LC_ALL ;;
    *) return ;;
  esac
  # Before glibc 2.35, not every system has the first.
  for name in C.UTF-8 en_US.UTF-8; do
    if [ "$(PATH=$PATH:/usr/bin:/bin env "LC_ALL=$name" locale charmap 2>&1)" = UTF-8 ]; then
      export LC_ALL=$name
      return
    fi
  done
  { export LC_ALL=C.UTF-8; } 2>/dev/null
}

# prepare_variables ARGUMENT...
prepare_variables() {
  case " $* " in *" run "*)
    save_environment
    save_ignored_signals
    ;;
  esac

  # These are meant for the user's own JVMs. Ours would announce them, and may not start with them.
  for name in JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS; do
    remember $name
    unset $name
  done
  # Java puts its own folders in front where this names another JVM's.
  remember LD_LIBRARY_PATH

  if [ -d /proc/self ]; then choose_locale; fi
}
