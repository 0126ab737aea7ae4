package cli

import (
	"errors"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/spf13/pflag"

	"regate/internal/gate"
	"regate/internal/plumbing/fileio"
)

func bundleCompileCommand() *command {
	return &command{
		name:     "compile",
		summary:  "Compile the policies in force here, so that the hook need not",
		about:    "The hook compiles what it must by itself, and starts this if that takes longer than its deadline.",
		examples: "regate bundle compile",
		setup: func(flags *pflag.FlagSet) action {
			file := flags.String("config", "", "read `FILE` in place of the user's and the project's configuration")
			return func(*console, []string) error { return compileBundles(*file) }
		},
	}
}

func compileBundles(file string) error {
	places, err := locateHere()
	if err == nil {
		err = fileio.MakeDir(places.Cache(), 0o700)
	}
	if err != nil {
		return err
	}
	// Each hook that runs out of time starts this. They take turns, and all but the first find the work done.
	lock := flock.New(filepath.Join(places.Cache(), "lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }()
	for _, b := range openGate(places, gate.Options{Config: file}).Bundles {
		_, failure := b.Load()
		err = errors.Join(err, failure)
	}
	return err
}
