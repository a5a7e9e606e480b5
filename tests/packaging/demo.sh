# Repairs the demo with a packaged command line, on any system.

# field NAME: prints a top-level text of the JSON report on standard input.
field() { tr -d '\r' | sed -n "s/^  \"$1\": \"\(.*\)\",\{0,1\}$/\1/p"; }

# expect STATUS REPORT
expect() { [[ $(field status <<<"$2") == "$1" ]] || { echo "The demo did not end $1: $2" >&2; exit 1; }; }

# repair_demo COMMAND...: the command starts podwright-cli.
repair_demo() {
  local report
  report=$("$@" diagnose --demo oomkilled -o json) || true
  expect awaiting_approval "$report"
  report=$("$@" apply "$(field runId <<<"$report")" --yes -o json) || true
  expect resolved "$report"
  report=$("$@" knowledge search "out of memory" -o json) || true
  [[ $report == *'"title"'* ]] || { echo "No runbook was found: $report" >&2; exit 1; }
}
