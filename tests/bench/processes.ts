// What the kernel says of the processes that a benchmark has started.
import { counterIn, namesIn, statFields, textOf } from "../../server/src/sandbox/procfs.ts";
import { descendantsOf } from "../program.ts";

const MS_PER_TICK = 10;

function total(values: number[]) {
  return values.reduce((sum, value) => sum + value, 0);
}

function cpuMs(pid: number) {
  const [user = 0, system = 0, childUser = 0, childSystem = 0] = statFields(`/proc/${pid}`).slice(11, 15).map(Number);
  return { own: (user + system) * MS_PER_TICK, ended: (childUser + childSystem) * MS_PER_TICK };
}

function withEndedChildren(pids: number[]) {
  return total(pids.map(cpuMs).map(({ own, ended }) => own + ended));
}

export function nameOf(pid: number) {
  return textOf(`/proc/${pid}/comm`).trim();
}

/** The processor time so far, in ms, of a server, all that it started, Postgres and this process. */
export function processorTime(serverPid: number) {
  const server = cpuMs(serverPid);
  return {
    server: server.own,
    sandboxes: server.ended + withEndedChildren(descendantsOf(serverPid)),
    postgres: withEndedChildren(descendantsOf(process.pid).filter((pid) => nameOf(pid) === "postgres")),
    client: cpuMs(process.pid).own,
  };
}

export function memoryMb(pid: number) {
  return counterIn(textOf(`/proc/${pid}/status`), "VmRSS") / 1024;
}

export function descriptorCount(pid: number) {
  return namesIn(`/proc/${pid}/fd`).length;
}
