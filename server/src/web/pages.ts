import type { Router } from "@koa/router";
import type { Platform } from "../platform/platform.ts";

export function addPages(_router: Router, _services: Platform): void {}
