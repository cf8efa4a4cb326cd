only='' given_container='' given_pod='' given_engine='' command='' audit='' found=''

# shellcheck disable=SC2034,SC2154
read_options() {
  while [ $# -gt 0 ]; do
    case $1:${2:--} in
      --audit:*) audit=yes && shift && continue ;;
      --workload:[!-]*) only=$2 ;;
      --container:[!-]*) given_container=$2 ;;
      --pod:[!-]*/[!-]*) given_pod=$2 ;;
      --engine:[!-]*) given_engine=$2 ;;
      --:[!-]*)
        shift
        for word; do command="$command '$(printf '%s' "$word" | sed "s/'/'\\\\''/g")'"; done
        break
        ;;
      *) stop "Usage: ${0##*/} [--dry-run] [--audit] [--workload NAME] [--engine PROGRAM] [--container NAME] [--pod NAMESPACE/NAME] [-- COMMAND...]" ;;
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
  elif [ -z "$engine" ] && [ -n "$given_container" ]; then
    for engine in docker podman nerdctl docker; do has "$engine" && break; done
    [ -n "$workload" ] || platform=docker
  fi
  engine=${given_engine:-$engine} pod_container=''
  [ "$platform" != kubernetes ] || pod_container=$given_container
  if [ "$platform" = compose ] && [ -z "$given_container$dry_run" ]; then
    container=$("$engine" ps -q --filter "label=com.docker.compose.service=$workload")
  fi
}

# can_enter: says what is lacking, if anything is.
can_enter() {
  [ -z "$command" ] || return 0
  case $engine:$platform:$pod:$container in
    :*) lack="give the command that enters it, after --" ;;
    *:kubernetes::*) lack="name its pod with --pod NAMESPACE/NAME" ;;
    *:kubernetes:*) return 0 ;;
    *: | *:-* | *[[:space:]]*) lack="name its one running container with --container NAME" ;;
    *) return 0 ;;
  esac
  say "Cannot enter ${workload:-the sandbox}: $lack."
  return 1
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
