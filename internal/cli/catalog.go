package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/catalog"
	"regate/internal/cli/explain"
	"regate/internal/gate"
	"regate/internal/plumbing/hint"
)

func catalogCommand() *command {
	return &command{
		name:     "catalog",
		operands: "[PROGRAM [SUBCOMMAND...]]",
		summary:  "List the programs that regate knows, or show what it knows of one",
		about:    "Entries from the managed, user and project bundles are included. Whatever is not shown is uncatalogued.",
		examples: `regate catalog
regate catalog sort
regate catalog git stash drop
regate catalog --json kubectl get`,
		setup: func(flags *pflag.FlagSet) action {
			asJSON := flags.Bool("json", false, "print JSON")
			var options gate.Options
			flags.StringVar(&options.Config, "config", "", "read `FILE` in place of the user's and the project's configuration")
			flags.StringVar(&options.Bundle, "bundle", "", "also load the bundle in `DIR`")
			return func(c *console, words []string) error {
				programs, err := openCatalog(c, options)
				switch {
				case err != nil:
					return err
				case len(words) == 0 && *asJSON:
					return c.printJSON(programs.Summaries())
				case len(words) == 0:
					c.printf("%s", explain.Programs(programs.Summaries()))
					return nil
				}
				page, err := findPage(programs, words)
				switch {
				case err != nil:
					return err
				case *asJSON:
					return c.printJSON(page)
				}
				c.printf("%s", explain.Page(page, c.paint))
				return nil
			}
		},
	}
}

func openCatalog(c *console, options gate.Options) (*catalog.Catalog, error) {
	places, err := locateHere()
	if err != nil {
		return nil, err
	}
	programs, failures := openGate(places, options).Catalog()
	for _, failure := range failures {
		c.warnf("%s", hint.Sentence(failure))
	}
	return programs, nil
}

func findPage(programs *catalog.Catalog, words []string) (*catalog.Page, error) {
	page := programs.Page(words[0], words[1:]...)
	if only := programs.ObjectionsPage(words[0]); page == nil && only != nil {
		return only, nil
	}
	if page == nil {
		return nil, notInCatalog(fmt.Errorf("the catalog has no program %q", words[0]), "regate catalog", words[0], programs.Summaries())
	}
	if len(page.Command) < len(words) {
		known, word := strings.Join(page.Command, " "), words[len(page.Command)]
		return nil, notInCatalog(fmt.Errorf("the catalog has no subcommand %q of %s", word, known), "regate catalog "+known, word, page.Subcommands)
	}
	return page, nil
}

func notInCatalog(err error, parent, word string, known []catalog.Summary) error {
	var names []string
	for _, summary := range known {
		names = append(append(names, summary.Name), summary.Aliases...)
	}
	if nearest := hint.Nearest(word, names); nearest != "" {
		return hint.Wrap(err, "did you mean `%s %s`?", parent, nearest)
	}
	return hint.Wrap(err, "`%s` shows what is known", parent)
}
