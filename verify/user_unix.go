//go:build unix

package main

import (
	"os/exec"
	"syscall"
)

func dropRoot(cmd *exec.Cmd) {
	if cmd.Dir = "/"; isRoot() {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
}
