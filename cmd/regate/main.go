// Regate stands between a coding agent and the shell: it approves what it can
// show to be harmless, stops what a policy objects to, and says nothing about the rest.
package main

import (
	"os"

	"regate/internal/cli"
)

func main() { os.Exit(cli.Main()) }
