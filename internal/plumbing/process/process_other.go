//go:build !linux && !darwin

package process

func find(int) (Process, bool) { return Process{}, false }

// Environment returns the variables that the process started with, if they can be read.
func (Process) Environment() []string { return nil }

// HasTerminal reports whether the process is known to read from and write to a terminal.
func (Process) HasTerminal() bool { return false }
