package main

import (
	"cmp"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/document"
)

// generator makes commands from an entry. It proposes freely, as only those that the gate approves are run.
type generator struct {
	*examination
	// name is the program's name on this machine.
	name   string
	random *rand.Rand
	// samples are the program's segments in the approved examples, and pipelines the examples that end in it and succeeded.
	samples   []document.Segment
	pipelines []string
	// trials holds what is still to be tried, by kind.
	trials [kinds][]trial
}

// A trial tries one thing. Among those of a kind, the lower ranks go first.
type trial struct {
	rank int
	try  func()
}

// The kinds of trial.
const (
	plainCommand = iota
	singleFlag
	pairOfFlags
	dashValue
	kinds
)

// shares divides a budget among the kinds.
var shares = [kinds]int{plainCommand: 3, singleFlag: 4, pairOfFlags: 2, dashValue: 1}

func newGenerator(e *examination, name string) *generator {
	hash := fnv.New64()
	_, _ = hash.Write([]byte(name))
	return &generator{examination: e, name: name, random: rand.New(rand.NewPCG(e.vary, hash.Sum64()))}
}

// run tries the examples, and then all else or as much as the budget allows.
func (g *generator) run() {
	for _, example := range g.examples() {
		g.example(example)
	}
	if g.brief && g.Worked {
		return
	}
	seen := map[string]bool{}
	for _, page := range g.pages() {
		g.plan(&form{generator: g, page: page}, seen)
	}
	for kind, trials := range g.trials {
		g.random.Shuffle(len(trials), func(i, j int) { trials[i], trials[j] = trials[j], trials[i] })
		slices.SortStableFunc(g.trials[kind], func(a, b trial) int { return a.rank - b.rank })
	}
	var spent [kinds]int
	for start, budget := g.Ran, g.budget(); g.err == nil && !g.outOfTime() && g.Ran-start < budget && (!g.brief || !g.Worked); {
		next := -1
		for kind := range kinds {
			if len(g.trials[kind]) > 0 && (next < 0 || spent[kind]*shares[next] < spent[next]*shares[kind]) {
				next = kind
			}
		}
		if next < 0 {
			return
		}
		before := g.Ran
		g.trials[next][0].try()
		g.trials[next], spent[next] = g.trials[next][1:], spent[next]+g.Ran-before
	}
}

// leastBudget leaves room for a command that succeeds, and for a few of each kind, however small the share.
const leastBudget, leastSlowBudget = 6, 3

// budget returns how many commands to make. A whole share of a quick program's is all of them; a trial makes about two.
func (g *generator) budget() int {
	share := cmp.Or(g.share, 100)
	switch {
	case g.source.budget > 0:
		return max(leastSlowBudget, g.source.budget*share/100)
	case share >= 100:
		return math.MaxInt
	}
	return max(leastBudget, 2*len(slices.Concat(g.trials[:]...))*share/100)
}

func (g *generator) add(kind, rank int, try func()) {
	g.trials[kind] = append(g.trials[kind], trial{rank, try})
}

func (g *generator) example(text string) {
	if rest, ok := strings.CutPrefix(text, g.entry+" "); ok {
		text = g.name + " " + rest
	}
	tried := g.try(text)
	if !tried.ran {
		return
	}
	segments := g.approved(text).Segments
	if first := segments[0]; first.Program == g.name || len(first.Argv) > 0 && first.Argv[0] == g.name {
		g.samples = append(g.samples, first)
	}
	if tried.succeeded && segments[len(segments)-1].Program == g.entry {
		g.pipelines = append(g.pipelines, text)
	}
}

// pages returns the program and its subcommands. Where a name is a pattern, only an example can supply the words.
func (g *generator) pages() []*catalog.Page {
	pages := []*catalog.Page{g.catalog.Page(g.entry)}
	for i := 0; i < len(pages); i++ {
		for _, sub := range pages[i].Subcommands {
			if !strings.Contains(sub.Name, "*") {
				pages = append(pages, g.catalog.Page(g.entry, append(slices.Clone(pages[i].Command[1:]), sub.Name)...))
			}
		}
	}
	for _, sample := range g.samples {
		page := g.catalog.Page(g.entry, sample.Subcommand...)
		if !slices.ContainsFunc(pages, func(p *catalog.Page) bool { return slices.Equal(p.Command, page.Command) }) {
			pages = append(pages, page)
		}
	}
	return pages
}

// plan adds the trials of one command. seen holds the flags that other commands have, which matter less a second time.
func (g *generator) plan(f *form, seen map[string]bool) {
	g.add(plainCommand, 0, func() { f.tail() })
	g.add(plainCommand, 1, f.tryOperands)
	for _, flag := range f.page.Flags {
		rank := 0
		if seen[flag.Spellings[0]] {
			rank = 1
		}
		seen[flag.Spellings[0]] = true
		for i, spelling := range flag.Spellings {
			g.add(singleFlag, rank+2*min(i, 1), func() { f.tryFlag(flag, spelling) })
		}
		if takesValue(flag) && !g.cmdlet {
			g.add(dashValue, rank, func() { f.tryDashValue(flag) })
		}
	}
	g.add(dashValue, 0, f.tryDashOperand)
	special, ordinary := f.pairs()
	for range min(pairsPerCommand, len(special)) {
		g.add(pairOfFlags, 0, func() { f.tryPair(&special) })
	}
	for range min(pairsPerCommand, len(ordinary)) {
		g.add(pairOfFlags, 1, func() { f.tryPair(&ordinary) })
	}
}
