# Prints one line for each way in which the sandbox is not what it should be. It then waits for its input to end,
# so that the server can look at it from outside.
#
# Arguments: the server's own namespaces, as /proc names them, then files of the server's.

for namespace in $(readlink /proc/self/ns/{user,mnt,pid,net,ipc}); do
  [[ $1 == *"$namespace"* ]] && echo "it shares the namespace $namespace with the host"
done
shift

# The folders on the way to Python are there, with nothing else in them.
python=$(readlink /runtime/bin/python3)
for path in "$@" /etc/shadow /home /root /run /sys /var; do
  [[ -e $path && $python != "$path"/* ]] && echo "it can see $path"
done
for folder in / /dev /etc /usr/bin /usr/lib; do
  [[ -w $folder ]] && echo "it can write to $folder"
done
while IFS== read -r -d '' name _; do
  [[ $name == @(PATH|HOME|SHELL|LANG|TZ|PYTHONTZPATH|PWD) ]] || echo "it has the host's variable $name"
done </proc/1/environ
[[ $(</proc/self/status) == *$'CapEff:\t0000000000000000'* ]] || echo "it has capabilities"
[[ -e /proc/self/schedstat ]] || echo "the kernel keeps no scheduler statistics (CONFIG_SCHED_INFO)"

node --eval "" 2>&1 || echo "node does not run in it"
python3 -c "" 2>&1 || echo "python3 does not run in it"
read -r
exit 0
