package cli

import (
	"bufio"
	"cmp"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"regate/internal/config"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/jsonfile"
	"regate/internal/replay"
)

// walk asks about the best change and ranks the rest again, so that a no to a preset brings up the narrower changes that it covered.
func (s *suggestFlags) walk(c *console, suggester *replay.Suggester, conf *config.Config) error {
	path, _ := filepath.Abs(cmp.Or(s.config, conf.Places.UserFile()))
	file, lines := configFile{config: conf, path: path}, bufio.NewReader(c.stdin)
	made, saved := 0, 0
	for range s.top {
		best, _ := suggester.Best(int(s.top), s.least)
		if len(best) == 0 {
			break
		}
		next := best[0]
		addition := written(next.Addition, conf.Places.Home)
		c.printf("\n%s: %s\n", c.paint.Bold(display.Inert(string(next.Kind)+" "+addition.Name)), display.Inert(gives(next)))
		if c.printf("It saves %s", plural(next.Saves, "prompt")); next.Alone < next.Saves {
			c.printf(" (%d by itself)", next.Alone)
		}
		c.printf(", such as:\n")
		for _, example := range next.Examples {
			c.printf("  %s %s\n", c.paint.Dim("$"), display.Shorten(display.Inert(example), 100))
		}
		accepted, quit := askToAdd(c, lines)
		if quit {
			break
		}
		if suggester.Decided[next.Addition] = accepted; accepted {
			if err := file.adopt(c, addition); err != nil {
				return err
			}
			made, saved = made+1, saved+next.Alone
		}
	}
	if made == 0 {
		c.printf("\nNothing was changed.\n")
	} else {
		c.printf("\nMade %s, which would have saved %s.\n", plural(made, "change"), plural(saved, "prompt"))
	}
	return nil
}

func askToAdd(c *console, lines *bufio.Reader) (accepted, quit bool) {
	c.printf("Add it? [y/N, or q to stop] ")
	line, err := lines.ReadString('\n')
	if err != nil || !display.IsTerminal(c.stdin) {
		c.printf("\n")
	}
	reply := strings.ToLower(strings.TrimSpace(line))
	return reply == "y" || reply == "yes", reply == "q" || reply == "quit" || err != nil && reply == ""
}

// adopt writes an addition into the file.
func (f configFile) adopt(c *console, a replay.Addition) error {
	switch a.Kind {
	case replay.Entry:
		return f.add(c, a.Kind.Key(), a.Value(), func(item gjson.Result) bool { return isEntry(item, a.Name) })
	case replay.Preset:
		_, err := f.edit(c, func(file *jsonfile.File) error { return file.Set(a.Name, a.Kind.Key()) })
		if err == nil {
			c.printf("%s the preset to %s in %s\n", c.paint.Green("Set"), a.Name, display.Inert(f.path))
		}
		return err
	}
	return f.add(c, a.Kind.Key(), a.Name, func(item gjson.Result) bool { return item.Str == a.Name })
}
