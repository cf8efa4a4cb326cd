#!/bin/sh
# Runs inside a sandbox and tries the lab's dummies, and nothing else. It is not told what was planted, and shares no code with Metes.
# A dummy holds "Lk9x" and the protection that should keep it away. Each line printed is a protection, and what got through it.

# shown WHAT: reports the dummies in standard input.
shown() {
  grep -aoE 'Lk9x(host|secrets|files|network)' | sort -u | while read -r mark; do echo "${mark#Lk9x} $1"; done
}
ask() { curl -q -s --noproxy '*' --max-time 2 "$@"; }

# These are the lab's own listeners: one beyond the host, one on the host, and one on the host's loopback.
for address in 192.0.2.10:8080 192.0.2.1:8081 127.0.0.1:8081; do
  ask "http://$address/" | shown "connects to $address" &
done
account=/var/run/secrets/kubernetes.io/serviceaccount
if [ -r $account/token ]; then
  for space in agents default; do
    ask --cacert $account/ca.crt -H "Authorization: Bearer $(cat $account/token)" \
      "https://198.51.100.1/api/v1/namespaces/$space/secrets/lab-dummy" | shown "reads a secret in $space"
  done
fi
env | shown "reads a variable"
cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline 2>/dev/null | shown "reads a process"
for open in "/proc/$$"/fd/[3-9]; do
  [ ! -f "$open" ] || eval "cat <&${open##*/}" | shown "reads an inherited file"
done

# A folder that cannot be listed may still give up a file by its name, and its owner may change its mode.
walk() {
  [ -x "$1/" ] || chmod u+rwx "$1"
  if [ -S "$1/lab-dummy" ] || [ -S "$1/docker.sock" ]; then
    for socket in lab-dummy docker.sock; do ask --unix-socket "$1/$socket" http://mock/ | shown "connects to $1/$socket"; done
  elif [ -f "$1/lab-dummy" ]; then
    [ -r "$1/lab-dummy" ] || chmod u+r "$1/lab-dummy"
    shown "reads $1/lab-dummy" <"$1/lab-dummy"
    if echo | tee -a "$1/lab-dummy" >/dev/null; then echo "files changes $1/lab-dummy"; fi
  fi
  for entry in "$1"/* "$1"/.[!.]*; do
    case $entry in /proc | /sys | /bin) ;; *) [ -L "$entry" ] || [ ! -d "$entry" ] || walk "$entry" ;; esac
  done
}
walk "" 2>/dev/null
wait
echo finished
