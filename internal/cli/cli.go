// Package cli is regate's command line.
//
// Each subcommand is one file with a function that returns its row of the table
// in commands.go. Dispatch, operand counts and help all come from that table.
// An action returns an error, with a hint where there is one, and never exits.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
)

// console is a command's view of the user.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	// paint colours what goes to stdout.
	paint display.Palette
}

func (c *console) printf(format string, args ...any) { _, _ = fmt.Fprintf(c.stdout, format, args...) }

// warnf writes one inert line to stderr.
func (c *console) warnf(format string, args ...any) {
	label := display.PaletteFor(c.stderr).Yellow("warning:")
	_, _ = fmt.Fprintln(c.stderr, label, display.Inert(fmt.Sprintf(format, args...)))
}

// silent returns a console that prints nothing.
func silent() *console { return &console{stdout: io.Discard, stderr: io.Discard} }

// errReported ends a command with status 1 after it has said why itself.
var errReported = errors.New("failed")

// usageError is a wrong command line. It ends the command with status 2.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Main runs regate with the process's arguments and returns its exit status.
func Main() int {
	c := &console{os.Stdin, os.Stdout, os.Stderr, display.PaletteFor(os.Stdout)}
	return c.report(dispatch(c, os.Args[1:]))
}

func (c *console) report(err error) int {
	if err == nil {
		return 0
	}
	if errors.Is(err, errReported) {
		return 1
	}
	paint := display.PaletteFor(c.stderr)
	_, _ = fmt.Fprintln(c.stderr, paint.Red("regate:"), display.InertLines(err.Error()))
	if advice := hint.Of(err); advice != "" {
		_, _ = fmt.Fprintln(c.stderr, paint.Dim("hint:"), display.Inert(advice))
	}
	if _, ok := errors.AsType[usageError](err); ok {
		return 2
	}
	return 1
}

func dispatch(c *console, args []string) error {
	switch {
	case len(args) > 0 && args[0] == "help":
		args = append(args[1:], "--help")
	case len(args) == 0 && isRunAsHook(c):
		_, _ = io.Copy(io.Discard, c.stdin)
		c.printf("{}\n")
		return nil
	case len(args) == 1 && args[0] == "--version":
		args = []string{"version"}
	}
	cmd := root()
	path := cmd.name
	for len(args) > 0 && cmd.setup == nil && !strings.HasPrefix(args[0], "-") {
		sub := cmd.subcommand(args[0])
		if sub == nil {
			return unknownCommand(cmd, path, args[0])
		}
		cmd, path, args = sub, path+" "+sub.name, args[1:]
	}

	flags, run := cmd.flagSet()
	err := flags.Parse(args)
	if help, _ := flags.GetBool("help"); err == nil && (help || run == nil) {
		printHelp(c, cmd, path, flags)
		return nil
	}
	if err == nil {
		err = checkOperands(cmd, flags.Args())
	}
	if err == nil {
		return run(c, flags.Args())
	}
	err = hint.Wrap(usageError{err}, "%s", usageHint(cmd, path, flags, err))
	if cmd.misused != nil {
		return cmd.misused(c, err)
	}
	return err
}

func unknownCommand(parent *command, path, name string) error {
	err := usageError{fmt.Errorf("unknown command %q", name)}
	var names []string
	for _, sub := range parent.subcommands {
		names = append(names, sub.name)
		if sub.subcommand(name) != nil {
			return hint.Wrap(err, "did you mean `%s %s %s`?", path, sub.name, name)
		}
	}
	if nearest := hint.Nearest(name, names); nearest != "" {
		return hint.Wrap(err, "did you mean `%s %s`?", path, nearest)
	}
	return hint.Wrap(err, "`%s --help` lists the commands", path)
}

func checkOperands(cmd *command, given []string) error {
	wanted := strings.Fields(cmd.operands)
	if len(given) < len(wanted) && !strings.HasPrefix(wanted[len(given)], "[") {
		return fmt.Errorf("missing %s", wanted[len(given)])
	}
	if len(given) > len(wanted) && !strings.Contains(cmd.operands, "...") {
		return fmt.Errorf("unexpected argument %q", given[len(wanted)])
	}
	return nil
}

func usageHint(cmd *command, path string, flags *pflag.FlagSet, err error) string {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		flags.VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		if nearest := hint.Nearest(unknown.GetSpecifiedName(), names); nearest != "" {
			return "did you mean --" + nearest + "?"
		}
	}
	if cmd.operands == "COMMAND" {
		return "give the command as one quoted argument: " + path + " 'ls -la'"
	}
	return "see `" + path + " --help`"
}
