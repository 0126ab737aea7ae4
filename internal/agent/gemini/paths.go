package gemini

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"regate/internal/limit"
)

// isSpace is JavaScript's \s.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// spellings returns what else Gemini may take a path for. It drops NUL and a leading @, and decodes "%2Eenv" and file URLs.
// With searches, it also looks below the project for a file that is not where the path says.
func spellings(path, cwd string, searches bool) []string {
	path = strings.ReplaceAll(path, "\x00", "")
	all := []string{path}
	if rest, ok := strings.CutPrefix(path, "@"); ok {
		all = append(all, strings.TrimLeft(rest, `/\`))
	}
	for _, spelling := range all {
		// The path is decoded each time that it is resolved.
		for spelling = strings.TrimPrefix(spelling, "file://"); len(all) < 16; {
			decoded, err := url.PathUnescape(spelling)
			if all = append(all, spelling); err != nil || decoded == spelling {
				break
			}
			spelling = decoded
		}
	}
	if _, err := os.Stat(filepath.Join(cwd, all[len(all)-1])); err != nil && searches && !filepath.IsAbs(path) && cwd != "" {
		all = append(all, below(cwd, all[len(all)-1])...)
	}
	return all
}

// below returns the files whose paths end in a name, from the directories nearest to root.
func below(root, name string) (found []string) {
	name = strings.ReplaceAll(name, `\`, "/")
	for i, dirs := 0, []string{root}; i < len(dirs) && i < limit.SearchedDirectories; i++ {
		entries, _ := os.ReadDir(dirs[i])
		for _, entry := range entries {
			path := filepath.Join(dirs[i], entry.Name())
			switch {
			case entry.IsDir() && entry.Name() != ".git" && entry.Name() != "node_modules":
				dirs = append(dirs, path)
			case entry.Name() == filepath.Base(name) && strings.HasSuffix(filepath.ToSlash(path), name):
				found = append(found, path)
			}
		}
	}
	return found
}
