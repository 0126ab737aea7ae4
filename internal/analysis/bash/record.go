package bash

import (
	"reflect"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
	"regate/internal/document"
	"regate/internal/limit"
)

// record hands commands to the host, and remembers what it has handed over.
type record struct {
	host   command.Host
	visits map[syntax.Node][]visit
	// outputs logs the origins of each command's output, in order.
	outputs [][]int
	// compared are the inherited variables that were only tested. $_ and BASH_REMATCH can still give their values away.
	compared []string
	withheld []document.Unknown
}

// visit is a command as it was once given to the host.
type visit struct {
	cmd command.Command
	// knownInput stands for cmd.Stdin.Line, since functions cannot be compared.
	knownInput, doubtful bool
	result               command.Result
}

func newRecord(host command.Host) *record {
	return &record{host: host, visits: map[syntax.Node][]visit{}}
}

// emit gives a command to the host, unless an earlier visit, in another state or pass, gave it the very same one.
func (r *record) emit(node syntax.Node, cmd command.Command) command.Result {
	weight := 20 + 12*len(cmd.Env) + len(cmd.Text)/500
	for _, word := range cmd.Words {
		if weight += 8 + len(word.Values)/2 + len(word.Text)/500; cmd.OnlyCompares {
			r.compared = command.Union(r.compared, word.Variables)
		}
	}
	now := visit{cmd: cmd, knownInput: cmd.Stdin.Line != nil, doubtful: cmd.Doubtful}
	now.cmd.Stdin.Line, now.cmd.After, now.cmd.Doubtful = nil, nil, false
	earlier := r.visits[node]
	for _, e := range earlier[max(0, len(earlier)-limit.RememberedVisits):] {
		r.host.Budget().Items(weight)
		if e.knownInput == now.knownInput && (now.doubtful || !e.doubtful) && reflect.DeepEqual(e.cmd, now.cmd) {
			r.outputs = append(r.outputs, e.result.Stdout.From)
			return e.result
		}
	}
	now.result = r.host.Run(cmd)
	r.visits[node] = append(earlier, now)
	r.outputs = append(r.outputs, now.result.Stdout.From)
	return now.result
}

// originsSince returns the segments behind all output since a point in the log.
func (r *record) originsSince(mark int) []int {
	origins := slices.Concat(r.outputs[mark:]...)
	r.host.Budget().Items(len(origins) / 2)
	return command.Union(nil, origins)
}

// withhold notes something that the list lacks. All such notes make one segment after the script's own,
// so that those keep every fact that an objection could rest on.
func (r *record) withhold(text string) {
	const longest = 80
	text, _, cut := strings.Cut(text, "\n")
	if cut || len(text) > longest {
		text = strings.ToValidUTF8(text[:min(len(text), longest)], "") + " ..."
	}
	unknown := document.Unknown{Kind: document.Unresolved, Text: text}
	if len(r.withheld) < limit.Unknowns && !slices.Contains(r.withheld, unknown) {
		r.withheld = append(r.withheld, unknown)
	}
}

func (r *record) emitWithheld(context command.Context) {
	if len(r.withheld) > 0 {
		r.host.Run(command.Command{Context: context, Shell: document.Bash, Text: r.withheld[0].Text, Unknowns: r.withheld})
	}
}
