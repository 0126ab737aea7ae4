package author

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// file is one file of a bundle's directory, by its name there and its path on disk.
type file struct {
	name, path string
	link       bool
}

// listFiles leaves out what is hidden, such as .git and the settings of CI and linters.
func listFiles(root string) (files []file, err error) {
	if root, err = filepath.EvalSymlinks(root); err != nil {
		return nil, err
	}
	err = filepath.WalkDir(root, func(at string, entry fs.DirEntry, err error) error {
		if err != nil || at == root {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		name, err := filepath.Rel(root, at)
		if !hidden && !entry.IsDir() {
			files = append(files, file{filepath.ToSlash(name), at, entry.Type()&fs.ModeSymlink != 0})
		}
		return err
	})
	return files, err
}

// checkFiles finds what a build leaves out without a word.
func (r *Report) checkFiles(files []file) {
	for _, f := range files {
		extension := path.Ext(f.name)
		isData := slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(extension))
		info, _ := os.Stat(f.path)
		switch {
		case isData && path.Base(f.name) != "data"+strings.ToLower(extension):
			dir := strings.TrimSuffix(f.name, extension)
			if strings.EqualFold(path.Base(dir), "data") {
				dir = path.Dir(dir)
			}
			r.fail(f.name, 0, "a build drops this file, since it reads data only from data.json and data.yaml; move it to %s, or give it another ending",
				path.Join(dir, "data"+strings.ToLower(extension)))
		case f.link && (isData || extension == ".rego" || info != nil && info.IsDir()):
			r.Warnings = append(r.Warnings, f.name+" is a link, which regate follows and `opa build -b` drops")
		}
	}
}
