package claude

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"regate/internal/agent"
	"regate/internal/limit"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/gitfiles"
	"regate/internal/plumbing/jsonfile"
)

// origin says where a settings file comes from, which decides what it takes for the client to heed it.
type origin int

const (
	fromManagedFile origin = iota
	fromServer
	fromUser
	fromProject
	fromLocal
	// fromElsewhere is a file that the client may read. It can only hold approval back.
	fromElsewhere
)

// source is one settings file. Its text is not checked until something in it would widen what is approved.
type source struct {
	path   string
	origin origin
	text   string
	// unreadable is set for a file that the client may read though regate cannot.
	unreadable bool
	// accepted reports whether the client takes the file, and what it grants, as the user's word.
	accepted func() bool
}

// sources are the settings files that bear on a session.
type sources struct {
	agent.Machine
	files []*source
	// config is the directory of the user's settings, or empty if that is in doubt.
	config string
	// tree is the project's work tree, and root the directory under which the client files its trust and its memory.
	tree gitfiles.Tree
	root string
}

func readSources(m agent.Machine) *sources {
	s := &sources{Machine: m, root: cmp.Or(gitfiles.OS{}.Resolve(m.Project), filepath.ToSlash(m.Project))}
	if tree, ok := gitfiles.Around(gitfiles.OS{}, s.root); ok {
		if s.tree = tree; !fileio.Same(tree.Main(), m.Home) {
			s.root = tree.Main()
		}
	}
	for _, path := range managedSettings(m) {
		s.read(path, fromManagedFile)
	}
	if m.Home != "" {
		s.readUser()
	}
	if m.Project != "" {
		shared, local := projectSettings(m.Project)
		_, atRoot := projectSettings(s.root)
		_, inTree := projectSettings(cmp.Or(s.tree.Root, s.root))
		s.read(shared, fromProject)
		s.read(local, fromLocal)
		s.read(atRoot, fromLocal)
		s.read(inTree, fromElsewhere)
	}
	return s
}

// projectFiles returns the project's settings files, the one that wins last.
func (s *sources) projectFiles() []string {
	if fileio.Same(s.Project, s.Home) {
		return nil
	}
	shared, local := projectSettings(s.Project)
	if _, atRoot := projectSettings(s.root); !fileio.Same(s.Project, s.root) {
		return []string{shared, local, atRoot}
	}
	return []string{shared, local}
}

// readUser reads each place that may hold the user's settings. A repository may have set CLAUDE_CONFIG_DIR,
// so that directory grants something only if the client keeps this session's transcript there too.
func (s *sources) readUser() {
	usual, named := usualConfigDirectory(s.Home), filepath.Clean(configDirectory(s.Home))
	shown := usual
	if projects := filepath.Dir(filepath.Dir(s.Transcript)); filepath.Base(projects) == "projects" {
		shown = filepath.Dir(projects)
	} else if s.Typed {
		shown = named
	}
	if named == shown && (named == usual || !within(gitfiles.OS{}.Resolve(named), s.root)) {
		s.config = named
		s.read(filepath.Join(named, "remote-settings.json"), fromServer)
		s.read(filepath.Join(named, "settings.json"), fromUser)
	}
	for _, dir := range []string{usual, named, shown} {
		if dir != s.config {
			s.read(filepath.Join(dir, "remote-settings.json"), fromElsewhere)
			s.read(filepath.Join(dir, "settings.json"), fromElsewhere)
		}
	}
}

func (s *sources) read(path string, from origin) {
	if slices.ContainsFunc(s.files, func(f *source) bool { return f.path == path }) {
		return
	}
	content, err := fileio.ReadSmall(path, limit.SettingsFile)
	if fileio.IsAbsent(err) || errors.Is(err, fs.ErrPermission) {
		return
	}
	f := &source{path: path, origin: from, unreadable: err != nil, text: strings.TrimPrefix(string(content), "\ufeff")}
	if strings.Contains(f.text, "\x00") {
		f.text, _ = fileio.Text(content)
		f.origin = fromElsewhere
	}
	f.accepted = sync.OnceValue(func() bool { return s.accepts(f) })
	s.files = append(s.files, f)
}

// get returns the value at a path of keys. Of a repeated key it takes the last, as the client does.
func (f *source) get(path ...any) gjson.Result { return (&jsonfile.File{Text: f.text}).Get(path...) }

func (s *sources) accepts(f *source) bool {
	settings, err := jsonfile.Parse(f.path, []byte(f.text))
	if err != nil || f.origin == fromElsewhere {
		return false
	}
	switch f.origin {
	case fromManagedFile:
		// The client takes one managed source, unless the server's says to merge them.
		return !slices.ContainsFunc(s.files, func(other *source) bool {
			return filepath.Base(other.path) == "remote-settings.json" && len(other.get().Map()) > 0 && other.get("managedSourcesBehavior").Str != "merge"
		})
	case fromServer:
		// With another provider the client leaves its copy of the server's settings unread.
		return !slices.ContainsFunc(os.Environ(), func(variable string) bool {
			return slices.ContainsFunc([]string{"ANTHROPIC_BASE_URL=", "CLAUDE_CODE_USE_BEDROCK=", "CLAUDE_CODE_USE_VERTEX=", "CLAUDE_CODE_USE_FOUNDRY="},
				func(name string) bool { return strings.HasPrefix(variable, name) })
		})
	}
	return len(mistyped(settings)) == 0 && (f.origin == fromUser || f.origin == fromLocal && s.isUsersOwn(f.path) || s.trusted())
}

// isUsersOwn reports whether a local settings file did not come with the repository.
func (s *sources) isUsersOwn(path string) bool {
	disk := gitfiles.OS{}
	dir := disk.Resolve(filepath.Dir(filepath.Dir(path)))
	name := dir + "/.claude/" + filepath.Base(path)
	tree, inRepository := gitfiles.Around(disk, dir+"/.claude")
	if disk.Resolve(path) != name || tree.Root == dir+"/.claude" {
		return false
	}
	return !inRepository || tree.Untracked(disk, strings.TrimPrefix(name, tree.Root+"/"))
}

// trusted reports whether the user has accepted the client's question about this project.
func (s *sources) trusted() bool {
	dir := s.config
	if dir == "" {
		return false
	} else if os.Getenv("CLAUDE_CONFIG_DIR") == "" {
		dir = filepath.Dir(dir)
	}
	state, _ := fileio.ReadSmall(filepath.Join(dir, ".claude.json"), limit.AgentState)
	return gjson.GetBytes(state, "projects."+gjson.Escape(s.root)+".hasTrustDialogAccepted").Type == gjson.True
}

// within reports whether a path is a directory or lies below it.
func within(abs, dir string) bool {
	return dir != "" && strings.HasPrefix(filepath.ToSlash(abs)+"/", strings.TrimSuffix(filepath.ToSlash(dir), "/")+"/")
}
