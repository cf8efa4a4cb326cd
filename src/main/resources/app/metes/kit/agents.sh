# An agent's sandbox does not keep running. Each command gets a new one, from the user's settings and the project's folder.
# shellcheck disable=SC2034,SC2154
turn_to_agent() {
  platform=agent
  [ -z "$command" ] || { engine='' && return; }
  command="in_project $engine"
  [ -z "$dry_run" ] || return 0
  has "$engine" || stop "$engine is not installed for this user. Run the kit as the user who starts the agent."
  [ -n "$given_project" ] || stop "Name the folder in which the agent works, with --project FOLDER."
  project=$(cd "$given_project" && pwd -P) || stop "Cannot enter the folder $given_project."
  case $(cd "$kit" && pwd -P)/ in
    "${project%/}"/*) stop "The kit lies in the project's folder, where the sandbox could change its results. Move it out." ;;
  esac
  "turn_to_$engine"
}

in_project() (cd "$project" && exec "$@")

# Named, because srt would run with its defaults if the usual file were missing.
turn_to_srt() {
  settings=${given_settings:-$HOME/.srt-settings.json}
  case $settings in /*) ;; *) settings=$PWD/$settings ;; esac
  [ -r "$settings" ] || stop "Cannot read $settings. Run the kit as the user who starts the agent, or name the file with --settings FILE."
  command="$command --settings \"\$settings\" --"
}

# "codex sandbox" is read-only whatever sandbox_mode the files give, unless an option gives it again.
turn_to_codex() {
  [ -z "$given_settings" ] || stop "Codex takes no --settings. Set CODEX_HOME to the folder of its config.toml."
  codex_home=${CODEX_HOME:-$HOME/.codex}
  [ -d "$codex_home" ] || stop "There is no folder $codex_home. Run the kit as the user who starts the agent."
  usual=$(each_codex_file usual_mode)
  modes=$({ echo "${usual:-workspace-write}" && each_codex_file any_mode; } | sort -u)
  case $modes in
    default_permissions) command="$command sandbox --" ;;
    read-only | workspace-write | danger-full-access) command="$command sandbox -c sandbox_mode=$modes --" ;;
    *) stop "Codex's files allow several modes: $(printf '%s' "$modes" | tr '\n' ' '). Give the one in use, such as: -- codex sandbox -C FOLDER -c sandbox_mode=MODE --" ;;
  esac
}

# each_codex_file COMMAND: calls it with each file's place in Codex's order, and its path.
each_codex_file() {
  with_file "$1" system /etc/codex/config.toml
  with_file "$1" managed /etc/codex/managed_config.toml
  with_file "$1" user "$codex_home/config.toml"
  above=$project
  while [ -n "$above" ]; do
    [ "$above/.codex" = "$codex_home" ] || with_file "$1" project "$above/.codex/config.toml"
    [ ! -e "$above/.git" ] || break
    above=${above%/*}
  done
}
with_file() { [ ! -f "$3" ] || "$@"; }

modes_in() { tr -d "\"' \t" | sed -n 's/^sandbox_mode=\([a-z-]*\).*/\1/p; s/^\(default_permissions\)=.*/\1/p'; }
any_mode() { modes_in <"$2"; }

# Codex may skip a project's file, and what stands under a heading is a profile's.
usual_mode() { [ "$1" = project ] || sed '/^[[:space:]]*\[/q' "$2" | modes_in; }

# The settings with which the kit enters it, so that the results are judged beside those.
read_agent() {
  case $engine in srt | codex) ;; *) return 0 ;; esac
  would "save the version and the settings of $engine" && return
  if [ "$engine" = srt ]; then
    keep host/srt-version.txt srt_version
    gather srt-settings.json host-path cat "$settings"
  else
    keep host/codex-version.txt codex --version
    each_codex_file keep_codex_file
    for profile in "$codex_home"/*.config.toml; do with_file keep_codex_file profile "$profile"; done
    for rules in /etc/codex/rules/*.rules "$codex_home"/rules/*.rules "$project"/.codex/rules/*.rules; do
      [ ! -s "$rules" ] || gather codex.rules unsandboxed-tool cat "$rules"
    done
  fi
}
srt_version() { number=$(srt --version) && echo "srt version $number"; }
keep_codex_file() { [ ! -s "$2" ] || gather "$1-config.toml" 'host-path open-egress unsandboxed-tool' cat "$2"; }
