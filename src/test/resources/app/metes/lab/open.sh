#!/bin/sh
# Holds the lab's namespaces until standard input ends, and then removes all that it made. $1 is the scratch folder.
set -eu
scratch=$1

# The folder that the lab makes below its own cgroup, in each hierarchy.
cgroups() {
  while IFS=: read -r _ controllers path; do
    hierarchy=/sys/fs/cgroup/${controllers#name=}
    [ -z "$controllers" ] || [ ! -d "$hierarchy$path" ] || echo "$hierarchy$path/$(basename "$scratch")"
  done </proc/self/cgroup
}

if [ $# = 1 ]; then
  own=$(cgroups)
  trap : INT TERM
  # shellcheck disable=SC2086
  trap '[ -z "$own" ] || find $own -depth -type d -delete; rm -rf --one-file-system "$scratch"' EXIT
  for group in $own; do
    mkdir "$group"
    for limit in cpuset.cpus cpuset.mems; do
      [ ! -e "$group/$limit" ] || cat "$group/../$limit" >"$group/$limit"
    done
    echo "echo \$\$ >'$group/cgroup.procs'"
  done >"$scratch/join"
  echo 'exec "$@"' >>"$scratch/join"
  # When the first process of a PID namespace ends, the kernel ends all the others.
  sh "$scratch/join" unshare --net --mount --ipc --uts --cgroup --pid --fork --kill-child --mount-proc sh "$0" "$scratch" inside
  exit
fi

# The machine's own sockets go out of sight, and of its disk only the scratch folder can be written.
cd "$scratch"
for folder in /run /tmp /var/lib /var/tmp /dev/shm /srv; do
  [ ! -d "$folder" ] || mount -t tmpfs tmpfs "$folder"
done
mkdir "$scratch"
mount --no-canonicalize --bind . "$scratch"
[ ! -d /dev/mqueue ] || mount -t mqueue mqueue /dev/mqueue
mount -t sysfs sysfs /sys
mount -t tmpfs tmpfs /sys/fs/cgroup
while IFS=: read -r _ controllers _; do
  [ -n "$controllers" ] || continue
  mkdir "/sys/fs/cgroup/${controllers#name=}"
  case $controllers in name=*) options=none,$controllers ;; *) options=$controllers ;; esac
  mount -t cgroup -o "$options" cgroup "/sys/fs/cgroup/${controllers#name=}"
done </proc/self/cgroup
mount -o remount,bind,ro /
mount --make-rshared /
hostname lab
ip link set lo up
echo ready
cat >/dev/null
exit
