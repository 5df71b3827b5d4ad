// Page is the WebAssembly program on the browser's main thread. It shows the controls and the board, and leaves the
// simulation to the worker.
package main
