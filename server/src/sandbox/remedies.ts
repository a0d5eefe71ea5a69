import { existsSync } from "node:fs";
import { textOf } from "./procfs.ts";
import { PYTHON_ADVICE } from "./python.ts";

/** What is known about the host, apart from the failure itself. */
export interface HostFacts {
  /** The value of a kernel setting, such as `user/max_user_namespaces`; empty if there is no such setting. */
  sysctl(name: string): string;
  isContainer: boolean;
}

export function hostFacts(): HostFacts {
  return {
    sysctl: (name) => textOf(`/proc/sys/${name}`).trim(),
    isContainer: existsSync("/.dockerenv") || existsSync("/run/.containerenv"),
  };
}

export function installAdvice(packageName: string): string {
  return `Install it from the system's packages: "sudo apt-get install ${packageName}" on Debian and Ubuntu.`;
}

/** How to fix a host on which the self-test failed with `failure`. */
export function remedyFor(failure: string, host: HostFacts): string {
  if (failure.includes("Unknown option")) return "Install bubblewrap 0.8.0 or later.";
  if (failure.includes("prlimit")) return installAdvice("util-linux");
  if (failure.includes("python3 does not run")) return PYTHON_ADVICE;
  if (failure.includes("node does not run")) {
    return "Use a Node from nodejs.org or the system's packages, and a TMPDIR in which programs may run.";
  }
  if (host.sysctl("user/max_user_namespaces") === "0") {
    return 'User namespaces are off. Turn them on: "sudo sysctl -w user.max_user_namespaces=15000".';
  }
  if (host.sysctl("kernel/unprivileged_userns_clone") === "0") {
    return 'User namespaces are for root only. Allow them: "sudo sysctl -w kernel.unprivileged_userns_clone=1".';
  }
  if (host.isContainer) {
    return (
      "A container's defaults block sandboxes. Start it with \"--security-opt seccomp=unconfined " +
      '--security-opt apparmor=unconfined --security-opt systempaths=unconfined", and with "--cap-add SYS_PTRACE" ' +
      "if Bouts runs as root in it."
    );
  }
  if (host.sysctl("kernel/apparmor_restrict_unprivileged_userns") === "1") {
    return 'AppArmor restricts user namespaces. Give bwrap a profile that grants "userns", as docs/sandbox.md shows.';
  }
  return "See docs/sandbox.md for what the host needs.";
}
