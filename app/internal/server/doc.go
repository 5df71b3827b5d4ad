// Package server serves a built site over HTTP.
//
// The site is small and fixed, so it is read into memory once, and each file
// is compressed when first asked for. Files under assets/ are named by their
// content and may be cached for ever; the rest are revalidated by ETag.
package server
