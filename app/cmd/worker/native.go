//go:build !js

package main

import "log"

func main() { log.Fatal("worker runs only in a browser: use make run") }
