case ${1:-}:$# in
  --container:2 | --pod:2 | :0) ;;
  *) stop "Usage: collect.sh [--dry-run] [--container NAME | --pod NAMESPACE/NAME]" ;;
esac
case ${2:-} in -*) stop "That is not a name: $2" ;; esac
need_authority

# survey COMMAND...: what is in effect inside, read through a command that enters the sandbox.
survey() {
  keep workload/proc-status.txt "$@" cat /proc/self/status
  keep workload/mountinfo.txt "$@" cat /proc/self/mountinfo
}

keep host/uname.txt uname -a
case ${1:-} in
  --container)
    for runtime in docker podman nerdctl ''; do has "$runtime" && break; done
    runtime=${runtime:-docker}
    has "$runtime" || would "need docker, podman or nerdctl" || stop "Found none of docker, podman and nerdctl."
    keep host/version.txt "$runtime" version
    keep host/info.txt "$runtime" info
    keep host/inspect.json "$runtime" container inspect "$2"
    survey "$runtime" exec "$2"
    ;;
  --pod)
    case $2 in ?*/[!-]*) ;; *) stop "Name the pod as NAMESPACE/NAME." ;; esac
    has kubectl || would "need kubectl" || stop "Found no kubectl."
    keep host/pod.yaml kubectl get pod -n "${2%%/*}" "${2#*/}" -o yaml
    keep host/namespace.yaml kubectl get networkpolicies,serviceaccounts,roles,rolebindings -n "${2%%/*}" -o yaml
    keep host/cluster.yaml kubectl get nodes,runtimeclasses,clusterroles,clusterrolebindings -o yaml
    survey kubectl exec -n "${2%%/*}" "${2#*/}" --
    ;;
  *) say "No sandbox was named, so only the kernel's version was collected. Give --container or --pod." ;;
esac
say "The fourth input, the threat model, is in README.txt: check that it is still right."
