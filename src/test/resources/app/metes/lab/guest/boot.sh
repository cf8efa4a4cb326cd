#!/bin/sh
# Makes the guest's disk in the lab's scratch folder, and runs the guest. $1 holds Debian's kernel, auditd and AppArmor, unpacked.
set -eu
unpacked=$1
PATH=$PATH:$unpacked/sbin:$unpacked/usr/sbin
export LD_LIBRARY_PATH="$unpacked/lib/x86_64-linux-gnu:$unpacked/usr/lib/x86_64-linux-gnu"

cp -a root disk
(cd disk && mkdir -p root srv var/lib var/log/audit var/tmp etc/containers && ln -s ../run var/run)
tar -C root -cf disk/image.tar .
for name in dash perl dockerd docker containerd containerd-shim-runc-v2 runc podman conmon auditd auditctl apparmor_parser; do
  program=$(command -v "$name")
  cp "$program" disk/usr/bin/
  ldd "$program" | grep -o '/[^ ]*' | while read -r library; do install -D "$library" "disk${library#"$unpacked"}"; done
done
cp -R --parents /usr/lib/x86_64-linux-gnu/perl-base /usr/share/containers/seccomp.json disk
cp -a "$unpacked/etc/audit" "$unpacked"/etc/apparmor* disk/etc
cp -a "$unpacked/usr/share/apparmor-features" disk/usr/share
mkdir disk/sbin && ln -s /usr/bin/apparmor_parser disk/sbin/
ln -sf /usr/bin/dash disk/bin/sh
echo adm:x:4: >>disk/etc/group
install init.sh disk/init && cp worker.profile disk/etc
mke2fs -q -t ext4 -O ^has_journal -d disk disk.img 1G

# The time limit ends a guest that hangs, and with it the test's wait for an answer.
exec timeout 900 qemu-system-x86_64 -accel tcg -m 1024 -nodefaults -nic none -display none -no-reboot \
  -kernel "$unpacked"/boot/vmlinuz-* -append 'root=/dev/nvme0n1 rootwait rw init=/init console=ttyS0 quiet panic=-1 mitigations=off cryptomgr.notests' \
  -drive file=disk.img,format=raw,if=none,id=disk,cache=unsafe -device nvme,drive=disk,serial=lab \
  -serial stdio -serial unix:guest.sock,server=on
