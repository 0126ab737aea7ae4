package makefile

import (
	"path"
	"slices"
	"strconv"
	"strings"
)

// function returns the value of $(name arguments). One that asks the disk or a shell, or is not known here, gives unknown.
func (m *makefile) function(name, text string) string {
	var args []string
	for more := true; more; {
		var arg string
		arg, text, more = cutOutside(text, ",")
		args = append(args, arg)
	}
	switch {
	case name == "info" || name == "warning" || name == "error":
		return ""
	case name == "eval":
		m.unread = true
		return ""
	case name == "shell" && strings.TrimSpace(args[0]) == "pwd":
		return m.Dir
	case name == "if" && len(args) > 1:
		condition, known := certain(m.expand(args[0]))
		if !known {
			return unknown
		} else if strings.TrimSpace(condition) != "" {
			return m.expand(args[1])
		}
		return m.expand(strings.Join(args[2:], ","))
	case name == "foreach" && len(args) > 2:
		return m.forEach(strings.TrimSpace(args[0]), m.expand(args[1]), strings.Join(args[2:], ","))
	}
	for i, arg := range args {
		args[i] = m.expand(arg)
	}
	if name != "call" {
		return m.textFunction(name, args)
	}
	parameters := map[string]string{}
	for i := 1; i < max(10, len(args)); i++ {
		parameters[strconv.Itoa(i)] = strings.Join(args[min(i, len(args)):min(i+1, len(args))], "")
	}
	m.Budget.Steps(len(parameters) / 4)
	defer m.bind(parameters)()
	return m.value(strings.TrimSpace(args[0]))
}

func (m *makefile) forEach(name, list, body string) string {
	list, _ = certain(list)
	return m.eachWord(list, func(word string) string {
		defer m.bind(map[string]string{name: word})()
		return m.expand(body)
	})
}

// eachWord changes each word of a list, and drops those that become empty.
func (m *makefile) eachWord(list string, change func(string) string) string {
	var words []string
	for word := range strings.FieldsSeq(list) {
		if word = change(word); word != "" {
			words = append(words, word)
		}
		if m.Budget.Text(10 + len(word)); m.Budget.Spent() {
			return unknown
		}
	}
	return strings.Join(words, " ")
}

// textFunction applies a function to arguments that are expanded already.
func (m *makefile) textFunction(name string, args []string) string {
	for i, arg := range args {
		var known bool
		if args[i], known = certain(arg); !known {
			return unknown
		}
	}
	first, last := args[0], args[len(args)-1]
	switch name + strconv.Itoa(len(args)) {
	case "subst3":
		if m.Budget.Text(strings.Count(last, first) * len(args[1])); !m.Budget.Spent() && first != "" {
			return strings.ReplaceAll(last, first, args[1])
		}
	case "patsubst3":
		return m.eachWord(last, func(word string) string {
			if stem, fits := stemOf(first, word); fits {
				return strings.Replace(args[1], "%", stem, 1)
			}
			return word
		})
	case "addprefix2":
		return m.eachWord(last, func(word string) string { return first + word })
	case "addsuffix2":
		return m.eachWord(last, func(word string) string { return word + first })
	case "filter2", "filter-out2":
		patterns := strings.Fields(first)
		return m.eachWord(last, func(word string) string {
			m.Budget.Items(len(patterns))
			if slices.ContainsFunc(patterns, func(pattern string) bool { _, fits := stemOf(pattern, word); return fits }) == (name == "filter") {
				return word
			}
			return ""
		})
	case "findstring2":
		return strings.Repeat(first, min(1, strings.Count(last, first)))
	case "strip1":
		return strings.Join(strings.Fields(last), " ")
	case "firstword1":
		word, _ := firstWord(last)
		return word
	case "lastword1":
		last = strings.TrimSpace(last)
		return last[strings.LastIndexAny(last, " \t")+1:]
	case "abspath1", "realpath1":
		return m.eachWord(last, func(word string) string { return path.Clean(m.abs(word)) })
	case "dir1":
		return m.eachWord(last, func(word string) string { return strings.TrimSuffix(path.Dir(word), "/") + "/" })
	}
	return unknown
}
