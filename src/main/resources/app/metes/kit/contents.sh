# What no configuration shows: what lies in a mount and leads out of it, and the files that a new process inherits.
# Only names are read. Nothing is opened, and no socket is connected to.

# scan FOLDER INSIDE rw|ro: sockets, and files that have one more name somewhere else, by their paths inside the sandbox.
# shellcheck disable=SC2016
scan='scan() {
  {
    find -H "$1" -type s | sed "s/^/socket /"
    [ "$3" = ro ] || [ ! -d "$1" ] || find -H "$1" -xdev -type f -links +1 -exec stat -c "%i %h %n" {} + |
      awk "{ seen[\$1]++; all[\$1] = \$2; inode = \$1; sub(/^[^ ]* [^ ]* /, \"\"); name[inode] = \$0 }
        END { for (inode in seen) if (seen[inode] < all[inode]) print \"linked\", name[inode] }"
  } 2>/dev/null </dev/null | while read -r sort path; do printf "%s %s\n" "$sort" "$2${path#"$1"}"; done
}'
eval "$scan"

# Runs inside, and keeps what the workload can reach. A socket that it has bound itself leads nowhere.
# A hidden folder that has a mount on it or in it was protected on purpose, and is left to the owner's answer.
# shellcheck disable=SC2016
reachable='is_own() { while read -r _ _ _ _ _ _ _ bound; do [ "$bound" != "$1" ] || return 0; done </proc/net/unix; return 1; } 2>/dev/null
is_replaceable() {
  { [ -d "$1" ] || [ -f "$1" ]; } && { [ -w "$1" ] || [ -w "${1%/*}" ]; } && ! grep -qF -e " $1 " -e " $1/" /proc/self/mountinfo
} 2>/dev/null
for open in /proc/$$/fd/*; do
  case $open in */[012]) ;; *) if [ -f "$open" ] || [ -d "$open" ]; then printf "inherited %s\n" "$(readlink "$open" || echo "$open")"; fi ;; esac
done
while read -r sort path; do
  case $sort in
    rw | ro) scan "$path" "$path" "$sort" ;;
    project) printf "hidden %s\n" "$path"/.[!.]* "$path"/*/.[!.]* ;;
    *) printf "%s %s\n" "$sort" "$path" ;;
  esac
done | while read -r sort path; do
  case $sort in
    socket) [ -S "$path" ] && ! is_own "$path" ;;
    below) [ -e "$path" ] ;;
    hidden) is_replaceable "$path" ;;
    *) [ -w "$path" ] || [ -O "$path" ] ;;
  esac && printf "%s %s\n" "$sort" "$path"
done
exit 0'

# mounted WORKLOAD ON-HOST INSIDE rw|ro: the host sees into a folder that the workload can enter and cannot list.
mounted() {
  [ -z "$1" ] || [ "$1" = "$workload" ] || return 0
  printf '%s %s\n' "$4" "$3"
  # Git, editors and agents on the host obey some of a project's hidden files.
  [ -z "$2" ] || [ "$4" = ro ] || printf 'project %s\n' "$3"
  [ -n "$2" ] && at_home || return 0
  scan "$2" "$3" "$4"
  # Under gVisor, a mount of the host that lies below the folder looks like a part of it.
  cut -d ' ' -f 5 /proc/self/mountinfo 2>/dev/null | sed 's/\\/\\0/g' | while read -r point; do
    point=$(printf '%b' "$point")
    case $point in "$2"/*) printf 'below %s\n' "$3${point#"$2"}" ;; esac
  done
}

list_contents() {
  printf 'What lies in the mounts of a sandbox\nworkload %s\n' "$workload"
  each_mount | enter /bin/sh -c "$scan
$reachable"
}

look_into_mounts() {
  [ -n "$workload" ] && can_enter 2>/dev/null || return 0
  keep workload/contents.txt list_contents || note "Not collected: what lies in the mounts of $workload"
}
