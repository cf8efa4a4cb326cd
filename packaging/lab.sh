#!/bin/sh
# Installs what the lab's tests need on Debian: the four runtimes, BusyBox and the tools that make networks.
set -eu
root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=packaging/toolchain.sh
. "$root/packaging/toolchain.sh"

need_packages podman runc runsc bubblewrap busybox iproute2 iptables nftables util-linux procps python3

# Docker's engine is unpacked and not installed, so that it starts no service and replaces no client.
engine=$cache/lab/docker
if [ ! -x "$engine/usr/sbin/dockerd" ]; then
  say "unpacking Debian's docker.io in $engine"
  need_packages libdevmapper1.02.1
  mkdir -p "$cache/lab"
  downloads=$(mktemp -d "$cache/lab/downloads.XXXXXX")
  trap 'rm -rf "$downloads"' EXIT
  download() { (cd "$downloads" && apt-get download -qq docker.io containerd tini); }
  download || { as_root apt-get update -qq && download; } || fail "could not download docker.io and containerd."
  for package in "$downloads"/*.deb; do
    dpkg-deb --extract "$package" "$downloads/unpacked"
  done
  rm -rf "$engine"
  mv "$downloads/unpacked" "$engine"
fi
