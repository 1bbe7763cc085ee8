import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The site under test. `cargo xtask browser --site` names another than the last build. */
export const DIST = process.env.COINCUBE_SITE ?? fileURLToPath(new URL("../../dist", import.meta.url));

const SUB_PATH = "/some/folder/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Ways in which ordinary hosts differ from the plainest. */
export type Habit =
  | "redirects the folder to index.html"
  | "redirects index.html to the folder"
  | "has no directory index"
  | "strips the trailing slash"
  | "knows no type for wasm";

const WITHOUT_SLASH = SUB_PATH.slice(0, -1);
const PAGE = `${SUB_PATH}index.html`;
const REDIRECTS: Partial<Record<Habit, Record<string, string>>> = {
  "redirects the folder to index.html": { [SUB_PATH]: PAGE },
  "redirects index.html to the folder": { [PAGE]: SUB_PATH },
  "strips the trailing slash": { [SUB_PATH]: WITHOUT_SLASH, [PAGE]: WITHOUT_SLASH },
};

export type Download = { name: string; body: Buffer };

/** A plain static host that serves a site from a sub-path. Like most, it sends ETags and no expiry times. */
export class Host {
  /** The name of each file that was asked for, in order. */
  readonly requests: string[] = [];
  /** Each file that was sent. A file that the browser only checked for changes is not. */
  readonly downloads: Download[] = [];
  habit?: Habit;
  /** Whether any origin may read its files, as on GitHub Pages. */
  allowsAnyOrigin = false;

  private readonly server = createServer((request, response) => this.answer(request, response));
  private held?: { names: RegExp; until: Promise<void> };
  private standIn?: { names: RegExp; page: string };
  private dripped?: { names: RegExp; begin: (sendPart: () => void) => void };
  private port = 0;

  /** Change `folder` to release a new build. */
  private constructor(public folder: string) {}

  static async start(folder = DIST) {
    const host = new Host(folder);
    await new Promise<void>((listening) => host.server.listen(0, "127.0.0.1", listening));
    host.port = (host.server.address() as AddressInfo).port;
    return host;
  }

  get url() {
    return `http://127.0.0.1:${this.port}${SUB_PATH}`;
  }

  /** Keeps requests for these files waiting, until the function that it returns is called. */
  holdBack(names: RegExp) {
    let release = () => {};
    const until = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.held = { names, until };
    return release;
  }

  /** Sends a page in place of one of these files, once, as some hosts do during a release. */
  answerOnce(names: RegExp, page: string) {
    this.standIn = { names, page };
  }

  /** Waits for a request for one of these files. The function that it gives sends a quarter of the file each time. */
  dripOnce(names: RegExp) {
    return new Promise<() => void>((begin) => {
      this.dripped = { names, begin };
    });
  }

  close() {
    this.server.closeAllConnections();
    this.server.close();
  }

  /** The file that a path stands for, if any. */
  private fileAt(path: string) {
    if (path === WITHOUT_SLASH && this.habit === "strips the trailing slash") {
      return "index.html";
    }
    const isFolder = path.endsWith("/");
    if (!path.startsWith(SUB_PATH) || (isFolder && this.habit === "has no directory index")) {
      return undefined;
    }
    return path.slice(SUB_PATH.length) + (isFolder ? "index.html" : "");
  }

  private typeOf(name: string) {
    const isUnknown = name.endsWith(".wasm") && this.habit === "knows no type for wasm";
    return isUnknown ? "application/octet-stream" : (TYPES[extname(name)] ?? "text/plain");
  }

  private async answer(request: IncomingMessage, response: ServerResponse) {
    const { pathname, search } = new URL(request.url ?? "", this.url);
    const redirect = this.habit && REDIRECTS[this.habit]?.[pathname];
    if (redirect) {
      response.writeHead(301, { location: redirect + search }).end();
      return;
    }
    const name = this.fileAt(pathname);
    if (!name) {
      response.writeHead(404).end();
      return;
    }
    this.requests.push(name);
    if (this.allowsAnyOrigin) {
      response.setHeader("access-control-allow-origin", "*");
    }
    if (this.held?.names.test(name)) {
      await this.held.until;
    }
    if (this.standIn?.names.test(name)) {
      response.writeHead(200, { "content-type": "text/html" }).end(this.standIn.page);
      this.standIn = undefined;
      return;
    }

    const body = await readFile(join(this.folder, name)).catch(() => null);
    if (!body) {
      response.writeHead(404).end();
      return;
    }
    const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag) {
      response.writeHead(304, { etag }).end();
      return;
    }
    this.downloads.push({ name, body });
    response.writeHead(200, { etag, "content-type": this.typeOf(name) });
    if (this.dripped?.names.test(name)) {
      this.dripped.begin(quarterSender(response, body));
      this.dripped = undefined;
    } else {
      response.end(body);
    }
  }
}

function quarterSender(response: ServerResponse, body: Buffer) {
  const quarter = Math.ceil(body.length / 4);
  let sent = 0;
  return () => {
    response.write(body.subarray(sent, sent + quarter));
    sent += quarter;
    if (sent >= body.length) {
      response.end();
    }
  };
}
