# shellcheck shell=bash
# Makes the archives for Windows and macOS from the classes and documents of Linux's. Sourced by packaging/build.
# shellcheck disable=SC2154

oldest_java=$(sed -n 's/.*<maven.compiler.release>\([0-9]*\)<.*/\1/p' "$root/pom.xml")

# Each archive, and the name that JavaFX gives its system.
declare -A javafx_platforms=([windows-x86_64]=win [macos-aarch64]=mac-aarch64 [macos-x86_64]=mac)
declare -A runtimes=()

# supply_runtime SYSTEM=FOLDER: refuses, before any work, a runtime that the archive could not start.
supply_runtime() {
  local system=${1%%=*} folder=${1#*=} library=lib/server/libjvm.dylib kind="Mach-O.*x86_64" version
  [[ $1 == ?*=* && -v javafx_platforms[$system] ]] ||
    fail "usage: packaging/build [SYSTEM=JAVA_FOLDER]..., where SYSTEM is one of: ${!javafx_platforms[*]}"
  case $system in
    windows-*) library=bin/server/jvm.dll kind="PE32+.*x86-64" ;;
    *-aarch64) kind="Mach-O.*arm64" ;;
  esac
  if [ -d "$folder/Contents/Home" ]; then folder=$folder/Contents/Home; fi
  file -bL "$folder/$library" | grep -q "$kind" || fail "$folder is no Java runtime for $system."
  version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$folder/release")
  [ "${version:-0}" -ge "$oldest_java" ] || fail "$folder is too old. Metes needs Java $oldest_java or later."
  runtimes[$system]=$folder
}

# fill SYSTEM APP RUNTIME: the program with that system's libraries, any runtime, and the documents.
fill() {
  local top=$work/$1/metes
  lay_out_built "$2" "-Djavafx.platform=${javafx_platforms[$1]}" jar:jar dependency:copy-dependencies@default cyclonedx:makeBom
  if [[ -v runtimes[$1] ]]; then cp -RL "${runtimes[$1]}" "$3"; fi
  cp -al "$image"/{manual,samples,completion} "$top"
  add_licences "$top" "$2" ${runtimes[$1]:+"$3"}
}

make_windows() {
  local top=$work/$1/metes
  fill "$1" "$top/app" "$top/runtime"
  rm -r "$top/app/start.sh" "$top/completion"
  mkdir "$top/bin"
  (cd "$root/packaging/windows" && x86_64-w64-mingw32-windres launcher.rc "$work/launcher.o")
  compile_launcher -o "$top/bin/metes.exe" -DWINDOW=0
  compile_launcher -o "$top/Metes.exe" -DWINDOW=1 -mwindows
  list_checksums "$top"
  (cd "$work/$1" && zip -qr1 -n .jar "$dist/metes-$version-$1.zip" metes)
}

# Linux's jni_md.h gives the same types on 64-bit Windows.
compile_launcher() {
  x86_64-w64-mingw32-gcc -Os -s -Wall -Wextra -Werror -municode -Wl,--no-insert-timestamp "-DOLDEST_JAVA=$oldest_java" \
    -I "$JAVA_HOME/include" -I "$JAVA_HOME/include/linux" "$root/packaging/windows/launcher.c" "$work/launcher.o" -lshlwapi "$@"
}

make_macos() {
  local top=$work/$1/metes processor=${1#*-}
  local contents=$top/Metes.app/Contents
  local blanks=(-e "s/@VERSION@/$version/" -e "s/@OLDEST_JAVA@/$oldest_java/" -e "s/@PROCESSOR@/$processor/"
    -e "s/@MACH_PROCESSOR@/${processor/aarch64/arm64}/")
  fill "$1" "$contents/Resources/app" "$contents/runtime"
  mkdir "$contents/MacOS" "$top/bin"
  sed "${blanks[@]}" "$root/packaging/macos/Info.plist" >"$contents/Info.plist"
  sed "${blanks[@]}" "$root/packaging/macos/launcher" >"$contents/MacOS/metes"
  chmod 755 "$contents/MacOS/metes"
  cp "$root/packaging/icon/metes.icns" "$contents/Resources"
  ln -s ../Metes.app/Contents/MacOS/metes "$top/bin/metes"
  list_checksums "$top"
  make_tar "$work/$1" "$1"
}
