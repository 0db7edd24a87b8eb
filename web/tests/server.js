// Serves a built site from a sub-path, and a portal's page that frames it.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const SUB_PATH = "/games/everdelve/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png", ".webmanifest": "application/manifest+json" };

/** Gives the port, and a function that ends even the connections that are open. */
export async function listen(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { port: server.address().port, stop };
}

/** A test may set the result's `folder`, and its `alter`, which sees each file on its way out. */
export async function serveSite(folder) {
  let scripts = "";
  /** Has the page call `script` before it starts the game. */
  const inject = (script, argument) => (scripts += `<script>(${script})(${JSON.stringify(argument)})</script>`);
  const site = { folder, requests: [], alter: (name, body) => body, inject };
  const { port, stop } = await listen(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const body = pathname.startsWith(SUB_PATH) && (await readFile(join(site.folder, name)).catch(() => {}));
    if (!body) return response.writeHead(404).end();
    site.requests.push(name);
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      // Or the browser's own cache could pass for the service worker's.
      "Cache-Control": "no-store",
      // A sandboxed frame has no origin, so even its own files are another's.
      "Access-Control-Allow-Origin": "*",
    });
    response.end(site.alter(name, name === "index.html" ? String(body).replace("</title>", (end) => end + scripts) : body));
  });
  return Object.assign(site, { url: `http://127.0.0.1:${port}${SUB_PATH}`, stop });
}

/** A page that scrolls both ways, with a focused field above the game. Its host's name makes it another site. */
export async function servePortal(gameUrl, attributes) {
  const html = `<!doctype html>
    <link rel="icon" href="data:," />
    <body style="width: 3000px; height: 3000px; margin: 0">
      <input id="search" style="display: block; height: 200px" />
      <iframe src="${gameUrl}" width="390" height="700" style="margin-left: 40px; border: 0" ${attributes}></iframe>
      <script>search.focus()</script>
    </body>`;
  const { port, stop } = await listen((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html));
  return { url: `http://localhost:${port}/`, stop };
}
