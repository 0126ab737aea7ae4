package claude

import (
	"os"
	"path/filepath"

	"regate/internal/agent"
)

// preludes returns the file that the user names in CLAUDE_ENV_FILE, and those that the session's hooks were given under that name.
func preludes(home, session string) (scripts []string) {
	if own := agent.AbsoluteVariable("CLAUDE_ENV_FILE"); own != "" {
		scripts = append(scripts, own)
	}
	if session != filepath.Base(session) || session == ".." {
		return scripts
	}
	dir := filepath.Join(configDirectory(home), "session-env", session)
	entries, _ := os.ReadDir(dir + string(filepath.Separator))
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".sh" {
			scripts = append(scripts, filepath.Join(dir, entry.Name()))
		}
	}
	return scripts
}
