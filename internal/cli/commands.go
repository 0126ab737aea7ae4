package cli

import "github.com/spf13/pflag"

// command is one row of the table from which dispatch and help are made.
type command struct {
	name string
	// operands is the synopsis after the flags, such as "COMMAND" or "[PATH...]".
	// It also says how many there may be: brackets make one optional, dots repeat it.
	operands string
	summary  string
	about    string
	// examples has one command a line.
	examples string
	// setup declares the flags and returns what to run once they are parsed.
	// It is nil for a command that only has subcommands.
	setup       func(flags *pflag.FlagSet) action
	subcommands []*command
	// misused, if set, handles a wrong command line in place of the usual error.
	misused func(c *console, err error) error
}

// action runs a command on its operands.
type action func(c *console, operands []string) error

// root returns the table of commands, in the order in which help lists them.
func root() *command {
	return &command{
		name:    "regate",
		summary: "Approve harmless shell commands for coding agents, and stop harmful ones",
		examples: `regate install
regate check 'git log --oneline | head'
regate help check`,
		subcommands: []*command{
			installCommand(),
			uninstallCommand(),
			checkCommand(),
			parseCommand(),
			catalogCommand(),
			doctorCommand(),
			allowCommand(),
			trustCommand(),
			untrustCommand(),
			validateCommand(),
			hookCommand(),
			logCommand(),
			uploadCommand(),
			replayCommand(),
			suggestCommand(),
			bundleCommand(),
			completionCommand(),
			versionCommand(),
		},
	}
}

func (cmd *command) subcommand(name string) *command {
	for _, sub := range cmd.subcommands {
		if sub.name == name {
			return sub
		}
	}
	return nil
}

// flagSet returns the command's flags and the action that reads them.
func (cmd *command) flagSet() (*pflag.FlagSet, action) {
	flags := pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
	flags.SortFlags = false
	var run action
	if cmd.setup != nil {
		run = cmd.setup(flags)
	}
	flags.BoolP("help", "h", false, "show this help")
	return flags, run
}
