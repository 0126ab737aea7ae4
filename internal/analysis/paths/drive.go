package paths

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"regate/internal/limit"
)

// On Windows a real path is spelled C:/Users/dev, with each name that exists as the disk has it, so
// that paths compare as they do elsewhere. Two other forms are never looked up: //host/share, which
// would wait on the network and offer it the user's login, and Git Bash's own /usr and /dev.

// Speller is an FS on which a file has other names than its own: in another case, or a short one.
type Speller interface {
	// Spell returns the last component of an existing path as its directory lists it.
	Spell(name string) (string, error)
}

// Windows reports whether the call was made on Windows.
func (r *Resolver) Windows() bool { return r.windows }

func (l Layout) isWindows() bool {
	return isDrivePath(Slashed(l.Cwd)) || isDrivePath(Slashed(l.Home)) || strings.HasPrefix(l.Cwd, `\\`)
}

// Slashed returns a path with forward slashes.
func Slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

func hasDrive(name string) bool { return len(name) >= 2 && name[1] == ':' && isLetter(name[0]) }

func isDrivePath(name string) bool { return hasDrive(name) && strings.HasPrefix(name[2:], "/") }

// IsAbs reports whether a path needs no working directory on the call's system.
func (r *Resolver) IsAbs(name string) bool {
	return IsAbs(name) || r.windows && (isDrivePath(Slashed(name)) || strings.HasPrefix(name, `\\`))
}

// windowsTemp is the user's own temporary directory, which is also Git Bash's /tmp.
func (r *Resolver) windowsTemp() string { return r.home + "/AppData/Local/Temp" }

// anchor makes a path absolute without changing its components.
func (r *Resolver) anchor(cwd, written string) (name string, ok bool) {
	name = Slashed(written)
	for _, prefix := range []string{"//?/", "//./", "/??/"} {
		if rest, found := strings.CutPrefix(name, prefix); found && isDrivePath(rest) {
			return rest, true
		} else if found && strings.HasPrefix(strings.ToUpper(rest), "UNC/") {
			return "/" + rest[len("UNC"):], true
		} else if found {
			return "", false // a device, or a volume by its number
		}
	}
	switch {
	case isDrivePath(name), strings.HasPrefix(name, "//") && strings.Trim(name, "/") != "":
		return name, true
	case hasDrive(name): // C:file is relative to a directory that each drive keeps
		return cwd + "/" + name[2:], hasDrive(cwd) && strings.EqualFold(cwd[:2], name[:2])
	case strings.HasPrefix(written, `\`):
		return cwd[:min(2, len(cwd))] + name, hasDrive(cwd)
	case !IsAbs(name) && strings.HasPrefix(cwd, "/") && !strings.HasPrefix(cwd, "//"):
		return r.anchor("", cwd+"/"+name)
	case !IsAbs(name):
		return cwd + "/" + name, cwd != ""
	}
	name = path.Clean(name)
	if first, rest, _ := strings.Cut(name[1:], "/"); len(first) == 1 && isLetter(first[0]) {
		return first + ":/" + rest, true
	} else if first == "tmp" {
		return r.windowsTemp() + "/" + rest, true
	}
	return name, true
}

// splitWindows reads a path as Windows does before it looks at the disk: ".." removes the name
// before it, and a name loses its stream and the dots and spaces at its end.
func (r *Resolver) splitWindows(cwd, written string) (root string, parts []string, ok bool) {
	name, ok := r.anchor(cwd, written)
	if !ok {
		return "", nil, false
	}
	fixed := 0
	switch {
	case hasDrive(name):
		root, name = strings.ToUpper(name[:2])+"/", name[2:]
	case strings.HasPrefix(name, "//"):
		root, fixed = "//", 2
	default:
		root = "/"
	}
	for part := range strings.SplitSeq(name, "/") {
		file, _, _ := strings.Cut(part, ":")
		switch file = strings.TrimRight(file, ". "); {
		case part == "..":
			parts = parts[:max(min(fixed, len(parts)), len(parts)-1)]
		case part == "" || part == ".":
		case file == "" && strings.Trim(part, ".") != "", isReserved(file), strings.ContainsAny(file, `<>"`):
			return "", nil, false // programs differ on ".. ", and take the last three for wildcards
		case file != "":
			parts = append(parts, file)
		}
	}
	return root, parts, true
}

// isReserved reports whether a name is that of a device, in some programs and versions of Windows.
func isReserved(name string) bool {
	stem, _, _ := strings.Cut(strings.ToUpper(name), ".")
	stem = strings.TrimRight(stem, " ")
	port := strings.TrimRight(stem, "0123456789¹²³")
	return slices.Contains([]string{"NUL", "CON", "PRN", "AUX", "CONIN$", "CONOUT$"}, stem) ||
		port != stem && (port == "COM" || port == "LPT")
}

// Logical returns a path made absolute, with ".." read from the text and links left alone.
func (r *Resolver) Logical(cwd, name string) (string, bool) {
	if r.windows {
		root, parts, ok := r.splitWindows(cwd, name)
		return root + strings.Join(parts, "/"), ok
	}
	if IsAbs(name) {
		return path.Clean(name), true
	}
	return path.Join(cwd, name), cwd != ""
}

func (r *Resolver) realOnWindows(cwd, name string, followLast bool) (string, bool) {
	at, pending, ok := r.splitWindows(cwd, name)
	for links := 0; ok && hasDrive(at) && len(pending) > 0; {
		r.budget.Bytes(8 * len(at))
		dir := at
		at, ok = r.spell(dir, pending[0])
		pending = pending[1:]
		if mode, _ := r.Type(at); mode&fs.ModeSymlink == 0 || len(pending) == 0 && !followLast {
			continue
		}
		target, err := r.disk.ReadLink(at)
		if links++; err != nil || links > limit.PathLinks {
			return at, false
		}
		var before []string
		at, before, ok = r.splitWindows(dir, strings.ReplaceAll(target, "/", `\`))
		pending = append(before, pending...)
	}
	abs := at + strings.Join(pending, "/")
	// Links on a share are not seen, so nothing there is known to stay in a project.
	onShare := func(root string) bool {
		return strings.HasPrefix(root, "//") && Within(strings.ToLower(abs), strings.ToLower(root))
	}
	return abs, ok && !slices.ContainsFunc(r.roots, onShare) && !slices.ContainsFunc(r.allowed, onShare)
}

// spell returns the path of a name in a real directory. It is not ok for a short name that stands for nothing yet.
func (r *Resolver) spell(dir, name string) (string, bool) {
	abs := path.Join(dir, name)
	if known, ok := r.spellings[abs]; ok {
		return known, true
	}
	r.budget.Steps(10 + len(abs)/10)
	if speller, ok := r.disk.(Speller); ok && !strings.ContainsAny(abs, "*?") {
		if own, err := speller.Spell(abs); err == nil {
			r.spellings[abs] = path.Join(dir, own)
			return r.spellings[abs], true
		}
	}
	_, number, short := strings.Cut(name, "~")
	return abs, !short || number == "" || number[0] < '0' || number[0] > '9'
}

// typeOf returns a file's type. A junction is irregular to Go, and a link to us.
func (r *Resolver) typeOf(abs string, mode fs.FileMode) fs.FileMode {
	if r.windows && mode&fs.ModeIrregular != 0 {
		if _, err := r.disk.ReadLink(abs); err == nil {
			return fs.ModeSymlink
		}
		return mode.Type() &^ fs.ModeIrregular
	}
	return mode.Type()
}
