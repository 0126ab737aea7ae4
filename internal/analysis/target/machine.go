package target

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"

	"gopkg.in/ini.v1"

	"regate/internal/document"
	"regate/internal/plumbing/fileio"
)

// variable returns the first of the variables that is set for the step.
func (v view) variable(names ...string) value {
	for _, name := range names {
		if found := v.oneVariable(name); found != unset {
			return found
		}
	}
	return unset
}

func (v view) oneVariable(name string) value {
	if word, own := v.Command.Env[name]; own {
		return valueOf(word)
	}
	if v.changed() || v.asAnotherUser() {
		return unknown
	}
	if v.Getenv == nil || v.Getenv(name) == "" {
		return unset
	}
	if v.changed("$"+name, anyVariable) {
		return unknown
	}
	return known(v.Getenv(name))
}

func (v view) asAnotherUser() bool {
	for parent := v.Parent; parent != nil; parent = v.steps[*parent].Parent {
		if v.steps[*parent].hasEffect(document.EffectPrivilege) {
			return true
		}
	}
	return false
}

// home returns a place below the step's home directory.
func (v view) home(below string) value {
	if word, own := v.Command.Env["HOME"]; own {
		return valueOf(word).join(below)
	}
	if v.Home == "" || v.asAnotherUser() || v.changed("$HOME") {
		return unknown
	}
	return known(v.Home).join(below)
}

func (v view) configHome(below string) value {
	return v.variable("XDG_CONFIG_HOME").or(v.home(".config")).join(below)
}

func (v value) join(below string) value {
	if v.text == "" {
		return v
	}
	return known(path.Join(v.text, below))
}

// upwards returns a name in the step's directory and in each above it.
func (v view) upwards(name string) []value {
	if v.Dir == "" {
		return []value{unknown}
	}
	var places []value
	for dir := v.Dir; ; dir = path.Dir(dir) {
		if places = append(places, known(dir).join(name)); dir == path.Dir(dir) {
			return places
		}
	}
}

func isAbs(name string) bool { return strings.HasPrefix(name, "/") || len(name) > 1 && name[1] == ':' }

type file struct {
	content value
	// parsed is the content in its format, once someone has asked for it.
	parsed any
}

// locate returns the absolute name of a file that no other step changes.
func (v view) locate(name value) value {
	if name.text == "" {
		return name
	}
	abs := path.Clean(strings.ReplaceAll(name.text, `\`, "/"))
	if !isAbs(abs) {
		if v.Dir == "" {
			return unknown
		}
		abs = path.Join(v.Dir, abs)
	}
	places := []string{abs}
	for dir := path.Dir(abs); dir != path.Dir(dir); dir = path.Dir(dir) {
		places = append(places, dir+"/")
	}
	if v.changed(places...) {
		return unknown
	}
	return known(abs)
}

// read returns a file's content: unset if there is no such file.
func (v view) read(name value) value {
	if name = v.locate(name); name.text == "" {
		return name
	}
	if _, seen := v.files[name.text]; !seen {
		data, err := v.Disk.ReadFile(name.text)
		text, _ := fileio.Text(data)
		content := known(text)
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
			content = unknown
		}
		v.files[name.text] = file{content: content}
	}
	return v.files[name.text].content
}

// decode returns a file in its format, or the zero T if there is no such file.
func decode[T any](v view, name value, unmarshal func([]byte, any) error) (decoded T, ok bool) {
	content := v.read(name)
	if content.text == "" {
		return decoded, !content.unknown
	}
	abs := v.locate(name).text
	if cached, seen := v.files[abs].parsed.(T); seen {
		return cached, true
	}
	if unmarshal([]byte(content.text), &decoded) != nil {
		v.files[abs] = file{content: unknown}
		return decoded, false
	}
	v.files[abs] = file{content, decoded}
	return decoded, true
}

// setting is one line of an INI file.
type setting struct{ section, key, text string }

func unmarshalINI(data []byte, into any) error {
	parsed, err := ini.LoadSources(ini.LoadOptions{
		AllowBooleanKeys: true, AllowShadows: true, InsensitiveKeys: true, AllowNonUniqueSections: true,
		SpaceBeforeInlineComment: true, KeyValueDelimiters: "=",
	}, data)
	if err != nil {
		return err
	}
	settings := into.(*[]setting)
	for _, section := range parsed.Sections() {
		for _, key := range section.Keys() {
			for _, text := range key.ValueWithShadows() {
				*settings = append(*settings, setting{section.Name(), key.Name(), text})
			}
		}
	}
	return nil
}

// iniValue returns a key from the first of the files that has it, in one of the sections.
func (v view) iniValue(files []value, key string, sections ...string) value {
	for _, name := range files {
		settings, ok := decode[[]setting](v, name, unmarshalINI)
		if !ok {
			return unknown
		}
		for _, section := range sections {
			for _, s := range slices.Backward(settings) {
				if s.section == section && s.key == key {
					return known(s.text)
				}
			}
		}
	}
	return unset
}

// mentions reports whether a file, in a format that is not read here, may hold one of the texts.
func (v view) mentions(files []value, texts ...string) bool {
	return slices.ContainsFunc(files, func(name value) bool {
		content := v.read(name)
		return content.unknown || slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(content.text, text) })
	})
}
