package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"
)

func printHelp(c *console, cmd *command, path string, flags *pflag.FlagSet) {
	c.printf("%s.\n", cmd.summary)
	if cmd.about != "" {
		c.printf("\n%s\n", cmd.about)
	}
	synopsis := path + " [flags] " + cmd.operands
	if cmd.setup == nil {
		synopsis = path + " COMMAND [flags]"
	}
	c.printf("\n%s\n  %s\n", c.paint.Bold("Usage:"), strings.TrimSpace(synopsis))
	if cmd.setup == nil {
		c.printf("\n%s\n", c.paint.Bold("Commands:"))
		width := 0
		for _, sub := range cmd.subcommands {
			width = max(width, len(sub.name))
		}
		for _, sub := range cmd.subcommands {
			c.printf("  %s%*s  %s\n", c.paint.Cyan(sub.name), width-len(sub.name), "", sub.summary)
		}
	} else {
		c.printf("\n%s\n%s", c.paint.Bold("Flags:"), usages(flags))
	}
	c.printf("\n%s\n", c.paint.Bold("Examples:"))
	for line := range strings.SplitSeq(cmd.examples, "\n") {
		c.printf("  %s\n", line)
	}
}

// usages lists the flags. The library would print a switch as --json[=true|false].
func usages(flags *pflag.FlagSet) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	flags.VisitAll(func(f *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(f)
		short := "    "
		if f.Shorthand != "" {
			short = "-" + f.Shorthand + ", "
		}
		if f.Value.Type() == "bool" {
			value = ""
		} else if f.DefValue != "" && f.DefValue != "0" && f.DefValue != "[]" {
			usage += " (default " + f.DefValue + ")"
		}
		_, _ = fmt.Fprintf(table, "  %s--%s\t%s\n", short, strings.TrimSpace(f.Name+" "+value), usage)
	})
	_ = table.Flush()
	return text.String()
}
