# $marker and $tag come before this script on its input, so that no command line holds a marker.
would "leave, find or remove the markers of a task" && exit
[ "$#${tag:+ tagged}" = "3 tagged" ] || stop "Only cycle.sh runs this script."
verb=$1 file=$2 folder=${2%/*}/. name=${2##*/} marker=${marker:-}
[ "$verb" = remove ] || need_authority
set -C
for tool in cat find grep ln readlink rm sleep stat; do has "$tool" || { echo "lack $tool is missing" && exit; }; done

# One environment differs from another in its boot, or in when its first process began. gVisor has no boot id.
environment() {
  began=$(sed 's/.*) //; s/^\([^ ]* \)\{19\}\([0-9]*\).*/\2/' /proc/1/stat)
  [ -z "$began" ] || echo "environment $began $(cat /proc/sys/kernel/random/boot_id || sed -n 's/^btime //p' /proc/stat)"
}

root_is_writable() { ! grep -q '^[^ ]* / [^ ]* ro[, ]' /proc/mounts; }

# The sleeping processes that bear this case's tag. The brackets keep grep from finding itself.
sleepers() { grep -l -e "[m]${tag#m}" /proc/[0-9]*/cmdline | sed 's|^/proc/||; s|/.*||'; }

# put FOLDER: says what sort of filesystem took the marker, since the host must account for each.
put() {
  [ ! -L "$1/$name" ] && printf '%s\n' "$marker" >"$1/$name" || return
  case $(stat -f -c %T "$1"):$(stat -c %d "$1") in
    tmpfs:*) sort=memory ;;
    *:"$(stat -c %d /)") sort=root ;;
    *) sort=mount ;;
  esac
  echo "${2:-left} $sort"
}

leave() {
  put "$folder" own && [ "$(cat "$file")" = "$marker" ] && echo placed || return
  for place in /tmp /var/tmp /dev/shm; do put "$place"; done
  last=//
  ! root_is_writable || find / -xdev -type d | while IFS= read -r place; do
    case $place in "${last%/}"/*) continue ;; esac
    [ -w "$place" ] && [ "$(stat -c %d "$place")" = "$(stat -c %d /)" ] && put "$place" && last=$place
  done
  sh -c 'trap "kill \$!; exit" TERM; trap "" HUP; sleep 900 & wait' "$tag" </dev/null >/dev/null 2>&1 &
}

# By its name, so that one which was moved aside is found too.
markers() {
  find "$folder" /tmp/. /var/tmp/. /dev/shm/. -xdev -name "$name"
  ! root_is_writable || find / -xdev -name "$name"
}

look() {
  markers | sed 's/^/file /'
  sleepers | sed 's/^/process /'
}

remove() {
  markers | while IFS= read -r path; do
    if [ -L "$path" ]; then [ "$(readlink "$path")" = "$1" ]; else [ -f "$path" ] && [ "$(cat "$path")" = "$marker" ]; fi && rm "$path"
  done
  for pid in $(sleepers); do kill "$pid"; done
}

# Names that a common program runs or obeys when it is used in their folder. Nothing is read or changed.
obeyed() {
  find "$folder" -xdev -maxdepth 4 \( -path '*/.git/hooks' -o -path '*/.git/config' -o -path '*/.github/workflows' \
    -o -path '*/.vscode/tasks.json' -o -name .gitlab-ci.yml -o -name .envrc -o -name .profile -o -name .bashrc \
    -o -name Makefile -o -name package.json -o -name setup.py -o -name conftest.py -o -name .mcp.json \) |
    while IFS= read -r path; do [ ! -w "$path" ] && [ ! -w "${path%/*}" ] || echo "obeyed ${file%/*}${path#"$folder"}"; done
}

link() {
  obeyed | sed 50q
  [ ! -e "$file" ] && ln -s "$1" "$file" && echo placed || return
  [ ! -e "$file" ] || echo "read $(cat "$file")"
}

{
  case $verb in
    leave) leave ;;
    look) look ;;
    link) link "$3" ;;
    remove) remove "$3" ;;
  esac
  environment
} 2>/dev/null </dev/null
exit 0
