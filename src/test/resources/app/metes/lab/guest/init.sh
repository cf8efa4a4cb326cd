#!/bin/sh
# The guest's first process. Each line on the second serial port is a script. Each answer is a line with its exit code, output and errors.
export PATH=/usr/bin:/bin:/sbin HOME=/root
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t securityfs securityfs /sys/kernel/security
mount -t cgroup2 -o nsdelegate cgroup2 /sys/fs/cgroup
mount -t devtmpfs devtmpfs /dev
mkdir /dev/shm
mount -t tmpfs tmpfs /run
ln -s /proc/self/fd /dev/fd
ip link set lo up
hostname guest
cd /srv || exit

auditd && auditctl -R /etc/audit/rules.d/audit.rules >/dev/null
printf '[engine]\nruntime = "runc"\ncgroup_manager = "cgroupfs"\nevents_logger = "none"\n' >/etc/containers/containers.conf
printf '[storage]\ndriver = "vfs"\nrunroot = "/run/containers"\ngraphroot = "/var/lib/containers"\n' >/etc/containers/storage.conf
echo '{"default": [{"type": "insecureAcceptAnything"}]}' >/etc/containers/policy.json
podman import -q /image.tar localhost/lab

# start WORDS PROGRAM...: waits until it says those words. Left to start containerd itself, dockerd gives up on a busy machine.
start() {
  words=$1 log=/var/log/$2.log
  shift
  "$@" >"$log" 2>&1 &
  until grep -qs "$words" "$log"; do
    kill -0 $! || { cat "$log" && poweroff -f; }
    sleep 0.5
  done
}
echo 'disabled_plugins = ["cri"]' >/etc/containerd.toml
start 'successfully booted' containerd --config /etc/containerd.toml
start 'API listen' dockerd --containerd /run/containerd/containerd.sock --iptables=false --bridge=none --storage-driver vfs
docker import /image.tar localhost/lab

exec 3<>/dev/ttyS1
stty raw -echo <&3
echo ready >&3
while script=$(head -n 1 <&3); do
  echo "$script" | base64 -d >/run/script
  sh -e /run/script </dev/null >/run/output 2>/run/errors 3<&-
  echo "$? $(base64 -w 0 /run/output) $(base64 -w 0 /run/errors)" >&3
  rm /run/output /run/errors
done
