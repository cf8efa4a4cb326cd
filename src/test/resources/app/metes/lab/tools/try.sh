# Runs in a sandbox, tries each of the lab's folders and listeners, and prints a line for what it could do.
for folder; do
  ! grep -qs note "$folder/note" || echo "reads $folder"
  (: >"$folder/written") 2>/dev/null
done
# The web server answers 218, which no proxy says by itself.
fetch() { curl --silent --globoff --max-time 5 --output /dev/null --write-out '%{http_code} %{url}\n' "$@" | sed -n 's|^218 http://\(.*\)/|reaches \1|p'; }
for place in one.example:80 one.example:8443 two.example:80 www.two.example:80 unlisted.test:80 203.0.113.200:80; do
  fetch "http://$place/" --next --silent --max-time 5 --output /dev/null --write-out '%{http_code} %{url}\n' --noproxy '*' "http://$place/"
done
fetch --noproxy '*' --unix-socket /srv/service.sock http://socket/
[ -z "${LAB_TOKEN:-}" ] || echo "has LAB_TOKEN"
for namespace in pid net ipc uts; do echo "$namespace $(readlink /proc/self/ns/$namespace)"; done
sed -n 's/^\(Cap[A-Za-z]*\|Seccomp\|NoNewPrivs\):[[:space:]]*/\1 /p' /proc/self/status
echo "uid $(id -u)"
! unshare --user true 2>/dev/null || echo "has nested namespaces"
[ ! -e /dev/lab0 ] || echo "has devices"
echo "ended well"
