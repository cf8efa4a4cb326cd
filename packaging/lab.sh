#!/bin/sh
# Installs what the lab's tests need on Debian: the runtimes, Kubernetes, agents' sandboxes, Squid, a guest for qemu, BusyBox and the tools that make networks.
set -eu
root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=packaging/toolchain.sh
. "$root/packaging/toolchain.sh"

need_packages podman runc runsc bubblewrap busybox iproute2 iptables nftables util-linux procps python3 \
  curl openssl containernetworking-plugins socat ripgrep systemd

# unpack FOLDER PACKAGE...: into the cache. Nothing is installed, so no service starts and no client or kernel is replaced.
unpack() (
  folder=$cache/lab/$1
  shift
  say "unpacking Debian's $* in $folder"
  mkdir -p "$cache/lab"
  downloads=$(mktemp -d "$cache/lab/downloads.XXXXXX") || exit
  trap 'rm -rf "$downloads"' EXIT
  cd "$downloads" || exit
  apt-get download -qq "$@" || { as_root apt-get update -qq && apt-get download -qq "$@"; } || exit
  for package in *.deb; do
    dpkg-deb --extract "$package" unpacked || exit
  done
  rm -rf "$folder" && mv unpacked "$folder"
)

if [ ! -x "$cache/lab/docker/usr/sbin/dockerd" ]; then
  need_packages libdevmapper1.02.1
  unpack docker docker.io containerd tini || fail "could not download docker.io and containerd."
fi

if [ ! -x "$cache/lab/squid/usr/sbin/squid" ]; then
  need_packages libecap3 libltdl7 libtdb1 libnetfilter-conntrack3 libsasl2-2 libldap-2.5-0
  unpack squid squid squid-common squid-langpack || say "could not download Squid. Its tests will be skipped."
fi

# The guest runs this machine's own programs, on a kernel for x86-64.
if [ "$(uname -m)" = x86_64 ]; then
  need_packages qemu-system-x86 e2fsprogs libwrap0
  if [ ! -d "$cache/lab/guest/boot" ]; then
    # A kernel's package is named after its version, which old lists may give wrongly.
    as_root apt-get update -qq || :
    kernel=$(apt-cache depends linux-image-cloud-amd64 | sed -n 's/^ *Depends: \(linux-image-.*\)/\1/p')
    unpack guest "$kernel" auditd libauparse0 apparmor || say "could not download the guest's kernel and tools. Its tests will be skipped."
  fi
fi

# Debian has no Kubernetes server. Without one, the lab skips its tests of a cluster.
cluster=$cache/lab/kubernetes
if [ ! -x "$cluster/bin/kubelet" ]; then
  say "installing conda-forge's Kubernetes in $cluster"
  micromamba create -q -y -p "$cluster" -c conda-forge etcd kubernetes-server=1.34 kubernetes-client=1.34 kubernetes-node=1.34 >&2 ||
    say "could not install Kubernetes, which needs micromamba and conda-forge. Its tests will be skipped."
fi

# The sandbox runtime needs a newer Node than Debian's.
srt=0.0.84 codex=0.177.4
agents=$cache/lab/agents
if [ ! -e "$agents/has-$srt-$codex" ]; then
  say "installing the sandbox runtime $srt and Codex $codex in $agents"
  rm -rf "$agents"
  { micromamba create -q -y -p "$agents" -c conda-forge nodejs=22 &&
    PATH=$agents/bin:$PATH npm install --global --prefix "$agents" --ignore-scripts --no-audit --no-fund --no-update-notifier \
      "@anthropic-ai/sandbox-runtime@$srt" "@openai/codex@$codex" && : >"$agents/has-$srt-$codex"; } >&2 ||
    say "could not install them, which needs micromamba, conda-forge and npm's registry. Their tests will be skipped."
fi
