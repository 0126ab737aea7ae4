package cli

import (
	"os"
	"path/filepath"

	"regate/internal/config"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/jsonfile"
)

const schemaName = "config.schema.json"

// starter sets no key that has a default, so that it overrides nothing in a bashgate file.
const starter = `{
  "$schema": "./` + schemaName + `",
  "version": 1,
  "commands": [],
  "allowed_directories": []
}
`

// writeStarter creates the user's file if there is none, and sets its preset if one is given.
func writeStarter(c *console, preset string, dryRun bool) error {
	places, err := locateHere()
	if err != nil {
		return err
	}
	path := places.UserFile()
	_, err = os.Stat(path)
	isNew, changed := os.IsNotExist(err), false
	if isNew || preset != "" {
		changed, err = editFile(c, path, 0o644, dryRun, func(file *jsonfile.File) error {
			if file.Blank && isNew {
				file.Text = starter
			}
			if preset == "" {
				return nil
			}
			return file.Set(preset, "preset")
		})
		if err != nil {
			return err
		}
	}
	switch {
	case dryRun:
		return nil
	case isNew:
		c.printf("Wrote a starter configuration to %s\n", display.Inert(path))
	case changed:
		c.printf("Set the preset to %s in %s\n", preset, display.Inert(path))
	}
	// The schema is regate's own file, so it is kept up to date wherever it is in use.
	schema := &jsonfile.File{Path: filepath.Join(places.User, schemaName), Text: string(config.Schema())}
	if old, err := jsonfile.Read(schema.Path); isNew || err == nil && old.Text != schema.Text {
		if err := schema.Write(0o644); err != nil {
			c.warnf("cannot write %s: %v", schema.Path, err)
		}
	}
	return nil
}
