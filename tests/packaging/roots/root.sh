# Clean Debian roots, and commands inside them.

# Prints the address of the Debian mirror that this machine's apt uses.
debian_mirror() {
  # shellcheck disable=SC2016 # apt expands this.
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Identifier: Packages' | sort -u | grep -m1 . ||
    die "apt knows no source of Debian here. Add one, and run apt-get update."
}

bootstrap() {
  local mirror proxy=${http_proxy:-}
  mirror=$(debian_mirror)
  eval "$(apt-config shell proxy Acquire::http::Proxy)"
  say "Making a Debian $1 root, which is kept in $CACHE"
  # Every suite has the same script, and this debootstrap may not know the newest by name.
  quietly env http_proxy="$proxy" unshare --mount debootstrap --variant=minbase "$1" "$WORK/base" "$mirror" sid
  rm -f "$WORK"/base/var/cache/apt/archives/*.deb
  mv "$WORK/base" "$CACHE/$1"
}

# inside USER [NAME=VALUE...] COMMAND...: runs it in $ROOT. Its mounts and processes end with it.
inside() {
  local name variables=(PATH=/usr/sbin:/usr/bin LANG=C.UTF-8)
  for name in http_proxy https_proxy no_proxy; do
    if [[ $1 == root && ${!name:-} ]]; then variables+=("$name=${!name}"); fi
  done
  # shellcheck disable=SC2016 # The inner shell expands these.
  unshare --mount --propagation private --pid --kill-child --mount-proc="$ROOT/proc" \
    sh -c 'mount -t devpts -o ptmxmode=666 devpts "$0/dev/pts" && "$@"' "$ROOT" \
    chroot --userspec="$1" "$ROOT" env -i --chdir=/tmp HOME="/home/$1" "${variables[@]}" "${@:2}"
}

# new_root NAME SUITE: sets ROOT.
new_root() {
  [[ -d $CACHE/$2 ]] || bootstrap "$2"
  ROOT=$WORK/$1
  cp -a "$CACHE/$2" "$ROOT"
  apt-config dump | { grep -E '^Acquire::(https?::Proxy|Check-)' || true; } >"$ROOT/etc/apt/apt.conf.d/90host"
  cp --remove-destination /etc/hosts /etc/resolv.conf "$ROOT/etc/"
  echo force-unsafe-io >"$ROOT/etc/dpkg/dpkg.cfg.d/throwaway"
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$ROOT/usr/sbin/policy-rc.d" # No package may start a service.
  quietly inside root apt-get update
  [[ -x $ROOT/usr/sbin/useradd ]] || apt_get install passwd
  quietly inside root useradd --create-home tester
}

apt_get() { quietly inside root DEBIAN_FRONTEND=noninteractive apt-get -y --no-install-recommends "$@"; }
