# shellcheck shell=sh
# Finds or installs what a build needs. Sourced by ./metes, ./test and packaging/build, with $root set.

cache=${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/metes

say() { printf 'metes: %s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 2
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo >/dev/null && { [ -t 0 ] || sudo -n true 2>/dev/null; }; then
    sudo "$@"
  else
    return 1
  fi
}

# Refuses where a package of the user's would have to go.
apt_install() {
  command -v apt-get >/dev/null &&
    as_root apt-get update -qq >&2 &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-remove --no-install-recommends "$@" >&2
}

# A package also answers to each name that it provides: busybox-static to busybox, and Debian 13's libgtk-3-0t64 to libgtk-3-0.
installed_names() {
  dpkg-query -W -f '${db:Status-Status} ${Package},${Provides}\n' | sed -n 's/^installed //p' | tr ', ' '[\n*]'
}

# need_packages PACKAGE...: installs the Debian packages that are missing. Other systems bring their own.
need_packages() {
  command -v dpkg-query >/dev/null || return 0
  installed=$(installed_names)
  missing=
  for package; do
    grep -qxF "$package" <<EOF || missing="$missing $package"
$installed
EOF
  done
  [ -n "$missing" ] || return 0
  say "installing$missing"
  # shellcheck disable=SC2086
  apt_install $missing || fail "could not install what is missing, and removed nothing. As root, run: apt-get install --no-remove$missing"
}

find_jdk() {
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* "$cache/jdk/lib/jvm" /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    use_jdk "$home" && return 0
  done
  on_path=$(command -v javac) && use_jdk "$(dirname "$(dirname "$(readlink -f "$on_path")")")"
}

use_jdk() {
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  while read -r line; do
    case $line in
      'JAVA_VERSION="25'*)
        export JAVA_HOME="$1"
        return 0
        ;;
    esac
  done <"$1/release"
  return 1
}

# Sets JAVA_HOME to a JDK 25.
need_jdk() {
  find_jdk && return 0
  if command -v micromamba >/dev/null; then
    say "no JDK 25 found; installing conda-forge's openjdk in $cache/jdk"
    micromamba create -q -y -p "$cache/jdk" -c conda-forge 'openjdk=25' >&2 && find_jdk && return 0
  fi
  say "no JDK 25 found; trying Debian's openjdk-25-jdk"
  apt_install openjdk-25-jdk && find_jdk && return 0
  fail "Metes needs a JDK 25. Set JAVA_HOME to one, or install openjdk-25-jdk (Debian 13 or later), or put micromamba on the PATH and run this again."
}

need_maven() {
  command -v mvn >/dev/null || need_packages maven
  command -v mvn >/dev/null || fail "building Metes needs Apache Maven 3.8 or later on the PATH."
}

need_window_libraries() {
  need_packages libgtk-3-0 libxtst6 libxxf86vm1 libgl1 fontconfig fonts-dejavu-core
}

maven() {
  # shellcheck disable=SC2154
  (cd "$root" && mvn --batch-mode --no-transfer-progress -Dstyle.color=never "$@")
}
