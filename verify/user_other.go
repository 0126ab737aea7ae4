//go:build !unix

package main

import "os/exec"

func dropRoot(*exec.Cmd) {}
