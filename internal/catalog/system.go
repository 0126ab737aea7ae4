package catalog

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// System is what is known of the machine in general: data.system in a bundle.
// Each field holds patterns, separated by white space.
type System struct {
	Directories        string `json:"directories,omitempty"`
	ProjectDirectories string `json:"project_directories,omitempty"`
	HarmlessVariables  string `json:"harmless_variables,omitempty"`
	HarmlessOptions    string `json:"harmless_options,omitempty"`
	ActivationScripts  string `json:"activation_scripts,omitempty"`
	CodeVariables      string `json:"code_variables,omitempty"`
	SearchVariables    string `json:"search_variables,omitempty"`
	HookVariables      string `json:"hook_variables,omitempty"`
	SecretVariables    string `json:"secret_variables,omitempty"`
	PublicVariables    string `json:"public_variables,omitempty"`
	SecretFiles        string `json:"secret_files,omitempty"`
	PublicFiles        string `json:"public_files,omitempty"`
	SettingsFiles      string `json:"settings_files,omitempty"`
	SharedFiles        string `json:"shared_files,omitempty"`
	GuardedFiles       string `json:"guarded_files,omitempty"`
	LaterFiles         string `json:"later_files,omitempty"`
	DatabaseFiles      string `json:"database_files,omitempty"`
	FetchedFolders     string `json:"fetched_folders,omitempty"`
	WindowsExecutables string `json:"windows_executables,omitempty"`
	WindowsNamesakes   string `json:"windows_namesakes,omitempty"`
	BatchQuotes        string `json:"batch_quotes,omitempty"`
	RoutineTasks       string `json:"routine_tasks,omitempty"`
}

func (s *System) fields() []*string {
	return []*string{
		&s.Directories, &s.ProjectDirectories, &s.HarmlessVariables, &s.CodeVariables,
		&s.SecretVariables, &s.PublicVariables, &s.SecretFiles, &s.PublicFiles, &s.GuardedFiles,
		&s.WindowsExecutables, &s.WindowsNamesakes, &s.SearchVariables, &s.BatchQuotes, &s.RoutineTasks,
		&s.SettingsFiles, &s.SharedFiles, &s.LaterFiles, &s.DatabaseFiles, &s.FetchedFolders, &s.HarmlessOptions, &s.ActivationScripts,
		&s.HookVariables,
	}
}

// System returns the lists of all stores together.
func (c *Catalog) System() *System { return c.system() }

func (c *Catalog) loadSystem() *System {
	all := &System{}
	for _, store := range c.stores {
		if one := (System{}); store.decode(systemKey, &one) {
			for i, field := range all.fields() {
				*field += " " + *one.fields()[i]
			}
		}
	}
	return all
}

// IsSystemDirectory reports whether the programs in dir are the ones their names say.
func (s *System) IsSystemDirectory(dir string) bool { return matchesAny(s.Directories, dir) }

// IsProjectDirectory reports whether dir is where a project installs its tools.
func (s *System) IsProjectDirectory(dir string) bool {
	return slices.ContainsFunc(strings.Fields(s.ProjectDirectories), func(tail string) bool {
		return strings.HasSuffix(dir, "/"+tail)
	})
}

// IsFetchedFolder reports whether a folder of that name holds only what a tool fetches or makes again.
func (s *System) IsFetchedFolder(name string) bool { return matchesAny(s.FetchedFolders, name) }

// IsHarmlessVariable reports whether any value of the variable leaves programs harmless.
func (s *System) IsHarmlessVariable(name string) bool { return matchesAny(s.HarmlessVariables, name) }

// HoldsHarmlessOptions reports a value such as that of RUSTFLAGS="-D warnings", every option of which is known to be harmless.
func (s *System) HoldsHarmlessOptions(name, value string) bool {
	for item := range strings.FieldsSeq(s.HarmlessOptions) {
		if names, option, _ := strings.Cut(item, "="); slices.Contains(strings.Split(names, ","), name) {
			if matched, _ := regexp.MatchString(`^ *((`+option+`)( +|$))*$`, value); matched {
				return true
			}
		}
	}
	return false
}

// IsActivationScript reports whether a file is the one that activates a virtual environment.
func (s *System) IsActivationScript(abs string) bool {
	return slices.ContainsFunc(strings.Fields(s.ActivationScripts), func(tail string) bool { return strings.HasSuffix(abs, "/"+tail) })
}

// IsCodeVariable reports whether the variable can make a shell or a program run or contact something else.
func (s *System) IsCodeVariable(name string) bool {
	return matchesAny(s.CodeVariables, name) && !s.IsHarmlessVariable(name)
}

// IsSearchVariable reports whether the variable lists directories from which modules are loaded.
func (s *System) IsSearchVariable(name string) bool { return matchesAny(s.SearchVariables, name) }

// SkipsHooks reports whether the variable, with this value, switches off a repository's hooks.
func (s *System) SkipsHooks(name, value string) bool {
	return matchesAny(s.HookVariables, name) || matchesAny(s.HookVariables, name+"="+value)
}

// IsSecretVariable reports whether the variable's name says that it holds a credential.
func (s *System) IsSecretVariable(name string) bool {
	name = strings.ToUpper(name)
	return matchesAny(s.SecretVariables, name) && !matchesAny(s.PublicVariables, name)
}

// BatchQuoteCharacters returns the characters that quote in the input of a batch command.
func (s *System) BatchQuoteCharacters() string { return strings.ReplaceAll(s.BatchQuotes, " ", "") }

// IsRoutineTask reports whether a task or tag starts like one that is taken to switch no target, such as "test:unit".
func (s *System) IsRoutineTask(name string) bool {
	return slices.ContainsFunc(strings.Fields(s.RoutineTasks), func(start string) bool { return strings.HasPrefix(name, start) })
}

func matchesAny(patterns, name string) bool {
	for pattern := range strings.FieldsSeq(patterns) {
		// Most patterns are ruled out by one end, which is far cheaper than a match.
		if name != "" && (differs(pattern[0], name[0]) || differs(pattern[len(pattern)-1], name[len(name)-1])) {
			continue
		}
		if matched, _ := path.Match(pattern, name); matched {
			return true
		}
	}
	return false
}

func differs(pattern, name byte) bool {
	return pattern != name && strings.IndexByte(`*?[]\`, pattern) < 0
}
