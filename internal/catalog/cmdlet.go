package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/document"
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

// The parameters that every cmdlet has. Those of the last list store things in a variable.
const (
	commonSwitches  = "-Verbose|-vb -Debug|-db"
	commonOptions   = "-ErrorAction|-ea -WarningAction|-wa -InformationAction|-infa -ProgressAction|-proga -OutBuffer|-ob"
	commonVariables = "-ErrorVariable|-ev -WarningVariable|-wv -InformationVariable|-iv -OutVariable|-ov -PipelineVariable|-pv"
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

func (c *Catalog) cmdlet(name string) (*node, string) {
	for store := range c.stores {
		if alias := c.load(nodeKey{store, cmdletKey(name)}); alias != nil {
			return c.load(nodeKey{store, alias.AliasOf + cmdletSuffix}), alias.AliasOf
		}
	}
	return nil, ""
}

// Cmdlet returns the cmdlet that a name may mean in PowerShell, or "", and whether it may mean a program.
func (c *Catalog) Cmdlet(name string, onWindows bool) (cmdlet string, program bool) {
	// A name may be qualified by one of PowerShell's own modules.
	if module, rest, ok := strings.Cut(strings.ToLower(name), `\`); ok && strings.Contains(rest, "-") &&
		listed("management utility core security archive", strings.TrimPrefix(module, "microsoft.powershell.")) {
		cmdlet, _ = c.Cmdlet(rest, onWindows)
		return cmdlet, cmdlet == "" || !strings.HasPrefix(module, "microsoft.powershell.")
	}
	n, cmdlet := c.cmdlet(name)
	if n == nil {
		return "", true
	}
	is := func(alias string) bool { return strings.EqualFold(alias, name) }
	if slices.ContainsFunc(n.DesktopAliases, is) {
		if !onWindows {
			return "", true
		}
		return cmdlet, true
	}
	return cmdlet, !onWindows && slices.ContainsFunc(n.WindowsAliases, is)
}

// parameter finds the parameter that a name, an alias or the start of one stands for.
func (n *node) parameter(written string) (namedFlag, bool) {
	written = strings.Map(lowerASCII, written)
	common := FlagSet{Switches: commonSwitches, Options: commonOptions + " " + commonVariables}
	// A prefix goes to the cmdlet's own parameters first, then to the common ones, then to a provider's.
	var ranked [3][]namedFlag
	for rank, set := range []FlagSet{n.FlagSet, common} {
		for _, group := range set.groups() {
			lower := "|" + strings.ToLower(group) + "|"
			if !strings.Contains(lower, "|"+written) {
				continue
			}
			name, _, _ := strings.Cut(group, "|")
			flag, _ := set.lookup(name)
			switch {
			case strings.Contains(lower, "|"+written+"|"):
				return flag, true
			case listed(n.Dynamic, name):
				ranked[2] = append(ranked[2], flag)
			default:
				ranked[rank] = append(ranked[rank], flag)
			}
		}
	}
	for _, matches := range ranked {
		if len(matches) > 0 {
			return matches[0], len(matches) == 1
		}
	}
	return namedFlag{}, false
}

// Bind gives each argument to a parameter of the cmdlet, as PowerShell does: by name, and then by position.
func (c *Catalog) Bind(cmdlet string, args []command.Argument) *command.Binding {
	n, _ := c.cmdlet(cmdlet)
	b := &command.Binding{Cmdlet: cmdlet}
	refuse := func(text string) {
		b.Unknowns = append(b.Unknowns, document.Unknown{Kind: document.Uncatalogued, Text: text})
	}
	var loose []command.Argument
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg.Parameter == "" {
			loose = append(loose, arg)
		}
		if arg.Parameter == "" || arg.Parameter == "--" {
			continue
		}
		flag, ok := n.parameter(arg.Parameter)
		bound := command.Parameter{Name: flag.name, Runs: flag.role(0) == RoleBlock}
		if ok && b.Has(flag.name) {
			refuse("flag " + flag.name + " given twice")
		}
		switch {
		case !ok:
			refuse("flag " + arg.Parameter)
			continue
		case !flag.takesValue() && arg.Attached && isOff(arg):
			continue
		case arg.Attached:
			bound.Values = []command.Argument{arg}
		case !flag.takesValue():
		case i+1 < len(args) && args[i+1].Parameter == "":
			i++
			bound.Values = []command.Argument{args[i]}
		default:
			refuse("flag " + flag.name + " without its value")
		}
		b.Parameters = append(b.Parameters, bound)
	}
	for spec := range strings.FieldsSeq(n.Positional) {
		name, takesRest := strings.CutSuffix(spec, "...")
		if len(loose) == 0 || b.Has(name) || (name == "-Path" || name == "-FilePath") && b.Has("-LiteralPath") {
			continue
		}
		count := 1
		if takesRest {
			count = len(loose)
		}
		flag, _ := n.lookup(name)
		b.Parameters = append(b.Parameters, command.Parameter{Name: name, Values: loose[:count], Positional: true, Runs: flag.role(0) == RoleBlock})
		loose = loose[count:]
	}
	for _, arg := range loose {
		refuse("operand " + strings.Join(command.Texts(arg.Words), ","))
	}
	return b
}

func isOff(arg command.Argument) bool {
	return len(arg.Words) == 1 && arg.Words[0].Known() && arg.Words[0].Text == "False"
}

// DescribeCmdlet says what a cmdlet does with its bound parameters. The default operand is left to the
// caller, who knows whether paths arrive by pipeline.
func (c *Catalog) DescribeCmdlet(b *command.Binding) Description {
	n, _ := c.cmdlet(b.Cmdlet)
	named := *n
	named.at.key, named.DefaultOperand = b.Cmdlet, nil
	p := &parser{catalog: c, dashes: -1, path: []*node{&named}, unknowns: slices.Clone(b.Unknowns)}
	var positional []command.Word
	for _, parameter := range b.Parameters {
		flag, _ := n.parameter(parameter.Name)
		var words []command.Word
		for _, value := range parameter.Values {
			words = append(words, value.Words...)
		}
		isOn := len(words) == 1 && words[0].Known() && words[0].Text == "True"
		switch {
		case strings.Contains(commonVariables, flag.name+"|"):
			p.note(document.Unresolved, "flag "+flag.name)
		case !flag.takesValue() && len(parameter.Values) > 0:
			if words = nil; !isOn {
				p.note(document.Unresolved, "flag "+flag.name)
			}
		case parameter.Positional:
			positional = append(positional, words...)
		}
		p.flags = append(p.flags, givenFlag{namedFlag: flag, values: words})
	}
	d := p.describe()
	d.Catalogued, d.Words, d.DefaultOperand = true, positional, n.DefaultOperand
	return d
}

// PipedPaths returns the role of a cmdlet's -Path, and which of the items piped to it get that role.
func (c *Catalog) PipedPaths(cmdlet string) (role Role, pipeline string) {
	n, _ := c.cmdlet(cmdlet)
	flag, _ := n.lookup("-Path")
	return flag.role(0), n.Pipeline
}
