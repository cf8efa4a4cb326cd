# shellcheck shell=sh
# Starts the program that is laid out in $app with the JVM at $java. Sourced by ./metes and by the packages' launcher.

opens_window() {
  [ $# -eq 0 ] || { [ $# -eq 1 ] && [ -f "$1" ]; }
}

# Outside a UTF-8 locale, Java cannot open a file whose name is not ASCII.
use_utf8_names() {
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) export LC_ALL=C.UTF-8 ;;
  esac
}

# run_java commands|window ARGUMENT...: replaces this shell with the JVM.
run_java() {
  case $1 in
    # The serial collector costs least, but its full collections would freeze the window.
    window) collector='-XX:+UseG1GC -XX:MaxGCPauseMillis=15' ;;
    *) collector=-XX:+UseSerialGC ;;
  esac
  shift
  use_utf8_names
  # shellcheck disable=SC2086,SC2154
  exec "$java" "@$app/jvm.options" $collector "-Djava.library.path=$app/native" "-Dorg.sqlite.lib.path=$app/native" \
    "-Dorg.sqlite.tmpdir=$app/native" "-DZstdNativePath=$app/native/zstd-jni.library" ${METES_JAVA_OPTIONS:-} "$@"
}

# The caches hold only for jars with the time that they recorded, so the jars have a fixed one.
date_jars() {
  TZ=UTC0 touch -c -t 202601010000 "$app/metes.jar" "$app"/lib/*.jar
}

start_metes() {
  part=commands
  if opens_window "$@"; then part=window; fi
  run_java "$part" "-XX:AOTCache=$app/$part.aot" -cp "$app/metes.jar" app.metes.Metes "$@"
}
