package cli

import (
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/gate"
)

// widerCommands returns a few approved commands that start with an entry's words and do more than those words.
func widerCommands(g *gate.Gate, call document.Call, result *gate.Result) (wider []string) {
	const most = 3
	if len(result.Input.Segments) == 0 {
		return nil
	}
	own, words := lastDirect(result.Input), call.Command
	programs, _ := g.Catalog()
	for _, more := range continuations(programs, own) {
		call.Command = words + " " + more
		longer := judge(g, call)
		if longer.Answer != document.Allow || !doesMore(lastDirect(longer.Input), own) {
			continue
		}
		if wider = append(wider, call.Command); len(wider) == most {
			break
		}
	}
	return wider
}

func lastDirect(doc *document.Input) document.Segment { return doc.Segments[len(doc.Direct())-1] }

// continuations are the words worth trying: another operand, the flags that have consequences, and the subcommands, those that reach furthest first.
func continuations(programs *catalog.Catalog, s document.Segment) []string {
	words := []string{"another"}
	page := programs.Page(s.Program, s.Subcommand...)
	if page == nil {
		return nil
	}
	for _, flag := range page.Flags {
		if len(flag.Value) == 0 && len(flag.Effects)+len(flag.Tags) > 0 {
			words = append(words, flag.Spellings[0])
		}
	}
	for _, sub := range page.Subcommands {
		below := programs.Page(s.Program, append(slices.Clip(s.Subcommand), sub.Name)...)
		switch {
		case len(s.Operands) > 0 || strings.Contains(sub.Name, "*"):
		case slices.Contains(below.Effects, document.EffectRemoteWrite) || slices.Contains(below.Effects, document.EffectInstall):
			words = slices.Insert(words, 0, sub.Name)
		default:
			words = append(words, sub.Name)
		}
	}
	return words
}

// doesMore counts a further file or task only if the entry named one, since `rm -rf dist` seems to mean that one alone.
func doesMore(longer, own document.Segment) bool {
	changed := func(s document.Segment) int {
		return len(s.Tasks) + len(slices.DeleteFunc(slices.Clone(s.Paths), func(p document.Path) bool { return !p.Access.Changes() }))
	}
	return changed(longer) > changed(own) && (len(own.Operands) > 0 || len(longer.Tasks) > 0) ||
		slices.Contains(longer.Tags, "skips-hooks") && !slices.Contains(own.Tags, "skips-hooks") ||
		len(longer.Operands) == len(own.Operands) && slices.ContainsFunc(longer.Effects, func(e document.Effect) bool {
			return e != document.EffectRemoteRead && !slices.Contains(own.Effects, e)
		})
}
