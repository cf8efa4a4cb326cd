script() {
  name=$1
  shift
  sh "$kit/$name" ${dry_run:+--dry-run} "$@"
}

# pack ARCHIVE
pack() {
  would "pack the folder results into $kit/$1" && return
  (cd "$kit" && umask 077 && tar -czf "$1" results) || stop "Could not pack the results. Send the folder $kit/results."
  say "Send back this file: $kit/$1"
}
