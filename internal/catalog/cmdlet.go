package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"regate/internal/analysis/command"
)

// SyntaxCmdlet marks an entry that only PowerShell can see.
const SyntaxCmdlet = "cmdlet"

// CmdletTraits are the keys that only a cmdlet has.
type CmdletTraits struct {
	Positional string `json:"positional,omitempty"`
	Dynamic    string `json:"dynamic,omitempty"`
	Pipeline   string `json:"pipeline,omitempty"`
	// WindowsAliases exist only on Windows, and DesktopAliases only in Windows PowerShell 5.1.
	WindowsAliases []string `json:"windows_aliases,omitempty"`
	DesktopAliases []string `json:"desktop_aliases,omitempty"`
}

// What a cmdlet makes of the items piped to it.
const (
	PipelinePaths   = "paths"
	PipelineFiles   = "files"
	PipelineText    = "text"
	PipelineContent = "content"
	PipelineNone    = "none"
)

// What a cmdlet returns. Without any of these it returns objects.
const (
	ReturnsText     = "text"
	ReturnsMatches  = "matches"
	ReturnsCode     = "code"
	ReturnsInput    = "input"
	ReturnsPaths    = "paths"
	ReturnsItems    = "items"
	ReturnsChildren = "children"
)

// cmdletKey cannot be the name of a program. Only ASCII is folded, as PowerShell takes no K for a Kelvin sign.
func cmdletKey(name string) string { return strings.Map(lowerASCII, name) + keyMark + "cmdlet-name" }

// cmdletSuffix ends the key of a cmdlet's own line, which Bash must not find.
const cmdletSuffix = keyMark + "cmdlet"

func lowerASCII(r rune) rune {
	if r >= 'A' && r <= 'Z' {
		return r + 'a' - 'A'
	}
	return r
}

// cmdlet packs a cmdlet under its name and each alias.
func (p *packer) cmdlet(name string, entry Entry) {
	p.command(name, entry, &node{})
	p.lines[name+cmdletSuffix] = p.lines[name]
	delete(p.lines, name)
	for _, alias := range slices.Concat([]string{name}, entry.Aliases, entry.WindowsAliases, entry.DesktopAliases) {
		if p.lines[cmdletKey(alias)] != nil {
			p.fail(name, fmt.Errorf("%q is the name of another cmdlet", alias))
		}
		p.lines[cmdletKey(alias)] = commandLine{AliasOf: name}
	}
}

func (n *node) checkCmdlet() []error {
	problems := []error{oneOf("pipeline", n.Pipeline, PipelinePaths, PipelineFiles, PipelineText, PipelineContent, PipelineNone)}
	if n.Syntax != SyntaxCmdlet && n.Positional+n.Dynamic+n.Pipeline+n.Returns != "" {
		problems = append(problems, errors.New("positional, dynamic, pipeline and returns need syntax: cmdlet"))
	}
	if n.Syntax == SyntaxCmdlet && (n.Operands != nil || n.Children != "") {
		problems = append(problems, errors.New("a cmdlet has no operands or subcommands; name its parameters in positional"))
	}
	for name := range strings.FieldsSeq(n.Positional + " " + n.Dynamic) {
		if _, ok := n.lookup(strings.TrimSuffix(name, "...")); !ok {
			problems = append(problems, fmt.Errorf("this cmdlet has no parameter %s", name))
		}
	}
	return problems
}

// cmdlet returns a cmdlet's entry and its full name. An entry always extends those of later stores, since arguments are bound only once.
func (c *Catalog) cmdlet(name string) (*node, string) {
	var lines []nodeKey
	for store := range slices.Backward(c.stores) {
		if alias := c.load(nil, nodeKey{store, cmdletKey(name)}); alias != nil {
			name = alias.AliasOf
			lines = append(lines, nodeKey{store, name + cmdletSuffix})
		}
	}
	if lines == nil {
		return nil, ""
	}
	return c.load(nil, lines...), strings.TrimSuffix(lines[0].key, cmdletSuffix)
}

// Cmdlet is a cmdlet's entry. Binding arguments to its parameters is left to the PowerShell front end.
type Cmdlet struct {
	Name string
	CmdletTraits
	FlagSet
}

// Cmdlet returns the cmdlet with that name or alias, in any letter case.
func (c *Catalog) Cmdlet(name string) (Cmdlet, bool) {
	n, name := c.cmdlet(name)
	if n == nil {
		return Cmdlet{}, false
	}
	return Cmdlet{name, n.CmdletTraits, n.FlagSet}, true
}

// Given is a parameter of a cmdlet's call, under its full name.
type Given struct {
	Name   string
	Values []command.Word
}

// DescribeCmdlet says what a cmdlet does with the parameters. One that its entry lacks is taken for a common parameter,
// with no consequence. The default operand is left to the caller, who knows whether paths arrive by pipeline.
func (c *Catalog) DescribeCmdlet(name string, parameters []Given) Description {
	n, _ := c.cmdlet(name)
	named := *n
	named.at.key, named.DefaultOperand = name, nil
	p := &parser{catalog: c, dashes: -1, path: []*node{&named}}
	for _, given := range parameters {
		flag, ok := n.lookup(given.Name)
		if !ok {
			flag = namedFlag{Flag: Flag{Value: Roles{RoleText}}, name: given.Name, plain: true}
		}
		p.flags = append(p.flags, givenFlag{namedFlag: flag, values: given.Values})
	}
	d := p.describe()
	d.Catalogued, d.DefaultOperand = true, n.DefaultOperand
	return d
}
