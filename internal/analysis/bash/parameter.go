package bash

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
	"regate/internal/document"
	"regate/internal/limit"
)

// Variables that a shell keeps itself, so that what a script assigns may not be what it reads.
// Assigning to a numeric one evaluates the value as arithmetic.
const (
	shellNumbers = "? $ ! # RANDOM SRANDOM SECONDS LINENO PPID BASHPID UID EUID GID EGID OPTIND SHLVL EPOCHSECONDS HISTCMD " +
		"HISTSIZE SAVEHIST COLUMNS LINES TMOUT MAILCHECK FUNCNEST KEYTIMEOUT LISTMAX LOGCHECK DIRSTACKSIZE BAUD PERIOD " +
		"REPORTTIME REPORTMEMORY ERRNO TTYIDLE TRY_BLOCK_ERROR TRY_BLOCK_INTERRUPT ZSH_SUBSHELL ZLE_RPROMPT_INDENT ARGC MBEGIN MEND status"
	shellTexts = "_ - OPTARG BASH_REMATCH MATCH match mbegin mend reply PIPESTATUS pipestatus FUNCNAME GROUPS DIRSTACK EPOCHREALTIME " +
		"ZSH_EVAL_CONTEXT signals history funcstack"
	// zshModifiers may follow "$name:" and change the value.
	zshModifiers = "aAcefFghlpPqQrsStuwWx&"
)

func (x *expander) variable(name string) variable {
	st := x.state
	switch position, err := strconv.Atoi(name); {
	case name == "@" || name == "*":
		return variable{items: st.args, array: true}
	case err == nil && position > 0:
		mayShift := func(w command.Word) bool { return w.Many || isGlobbed(w) }
		if slices.ContainsFunc(st.args[:min(position, len(st.args))], mayShift) {
			return variable{value: anyOf("$"+name, append(slices.Clip(st.args), command.Lit("")))}
		} else if position > len(st.args) {
			return variable{unset: true}
		}
		return variable{value: st.args[position-1]}
	case command.Listed(shellNumbers, name):
		return variable{value: command.Number("$" + name)}
	case name == "PIPESTATUS" || name == "pipestatus":
		return variable{value: command.Number("$" + name)}
	case command.Listed(shellTexts, name):
		return variable{value: command.Word{Text: "$" + name, Certainty: command.Opaque, Variables: x.w.compared}}
	case name == "PWD" && st.cwd != "":
		return variable{value: command.Lit(st.cwd)}
	}
	return st.lookup(name)
}

// parameter expands $name and ${...}. next is the plain text that follows it.
func (x *expander) parameter(p *syntax.ParamExp, next string, context quoting) []piece {
	x.w.host.Feature(document.FeatureExpansion)
	written := x.f.text(p)
	if p.Param == nil {
		x.unresolved(written)
		return []piece{{Word: command.Unknown(written), splits: true}}
	}
	v := x.variable(p.Param.Value)
	v.value = x.w.dropLongGuess(v.value)
	x.w.budget.Items(v.weight())
	x.fallible = x.fallible || v.unset || v.array || !v.value.Known() || p.Exp != nil && strings.HasSuffix(p.Exp.Op.String(), "?")
	index, _ := p.Index.(*syntax.Word)
	all := p.Param.Value == "@" || index != nil && index.Lit() == "@"
	plain := !p.Length && !p.Excl && p.Slice == nil && p.Repl == nil && p.Exp == nil
	// zsh reads $name[...] as a subscript, which is arithmetic, and $#name as a length.
	if p.Short && (strings.HasPrefix(next, "[") || p.Param.Value == "#" && next != "" && syntax.ValidName(next[:1])) {
		x.unresolved(written + next)
	}
	if all && plain && v.array && context != inHeredoc {
		pieces := make([]piece, len(v.items))
		for i, item := range v.items {
			pieces[i] = piece{Word: item, quoted: context != bare, splits: context == bare, fromVariable: true, startsField: i > 0}
		}
		return pieces
	}

	value := v.value
	if p.Index != nil && !all && (index == nil || index.Lit() != "*") {
		x.arithmetic(p.Index)
	}
	// Shells count an array's items from different starts, and zsh takes $array for all of them.
	if v.array || p.Index != nil && !value.Numeric {
		value = v.asUnknown(p.Param.Value).value
	}
	value = x.operate(p, v, value, context)
	if p.Short && len(next) > 1 && next[0] == ':' && strings.Contains(zshModifiers, next[1:2]) {
		value = value.AsUnknown()
	}
	if value.Many && context != bare {
		value, value.Many = value.AsUnknown(), false
	}
	if all || v.array && context == bare {
		value, value.Many = value.AsUnknown(), !p.Length
	}
	if p.Length {
		value = command.Number(written)
	}
	return []piece{{Word: value, quoted: context != bare, splits: context == bare, fromVariable: true}}
}

func (x *expander) operate(p *syntax.ParamExp, v variable, value command.Word, context quoting) command.Word {
	switch {
	case p.Excl || p.Names != 0 || p.Width || p.Exp != nil && p.Exp.Op == syntax.OtherParamOps:
		// Indirection and ${name@P} evaluate the value.
		x.unresolved(x.f.text(p))
	case p.Slice != nil:
		x.mayFail()
		x.arithmetic(p.Slice.Offset)
		x.arithmetic(p.Slice.Length)
	case p.Repl != nil:
		from, fromPlain := x.operand(p.Repl.Orig, context)
		to, toPlain := x.operand(p.Repl.With, context)
		value.From, value.Variables = command.Union(value.From, to.From), command.Union(value.Variables, to.Variables)
		if fromPlain && toPlain && from.Text != "" && !strings.ContainsAny(from.Text+to.Text, wildcards+"#%&(|<^") && isEditable(value, len(to.Text)) {
			count := map[bool]int{true: -1, false: 1}[p.Repl.All]
			return value.Map(func(text string) string { return strings.Replace(text, from.Text, to.Text, count) })
		}
	case p.Exp != nil:
		return x.withOperand(p, v, value, context)
	default:
		return value
	}
	return value.AsUnknown()
}

// operand expands the word after an operator. It is plain if it is just text, with no quoting or expansion.
func (x *expander) operand(word *syntax.Word, context quoting) (value command.Word, plain bool) {
	if word == nil {
		return command.Lit(""), true
	}
	written := x.f.text(word)
	// Single quotes do not quote there when the whole stands in double quotes.
	if strings.Contains(written, "'") && strings.ContainsAny(written, "$`}\"") {
		x.unresolved(written)
	}
	value = x.join(x.parts(word.Parts, bare), written)
	if strings.ContainsAny(written, `\'~`) || context == bare && strings.Contains(written, `"`) {
		return value.AsUnknown(), false
	}
	return value, value.Known() && value.Text == written
}

func (x *expander) withOperand(p *syntax.ParamExp, v variable, value command.Word, context quoting) command.Word {
	before := x.state
	operand, plain := x.operand(p.Exp.Word, context)
	// The operand may not be evaluated at all.
	if x.state != before {
		x.state = x.state.join(before)
	}
	op, written := p.Exp.Op.String(), x.f.text(p)
	absent := value.Known() && (v.unset || value.Text == "" && op[0] == ':')
	switch strings.TrimPrefix(op, ":") {
	case "=":
		if !syntax.ValidName(p.Param.Value) {
			x.unresolved(written)
		}
		x.checkAssignment(p.Param.Value, operand)
		x.state = x.state.with(p.Param.Value, joinVariables(p.Param.Value, v, variable{value: operand}))
		fallthrough
	case "-":
		if absent {
			return operand
		} else if !value.Known() {
			return mergeValues(written, value, operand)
		}
		return value
	case "+":
		if absent {
			return command.Lit("")
		} else if value.Known() {
			return operand
		}
		return mergeValues(written, command.Lit(""), operand)
	case "?":
		// The operand is printed as an error, whatever the command does with the value.
		if len(operand.Variables) > 0 {
			x.unresolved(written)
		}
		value.Variables = command.Union(value.Variables, operand.Variables)
		return value
	case "#", "##", "%", "%%":
		if plain && !strings.ContainsAny(operand.Text, "[?(|<^#") && isEditable(value, 1) {
			// Each start or end of each value is matched against the pattern.
			for _, text := range value.Candidates() {
				x.w.budget.Items(len(text) * (4 + len(text)*len(operand.Text)/16))
			}
			if x.w.budget.Steps(10); x.w.budget.Spent() {
				break
			}
			return trim(value, operand.Text, op)
		}
	}
	return value.AsUnknown()
}

func mergeValues(written string, a, b command.Word) command.Word {
	merged := anyOf(written, []command.Word{a, b})
	if a.Many || b.Many {
		return merged.AsUnknown()
	}
	return merged
}

func isEditable(value command.Word, growth int) bool {
	work := 0
	for _, text := range value.Candidates() {
		work += len(text) * max(growth, len(text)/64, 1)
	}
	return value.Certainty <= command.OneOf && !value.Many && work <= limit.EditedBytes
}

// trim removes the shortest or longest start or end that matches a pattern.
func trim(value command.Word, glob, op string) command.Word {
	source, err := pattern.Regexp(glob, pattern.EntireString)
	if err != nil {
		return value.AsUnknown()
	}
	re, err := regexp.Compile(source)
	if err != nil {
		return value.AsUnknown()
	}
	return value.Map(func(text string) string {
		for i := range len(text) + 1 {
			size := i
			if len(op) == 2 {
				size = len(text) - i
			}
			if op[0] == '#' && re.MatchString(text[:size]) {
				return text[size:]
			} else if op[0] == '%' && re.MatchString(text[len(text)-size:]) {
				return text[:len(text)-size]
			}
		}
		return text
	})
}
