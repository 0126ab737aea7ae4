package claude

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"regate/internal/agent"
	"regate/internal/limit"
)

// Grants returns what the user has told the client to permit and to stop.
func (Code) Grants(m agent.Machine) agent.Grants {
	s := readSources(m)
	directories := sync.OnceValue(s.additionalDirectories)
	return agent.Grants{
		Sandbox:     sync.OnceValue(s.sandbox),
		Directories: directories,
		Own:         s.ownDirectories,
		Added:       sync.OnceValue(func() []string { return sessionDirectories(m.Transcript) }),
		Preludes:    func(session string) []string { return preludes(m.Home, session) },
		Limits:      s.limits(directories),
		Allowing:    allowances(sync.OnceValue(s.allowRules)).allowing,
	}
}

// additionalDirectories are relative to where the session began, whichever file lists them.
func (s *sources) additionalDirectories() (dirs []string) {
	for _, f := range s.files {
		for _, item := range f.get("permissions", "additionalDirectories").Array() {
			dir := item.Str
			switch {
			case dir == "" || strings.HasPrefix(dir, "//") || !f.accepted():
				continue
			case dir == "~" || strings.HasPrefix(dir, "~/"):
				dir = s.Home + dir[1:]
			case !filepath.IsAbs(dir):
				dir = filepath.Join(s.Project, dir)
			}
			dirs = append(dirs, filepath.Clean(dir))
		}
	}
	return dirs
}

// ownDirectories returns the folders for saved output, named after the session's directory, and for memory, named after the repository.
func (s *sources) ownDirectories() (dirs []string) {
	if s.Home == "" || s.Project == "" {
		return nil
	}
	projects := filepath.Join(cmp.Or(s.config, usualConfigDirectory(s.Home)), "projects")
	dirs = []string{filepath.Join(projects, folderName(s.Project)), filepath.Join(projects, folderName(s.root))}
	// The client shortens a long name in a way of its own.
	if filepath.Dir(filepath.Dir(s.Transcript)) == projects {
		dirs = append(dirs, filepath.Dir(s.Transcript))
	}
	return dirs
}

// sessionDirectories returns those of --add-dir and /add-dir. No payload names them, but the client
// writes them to the transcript whenever they change.
func sessionDirectories(transcript string) (dirs []string) {
	if info, err := os.Stat(transcript); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(transcript)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	rows := bufio.NewScanner(io.LimitReader(file, limit.TranscriptBytes))
	for rows.Buffer(make([]byte, 64<<10), limit.Payload); rows.Scan(); {
		if !bytes.Contains(rows.Bytes(), []byte(`"additionalWorkingDirectories"`)) {
			continue
		}
		if attachment := gjson.GetBytes(rows.Bytes(), "attachment"); attachment.Get("type").Str == "environment" {
			dirs = nil
			for _, dir := range attachment.Get("snapshot.additionalWorkingDirectories").Array() {
				dirs = append(dirs, dir.Str)
			}
		}
	}
	return dirs
}
