[ $# -le 1 ] || stop "Usage: listen.sh [--dry-run] [WORKLOAD]"
choose_workload "$@"
need_authority
METES_ROUND=$stamp METES_ELSEWHERE=yes
export METES_ROUND METES_ELSEWHERE

trap 'script cleanup.sh; exit 1' HUP INT TERM
script setup.sh
script witness.sh before "$workload"
if ! would "wait until you press Enter"; then
  say "Now run run.sh on the sandbox's host. When it has ended, press Enter here. Do both within 15 minutes."
  read -r _ || {
    script cleanup.sh
    stop "There is nobody to press Enter, so the listener has stopped. Run listen.sh in a terminal, or with ssh -t."
  }
fi
script witness.sh after "$workload"
script cleanup.sh
pack listener-results.tar.gz
