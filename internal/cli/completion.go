package cli

import (
	"embed"
	"strings"

	"github.com/spf13/pflag"
)

//go:embed completions
var completionScripts embed.FS

func completionCommand() *command {
	return &command{
		name:     "completion",
		operands: "SHELL [WORD...]",
		summary:  "Print the completion script for bash, zsh, fish or powershell",
		examples: `echo 'source <(regate completion bash)' >> ~/.bashrc
echo 'autoload -Uz compinit && compinit && source <(regate completion zsh)' >> ~/.zshrc
mkdir -p ~/.config/fish/completions && regate completion fish > ~/.config/fish/completions/regate.fish
New-Item -Force -Type Directory (Split-Path $PROFILE); regate completion powershell >> $PROFILE`,
		setup: func(flags *pflag.FlagSet) action {
			flags.SetInterspersed(false)
			return func(c *console, operands []string) error {
				// The scripts call back with the words before the cursor, so they never go stale.
				if operands[0] == "after" {
					c.printf("%s", completions(operands[1:]))
					return nil
				}
				if err := oneOf("SHELL", operands[0], "bash", "zsh", "fish", "powershell"); err != nil {
					return err
				}
				script, err := completionScripts.ReadFile("completions/" + operands[0])
				c.printf("%s", script)
				return err
			}
		},
	}
}

// completions returns the subcommands or flags that may follow the words, one a line.
func completions(words []string) string {
	cmd := root()
	for _, word := range words {
		if sub := cmd.subcommand(word); sub != nil {
			cmd = sub
		}
	}
	var lines strings.Builder
	for _, sub := range cmd.subcommands {
		lines.WriteString(sub.name + "\n")
	}
	flags, _ := cmd.flagSet()
	flags.VisitAll(func(f *pflag.Flag) { lines.WriteString("--" + f.Name + "\n") })
	return lines.String()
}
