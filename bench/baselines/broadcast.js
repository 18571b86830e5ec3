/** A baseline on Node's `ws`: what is sent to /ws/play goes to every other socket, and is then acknowledged. */

import { createServer } from "node:http";
import { WebSocketServer } from "ws";

const spectators = new Set();
const server = createServer((_, response) => response.end());

new WebSocketServer({ server }).on("connection", (socket, { url }) => {
  socket.on("error", () => {});
  if (url !== "/ws/play") {
    spectators.add(socket);
    socket.on("close", () => spectators.delete(socket));
    return;
  }
  socket.on("message", (message) => {
    for (const spectator of spectators) spectator.send(message, { binary: false });
    socket.send('{"type":"ack"}');
  });
});

server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});
