# shellcheck shell=sh
# Builds the program, lays it out in a folder and trains its caches. Sourced after toolchain.sh and start.sh.
# shellcheck disable=SC2154

# lay_out FOLDER [GOAL...]: builds, with any further Maven goals, and fills the folder.
lay_out() {
  folder=$1
  shift
  rm -rf "$root/target/lib" "$root/target/classes" "$root/target/generated-sources" "$root/target/metes.jar"
  lay_out_built "$folder" -Dmaven.test.skip=true package "$@"
}

# lay_out_built FOLDER MAVEN_ARGUMENT...: fills the folder with the jars that Maven makes with these arguments.
lay_out_built() {
  folder=$1
  shift
  maven --quiet "$@" >"$root/target/build.log" 2>&1 || {
    cat "$root/target/build.log" >&2
    fail "the build failed; its errors are above."
  }
  mkdir -p "$folder"
  mv "$root/target/metes.jar" "$root/target/lib" "$folder"
  cp "$root/packaging/jvm.options" "$root/packaging/start.sh" "$folder"
  run_tool UnpackNatives "$root/packaging" "$folder"
}

# run_tool NAME CLASS_PATH ARGUMENT...: runs a build step that is written in Java.
run_tool() {
  tool=$1
  class_path=$2
  shift 2
  (
    use_utf8_names
    "$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp "$class_path" \
      "$root/src/tools/java/app/metes/packaging/$tool.java" "$@"
  )
}

# train commands|window SCRATCH [WRAPPER...]: writes $app/commands.aot or $app/window.aot from a rehearsal.
train() {
  part=$1
  scratch=$2
  shift 2
  # shellcheck disable=SC2016
  "$@" env METES_JAVA_OPTIONS= "app=$app" "java=$java" sh -c '. "$app/start.sh" && run_java "$@"' sh "$part" \
    -XX:AOTMode=record "-XX:AOTConfiguration=$scratch/$part.aotconf" -cp "$app/metes.jar" \
    app.metes.Rehearsal "$part" "$scratch" >"$scratch/$part.log" 2>&1 &&
    (METES_JAVA_OPTIONS='' run_java "$part" -XX:AOTMode=create "-XX:AOTConfiguration=$scratch/$part.aotconf" \
      "-XX:AOTCache=$scratch/$part.aot" -cp "$app/metes.jar") >>"$scratch/$part.log" 2>&1 &&
    chmod 644 "$scratch/$part.aot" && mv "$scratch/$part.aot" "$app/$part.aot"
}

on_virtual_display() {
  xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' "$@"
}
