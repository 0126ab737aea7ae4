// Package tasks is the vocabulary of the readers of task runners' files, which stand below it.
//
// A reader takes what a runner is asked for, and returns the shell text that it would run, in order.
// It runs nothing itself: where a value needs a command's output, the text has a command.Gap.
package tasks

import "regate/internal/limit"

// Request is one use of a runner.
type Request struct {
	// Files are the absolute paths that it reads first, and Dir is where it works. StartDir is where it was started.
	Files         []string
	Dir, StartDir string
	// Words are its operands: tasks, their arguments, and NAME=value.
	Words []string
	// Env holds the variables that the command line puts in its environment.
	Env map[string]string
	// Alone is set if what the tasks depend on is left out.
	Alone bool
	// OS is the operating system, as Go names it.
	OS string

	Disk   Disk
	Budget *limit.Budget
}

// Disk gives a reader the files that another file names.
type Disk interface {
	// Read returns a file's text. One that exists may still be unreadable, as a secret is.
	Read(abs string) (text string, exists, readable bool)
}

// Step is text that the runner hands to one shell.
type Step struct {
	File, Dir, Source string
	// Interpreter is the program that gets the text, with its flags.
	Interpreter string
	// Args are $0, $1 and so on.
	Args []string
	Env  map[string]string
	// MayFail is set if the runner goes on after the step has failed.
	MayFail bool
}

// Plan is what a runner would do.
type Plan struct {
	Steps []Step
	// Partial is set if it may do more than the steps show.
	Partial bool
}
