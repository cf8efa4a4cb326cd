# For a sandbox whose configuration Metes has not seen yet: the host says what it is called, and what it mounts.

of_container() { "$engine" container inspect --format "$1" "$container" </dev/null; }
has_engine() { case $platform in docker | podman | compose) [ -z "$command" ] ;; *) return 1 ;; esac; }

# Takes the name by which Metes will know the workload from its report, so that the results belong to it.
name_workload() {
  if has_engine && [ "$platform" != compose ]; then
    name=$container
    [ -n "$dry_run" ] || name=$(of_container '{{.Name}}') || name=''
    [ -n "$name" ] || stop "$engine cannot report a container called $container. Name the running one with --container NAME."
    container=${name#/} workload=${name#/}
  elif [ -n "$dry_run" ]; then
    workload=${workload:-$given_pod}
  elif [ -n "$given_pod" ]; then
    name=$(of_pod '{.metadata.ownerReferences[?(@.controller==true)].kind}:{.metadata.ownerReferences[?(@.controller==true)].name}') ||
      stop "$engine cannot report the pod $given_pod."
    case $name in
      Job:*) name=${name%-[23][0-9][0-9][0-9][0-9][0-9][0-9][0-9]} ;;
      : | Node:*) name=$pod ;;
    esac
    name=${name#*:} && name=${name%-"$(of_pod '{.metadata.labels.pod-template-hash}')"}
    if [ "$namespace" = default ]; then workload=$name; else workload=$namespace/$name; fi
  fi
}

# The kernel's own folders, and so the whole host, give too much to need a search.
is_searched() { case $1 in / | /proc | /proc/* | /sys | /sys/* | /dev | /dev/pts | /dev/mqueue) return 1 ;; esac; }

# Calls "mounted" for each mount that the engine reports. Without an engine, the workload's own view has to do.
find_mounts() {
  if has_engine; then
    of_container '{{range .Mounts}}{{.RW}}{{"\t"}}{{.Destination}}{{"\t"}}{{.Source}}{{"\n"}}{{end}}'
  else
    enter cat /proc/self/mountinfo </dev/null | sed 's/\\/\\0/g' | while read -r _ _ _ _ point options _; do
      case $options in ro*) printf 'false\t%b\n' "$point" ;; *) printf 'true\t%b\n' "$point" ;; esac
    done
  fi | while IFS=$(printf '\t') read -r writable inside on_host; do
    is_searched "${on_host:-${inside:-/}}" || continue
    if [ "$writable" = false ]; then mounted '' "$on_host" "$inside" ro; else mounted '' "$on_host" "$inside" rw; fi
  done
}

# Another container's report may hold secrets that are none of the assessor's business, so none is taken by a guess.
take_only_container() {
  would "take the one container that is running" && given_containers=CONTAINER && return
  running=$(for program in ${given_engine:-docker podman nerdctl}; do
    ! has "$program" || "$program" ps --format '{{.Names}}' 2>/dev/null </dev/null
  done | sort -u)
  case $running in
    '') stop "No running container was found. Give --container NAME, or --pod NAMESPACE/NAME, or the command that enters the sandbox after --." ;;
    *[[:space:]]*) stop "Several containers are running. Name each that is assessed with --container NAME: $(printf '%s' "$running" | tr '\n' ' ')" ;;
  esac
  given_containers=$running
}

# collect_given: for the pod or the command that the options name, or for each of their containers.
collect_given() {
  case $given_engine in srt | codex) sandbox '' agent '' default '' && collect; return ;; esac
  [ -z "$given_pod$command" ] || { sandbox '' other '' default '' && collect; return; }
  [ -n "$given_containers" ] || take_only_container
  # shellcheck disable=SC2086
  set -- $given_containers
  workload_count=$#
  for given_container; do sandbox '' other '' default '' && collect; done
}
