// Regate stands between a coding agent and the shell: it approves what it can
// show to be harmless, stops what a policy objects to, and says nothing about the rest.
//
// A call lasts milliseconds, so the runtime need not watch a container's limits or name its memory for profilers.
//
//go:debug containermaxprocs=0
//go:debug updatemaxprocs=0
//go:debug decoratemappings=0
package main

import (
	"os"

	"regate/internal/cli"
)

func main() { os.Exit(cli.Main()) }
