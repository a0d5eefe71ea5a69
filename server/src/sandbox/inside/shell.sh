# Serves requests from descriptor 3, one at a time. A request is a verb and its argument, each ended by a NUL.
# The answer is the output, then the marker ($1) and an exit code of three digits. A lone NUL stops the running job.

# Writes standard input to the file $1, by way of no link.
store() {
  local path=$1
  while [[ ! -L $path && $path == */* ]]; do path=${path%/*}; done
  if [[ -L $path ]]; then
    echo "$path is a link, and links are not followed"
    return 1
  fi
  if [[ -e $1 && ! -f $1 ]]; then
    echo "it is not a plain file"
    return 1
  fi
  if [[ $1 == */* && ! -d ${1%/*} ]]; then mkdir --parents -- "${1%/*}" || return; fi
  cat >"./$1"
}

# The argument is a size, a space and a path. The bytes come on standard input, and are used up whatever happens.
write() {
  head --bytes="${1%% *}" | { store "${1#* }" || ! cat >/dev/null; }
}

run() {
  exec bash -c -- "$1" </dev/null
}

# Output goes through a true pipe, because /dev/stdout can't be opened on a socket.
exec 4> >(exec cat >&3)
# Each job gets a process group of its own.
set -m

while read -r -d '' -u 3 verb; do
  [[ $verb ]] || continue
  IFS= read -r -d '' -u 3 argument
  "$verb" "$argument" >&4 2>&4 3<&- 4>&- &
  job=$!
  { read -r -d '' -u 3 && kill -KILL -- "-$job"; } &
  stopper=$!
  wait "$job"
  code=$?
  kill -KILL "$stopper"
  wait "$stopper"
  printf '%s%03d' "$1" "$code" >&4
done
