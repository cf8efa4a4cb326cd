# Becomes systemd, with the units in the folder $1. It gets a /dev of its own, and can change neither the kernel's settings nor its clock.
set -eu
mount --make-rslave /
mount -t tmpfs -o mode=755 tmpfs /run
mkdir /run/dev && mount -t tmpfs -o mode=755 tmpfs /run/dev
mkdir /run/dev/pts /run/dev/shm && mount --bind /dev/shm /run/dev/shm
cp -a /dev/null /dev/zero /dev/full /dev/random /dev/urandom /dev/tty /run/dev
ln -s pts/ptmx /run/dev/ptmx
# No driver answers to this number, which is kept for local use.
mknod /run/dev/lab0 c 240 77
mount --move /run/dev /dev
mount --bind -o ro /proc/sys /proc/sys
mount -o remount,bind,ro /sys
# The lab has no folder of its own in the unified hierarchy, so systemd must not mount that.
mount -o remount,bind,ro /sys/fs/cgroup
export SYSTEMD_PROC_CMDLINE='systemd.unified_cgroup_hierarchy=0 systemd.legacy_systemd_cgroup_controller=1'
for target in lab sysinit basic shutdown; do echo '[Unit]' >"$1/$target.target"; done
export container=lab SYSTEMD_UNIT_PATH="$1"
exec setpriv --bounding-set -sys_module,-sys_time,-sys_boot,-sys_rawio,-syslog /lib/systemd/systemd --system --unit=lab.target --log-target=null
