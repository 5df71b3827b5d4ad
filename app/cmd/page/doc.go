// Page is the site's WebAssembly program. The browser runs it twice: on the main thread it shows the controls and the
// board, and in a Web Worker it runs the simulation. The two share only messages.
//
// As two programs they would each carry Go's runtime, the quadtree and the readers: over a megabyte more to download.
package main
