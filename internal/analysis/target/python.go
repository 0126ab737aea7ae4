package target

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"regate/internal/catalog"
)

func (v view) pythonIndex(named value) value {
	// With a second index, either may serve a package.
	if v.hasFlag("--extra-index-url", "--find-links", "--index", "--no-index") || !v.is("publish") && v.listsMayNameIndex() {
		return unknown
	}
	switch v.settings().Client {
	case "uv":
		return v.uvIndex(named)
	case "pip":
		return v.pipIndex(named)
	}
	return named
}

// listsMayNameIndex reports whether a file of requirements or constraints holds an address, or an option that may lead to one.
func (v view) listsMayNameIndex() bool {
	return slices.ContainsFunc(v.Description.Uses, func(u catalog.Use) bool {
		if u.Implied || u.Role != catalog.RoleRead && u.Flag != "--editable" {
			return false
		}
		if !u.Word.Known() || strings.Contains(u.Word.Text, "://") || u.Word.Text == "-" {
			return true
		}
		if u.Flag == "--editable" {
			return false
		}
		list := v.read(valueOf(u.Word))
		v.budget.Text(len(list.text))
		for line := range strings.Lines(list.text) {
			line = strings.TrimSpace(line)
			isOption := strings.HasPrefix(line, "-") && !strings.HasPrefix(line, "--hash") && !strings.HasPrefix(line, "-e ")
			if isOption || !strings.HasPrefix(line, "#") && (strings.Contains(line, "://") || strings.Contains(line, "${")) {
				return true
			}
		}
		return list.unknown
	})
}

func (v view) pipIndex(named value) value {
	// Each list starts with the file that wins. Which interpreter runs is not known, so the files beside one are doubtful.
	own := v.variable("PIP_CONFIG_FILE")
	user := []value{v.home("Library/Application Support/pip/pip.conf"), v.variable("APPDATA").join("pip/pip.ini"), v.configHome("pip/pip.conf"), v.home(".pip/pip.conf")}
	files := slices.Concat([]value{own}, user, []value{known("/etc/pip.conf")})
	doubtful := []value{
		v.variable("VIRTUAL_ENV").join("pip.conf"), v.variable("CONDA_PREFIX").join("pip.conf"), v.beside("pip", "../pip.conf"),
		known("/Library/Application Support/pip/pip.conf"), v.variable("PROGRAMDATA").join("pip/pip.ini"),
	}
	shared := v.variable("XDG_CONFIG_DIRS").or(known("/etc/xdg"))
	for _, dir := range filepath.SplitList(shared.text) {
		doubtful = append(doubtful, known(dir).join("pip/pip.conf"))
	}
	for s := v.Step; ; s = v.steps[*s.Parent] {
		if doubtful = append(doubtful, known(s.Executable).join("../../pip.conf")); s.Parent == nil {
			break
		}
	}
	if v.Parent != nil {
		doubtful = append(doubtful, v.upwards(".venv/pip.conf")...)
	}
	// A file that the variable names switches the user's off, or all of them if it is the null device.
	if own != unset {
		files, doubtful = files[:1], append(doubtful, files[1:]...)
	}
	if own.text == "/dev/null" {
		files, doubtful = nil, nil
	}
	option := func(key string) value {
		return v.variable("PIP_" + strings.ToUpper(strings.ReplaceAll(key, "-", "_"))).orElse(func() value {
			// The command's own section wins over [global], whichever file has it.
			found := unset
			sections := []string{v.pipCommand(), "global"}
			for _, section := range sections {
				for _, name := range files {
					found = found.orElse(func() value { return v.pythonValue(name, section, key) })
				}
			}
			for _, name := range doubtful {
				found = found.despite(v.pythonValue(name, sections[0], key)).despite(v.pythonValue(name, sections[1], key))
			}
			return found
		})
	}
	for _, key := range []string{"extra-index-url", "find-links", "no-index", "pypi-url", "requirement", "constraint", "isolated"} {
		if option(key) != unset {
			return unknown
		}
	}
	if v.hasFlag("--isolated") {
		return named.orElse(func() value { return known(publicRegistry).despite(option("index-url")) })
	}
	return named.or(option("index-url")).or(known(publicRegistry))
}

// pipCommand returns the command of pip's that runs: pipx runs `pip install`.
func (s Step) pipCommand() string {
	if s.is("download") || s.is("wheel") || s.is("index") || s.is("list") {
		return s.Subcommand[0]
	}
	return "install"
}

type uvIndexes struct {
	IndexURL  string `toml:"index-url"`
	Extra     []any  `toml:"extra-index-url"`
	FindLinks []any  `toml:"find-links"`
	NoIndex   bool   `toml:"no-index"`
	Index     []struct {
		URL     string
		Default bool
	}
}

type uvSettings struct {
	uvIndexes
	Pip uvIndexes
}

type uvFile struct {
	uvSettings
	Tool struct{ UV uvSettings }
}

func (s uvIndexes) index() value {
	switch {
	case len(s.Extra)+len(s.FindLinks) > 0 || s.NoIndex || len(s.Index) > 1 || len(s.Index) == 1 && !s.Index[0].Default:
		return unknown
	case len(s.Index) == 1:
		return known(s.Index[0].URL).despite(known(s.IndexURL))
	}
	return known(s.IndexURL)
}

func (v view) uvIndexIn(name value) value {
	file, ok := decode[uvFile](v, name, toml.Unmarshal)
	settings := file.uvSettings
	if strings.HasSuffix(name.text, "pyproject.toml") {
		settings = file.Tool.UV
	}
	switch own := settings.Pip.index(); {
	case !ok:
		return unknown
	case v.is("pip") && own != unset:
		return own.despite(settings.index())
	}
	return settings.index()
}

// uvIndex gives a value only if all the files that may count agree.
func (v view) uvIndex(named value) value {
	if v.is("publish") {
		return named
	}
	if v.hasFlag("--config-file", "--project", "--script") ||
		v.variable("UV_INDEX", "UV_EXTRA_INDEX_URL", "UV_FIND_LINKS", "UV_CONFIG_FILE", "UV_PROJECT", "UV_WORKING_DIR", "UV_CONSTRAINT") != unset {
		return unknown
	}
	certain := []value{v.configHome("uv/uv.toml"), v.variable("APPDATA").join("uv/uv.toml"), known("/etc/uv/uv.toml")}
	doubtful := []value{known("/etc/xdg/uv/uv.toml")}
	// A tool is installed for the user, whatever the project says.
	if !v.is("tool") && !v.settings().RunsPackage {
		doubtful = slices.Concat(doubtful, v.upwards("uv.toml"), v.upwards("pyproject.toml"))
		if root := v.nearest("pyproject.toml", "uv.toml"); root.text != "" && !v.mentions(v.upwards("pyproject.toml")[1:], "workspace") {
			name := root.join("uv.toml")
			if !v.exists(name) {
				name = root.join("pyproject.toml")
			}
			certain = append(certain, name)
		}
	}
	if v.hasFlag("--no-config", "--isolated") || v.variable("UV_NO_CONFIG", "UV_ISOLATED") != unset {
		certain, doubtful = nil, append(doubtful, certain...)
	}
	found := unset
	for _, name := range certain {
		found = found.or(v.uvIndexIn(name))
	}
	for _, name := range slices.Concat(certain, doubtful) {
		found = found.despite(v.uvIndexIn(name))
	}
	if found.unknown {
		return unknown
	}
	return named.or(v.variable("UV_DEFAULT_INDEX", "UV_INDEX_URL")).or(found).or(known(publicRegistry))
}
