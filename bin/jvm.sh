# shellcheck shell=bash
# What every launcher shares: finding a Java 25, and the options to start it with.
# Written for bash 3.2 and BSD's tools, and with few forks, as each one delays every start.

die() {
  echo "FAILED: $*" >&2
  exit 2
}

is_jdk_25() {
  local line
  [[ -x $1/bin/${java_tool:-java} && -r $1/release ]] || return 1
  while IFS= read -r line; do
    if [[ $line == JAVA_VERSION=* ]]; then
      line=${line#*\"}
      ((${line%%[!0-9]*} >= 25))
      return
    fi
  done <"$1/release"
  return 1
}

# Sets $jdk. A runtime without a compiler will do, unless $java_tool is javac.
find_jdk() {
  local user=${HOME:-}
  for jdk in "${JAVA_HOME:-/nowhere}" /usr/lib/jvm/* /usr/java/* /opt/java/* \
    {,"$user"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "$user"/{.sdkman/candidates/java,.jdks,.asdf/installs/java,.local/share/mise/installs/java}/*; do
    if is_jdk_25 "$jdk"; then return; fi
  done
  local on_path
  on_path=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p') || true
  for jdk in "$on_path" ${on_path:+"${on_path%/*}"/*}; do
    if is_jdk_25 "$jdk"; then return; fi
  done
  die "Skep needs a JDK 25 or newer, and none was found. Install one (Eclipse Temurin from https://adoptium.net," \
    "'brew install openjdk' or your system's openjdk-25-jdk package), or set JAVA_HOME to it."
}

# Sets $jars (an array) and $classpath to the jar $3 and those that the file $2 lists, relative to the folder $1.
read_classpath() {
  local names name
  IFS=: read -r -a names <"$2" || true
  jars=("$3")
  for name in "${names[@]}"; do jars+=("$1/$name"); done
  local IFS=:
  # shellcheck disable=SC2034 # For the caller.
  classpath="${jars[*]}"
}

# The JVM's warnings go to standard output by default, where they would mix with rows.
jvm_flags=(-Xlog:disable '-Xlog:all=warning,aot*=off,cds*=off:stderr' -XX:-UsePerfData -XX:MaxRAMPercentage=50
  --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow)
# Left to aim at 1% of the time, the collector grows the heap to gigabytes, and touching new pages costs more than collecting.
# What outlives one collection is mostly the rows of a sort or a join, which would else be copied at each of the next.
[[ "${SKEP_JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" =~ \+Use(Serial|Parallel|G1|Z|Shenandoah)GC ]] ||
  jvm_flags+=(-XX:+UseParallelGC -XX:GCTimeRatio=19 -XX:InitialTenuringThreshold=1 -XX:MaxTenuringThreshold=1)

# In any other locale the JVM garbles arguments and file names that are not ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-}}} in
  C.[Uu][Tt][Ff]*) ;;
  *) [[ $OSTYPE == darwin* ]] || export LC_ALL=C.UTF-8 ;;
esac
