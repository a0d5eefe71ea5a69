# Runs on the host, and starts bubblewrap once in each of its berths, in order. A berth is a run of descriptors, which
# become that bubblewrap's own from 0 up. The sandboxes die with this script, and it ends when its input does.
#
# Arguments: the descriptors in a berth, the first one past the last berth, the place in a berth of the one that brings
# the rest of the command line (each word ended by a NUL), then the start of that command line. A berth that
# brings nothing is passed over.

size=$1 end=$2 request=$3
shift 3

# The server may have been handed descriptors that it passes on without knowing.
for path in /proc/self/fd/*; do
  descriptor=${path##*/}
  if ((descriptor >= end || (descriptor > 2 && descriptor < size))); then exec {descriptor}>&-; fi
done
ulimit -c 0 -n 1024 -q 0 || exit

# moves[n] takes berth n's descriptors, closes[n] drops them. One `exec` for all is quicker than one for each.
for ((descriptor = size; descriptor < end; descriptor++)); do
  moves[descriptor / size]+=" $((descriptor % size))<&$descriptor"
  closes[descriptor / size]+=" $descriptor<&-"
done

for berth in "${!moves[@]}"; do
  mapfile -t -d '' -u $((berth * size + request)) rest
  if ((${#rest[@]} > 0)); then
    {
      # A background job would ignore these, and so would everything in its sandbox.
      trap - INT QUIT
      eval 'exec -c "$@" "${rest[@]}"' "${moves[berth]}" "${closes[*]}"
    } &
    # Otherwise bash would remark on each that is killed.
    disown
  fi
  eval exec "${closes[berth]}"
  unset 'closes[berth]'
done
read -r
