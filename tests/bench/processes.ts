// What the kernel says of the processes that a benchmark has started.
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { counterIn, namesIn, statFields, textOf } from "../../server/src/sandbox/procfs.ts";
import { descendantsOf } from "../program.ts";

const MS_PER_TICK = 10;

function total(values: number[]) {
  return values.reduce((sum, value) => sum + value, 0);
}

/** Of a process, and of the children that it has waited for if `withChildren`. */
function cpuMs(pid: number, withChildren = false) {
  const ticks = statFields(`/proc/${pid}`).slice(11, withChildren ? 15 : 13);
  return total(ticks.map(Number)) * MS_PER_TICK;
}

function hostTicks() {
  return textOf("/proc/stat").split(/\s+/).slice(1).map(Number);
}

function hostBusyMs() {
  const [user, nice, system, , , interrupts, softInterrupts] = hostTicks();
  return (user + nice + system + interrupts + softInterrupts) * MS_PER_TICK;
}

/** Gives the function that says how much of the time since this call a hypervisor has kept the cores from running. */
export function watchStolenTime() {
  const stolenMs = () => hostTicks()[7] * MS_PER_TICK;
  const [before, began] = [stolenMs(), performance.now()];
  return () => {
    const share = (stolenMs() - before) / (performance.now() - began) / cpus().length;
    return `The hypervisor took ${(100 * share).toFixed(1)}% of the cores' time.`;
  };
}

function nameOf(pid: number) {
  return textOf(`/proc/${pid}/comm`).trim();
}

/** How many cores the host keeps busy over the next second. */
export async function busyCores() {
  const before = hostBusyMs();
  await sleep(1000);
  return (hostBusyMs() - before) / 1000;
}

export function postgresPids() {
  return descendantsOf(process.pid).filter((pid) => nameOf(pid) === "postgres");
}

/** The processor time so far, in ms. A killed sandbox's time is added to no parent, so theirs is in the host's rest. */
export function processorTime(serverPids: number[]) {
  const known = {
    server: total(serverPids.map((pid) => cpuMs(pid))),
    postgres: total(postgresPids().map((pid) => cpuMs(pid, true))),
    client: cpuMs(process.pid),
  };
  return { ...known, rest: hostBusyMs() - total(Object.values(known)) };
}

export function memoryMb(pid: number, when: "now" | "at its peak" = "now") {
  return counterIn(textOf(`/proc/${pid}/status`), when === "now" ? "VmRSS" : "VmHWM") / 1024;
}

export function descriptorCount(pid: number) {
  return namesIn(`/proc/${pid}/fd`).length;
}
