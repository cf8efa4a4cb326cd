read_options "$@"
[ -z "$authority_times" ] || need_authority
record_step collect
asked=''

# gather FILE KINDS COMMAND...: if the command is refused, those kinds of interface stay unknown.
gather() {
  file=$1 kinds=$2
  shift 2
  case $asked in *"|$*|"*) return ;; esac
  asked="$asked|$*|"
  if keep "host/$file" "$@"; then
    # Empty lists are all alike, and an import keeps one copy. Each is an answer of its own, so it names its question.
    [ -n "$dry_run" ] || ! grep -qx 'items: \[\]' "$kept" || printf '# %s\n' "$*" >>"$kept"
    return 0
  fi
  why=$(printf '%s' "$refusal" | tr '\n' ' ')
  if [ -n "$kinds" ] || { has "$1" && [ -n "$why" ]; }; then note "Not collected${kinds:+ ($kinds)}: $*${why:+: $why}"; fi
}

# gather_each FILE KINDS PROGRAM get A,B...: one sort of object at a time, so that a refusal loses no other.
gather_each() {
  could_open=$2 program=$3 sorts=$(printf '%s' "$5" | tr , ' ')
  shift 5
  [ -n "$sorts" ] || note "Not collected ($could_open): $program api-resources"
  for sort in $sorts; do gather "$sort.yaml" "$could_open" "$program" get "$sort" "$@"; done
}

# has_policies PATTERN: finds the sorts of network policy that this cluster has. Every cluster has one.
has_policies() {
  policies=POLICIES
  [ -n "$dry_run" ] || policies=$("$engine" api-resources --verbs=list -o name | grep -E -e "$1" | tr '\n' ,)
}

# Under another name, the container's report would be read as one more workload.
has_its_name() { [ -n "$container" ] && { [ -z "$workload" ] || [ "$container" = "$workload" ]; }; }

entered_with() { [ "${command#*"$1"}" != "$command" ]; }

has_volumes() {
  volumes=VOLUMES
  [ -n "$dry_run" ] ||
    volumes=$("$engine" container inspect --format '{{range .Mounts}}{{if eq .Type "volume"}}{{.Name}} {{end}}{{end}}' "$container")
  [ -n "$volumes" ]
}

has_networks() {
  networks=NETWORKS
  # shellcheck disable=SC2016
  [ -n "$dry_run" ] ||
    networks=$("$engine" container inspect --format '{{range $name, $_ := .NetworkSettings.Networks}}{{println $name}}{{end}}' "$container" |
      grep -vxE 'none|host|')
  [ -n "$networks" ]
}

# Another machine's settings say nothing of the pod. Nor do those of a containerd that keeps its file elsewhere.
runs_the_pod() { [ -n "$dry_run" ] || { at_home && [ "$node" = "$(uname -n)" ] && [ -r /etc/containerd/config.toml ]; }; }

# What is in effect inside. These files name no workload, so they are read only where there is one.
survey() {
  [ "$workload_count" -eq 1 ] && can_enter || return 0
  keep workload/proc-status.txt enter cat /proc/self/status
  # An agent's sandbox shows every mount of the host, and its settings say better which it opens.
  case $engine in srt | codex) ;; *) keep workload/mountinfo.txt enter cat /proc/self/mountinfo ;; esac
  keep workload/limits.txt enter /bin/sh -c 'grep -Hs . "$@"; true' sh /proc/self/uid_map /sys/fs/cgroup/memory.max \
    /sys/fs/cgroup/pids.max /sys/fs/cgroup/memory/memory.limit_in_bytes /sys/fs/cgroup/pids/pids.max
}

# What the host's kernel says of it. An agent's or a microVM's boundary is not that of one process of the host.
read_kernel() {
  case $platform in agent | microvm) return ;; esac
  [ -n "$workload" ] && at_home && [ -d /proc/self/ns ] && can_enter 2>/dev/null || return 0
  would "start a shell that only waits in $workload, and save what the host's kernel says of it" && return
  by_cgroup=yes gvisor_id=''
  if [ -n "$command" ]; then
    by_cgroup=''
    ! entered_with runsc || gvisor_id=$(eval "set -- $command" && shift $(($# - 1)) && printf '%s' "$1")
  elif [ "$platform" != kubernetes ]; then
    gvisor_id=$("$engine" container inspect --format '{{.Id}}' "$container" 2>/dev/null </dev/null)
  fi
  keep host/effective-state.txt state_by_entering "$workload" "$pod_container" "$by_cgroup" "$gvisor_id" "$kit/ready-$stamp" ||
    say "The effective state of $workload was not read. That needs root, on the machine whose kernel runs it."
}

# The firewall, where nobody has sent it yet. Only root can read it, and it bears only on a workload that has a network.
firewall_read=''
read_firewall() {
  [ -z "$firewall_read" ] && [ "$platform" != kubernetes ] && { [ -n "$dry_run" ] || [ "$(id -u)" = 0 ]; } || return 0
  if [ -z "$dry_run$command" ] && [ -n "$engine" ]; then
    [ "$("$engine" container inspect --format '{{.HostConfig.NetworkMode}}' "$container" 2>/dev/null)" != none ] || return 0
  fi
  firewall_read=yes
  keep host/firewall.txt nft list ruleset || { keep host/iptables.txt iptables-save; keep host/ip6tables.txt ip6tables-save; }
}

# From this line, the archive can give a new engagement its title.
note_workload() { [ -n "$dry_run" ] || [ -z "$workload" ] || printf 'Workload: %s\n' "$workload" >>"$kit/results/metes-kit.txt"; }

@STEPS@
[ -n "$found" ] || stop "This kit has no workload $only. README.txt lists them."
[ -z "$authority_times" ] || say "The threat model is in README.txt. Check that it is still right."
