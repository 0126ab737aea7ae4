// Package author helps to write a bundle: it lays out a new one, keeps its
// fixtures, and tests it.
//
// A rule that never fires looks just like one that has nothing to object to. So
// besides running the author's tests, Test reads the rules for what no input
// document can hold, and the directory for what a build would leave out.
package author

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"regate/internal/author/fixture"
	"regate/internal/plumbing/hint"
	"regate/policies"
)

//go:embed template
var template embed.FS

// Init lays out a bundle in dir, which may exist but must not hold any of its files.
// An existing README is kept.
func Init(dir string) error {
	files := map[string][]byte{"input.schema": []byte(policies.InputSchema)}
	root, _ := fs.Sub(template, "template")
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(root, name)
		}
		return err
	})
	if err != nil {
		return err
	}
	if exists(filepath.Join(dir, "README.md")) {
		delete(files, "README.md")
	}
	for _, name := range append(slices.Sorted(maps.Keys(files)), fixture.File) {
		if path := filepath.Join(dir, name); exists(path) {
			return hint.Wrap(fmt.Errorf("%s already exists", path), "give a new directory; nothing was written")
		}
	}
	for name, content := range files {
		path, mode := filepath.Join(dir, name), fs.FileMode(0o666)
		if filepath.Ext(name) == ".sh" {
			mode = 0o777
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, mode); err != nil {
			return err
		}
	}
	_, err = WriteFixtures(dir)
	return err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
