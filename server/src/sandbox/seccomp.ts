import { constants } from "node:os";

/** Each system call's number on x86-64 and on ARM64. */
const REFUSED_CALLS = {
  // These could take over process 1, which ties the sandbox's life to the server's.
  ptrace: [101, 117],
  process_vm_writev: [311, 271],
  // These hold memory that belongs to no process, which the watchdog can't see.
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  shmget: [29, 194],
  semget: [64, 190],
  msgget: [68, 186],
  // Large parts of the kernel that no challenge needs.
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  bpf: [321, 280],
  perf_event_open: [298, 241],
  userfaultfd: [323, 282],
  io_uring_setup: [425, 425],
} as const;
const SOCKET_CALL = [41, 198] as const;

/** Unix, IPv4, IPv6 and netlink. A network namespace doesn't confine all the others, such as a VM's vsock. */
const SOCKET_FAMILIES = [1, 2, 10, 16];

const ARCHITECTURES: Partial<Record<NodeJS.Architecture, { audit: number; column: 0 | 1 }>> = {
  x64: { audit: 0xc000003e, column: 0 },
  arm64: { audit: 0xc00000b7, column: 1 },
};

const [LOAD, JUMP_IF_EQUAL, JUMP_IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
/** Offsets in `struct seccomp_data`. */
const [CALL, ARCHITECTURE, FIRST_ARGUMENT] = [0, 4, 16];
const FIRST_X32_CALL = 0x40000000;
const ALLOW = 0x7fff0000;
/** "Not implemented" makes libraries take their fallbacks. */
const REFUSE = 0x00050000 + constants.errno.ENOSYS;

/** The classic BPF program for bubblewrap's `--seccomp`; `undefined` on a processor whose calls aren't listed. */
export function seccompFilter(): Buffer | undefined {
  const architecture = ARCHITECTURES[process.arch];
  if (architecture === undefined) return undefined;
  const { audit, column } = architecture;
  return Buffer.concat([
    instruction(LOAD, ARCHITECTURE),
    returnUnless(audit, REFUSE),
    instruction(LOAD, CALL),
    returnIf(JUMP_IF_AT_LEAST, FIRST_X32_CALL, REFUSE),
    ...Object.values(REFUSED_CALLS).map((numbers) => returnIf(JUMP_IF_EQUAL, numbers[column], REFUSE)),
    returnUnless(SOCKET_CALL[column], ALLOW),
    instruction(LOAD, FIRST_ARGUMENT),
    ...SOCKET_FAMILIES.map((family) => returnIf(JUMP_IF_EQUAL, family, ALLOW)),
    instruction(RETURN, REFUSE),
  ]);
}

function returnIf(jump: number, value: number, verdict: number): Buffer {
  return Buffer.concat([instruction(jump, value, 0, 1), instruction(RETURN, verdict)]);
}

function returnUnless(value: number, verdict: number): Buffer {
  return Buffer.concat([instruction(JUMP_IF_EQUAL, value, 1, 0), instruction(RETURN, verdict)]);
}

function instruction(code: number, operand: number, skipIfTrue = 0, skipIfFalse = 0): Buffer {
  const bytes = Buffer.from([code, 0, skipIfTrue, skipIfFalse, 0, 0, 0, 0]);
  bytes.writeUInt32LE(operand, 4);
  return bytes;
}
