const { tree } = require(process.argv[2]);

let node;
require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    node = line.startsWith("new") ? tree : node.next[line.replace(" ", ",")];
    if (node) console.log(node.guess.join(" "));
  });
