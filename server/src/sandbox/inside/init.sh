# Process 1 of every sandbox. It takes on the caps, unpacks the workspace, reports that it is ready, and only then
# runs the command. When it exits, the kernel ends everything else inside.
#
# Arguments: descriptors of the cgroups to join, options for ulimit, "unpack" or nothing, then the command.
# Descriptor 4 brings the archive and takes the report. The command never has it, so it can't forge a report.

for cgroup in $1; do echo 0 >&"$cgroup" || exit; done
# Besides the cgroups', the server may have been handed descriptors that it passes on without knowing.
for path in /proc/self/fd/*; do
  descriptor=${path##*/}
  if ((descriptor > 4)); then exec {descriptor}>&-; fi
done
ulimit $2 || exit
if [[ $3 ]]; then tar --extract --touch --no-same-owner --file=- <&4 || exit; fi
echo ready >&4 || exit
shift 3

# The command gets standard error; this shell's own remarks, such as "Killed", go nowhere.
exec 4>&2 2>/dev/null
(exec -- "$@" 2>&4 4>&-)
exit
