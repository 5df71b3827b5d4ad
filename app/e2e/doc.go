// Package e2e tests the built site in a real browser. The tests carry the build
// tag "browser" and read the site from LIFEBOAT_DIST, or else from dist/.
// `make test-browser` builds the site and runs them.
package e2e
