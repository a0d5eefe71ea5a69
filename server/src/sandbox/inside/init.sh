# Process 1 of every sandbox. It takes on the caps, unpacks the workspace, reports that it is ready, and only then
# runs the command. When it exits, the kernel ends everything else inside. It is for any POSIX shell, as dash starts
# in half the time of bash.
#
# Arguments: descriptors of the cgroups to join, "unpack" or nothing, then the command.
# Descriptor 4 brings the archive and takes the report. The command never has it, so it can't forge a report.

for cgroup in $1; do echo 0 >&"$cgroup" || exit; done
exec 5>&- 6>&- 7>&- 8>&- 9>&-
if [ "$2" ]; then tar --extract --touch --no-same-owner --file=- <&4 || exit; fi
echo ready >&4 || exit
shift 2

# The command gets standard error; this shell's own remarks, such as "Killed", go nowhere.
exec 4>&2 2>/dev/null
# dash would end with 130 if the command interrupted its own process group, whatever the command made of that.
trap : INT
(exec "$@" 2>&4 4>&-)
exit
