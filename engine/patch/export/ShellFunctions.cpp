#include "patch/export/ShellFunctions.h"

#include <QRegularExpression>

#include <array>

namespace podwright::patch {

namespace {

struct ShellFunction
{
    const char *name;
    const char *definition;
};

// Each may call those after it. Values pass through variables and pipes, as other users can see a process's arguments.
constexpr std::array shellFunctions{
    ShellFunction{"fetch", R"sh(# Sets $value to what a command prints. The x keeps the line breaks at its end.
fetch() {
    value=$("$@" && printf x)
    value=${value%x}
}
)sh"},
    ShellFunction{"from_base64", R"sh(from_base64() {
    value=$(printf '%s' "$value" | base64 -d && printf x)
    value=${value%x}
}
)sh"},
    ShellFunction{"to_base64", R"sh(to_base64() {
    value=$(printf '%s' "$value" | base64)
    value=$(printf '%s' "$value" | tr -d '\n')
}
)sh"},
    ShellFunction{"trim", R"sh(trim() {
    value=${value#"${value%%[![:space:]]*}"}
    value=${value%"${value##*[![:space:]]}"}
}
)sh"},
    ShellFunction{"swap_word", R"sh(# Replaces $1 by $2 in $value where it is a whole word, and fails if it is nowhere.
swap_word() {
    rest=$value value='' swapped=''
    while [ "${rest#*"$1"}" != "$rest" ]; do
        value=$value${rest%%"$1"*}
        rest=${rest#*"$1"}
        if joins "$value" "$1" || joins "$1" "$rest"; then value=$value$1; else value=$value$2 swapped=yes; fi
    done
    value=$value$rest
    [ -n "$swapped" ]
}
joins() {
    case $1 in *[[:alnum:]_-]) case $2 in [[:alnum:]_-]*) return 0 ;; esac ;; esac
    return 1
}
)sh"},
    ShellFunction{"as_number_or_text", R"sh(as_number_or_text() {
    case $value in
    *[!0-9]* | ????????????????*) as_text ;;
    *) printf '%s\n' "$value" | awk '{ printf "%.0f", $0 }' ;;
    esac
}
)sh"},
    ShellFunction{"as_text", R"sh(# Prints $value as a quoted string of JSON and YAML.
as_text() {
    printf '%s\n' "$value" | LC_ALL=C awk '
        BEGIN {
            for (i = 1; i < 128; i++)
                if (i < 32 || i == 34 || i == 92 || i == 127) escape[sprintf("%c", i)] = sprintf("\\u%04x", i)
            printf "\""
        }
        NR > 1 { printf "\\n" }
        { for (i = 1; i <= length($0); i++) { c = substr($0, i, 1); printf "%s", (c in escape) ? escape[c] : c } }
        END { printf "\"" }'
}
)sh"},
    ShellFunction{"await_ready", R"sh(# Waits up to five minutes for a command to print a count of at least $1.
await_ready() {
    wanted=${1:-0} tries=0
    shift
    until count=$("$@") && [ "${count:-0}" -ge "$wanted" ]; do
        [ $((tries += 1)) -le 150 ] || return 1
        sleep 2
    done
}
)sh"},
    ShellFunction{"hand_back",
                  R"sh(# Gives up the fields just written to $1, or the next server-side apply would meet a conflict.
hand_back() {
    object=$1 tries=0
    shift
    # shellcheck disable=SC2016
    template='[{{range $i, $entry := .metadata.managedFields}}{{if eq (print $entry.manager) "podwright"}}
        {"op": "replace", "path": "/metadata/managedFields/{{$i}}/fieldsV1", "value": {"f:handedBack": {}}},{{end}}{{end}}
        {"op": "replace", "path": "/metadata/resourceVersion", "value": "{{.metadata.resourceVersion}}"}]'
    while [ $((tries += 1)) -le 10 ]; do
        release=$("$@" get "$object" --output=go-template="$template") || return 1
        "$@" patch "$object" --field-manager=podwright-hand-back --type=json --patch="$release" >/dev/null 2>&1 && return
    done
    return 1
}
)sh"},
    ShellFunction{"refuse", R"sh(refuse() {
    printf '%s\n' "$1" >&2
    exit 1
}
)sh"},
};

} // namespace

QString shellFunctionsFor(const QString &script)
{
    QString definitions;
    for (const ShellFunction &function : shellFunctions) {
        const QRegularExpression call(QString(R"((?m)(^ *|\|\| |\$\(|\*\) )%1\b)").arg(QLatin1String(function.name)));
        if (script.contains(call) || definitions.contains(call))
            definitions += QLatin1String(function.definition);
    }
    return definitions;
}

} // namespace podwright::patch
