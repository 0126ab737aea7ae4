package patch

import (
	"path"
	"slices"
	"strconv"
	"strings"
)

// BaseName is the strip count that keeps only a name's last part, as patch does without -p.
const BaseName = -1

// Diff is what a unified, context or git diff changes.
type Diff struct {
	Changes []Change
	// Git is set if the diff has git's headers. git then reads the names from the root of the repository.
	Git bool
	// Links is set if the diff makes a symbolic link.
	Links bool
}

// ReadDiff reads a diff, and takes strip leading directories from each name, as -p does.
func ReadDiff(text string, strip int) Diff {
	r := diffReader{strip: strip, kind: Update, seen: map[Change]bool{}}
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, "\r\n"); !r.inHunk(line) {
			// patch also takes a diff that is indented.
			r.header(strings.TrimLeft(line, " \tX"))
		}
	}
	r.endFile()
	return r.Diff
}

type diffReader struct {
	Diff
	strip int
	seen  map[Change]bool
	// names are those that the current file's headers give, and kind what becomes of it.
	names []string
	kind  Kind
	// previous is the last header line. oldLines and newLines are what remains of the current hunk.
	previous           string
	oldLines, newLines int
}

// inHunk counts off a hunk's lines, since removing the line "-- x" looks just like a header.
func (r *diffReader) inHunk(line string) bool {
	switch {
	case r.oldLines > 0 && strings.HasPrefix(line, "-"):
		r.oldLines--
	case r.newLines > 0 && strings.HasPrefix(line, "+"):
		r.newLines--
	case r.oldLines > 0 && r.newLines > 0 && (line == "" || line[0] == ' '):
		r.oldLines, r.newLines = r.oldLines-1, r.newLines-1
	case !strings.HasPrefix(line, `\`):
		r.oldLines, r.newLines = 0, 0
		return false
	}
	// With --recount, git ignores the counts, and a header may follow at once.
	if strings.HasPrefix(line, "+++ ") && strings.HasPrefix(r.previous, "--- ") {
		return false
	}
	r.previous = line
	return true
}

func (r *diffReader) header(line string) {
	word, rest, _ := strings.Cut(line, " ")
	before, earlier, _ := strings.Cut(r.previous, " ")
	r.previous = line
	switch {
	case word == "+++" && before == "---", word == "---" && before == "***" && !strings.HasSuffix(rest, " ----"):
		r.pair(earlier, rest)
	case word == "+++", word == "Index:":
		r.name(rest, r.strip)
	case word == "@@":
		r.endFile()
		ranges := append(strings.Fields(rest), "", "")
		r.oldLines, r.newLines = length(ranges[0]), length(ranges[1])
	case strings.HasPrefix(line, "diff --git "):
		r.endFile()
		r.Git = true
		r.gitNames(strings.TrimPrefix(rest, "--git "))
	case word == "rename" || word == "copy":
		r.moved(word, rest)
	case strings.HasPrefix(line, "deleted file mode "):
		r.kind = Delete
	case strings.HasPrefix(line, "new file mode "):
		r.kind = Add
	}
	r.Links = r.Links || strings.HasSuffix(line, " 120000") && (word == "new" || word == "index")
}

func (r *diffReader) pair(from, to string) {
	if isNull(to) {
		r.kind = Delete
	} else if isNull(from) {
		r.kind = Add
	}
	r.name(from, r.strip)
	r.name(to, r.strip)
}

// moved reads "rename from NAME" and its like, whose names lack the a/ and b/.
func (r *diffReader) moved(word, rest string) {
	side, name, _ := strings.Cut(rest, " ")
	if !r.Git || !slices.Contains([]string{"from", "to", "old", "new"}, side) {
		return
	}
	strip := r.strip
	if strip > 0 {
		strip--
	}
	if side == "to" || side == "new" {
		r.add(Change{stripped(unquoted(name), strip), Add})
	} else if word == "rename" {
		r.add(Change{stripped(unquoted(name), strip), Delete})
	}
}

// gitNames reads "a/NAME b/NAME". If the two differ, later headers give them again.
func (r *diffReader) gitNames(both string) {
	if first, err := strconv.QuotedPrefix(both); err == nil {
		r.name(first, r.strip)
	} else if half := len(both) / 2; half > 0 && both[half] == ' ' {
		r.name(both[:half], r.strip)
		r.name(both[half+1:], r.strip)
	} else if from, to, ok := strings.Cut(both, " "); ok && !strings.Contains(to, " ") {
		r.name(from, r.strip)
		r.name(to, r.strip)
	}
}

// name takes a name that a date may follow. Without a tab before the date, patch ends the name at a space and git does not.
func (r *diffReader) name(text string, strip int) {
	text = strings.TrimLeft(text, " ")
	if isNull(text) {
		return
	}
	name, _, tabbed := strings.Cut(text, "\t")
	r.names = append(r.names, stripped(unquoted(strings.TrimRight(name, " ")), strip))
	if first, _, spaced := strings.Cut(name, " "); spaced && !tabbed && !r.Git && first[0] != '"' {
		r.names = append(r.names, stripped(first, strip))
	}
}

func (r *diffReader) endFile() {
	for _, name := range r.names {
		r.add(Change{name, r.kind})
	}
	r.names, r.kind = nil, Update
}

func (r *diffReader) add(change Change) {
	if change.Path != "" && !r.seen[change] {
		r.seen[change] = true
		r.Changes = append(r.Changes, change)
	}
}

func isNull(name string) bool {
	rest, ok := strings.CutPrefix(name, "/dev/null")
	return ok && (rest == "" || rest[0] == ' ' || rest[0] == '\t')
}

// length reads the count in "-12,3". It is 1 if none is given.
func length(span string) int {
	_, count, given := strings.Cut(span, ",")
	if n, _ := strconv.Atoi(count); given {
		return n
	}
	return 1
}

func unquoted(name string) string {
	if quoted, err := strconv.QuotedPrefix(name); err == nil && name[0] == '"' {
		name, _ = strconv.Unquote(quoted)
	}
	return name
}

// stripped keeps the last part of a name that has too few directories, as git guesses for a diff that is not its own.
func stripped(name string, strip int) string {
	if strip == BaseName && name != "" {
		return path.Base(name)
	}
	for ; strip > 0 && strings.Contains(name, "/"); strip-- {
		_, rest, _ := strings.Cut(name, "/")
		name = strings.TrimLeft(rest, "/")
	}
	return name
}
