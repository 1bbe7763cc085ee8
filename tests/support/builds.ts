// Other builds of the site, made from the one under test without compiling anything.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./host.ts";

/** How the names of a build's worker files begin. */
export function workerStem(folder: string) {
  return readFileSync(join(folder, "index.html"), "utf8").match(/worker-[0-9a-f]+/)?.[0] ?? "";
}

/** A release in which only the solver has changed. Each letter gives another. */
export function nextRelease(folder: string, letter = "x") {
  copyUnstamped(folder);
  // A custom section of two bytes: an empty one, named by the letter.
  appendFileSync(join(folder, "coincube-worker_bg.wasm"), new Uint8Array([0, 2, 1, letter.charCodeAt(0)]));
  execFileSync("cargo", ["xtask", "stamp", folder]);
  return folder;
}

/** What `cargo xtask serve` serves. */
export function preview(folder: string) {
  copyUnstamped(folder);
  execFileSync("cargo", ["xtask", "stamp", folder], { env: { ...process.env, COINCUBE_PREVIEW: "true" } });
  return folder;
}

/** Copies the site, with its files put back as Trunk wrote them. */
function copyUnstamped(folder: string) {
  const file = (name: string) => join(folder, name);
  const stem = workerStem(DIST);
  cpSync(DIST, folder, { recursive: true });
  rmSync(file(`${stem}.js`));
  renameSync(file(`${stem}-bindings.js`), file("coincube-worker.js"));
  renameSync(file(`${stem}.wasm`), file("coincube-worker_bg.wasm"));

  const [, build] = readFileSync(file("service-worker.js"), "utf8").match(/BUILD = "(\w+)"/) ?? [];
  const page = readFileSync(file("index.html"), "utf8");
  const unstamped = page.replace(stem, "worker-unstamped").replace(build, "build-unstamped");
  writeFileSync(file("index.html"), unstamped.replace(/(<progress[^>]*max="?)\d+/, "$1module-bytes-unstamped"));
}
