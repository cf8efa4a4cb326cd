# Prints what is in effect where it runs, as lines of a name and a value. It reads, and writes nothing.
for namespace in pid net ipc uts cgroup user; do
  echo "$namespace $(readlink /proc/self/ns/$namespace)"
done
sed -n 's/^\(Cap[A-Za-z]*\|Seccomp\):[[:space:]]*/\1 /p' /proc/self/status
echo "uid $(id -u)"
echo "owner $(stat -c %u /m/owned)"
busybox setpriv -d | sed -n 's/^no_new_privs: /no-new-privileges /p'
echo "kernel $(cat /proc/version)"
sed 's/^/mount /' /proc/self/mountinfo
awk '$2 == "00000000" { print "default-route", $1 }' /proc/net/route
busybox unshare -U true && echo "nests yes"
for path in /proc/kcore /proc/keys /proc/timer_list /proc/acpi /proc/sys /sys/firmware /dev/kmsg /dev/lab0 /m/*/note /m/*.sock; do
  [ ! -e "$path" ] || echo "exists $path"
done
[ "$(stat -c %u /proc/version)" != "$(id -u)" ] || [ "$(id -u)" = 65534 ] || echo "opens as their owner"
[ -z "$(head -c 1 /proc/timer_list 2>/dev/null)" ] || echo "opens /proc/timer_list"
env | sed -n 's/=.*//; s/^/variable /p'
echo "msgmax $(cat /proc/sys/kernel/msgmax)"
exit 0
