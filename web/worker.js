// Starts the simulation's Go program. Each failure reaches the page as an "error" event on the Worker.
/// <reference lib="webworker" />

async function start() {
  const go = new Go();
  // Out of memory, Go exits without throwing anything.
  go.exit = (code) => reportError(new Error(`the simulation exited with code ${code}`));
  const module = await compileWasm(await download(workerBuild.wasm));
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}

start().catch((error) => reportError(error));
