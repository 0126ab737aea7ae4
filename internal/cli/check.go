package cli

import (
	"fmt"

	"github.com/spf13/pflag"

	"regate/internal/agent"
	"regate/internal/cli/explain"
	"regate/internal/document"
	"regate/internal/gate"
)

func checkCommand() *command {
	return &command{
		name:     "check",
		operands: "COMMAND",
		summary:  "Explain what the hook would answer for a command, and why",
		about: `The command is never run. "-" reads it from standard input.
It exits 0 whatever the verdict, unless --expect is given.`,
		examples: `regate check 'git log --oneline | head'
regate check --mode auto 'cat /etc/os-release'
regate check --preset develop 'make test'
regate check --agent codex 'git push --force'
regate check --tool Read .env
regate check --bundle ./policy --expect deny 'git push origin main'`,
		setup: func(flags *pflag.FlagSet) action {
			var t trial
			t.declare(flags)
			asJSON := flags.Bool("json", false, "print the verdict, the document and each layer's decision as JSON")
			expect := flags.String("expect", "", "exit 1 unless the answer is `VERDICT`: allow, none, ask or deny")
			return func(c *console, operands []string) error {
				if flags.Changed("expect") {
					if err := oneOf("--expect", *expect, "allow", "none", "ask", "deny"); err != nil {
						return err
					}
				}
				return check(c, &t, operands[0], *asJSON, document.Verdict(*expect))
			}
		},
	}
}

func check(c *console, t *trial, subject string, asJSON bool, expected document.Verdict) error {
	result, err := t.judge(c, subject)
	if err != nil {
		return err
	}
	if asJSON {
		err = c.printJSON(struct {
			Verdict document.Verdict  `json:"verdict"`
			Reasons []document.Reason `json:"reasons"`
			*gate.Result
		}{result.Answer, append([]document.Reason{}, result.Decision.Reasons...), result.Result})
	} else {
		a := agent.Named(agents(), t.agent)
		outcome := a.Outcome(result.call, result.Answer, a.SparesPrompt(result.gate.Machine(), result.Input, result.ByPreset()))
		c.printf("%s", explain.Result(result.Result, outcome, remedy(result.gate, result.call, result.Result), c.paint))
	}
	if err == nil && expected != "" && result.Answer != expected {
		err = fmt.Errorf("expected %s, but the answer is %s", expected, result.Answer)
	}
	return err
}
