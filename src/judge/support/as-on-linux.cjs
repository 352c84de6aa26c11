// Solutions read "/dev/stdin", or pick it when `process.platform` is "linux", as it is on online
// judges. Loaded first, this lets them do the same on Windows and macOS.
"use strict";
const fs = require("node:fs");

fs.readFileSync = new Proxy(fs.readFileSync, {
  apply: (read, self, [path, ...rest]) =>
    Reflect.apply(read, self, [path === "/dev/stdin" || path === "dev/stdin" ? 0 : path, ...rest]),
});
Object.defineProperty(process, "platform", { value: "linux" });
