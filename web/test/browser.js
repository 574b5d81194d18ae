// Chromium from PATH, or from CHROMIUM, with WebGL in software.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const built = (name) => new URL(`../../target/${name}`, import.meta.url).href;

export const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

export function launch(args = SOFTWARE_WEBGL) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args });
}
