# Bash completion for podwright, podwright-cli and kubectl-podwright.
# Commands, flags and choices are read from the program's own --help. Nothing here reaches a cluster.

_podwright_ask() { LC_ALL=C.UTF-8 LANGUAGE=en QT_QPA_PLATFORM=offscreen "$@" 2>/dev/null </dev/null; }

# Prints a line for each entry of the help on standard input: its kind (command, flag or argument), its name, and what
# value it takes.
_podwright_entries() {
  awk '
    /^[^ ]/ { heading = tolower($0) }
    !match($0, /^ +/) || RLENGTH > 10 { next } # What is indented further goes on with a description.
    { sub(/^ +/, ""); gsub(/, +/, ","); sub(/  .*/, "") }
    /^-/ {
      count = split($1, names, ",")
      for (i = 1; i <= count; i++) print "flag", names[i], ($2 ~ /^(Excludes|Needs):/ ? "" : $2)
      next
    }
    heading == "subcommands:" { print "command", $1 }
    heading == "positionals:" { print "argument", $1, $2 }'
}

# _podwright_contexts [KUBECONFIG]
_podwright_contexts() {
  local file files
  IFS=: read -ra files <<<"${1:-${KUBECONFIG:-$HOME/.kube/config}}"
  for file in "${files[@]}"; do
    file=${file/#\~\//$HOME/}
    [[ -f $file && -r $file ]] || continue
    # Reads YAML as tools write it, and JSON that is indented.
    awk '
      { sub(/\r$/, ""); sub(/ +#.*/, "") }
      /^[a-z]/ || /^ *"(clusters|contexts|users|preferences)":/ { inside = /^ *"?contexts"?:/; depth = 0; next }
      inside && match($0, /^[ -]*["a-z]/) {
        if (!depth) depth = RLENGTH
        if (RLENGTH == depth && sub(/^[ -]*"?name"?: */, "")) { gsub(/^["\047]|["\047],?$/, ""); print }
      }' "$file"
  done
}

# _podwright_values PROGRAM NAME TYPE KUBECONFIG: prints what a flag or argument may be, or fails if that is a file.
_podwright_values() {
  local cli=$1
  [[ ${cli##*/} != podwright ]] || cli+=-cli
  case "$2 $3" in
    '--context '* | '--confirm-context '*) _podwright_contexts "$4" ;;
    '--demo '*) _podwright_ask "$cli" scenarios | cut -d ' ' -f 1 ;;
    'RUN '*) _podwright_ask "$cli" runs -o json | sed -n 's/^ *"runId": "\(.*\)".*/\1/p' ;;
    '--kubeconfig '* | '--repo '* | *PATH* | *FILE* | *'<file>') return 1 ;;
    *'{'*'}') tr , '\n' <<<"$3" | sed 's/.*{//; s/}//' ;;
  esac
}

# _podwright_candidates PROGRAM WORD...: prints what the last word may be, or fails if that is a file.
_podwright_candidates() {
  local path=("$1") word entries flag='' type='' kubeconfig='' position=1 name
  entries=$(_podwright_ask "$1" --help | _podwright_entries)
  shift
  while (($# > 1)); do
    word=$1
    shift
    if [[ $flag ]]; then
      [[ $flag != --kubeconfig ]] || kubeconfig=$word
      flag=''
    elif [[ $word == --kubeconfig=* ]]; then
      kubeconfig=${word#*=}
    elif [[ $word == -* ]]; then
      type=$(awk -v name="$word" '$1 == "flag" && $2 == name { print $3; exit }' <<<"$entries")
      flag=${type:+$word}
    elif grep -qxF -e "command $word" <<<"$entries"; then
      path+=("$word")
      # The program's own flags may follow a command.
      entries=$(_podwright_ask "${path[@]}" --help | _podwright_entries; grep -E '^flag -(o|-output|-version) ' <<<"$entries")
    else
      ((position++))
    fi
  done

  if [[ $flag ]]; then
    _podwright_values "${path[0]}" "$flag" "$type" "$kubeconfig"
  elif [[ $1 == --*=* ]]; then
    flag=${1%%=*}
    type=$(awk -v name="$flag" '$1 == "flag" && $2 == name { print $3; exit }' <<<"$entries")
    entries=$(_podwright_values "${path[0]}" "$flag" "$type" "$kubeconfig") || return 1
    [[ -z $entries ]] || while IFS= read -r word; do printf '%s=%s\n' "$flag" "$word"; done <<<"$entries"
  else
    read -r _ name type < <(grep '^argument ' <<<"$entries" | sed -n "${position}p")
    if [[ $1 != -* && $name ]]; then
      _podwright_values "${path[0]}" "$name" "$type" "$kubeconfig"
    elif [[ $1 != -* && $'\n'$entries == *$'\ncommand '* ]]; then
      awk '$1 == "command" { print $2 }' <<<"$entries"
    else
      awk '$1 == "flag" { print $2 }' <<<"$entries"
    fi
  fi
}

# The candidates that begin with the last word. They do not pass through compgen, which would expand a context's name.
_podwright_matches() {
  local candidate candidates
  candidates=$(_podwright_candidates "$@") || return 1
  while IFS= read -r candidate; do
    if [[ $candidate && $candidate == "${!#}"* ]]; then printf '%s\n' "$candidate"; fi
  done <<<"$candidates"
}

_podwright_complete() {
  local line=${COMP_LINE:0:COMP_POINT} words=() piece typed current match matches
  # Bash also splits at =, : and @, which flags and the names of contexts contain.
  for piece in "${COMP_WORDS[@]:0:COMP_CWORD+1}"; do
    if [[ $line == [[:space:]]* || ${#words[@]} == 0 ]]; then words+=(''); fi
    line=${line#"${line%%[![:space:]]*}"}
    words[${#words[@]} - 1]+=${line:0:${#piece}}
    line=${line:${#piece}}
  done
  typed=${words[${#words[@]} - 1]}
  words=("${words[@]//[\\\"\']/}")
  words[0]=${words[0]/#\~\//$HOME/}
  current=${typed%"$2"} # Bash replaces only $2, the end of the word.
  current=${current//[\\\"\']/}

  COMPREPLY=()
  if ! matches=$(_podwright_matches "${words[@]}"); then
    compopt -o default 2>/dev/null
    return 0
  fi
  while IFS= read -r match; do
    [[ $match ]] || continue
    match=${match:${#current}}
    # Within quotes too, only a name that the shell would leave alone goes in as it is.
    if [[ $typed != *[\"\']* || $match == *[\"\'\$\`\\!]* ]]; then printf -v match %q "$match"; fi
    COMPREPLY+=("$match")
  done <<<"$matches"
}

complete -F _podwright_complete podwright podwright-cli kubectl-podwright
