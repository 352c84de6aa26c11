// Solutions read "/dev/stdin", or pick it when `process.platform` is "linux", as it is on online
// judges. Loaded first, this lets them do the same on Windows and macOS.
"use strict";
const fs = require("fs");

const STDIN = ["/dev/stdin", "./dev/stdin", "dev/stdin"];

fs.readFileSync = new Proxy(fs.readFileSync, {
  apply: (read, self, [path, ...rest]) =>
    Reflect.apply(read, self, [STDIN.includes(path) ? 0 : path, ...rest]),
});
// Node makes these streams on first use, and only on Windows does it then make them blocking. Made
// after the disguise below, they would lose what is printed just before `process.exit()`.
void [process.stdout, process.stderr];
Object.defineProperty(process, "platform", { value: "linux" });
