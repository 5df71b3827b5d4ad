// Worker is the WebAssembly program that runs the simulation in a Web Worker, off the page's thread. It joins
// package sim to package transport, and must never import go-app, which would multiply its size.
package main
