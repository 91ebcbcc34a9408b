import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";
import { isOwnHost } from "./addresses";
import { iconFile, readPage, type Served } from "./page-files";

const MOST_CONNECTIONS = 200;
const MOST_MESSAGE_BYTES = 2_000;
const REQUEST_MS = 10_000;

export interface WebServerOptions {
  address: string;
  /** 0 takes any that is free. */
  port: number;
  pageFolder: string;
  /** Hears of each request that names this computer. */
  onReached(): void;
  onSocket(socket: WebSocket, userAgent: string): void;
  /** What the device with this key may have under this path, if anything. */
  picture(path: string[], key: string): Served | undefined;
}

export interface WebServer {
  port: number;
  close(): void;
}

function headersFor(host: string | undefined, { type, isLasting }: Served) {
  return {
    "Content-Type": type,
    "Cache-Control": isLasting ? "private, max-age=86400" : "no-store",
    // Older browsers do not count a socket as 'self'.
    "Content-Security-Policy": `default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' blob: data:; connect-src ws://${host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
  };
}

/** Serves the players' page and takes its sockets, from the table's own address only. */
export async function startWebServer(options: WebServerOptions): Promise<WebServer> {
  const page = readPage(options.pageFolder);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_MESSAGE_BYTES });
  const server = createServer({ requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS }, respond);
  server.maxConnections = MOST_CONNECTIONS;
  server.listen(options.port, options.address);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;

  function isOwn({ headers: { host, origin } }: IncomingMessage): boolean {
    return isOwnHost(host, port) && (origin === undefined || origin === `http://${host}`);
  }

  function find(address: string): Served | undefined {
    const url = URL.parse(address, "http://table");
    if (!url) return undefined;
    const [folder = "", ...path] = url.pathname.slice(1).split("/");
    if (folder === "icons") return iconFile(path[0] ?? "");
    return page.get(url.pathname) ?? options.picture([folder, ...path], url.searchParams.get("key") ?? "");
  }

  function respond(request: IncomingMessage, response: ServerResponse): void {
    if (!isOwn(request) || request.method !== "GET") {
      response.writeHead(403, { Connection: "close" }).end();
      return;
    }
    options.onReached();
    const found = find(request.url ?? "/");
    if (found) response.writeHead(200, headersFor(request.headers.host, found)).end(found.bytes);
    else response.writeHead(404).end();
  }

  server.on("error", console.error);
  server.on("upgrade", (request, stream, head) => {
    if (!isOwn(request) || !request.headers.origin || request.url !== "/socket") {
      stream.destroy();
      return;
    }
    options.onReached();
    sockets.handleUpgrade(request, stream, head, (socket) =>
      options.onSocket(socket, request.headers["user-agent"] ?? ""),
    );
  });

  return {
    port,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}
