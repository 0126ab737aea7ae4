package paths_test

import (
	"testing"

	"regate/internal/analysis/paths"
	"regate/internal/analysis/paths/ntfs"
	"regate/internal/document"
	"regate/internal/limit"
)

const (
	winHome    = "C:/Users/dev"
	winProject = winHome + "/project"
	winTemp    = winHome + "/AppData/Local/Temp"
)

func onWindows(cwd string) *paths.Resolver {
	disk := ntfs.New(map[string]string{
		winProject + "/README.md": "", winProject + "/.env": "", winProject + "/src/a.go": "", winProject + "/src/b.GO": "",
		winProject + "/out": `-> C:\Users\dev\other`, winProject + "/src/up": `-> ..\..\other`, winProject + "/loop": "-> loop",
		winProject + "/share": `-> \\host\share`, winHome + "/other/note.txt": "", winTemp + "/": "", "D:/data/": "",
	}, map[string]string{"ENV~1": ".env", "PROJEC~1": "project"})
	return paths.New(disk, &limit.Budget{}, paths.Layout{Home: `C:\Users\dev`, Cwd: cwd})
}

func TestWindowsPaths(t *testing.T) {
	r := onWindows(`c:\users\DEV\PROJEC~1`)
	if r.Project() != winProject {
		t.Fatalf("the project is %q", r.Project())
	}
	for _, c := range []struct {
		name, abs string
		scope     document.Scope
	}{
		{`src\a.go`, winProject + "/src/a.go", "project"},
		{`SRC/A.GO`, winProject + "/src/a.go", "project"},
		{`c:/USERS\dev\Project\New.txt`, winProject + "/New.txt", "project"},
		{`\Users\dev\project`, winProject, "project"},
		{`C:README.md`, winProject + "/README.md", "project"},
		{`\\?\C:\Users\dev\project\src`, winProject + "/src", "project"},
		{`\\.\c:\Users\dev\other`, winHome + "/other", "outside"},
		{`/c/Users/dev/project/src`, winProject + "/src", "project"},
		{`/d/data`, "D:/data", "outside"},
		{`/c`, "C:/", "outside"},
		{`.env.`, winProject + "/.env", "project"},
		{`.env . `, winProject + "/.env", "project"},
		{`.env::$DATA`, winProject + "/.env", "project"},
		{`src::$INDEX_ALLOCATION\a.go:hidden`, winProject + "/src/a.go", "project"},
		{`env~1`, winProject + "/.env", "project"},
		{`notes.txt~`, winProject + "/notes.txt~", "project"},
		{`..\other`, winHome + "/other", "outside"},
		{`..\project-old`, winHome + "/project-old", "outside"},
		{`..\..\..\..\..`, "C:/", "outside"},
		{`OUT\note.txt`, winHome + "/other/note.txt", "outside"},
		{`src\up\note.txt`, winHome + "/other/note.txt", "outside"},
		{`out\..\README.md`, winProject + "/README.md", "project"},
		{`share\a`, "//host/share/a", "outside"},
		{`\\host\share\..\..\a`, "//host/share/a", "outside"},
		{`\\?\UNC\host\share\a`, "//host/share/a", "outside"},
		{`//localhost/c$/Users/dev/project`, "//localhost/c$/Users/dev/project", "outside"},
		{`C:\Users\dev\appdata\local\temp\a`, winTemp + "/a", "temp"},
		{`/tmp/a`, winTemp + "/a", "temp"},
		{`C:\tmp\a`, "C:/tmp/a", "outside"},
		{`/dev/null`, "/dev/null", "device"},
		{`/usr/bin`, "/usr/bin", "outside"},
		{`/`, "/", "outside"},
	} {
		if abs, ok := r.Real(r.Cwd(), c.name, true); !ok || abs != c.abs || r.Scope(abs) != c.scope {
			t.Errorf("%s: got %q (%v, %s), want %q (%s)", c.name, abs, ok, r.Scope(abs), c.abs, c.scope)
		}
	}
	for _, name := range []string{`D:data`, `nul`, `src\CON.txt`, `com1`, `.. \other`, `.en<`, `OTHER~1`, `loop`, `\\.\PhysicalDrive0`, `\\?\Volume{1}\a`} {
		if abs, ok := r.Real(r.Cwd(), name, true); ok {
			t.Errorf("%s is taken for %s", name, abs)
		}
	}
}

func TestWindowsRoots(t *testing.T) {
	for _, cwd := range []string{`C:\`, `D:\`, `c:\users`, `C:\Users\DEV`} {
		if project := onWindows(cwd).Project(); project != "" {
			t.Errorf("started in %s, the project is %s", cwd, project)
		}
	}
	r := onWindows(`\\host\share\project`)
	if abs, ok := r.Real(r.Cwd(), "a.txt", true); ok {
		t.Errorf("%s is resolved, though its links cannot be seen", abs)
	}
	r = onWindows(winProject)
	for abs, want := range map[string]string{winProject + "/src": "src", winHome: "..", "C:/": "../../..", "D:/data": "D:/data"} {
		if got := r.Rel(abs); got != want {
			t.Errorf("Rel(%s) = %s, want %s", abs, got, want)
		}
	}
}
