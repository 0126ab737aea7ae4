package segment

import (
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/document"
	"regate/internal/limit"
)

// addMishaps records what a recursive deletion reaches if its variables are not set, or if a cd before it was not made.
func (f *Files) addMishaps(word command.Word) {
	s := f.segment
	name, cause := word.Text, ""
	if emptied := word.Emptied; !word.Known() {
		if emptied == nil || slices.ContainsFunc(emptied.Names, s.inherits) {
			return
		}
		if name = emptied.Text; len(emptied.Names) == 1 {
			cause = "$" + emptied.Names[0] + " is empty"
		} else if len(emptied.Names) > 1 {
			cause = "$" + strings.Join(emptied.Names, " and $") + " are empty"
		}
	} else if len(s.Command.Astray) == 0 {
		return
	} else if pattern, inside := strings.CutPrefix(word.Glob, s.Dir+"/"); inside && s.Dir != "" {
		name = pattern
	}
	if name == "" {
		return
	}
	if s.Command.Shell == document.PowerShell {
		name = paths.Slashed(name)
	}
	// A pattern that takes every name empties its directory.
	if dir, last := path.Split(strings.TrimRight(name, "/")); command.Listed("* ** *.* .* .[!.]* .??*", last) {
		name = dir + "."
	}
	if cause != "" {
		f.addMishap(s.Dir, name, cause)
	}
	for _, dir := range s.Command.Astray {
		if !paths.IsAbs(name) && !s.Call.Paths.IsAbs(name) && s.Dir == s.Cwd {
			f.addMishap(dir, name, "the cd before it is not made")
		}
	}
}

func (f *Files) addMishap(dir, name, cause string) {
	s := f.segment
	abs, ok := path.Clean(name), paths.IsAbs(name) || strings.HasPrefix(name, "~")
	if s.Remote && !ok {
		abs, ok = path.Join(dir, name), dir != ""
	} else if !s.Remote && (!paths.IsAbs(name) || !s.Call.Paths.Windows()) {
		// No approval rests on this, so a change to the disk makes nothing stale.
		forget := s.Call.Paths.ForgetLookups()
		abs, ok = s.Call.Paths.Real(dir, path.Clean(name), false)
		forget()
	}
	s.Call.Budget.Items(len(s.MayDelete))
	if mishap := (document.Mishap{Abs: abs, If: cause}); ok && len(s.MayDelete) < limit.ListedPaths && !slices.Contains(s.MayDelete, mishap) {
		s.MayDelete = append(s.MayDelete, mishap)
	}
}

// inherits reports a variable that the command's environment is known to hold. A package manager sets some for its scripts.
func (s *Segment) inherits(name string) bool {
	return s.Indirect && (strings.HasPrefix(name, "npm_") || name == "INIT_CWD") || !s.Remote && s.Call.Getenv != nil && s.Call.Getenv(name) != ""
}
