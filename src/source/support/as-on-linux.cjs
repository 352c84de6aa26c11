// Solutions read "/dev/stdin", or pick it when `process.platform` is "linux", as it is on online
// judges. Loaded first, this lets them do the same on Windows and macOS.
"use strict";
const fs = require("node:fs");

const STDIN = ["/dev/stdin", "./dev/stdin", "dev/stdin"];

fs.readFileSync = new Proxy(fs.readFileSync, {
  apply: (read, self, [path, ...rest]) =>
    Reflect.apply(read, self, [STDIN.includes(path) ? 0 : path, ...rest]),
});
Object.defineProperty(process, "platform", { value: "linux" });
