package cli

import (
	"github.com/spf13/pflag"

	"regate/internal/gate"
)

func parseCommand() *command {
	return &command{
		name:     "parse",
		operands: "COMMAND",
		summary:  "Print the input document that policies see for a command",
		about:    `The command is never run. "-" reads it from standard input.`,
		examples: `regate parse 'cd src && git push -fu origin main'
regate parse --tool PowerShell 'Get-Content README.md'
regate parse 'git status' | opa eval -I -d my-bundle data.regate.decision`,
		setup: func(flags *pflag.FlagSet) action {
			var t trial
			t.declare(flags)
			return func(c *console, operands []string) error {
				result, err := t.judge(c, operands[0])
				if err != nil {
					return err
				}
				for _, reason := range result.Decision.Reasons {
					if reason.Rule == gate.FailureRule {
						c.warnf("%s", reason.Message)
					}
				}
				return c.printJSON(result.Input)
			}
		},
	}
}
