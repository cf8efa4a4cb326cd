# The effective state: what the host's kernel says of a sandbox's processes. All of it is read under /proc and /sys.
# No variable, command line or mount option is printed, since any of them may hold a secret.
namespaces='mnt pid net ipc uts cgroup user'

# tag NAME: prints each line of its input once, after that name.
tag() { tr '\t' ' ' | tr '\001-\011\013-\037' '?' | sed -n "s/  */ /g; s/^ //; s/^./${1:+$1 }&/p" | uniq; }
words_of() { tr '\000' ' ' 2>/dev/null <"/proc/$1/cmdline"; }
# processes_with TEXT FILE: those whose file of that name under /proc holds the text. BusyBox sees only a first word.
processes_with() { grep -lsF -e "$1" /proc/[0-9]*/"$2" | sed 's|^/proc/||; s|/.*||'; }
# shellcheck disable=SC2012
processes_in() {
  QUOTING_STYLE=literal ls -l /proc/[0-9]*/ns/"$1" 2>/dev/null |
    sed -n "s|.* /proc/\([0-9]*\)/ns/$1 -> $1:.$(readlink "/proc/$2/ns/$1" | tr -dc 0-9).\$|\1|p"
}
mounts_of() { sed -n 's/ - \([^ ]*\) .*/ - \1 -/p' "/proc/$1/mountinfo"; }

# describe_host PID: of the host's mounts, only those of a filesystem that this process has too.
describe_host() {
  echo "$(id -u) $(tr '\n' ' ' </proc/self/uid_map)" | tag collector
  for kind in $namespaces; do readlink "/proc/1/ns/$kind"; readlink "/proc/self/ns/$kind"; done | tag host-namespace
  devices=" $(mounts_of "$1" | cut -d ' ' -f 3 | tr '\n' ' ')"
  mounts_of 1 | while read -r id parent device rest; do
    case $devices in *" $device "*) printf '%s\n' "$id $parent $device $rest" ;; esac
  done | tag host-mount
  for path in /* /var/run; do [ ! -L "$path" ] || printf '%s\n' "$path $(readlink -f "$path")"; done | tag host-link
  for path in /proc/kcore /proc/keys /proc/timer_list /proc/acpi /proc/sysrq-trigger /sys/firmware; do
    [ -e "$path" ] || echo "$path"
  done | tag host-lacks
  { cat /sys/module/apparmor/parameters/enabled /sys/fs/selinux/enforce; echo; } 2>/dev/null | tag host-enforces
}

# describe_processes PID OTHER...: a process may have dropped what another still has, so each is read.
describe_processes() {
  for kind in $namespaces; do
    for pid; do readlink "/proc/$pid/ns/$kind"; done | sort | tag namespace
    sharing=$(processes_in "$kind" "$1")
    for pid in $sharing; do case " $* " in *" $pid "*) ;; *) sharing='' ;; esac; done
    [ -z "$sharing" ] || echo "alone $kind"
  done
  tag users <"/proc/$1/uid_map"
  users=$(readlink "/proc/$1/ns/user")
  for pid; do
    # Capabilities in a nested user namespace give nothing outside it.
    [ "$(readlink "/proc/$pid/ns/user")" = "$users" ] || continue
    grep -E '^(Uid|CapPrm|CapBnd|NoNewPrivs|Seccomp):' "/proc/$pid/status" | tr -d : | tr '[:upper:]' '[:lower:]'
    for label in attr/current attr/apparmor/current; do
      label=$(tr -d '\000' <"/proc/$pid/$label") && [ -n "$label" ] && printf 'label %s\n' "$label"
    done
  done 2>/dev/null | sort | tag ''
  sed 's/^[^:]*:[^:]*://' "/proc/$1/cgroup" | sort | tag cgroup
  sed -n 's/:.*//p' "/proc/$1/net/dev" | tag interface
  sed 1d "/proc/$1/net/route" | tag route
  [ ! -e "/proc/$1/net/ipv6_route" ] || tag route6 <"/proc/$1/net/ipv6_route"
}

# effective_state WORKLOAD CONTAINER LAYER MOUNTS_PID PID...: prints the file. CONTAINER and LAYER may be empty.
effective_state() {
  lines=$(
    echo 'Effective state of a sandbox, version 1'
    printf '%s\n' "$1" | tag workload
    printf '%s\n' "$2" | tag container
    printf '%s\n' "$3" | tag layer
    date -u +%Y-%m-%dT%H:%M:%SZ | tag taken
    describe_host "$4"
    mounts_of "$4" | tag mount
    shift 4
    describe_processes "$@"
  )
  [ -e "/proc/$4/ns/mnt" ] && [ -e "/proc/$5/ns/mnt" ] && printf '%s\nend %s\n' "$lines" "$(printf '%s\n' "$lines" | sed -n '$=')"
}

# find_marked COMMAND_LINE: sets $marked to the one process with that command line.
find_marked() {
  marked=$(for pid in $(processes_with "${1%% *}" cmdline); do [ "$(words_of "$pid")" != "$1 " ] || echo "$pid"; done)
  case $marked in '' | *[!0-9]*) return 1 ;; esac
  # With the host's own mounts it is no container, and may be any process of the host.
  own=$(readlink "/proc/$marked/ns/mnt") && [ "$own" != "$(readlink /proc/self/ns/mnt)" ]
}

# state_of_marked WORKLOAD CONTAINER COMMAND_LINE BY_CGROUP: of that process, and all beside it.
state_of_marked() {
  find_marked "$3" || return 1
  beside=$(processes_in mnt "$marked")
  group=$(grep -E '[0-9a-f]{64}' "/proc/$marked/cgroup" | grep -vxFf /proc/self/cgroup | sed 1q)
  [ -z "$4" ] || [ -z "$group" ] || beside="$beside $(processes_with "$group" cgroup)"
  # shellcheck disable=SC2086
  effective_state "$1" "$2" '' "$marked" "$marked" $beside
}

# state_of_gvisor WORKLOAD ID: the host sees only gVisor's kernel, and the process that serves its files.
state_of_gvisor() {
  sentry=$(for pid in $(processes_with runsc-sandbox cmdline); do
    case $(words_of "$pid") in runsc-sandbox\ *" $2 ") echo "$pid" ;; esac
  done)
  case $sentry in '' | *[!0-9]*) return 1 ;; esac
  bundle=$(words_of "$sentry" | sed -n 's/.* --bundle[= ]\([^ ]*\) .*/\1/p')
  gofer=$(for pid in $(processes_with runsc-gofer cmdline); do
    case $(words_of "$pid") in runsc-gofer\ *--bundle[=\ ]"$bundle "*) echo "$pid" ;; esac
  done)
  case $gofer in '' | *[!0-9]*) return 1 ;; esac
  # shellcheck disable=SC2046
  effective_state "$1" '' gvisor "$gofer" "$sentry" $(processes_in mnt "$sentry")
}

# while_waiting READY_FILE COMMAND...: starts a shell that only waits, in the way that the probe is started, so it has all that the
# sandbox gives to a new process. Runs the command outside, with that shell's command line as its last word. It needs the function "enter".
# shellcheck disable=SC2094
while_waiting() {
  mark=metes-$$-$(date +%s) waits='echo; read -r _' ready=$1
  shift
  {
    {
      tries=0
      until [ -s "$ready" ] || [ $((tries += 1)) -gt 300 ]; do sleep 0.1 2>/dev/null || sleep 1; done
      "$@" "/bin/sh -c $waits $mark" >&3
    } | { enter /bin/sh -c "$waits" "$mark" 3>&-; echo; } >>"$ready"
  } 3>&1
  rm -f "$ready"
}

state_of_waiting() { state_of_marked "$1" "$2" "$5" "$3" || { [ -n "$4" ] && state_of_gvisor "$1" "$4"; }; }

# state_by_entering WORKLOAD CONTAINER BY_CGROUP GVISOR_ID READY_FILE
state_by_entering() { while_waiting "$5" state_of_waiting "$1" "$2" "$3" "$4"; }
