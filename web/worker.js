// Starts the Go program as the simulation. Each failure reaches the page as an "error" event on the Worker.
/// <reference lib="webworker" />

/** @param {WebAssembly.Module} program */
async function start(program) {
  const go = new Go();
  // Out of memory, Go exits without throwing anything.
  go.exit = (code) => reportError(new Error(`the simulation exited with code ${code}`));
  const instance = await WebAssembly.instantiate(program, go.importObject);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  globalThis.lifeboatMemoryHeld = () => memory.buffer.byteLength;
  await go.run(instance);
}

// The page's first message is the program, already compiled.
addEventListener("message", ({ data }) => start(data).catch((error) => reportError(error)), { once: true });
