package target

import (
	"slices"
	"strings"
)

// Each tool has its own idea of an INI file, and a library's is yet another. So these readers
// take only the plain forms, and call any other line doubtful.

// setting is one key of a file. A doubtful one may not count, or may have another value.
type setting struct {
	section, key, text string
	doubtful           bool
}

func (s setting) value() value {
	if s.doubtful || s.text == "" {
		return unknown
	}
	return known(s.text)
}

// pythonFile is a file that Python's configparser reads. Keys are spelt as pip spells them: index-url.
type pythonFile []setting

func unmarshalPython(data []byte, into any) error {
	settings, section, indent := into.(*pythonFile), "", -1
	for line := range strings.Lines(string(data)) {
		text := strings.TrimSpace(line)
		if text == "" || text[0] == '#' || text[0] == ';' {
			continue
		}
		depth, split := strings.Index(line, text), strings.IndexAny(text, "=:")
		switch {
		case indent >= 0 && depth > indent:
			last := &(*settings)[len(*settings)-1]
			last.text, last.doubtful = text, last.doubtful || last.text != ""
		case text[0] == '[' && strings.Count(text, "]") == 1:
			section, indent = text[1:strings.Index(text, "]")], -1
		case split < 1 || text[0] == '[':
			return errSyntax
		default:
			key := strings.TrimPrefix(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text[:split])), "_", "-"), "--")
			*settings, indent = append(*settings, setting{section: section, key: key, text: strings.TrimSpace(text[split+1:]), doubtful: section == "DEFAULT"}), depth
		}
	}
	return nil
}

// plainFile has lines of KEY=VALUE, as .npmrc has. Keys are in small letters, and doubtful unless they were written as the tool wants.
type plainFile []setting

func unmarshalPlain(data []byte, into any) error {
	settings, inSection := into.(*plainFile), false
	for line := range strings.Lines(string(data)) {
		key, text, _ := strings.Cut(line, "=")
		key, text = strings.TrimSpace(key), strings.TrimSpace(text)
		if inSection = inSection || strings.HasPrefix(key, "["); key == "" || strings.ContainsAny(key[:1], "#;[/") {
			continue
		}
		if strings.ContainsAny(key, "$\\;#") {
			return errSyntax
		}
		if unquoted := strings.Trim(text, `"`); text == `"`+unquoted+`"` {
			text = unquoted
		}
		name := strings.ToLower(strings.Trim(key, `"'[] `))
		doubtful := inSection || name != key && key != "GOPROXY" || strings.ContainsAny(text, "\"'\\;#$ \t")
		*settings = append(*settings, setting{key: name, text: text, doubtful: doubtful})
	}
	return nil
}

// lookUp returns a key's last value in a file's section. DEFAULT stands in for any section.
func lookUp[T ~[]setting](v view, name value, unmarshal func([]byte, any) error, section, key string) value {
	settings, ok := decode[T](v, name, unmarshal)
	if v.budget.Items(len(settings) / 4); !ok {
		return unknown
	}
	found := unset
	for _, s := range slices.Backward(settings) {
		if s.key == key && (s.section == section || s.section == "DEFAULT") && (found == unset || s.doubtful) {
			found = s.value()
		}
	}
	return found
}

func (v view) pythonValue(name value, section, key string) value {
	return lookUp[pythonFile](v, name, unmarshalPython, section, key)
}

// plainValue returns a key from the first of the files that has it.
func (v view) plainValue(key string, files ...value) value {
	for _, name := range files {
		if found := lookUp[plainFile](v, name, unmarshalPlain, "", key); found != unset {
			return found
		}
	}
	return unset
}
