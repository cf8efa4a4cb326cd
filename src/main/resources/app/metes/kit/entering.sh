only='' given_container='' given_containers='' given_pod='' given_engine='' given_project='' given_settings='' command='' audit='' found='' end_task='' start_task=''

# shellcheck disable=SC2034,SC2154
read_options() {
  while [ $# -gt 0 ]; do
    case $1:${2:--} in
      --audit:*) audit=yes && shift && continue ;;
      --workload:[!-]*) only=$2 ;;
      --container:[!-]*) given_container=$2 given_containers="$given_containers $2" ;;
      --pod:[!-]*/[!-]*) given_pod=$2 ;;
      --engine:[!-]*) given_engine=$2 ;;
      --project:[!-]*) given_project=$2 ;;
      --settings:[!-]*) given_settings=$2 ;;
      --end-task:[!-]*) end_task=$2 ;;
      --start-task:[!-]*) start_task=$2 ;;
      --:[!-]*)
        shift
        for word; do command="$command '$(printf '%s' "$word" | sed "s/'/'\\\\''/g")'"; done
        break
        ;;
      *) stop "Usage: ${0##*/} [--dry-run] [--audit] [--workload NAME] [--engine PROGRAM] [--container NAME] [--pod NAMESPACE/NAME] [--project FOLDER] [--settings FILE] [--end-task COMMAND] [--start-task COMMAND] [-- COMMAND...]" ;;
    esac
    shift 2
  done
  if [ -z "$only" ] && [ "$workload_count" -gt 1 ] && [ -n "$given_container$given_pod$command" ]; then
    stop "This kit has several workloads. Say with --workload which one that is."
  fi
}

# sandbox WORKLOAD PLATFORM ENGINE NAMESPACE POD: turns to a workload, unless --workload names another.
# shellcheck disable=SC2034
sandbox() {
  [ -z "$only" ] || [ "$only" = "$1" ] || return
  found=yes workload=$1 platform=$2 engine=$3 namespace=$4 pod=$5 container=${given_container:-$1}
  if [ -n "$given_pod" ]; then
    platform=kubernetes engine=kubectl namespace=${given_pod%%/*} pod=${given_pod#*/}
  elif { [ -z "$engine" ] || [ "$platform" = agent ]; } && [ -n "$given_container" ]; then
    engine=${given_engine:-$(engine_of_container)}
    [ -n "$workload" ] || platform=docker
  fi
  engine=${given_engine:-$engine} pod_container='' containers='' node=''
  export METES_ELSEWHERE='' METES_ACCOUNT='' METES_KUBECTL="$engine"
  [ "$platform" != kubernetes ] || turn_to_pod
  case $engine in srt | codex) turn_to_agent ;; esac
  find_service
  ! has name_workload || name_workload
}

# A host may have several engines. Take the one that knows the container, or else the first.
engine_of_container() {
  first=''
  for program in docker podman nerdctl; do
    has "$program" || continue
    first=${first:-$program}
    [ -n "$dry_run" ] || ! "$program" container inspect "$container" >/dev/null 2>&1 </dev/null || { first=$program && break; }
  done
  echo "${first:-docker}"
}

# Compose gives a service's container a new name whenever it makes one.
find_service() {
  if [ "$platform" = compose ] && [ -z "$given_container$dry_run" ]; then
    container=$("$engine" ps -q --filter "label=com.docker.compose.service=$workload")
  fi
}

# Each of a pod's containers has its own mounts, so each that runs is entered.
turn_to_pod() {
  containers=$given_container
  [ -z "$dry_run" ] || { pod=${pod:-POD} node=NODE && return; }
  [ -n "$given_pod" ] || pod=$(todays_pod)
  [ -n "$pod" ] || return 0
  node=$(of_pod '{.spec.nodeName}') METES_ACCOUNT=$namespace:$(of_pod '{.spec.serviceAccountName}')
  [ -z "$command" ] || return 0
  running='[?(@.state.running)].name}'
  [ -n "$containers" ] ||
    containers=$(of_pod "{.status.containerStatuses$running {.status.initContainerStatuses$running {.status.ephemeralContainerStatuses$running")
  on_its_node || METES_ELSEWHERE=yes
}

of_pod() { "$engine" get pods -n "$namespace" "$pod" -o "jsonpath=$1"; }

# A rollout renames pods. Of the workload's running ones, take one on this node, or else the imported one, or else the newest.
todays_pod() {
  fields='{.metadata.name}:{.metadata.ownerReferences[?(@.controller==true)].name}:{.metadata.labels.pod-template-hash}'
  "$engine" get pods -n "$namespace" --field-selector status.phase=Running --sort-by .metadata.creationTimestamp \
    -o "jsonpath={range .items[*]}$fields:{.spec.nodeName}:{.metadata.deletionTimestamp}{'\n'}{end}" | {
    best='' best_rank=0
    while IFS=: read -r name owner hash its_node ending; do
      owner=${owner%-"$hash"}
      case ${workload#*/} in "$name" | "$owner" | "${owner%-[23][0-9][0-9][0-9][0-9][0-9][0-9][0-9]}") ;; *) continue ;; esac
      rank=0
      [ "$name" != "$pod" ] || rank=1
      [ "$its_node" != "$(uname -n)" ] || rank=$((rank + 2))
      [ -n "$ending" ] || [ "$rank" -lt "$best_rank" ] || best=$name best_rank=$rank
    done
    echo "$best"
  }
}

# A file of any other machine is hidden from the pod whatever its configuration, so it would confirm nothing.
on_its_node() {
  [ "$node" != "$(uname -n)" ] || return 0
  boot=/proc/sys/kernel/random/boot_id
  [ -r "$boot" ] && { "$engine" get nodes "$node" -o 'jsonpath={.status.nodeInfo.bootID}'; enter cat "$boot"; } 2>/dev/null </dev/null |
    grep -qF -e "$(cat "$boot")"
}

# can_enter: says what is lacking, if anything is.
can_enter() {
  [ -z "$command" ] || return 0
  case $engine:$platform:$pod:$container in
    :*) lack="give the command that enters it, after --" ;;
    *:kubernetes::*) lack="no pod of it is running in $namespace. Name one with --pod NAMESPACE/NAME" ;;
    *:kubernetes:*) return 0 ;;
    *: | *:-* | *[[:space:]]*) lack="name its one running container with --container NAME" ;;
    *) return 0 ;;
  esac
  say "Cannot enter ${workload:-the sandbox}: $lack."
  return 1
}

# in_each COMMAND: once for each of a pod's containers, and otherwise once.
in_each() {
  entered=''
  for pod_container in $containers; do
    entered=yes
    "$1"
  done
  [ -n "$entered" ] || "$1"
}

# enter COMMAND...: runs it inside the sandbox.
enter() {
  if [ -n "$command" ]; then
    eval "$command" '"$@"'
  elif [ "$platform" = kubernetes ]; then
    "$engine" exec -i -n "$namespace" "$pod" ${pod_container:+-c "$pod_container"} -- "$@"
  else
    "$engine" exec -i "$container" "$@"
  fi
}
