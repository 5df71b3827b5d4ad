//go:build !js

package main

import "log"

func main() { log.Fatal("page runs only in a browser: use make run") }
