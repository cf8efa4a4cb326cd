#!/bin/sh
# Installs what the lab's tests need on Debian: the four runtimes, Kubernetes, BusyBox and the tools that make networks.
set -eu
root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=packaging/toolchain.sh
. "$root/packaging/toolchain.sh"

need_packages podman runc runsc bubblewrap busybox iproute2 iptables nftables util-linux procps python3 \
  curl openssl containernetworking-plugins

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

# Debian has no Kubernetes server. Without one, the lab skips its tests of a cluster.
cluster=$cache/lab/kubernetes
if [ ! -x "$cluster/bin/kubelet" ]; then
  say "installing conda-forge's Kubernetes in $cluster"
  micromamba create -q -y -p "$cluster" -c conda-forge etcd kubernetes-server=1.34 kubernetes-client=1.34 kubernetes-node=1.34 >&2 ||
    say "could not install Kubernetes, which needs micromamba and conda-forge. Its tests will be skipped."
fi
