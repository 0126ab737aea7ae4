package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// source is a line of sources.txt: where a program that is not in packages.txt comes from.
type source struct {
	// budget is the most commands to make for the entry, beyond its examples.
	budget int
	// packages holds what to install from each registry.
	packages map[string][]string
}

// registries are in the order of installing, as npm comes from conda-forge.
var registries = []string{"conda", "npm", "go"}

// mountOf returns where the sandbox has the packages from a registry.
func mountOf(registry string) string { return "/opt/" + registry }

func parseSources(lines []string) (map[string]source, error) {
	sources := map[string]source{}
	for _, line := range lines {
		words := strings.Fields(line)
		malformed := fmt.Errorf("sources.txt: %q is not `ENTRY,... BUDGET REGISTRY:PACKAGE...`, with a registry of %q", line, registries)
		if len(words) < 3 {
			return nil, malformed
		}
		budget, err := strconv.Atoi(words[1])
		if err != nil || budget < 1 {
			return nil, malformed
		}
		s := source{budget, map[string][]string{}}
		for _, word := range words[2:] {
			registry, name, _ := strings.Cut(word, ":")
			if !slices.Contains(registries, registry) || name == "" {
				return nil, malformed
			}
			s.packages[registry] = append(s.packages[registry], name)
		}
		for entry := range strings.SplitSeq(words[0], ",") {
			sources[entry] = s
		}
	}
	return sources, nil
}

// installer keeps each set of packages in a directory of its own, so that a run installs only what it needs.
type installer struct {
	directory string
	// one at a time, since entries share packages.
	mu sync.Mutex
}

var versionOfPackage = regexp.MustCompile(`\b[=@].*`)

// install returns the directory on the host for each of the source's mounts.
func (in *installer) install(ctx context.Context, s source) (map[string]string, error) {
	mounts := map[string]string{}
	for _, registry := range registries {
		packages := s.packages[registry]
		if packages == nil {
			continue
		}
		var names []string
		for _, name := range packages {
			names = append(names, filepath.Base(versionOfPackage.ReplaceAllString(name, "")))
		}
		prefix := filepath.Join(in.directory, registry+"-"+strings.Join(names, "+"))
		mounts[mountOf(registry)] = prefix
		if err := in.fill(prefix, packages, installation(ctx, registry, prefix, packages, mounts)); err != nil {
			return nil, fmt.Errorf("cannot install %s: %w", strings.Join(packages, " "), err)
		}
	}
	return mounts, nil
}

// fill runs an installation unless the prefix has those very packages. The stamp comes last, so one that was cut short is made again.
func (in *installer) fill(prefix string, packages []string, cmd *exec.Cmd) error {
	stamp, wanted := filepath.Join(prefix, "installed.txt"), strings.Join(packages, " ")
	isThere := func() bool { found, _ := os.ReadFile(stamp); return string(found) == wanted }
	if isThere() {
		return nil
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	if isThere() {
		return nil
	}
	if err := cmp.Or(os.RemoveAll(prefix), os.MkdirAll(in.directory, 0o755)); err != nil {
		return err
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return os.WriteFile(stamp, []byte(wanted), 0o644)
}

func installation(ctx context.Context, registry, prefix string, packages []string, mounts map[string]string) *exec.Cmd {
	var words []string
	switch registry {
	case "conda":
		words = []string{"micromamba", "create", "-y", "-q", "-p", prefix, "--relocate-prefix", mountOf(registry), "--no-pyc", "--override-channels", "-c", "conda-forge"}
	case "npm":
		bin := filepath.Join(mounts[mountOf("conda")], "bin")
		words = []string{bin + "/node", bin + "/npm", "install", "--global", "--prefix", prefix, "--ignore-scripts", "--no-audit", "--no-fund"}
	case "go":
		words = []string{"env", "GOBIN=" + prefix + "/bin", "go", "install"}
	}
	cmd := exec.CommandContext(ctx, words[0], append(words[1:], packages...)...)
	cmd.WaitDelay = shutdownTime
	return cmd
}
