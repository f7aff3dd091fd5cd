// Prints the Khronos validator's errors and warnings about a file, one a line.
require('gltf-validator')
  .validateBytes(new Uint8Array(require('fs').readFileSync(process.argv[2])))
  .then(({ issues }) => issues.messages.filter((it) => it.severity < 2).forEach((it) => console.log(it.code, it.pointer)));
