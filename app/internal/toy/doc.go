// Package toy runs tiny worlds cell by cell on the page's own thread, for thumbnails, previews and lessons. It follows
// the same rule values as the engine, without linking a stepper into the page.
package toy
