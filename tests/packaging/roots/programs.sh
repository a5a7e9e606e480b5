# What the programs must do in $ROOT, however they got there.

SCENARIO=oomkilled
RUNTIME=/run/tester
# A bare root has no graphics driver, and no settings for fonts or dead keys. Another Qt's plugins are to be refused.
HARMLESS='^$|EGL|MESA|Cannot load default config file|[Cc]ompose (table|file)|plugin.loader: In /usr/|incompatible Qt library'

forget_runs() { rm -rf "$ROOT"/home/tester/{.local/share,.config}/podwright; }

check_command_line() {
  forget_runs
  repair_demo inside tester "$1"
  say "$1 repairs the demo and finds a runbook"
}

# The servers stay outside the root, where their libraries could hide a missing dependency.
start_display() {
  mkfifo "$WORK/display"
  Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$WORK/display" 2>"$WORK/xvfb.log" &
  STARTED+=($!)
  read -r -t 60 DISPLAY <"$WORK/display" || die "Xvfb did not start: $(cat "$WORK/xvfb.log")"
  export DISPLAY=:$DISPLAY
}

# press_until STATUS CLI CLASS KEY...: the two programs share their history, so one sees how far the other has come.
press_until() {
  local deadline=$((SECONDS + 120))
  until [[ $(inside tester "$2" runs) == *" $1 "* ]]; do
    ((SECONDS < deadline)) || die "the window did not bring the demo to $1: $(cat "$WORK/window.log")"
    xdotool search --onlyvisible --class "$3" windowfocus key --window 0 --delay 300 "${@:4}" || true
    sleep 3
  done
}

# repair_in_window PROGRAM CLI CLASS NAME=VALUE...
repair_in_window() {
  local job
  forget_runs
  install -d -m 700 "$ROOT$RUNTIME"
  inside root chown -R tester "$RUNTIME"
  # The program runs until the pipe is closed, so nothing of it can outlive this script.
  # shellcheck disable=SC2016 # The inner shell expands this.
  exec 4> >(inside tester XDG_RUNTIME_DIR="$RUNTIME" "${@:4}" sh -c '"$@" </dev/null & read -r _' - \
    "$1" --demo "$SCENARIO" >"$WORK/window.log" 2>&1)
  job=$!
  press_until awaiting_approval "$2" "$3" F5
  press_until resolved "$2" "$3" ctrl+3 F4 space
  if [[ ${SCREENSHOT_FOLDER:-} ]]; then import -window root "$SCREENSHOT_FOLDER/${ROOT##*/}-${4%%=*}.png"; fi
  exec 4>&-
  wait "$job" || true
  # A missing plugin or font shows only here.
  if sort -u "$WORK/window.log" | grep -vE "$HARMLESS"; then die "$1 complained"; fi
}

# check_x11 PROGRAM CLI [NAME=VALUE...]
check_x11() {
  repair_in_window "$1" "$2" Podwright DISPLAY="$DISPLAY" XDG_SESSION_TYPE=x11 "${@:3}"
  say "$1 repairs the demo in its window, under X11"
}

# Weston shows itself in the X server, and so takes the same keys. The program is told of Weston alone.
check_wayland() {
  local compositor
  install -d -m 700 -o root "$ROOT$RUNTIME"
  XDG_RUNTIME_DIR=$ROOT$RUNTIME weston --no-config --backend=x11-backend.so --use-pixman --width=1280 --height=800 \
    --socket=wayland --idle-time=0 >"$WORK/weston.log" 2>&1 &
  compositor=$!
  STARTED+=("$compositor")
  until [[ -S $ROOT$RUNTIME/wayland ]]; do
    kill -0 "$compositor" || die "Weston did not start: $(cat "$WORK/weston.log")"
    sleep 0.2
  done
  repair_in_window "$1" "$2" Weston WAYLAND_DISPLAY=wayland XDG_SESSION_TYPE=wayland "${@:3}"
  kill "$compositor"
  wait "$compositor" || true
  say "$1 repairs the demo in its window, under Wayland"
}

# Sets SERVER to a cluster on loopback that only tells its version, with the certificate $WORK/ca.pem.
start_cluster() {
  quietly openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test \
    -addext subjectAltName=IP:127.0.0.1 -keyout "$WORK/key.pem" -out "$WORK/ca.pem"
  mkfifo "$WORK/server"
  python3 -B "$HERE/cluster.py" "$WORK/ca.pem" "$WORK/key.pem" >"$WORK/server" 2>/dev/null &
  STARTED+=($!)
  read -r -t 60 SERVER <"$WORK/server" || die "the stand-in for a cluster did not start"
}

# Its sign-in plugin, and a git beside it, write down their variables.
write_kubeconfig() {
  local program
  for program in sign-in git; do
    install -D /dev/stdin "$ROOT/opt/tools/$program" <<TEXT
#!/bin/sh
tr '\\0' '\\n' </proc/\$\$/environ >/tmp/$program.variables
echo '{"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": {"token": "t"}}'
TEXT
  done
  install -D -m 644 /dev/stdin "$ROOT/home/tester/.kube/config" <<TEXT
current-context: it
contexts: [{name: it, context: {cluster: it, user: it}}]
clusters: [{name: it, cluster: {server: "$SERVER"}}]
users:
- name: it
  user: {exec: {apiVersion: client.authentication.k8s.io/v1, command: /opt/tools/sign-in, interactiveMode: Never}}
TEXT
}

tls_verdict() {
  { inside tester "$1" doctor -o json || true; } |
    python3 -c 'import json, sys; print(*(c["outcome"] for c in json.load(sys.stdin)["checks"] if c["link"] == "tls"))'
}

# For a root that has no certificates of its own.
check_certificates() {
  local bundle
  write_kubeconfig
  [[ $(tls_verdict "$1") == failed ]] || die "$1 trusts a certificate that the system does not"
  for bundle in /etc/ssl/certs/ca-certificates.crt /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem \
    /etc/ssl/ca-bundle.pem; do
    install -D -m 644 "$WORK/ca.pem" "$ROOT$bundle"
    [[ $(tls_verdict "$1") == ok ]] || die "$1 does not trust $bundle"
    rm "$ROOT$bundle"
  done
  rm -r "$ROOT/home/tester/.kube"
  say "$1 trusts the system's certificates, where Debian, Fedora and SUSE keep them"
}

check_environment() {
  local program run own=(PATH=/opt/tools:/usr/bin LD_LIBRARY_PATH=/opt/tools QT_PLUGIN_PATH=/opt/tools)
  write_kubeconfig
  echo "not a library" >"$ROOT/opt/tools/libQt6Core.so.6"
  inside tester "${own[@]}" "$1" doctor >"$WORK/log" 2>&1 || true
  run=$(inside tester "$1" diagnose --demo "$SCENARIO" -o json | field runId) || true
  inside tester "${own[@]}" "$1" commit "$run" --repo /tmp --preview >>"$WORK/log" 2>&1 || true
  for program in sign-in git; do
    [[ -f $ROOT/tmp/$program.variables ]] || die "$1 did not run $program: $(cat "$WORK/log")"
    diff <(inside tester "${own[@]}" env | sort) \
      <(grep -vE '^(KUBERNETES_EXEC_INFO|GIT_\w+)=' "$ROOT/tmp/$program.variables" | sort) ||
      die "$1 changed the variables of $program"
  done
  rm -r "$ROOT/home/tester/.kube"
  say "$1 hands a sign-in plugin and git the user's variables, and is not misled by them"
}
