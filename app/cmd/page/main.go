//go:build js

package main

import "lifeboat/app/internal/ui"

func main() { ui.Run() }
