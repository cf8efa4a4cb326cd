read_options "$@"
need_authority
record_step collect
asked=''

# gather FILE KINDS COMMAND...: if the command is refused, those kinds of interface stay unknown.
gather() {
  file=$1 kinds=$2
  shift 2
  case $asked in *"|$*|"*) return ;; esac
  asked="$asked|$*|"
  keep "host/$file" "$@" && return
  case $refusal in *"doesn't have a resource type"*) return ;; esac
  if [ -n "$kinds" ]; then note "Not collected ($kinds): $*"; elif has "$1"; then say "Not collected: $*: $refusal"; fi
}

# Under another name, the container's report would be read as one more workload.
has_its_name() { [ -n "$container" ] && { [ -z "$workload" ] || [ "$container" = "$workload" ]; }; }

entered_with() { [ "${command#*"$1"}" != "$command" ]; }

has_node() {
  node=NODE
  [ -n "$dry_run" ] || { [ -n "$pod" ] && node=$("$engine" get pods -n "$namespace" "$pod" -o 'jsonpath={.spec.nodeName}'); }
}

has_volumes() {
  volumes=VOLUMES
  [ -n "$dry_run" ] ||
    volumes=$("$engine" container inspect --format '{{range .Mounts}}{{if eq .Type "volume"}}{{.Name}} {{end}}{{end}}' "$container")
  [ -n "$volumes" ]
}

# What is in effect inside. These files name no workload, so they are read only where there is one.
survey() {
  [ "$workload_count" -eq 1 ] && can_enter || return 0
  keep workload/proc-status.txt enter cat /proc/self/status
  keep workload/mountinfo.txt enter cat /proc/self/mountinfo
  keep workload/limits.txt enter /bin/sh -c 'grep -Hs . "$@"; true' sh /proc/self/uid_map /sys/fs/cgroup/memory.max \
    /sys/fs/cgroup/pids.max /sys/fs/cgroup/memory/memory.limit_in_bytes /sys/fs/cgroup/pids/pids.max
}

@STEPS@
[ -n "$found" ] || stop "This kit has no workload $only. README.txt lists them."
say "The threat model is in README.txt. Check that it is still right."
