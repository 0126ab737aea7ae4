package inline

import (
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
)

// meaning is what a function does.
type meaning int

const (
	nothing meaning = iota
	// runsLine gives its first argument to a shell, unless that is a list.
	runsLine
	// runsProgram takes a program and its arguments, in lists or not. With the option `shell`, a shell gets them.
	runsProgram
	// runsEither gives a single string to a shell, and runs several as a program.
	runsEither
	removesTree
	// removesIfRecursive needs the option `recursive`.
	removesIfRecursive
	changesDirectory
	imports
	readsVariable
	home
	directory
	// joins puts paths together, and resolves does so starting anew at an absolute one.
	joins
	resolves
	expandsHome
	parent
	splits
	formats
	lists
)

// meanings holds the functions of each language by their full names. One that starts with a dot is a method of a string or a path.
func (l Language) meanings() [lists + 1]string {
	switch l {
	case Python:
		return [...]string{
			runsLine: "os.system os.popen subprocess.getoutput subprocess.getstatusoutput asyncio.create_subprocess_shell pexpect.run pexpect.spawn",
			runsProgram: "subprocess.run subprocess.call subprocess.check_call subprocess.check_output subprocess.Popen " +
				"asyncio.create_subprocess_exec pty.spawn",
			removesTree:      "shutil.rmtree distutils.dir_util.remove_tree",
			changesDirectory: "os.chdir", imports: "__import__ importlib.import_module", readsVariable: "os.getenv os.environ.get",
			home: "pathlib.Path.home os.environ.HOME os.environ.USERPROFILE", directory: "os.getcwd pathlib.Path.cwd",
			resolves:    "os.path.join os.path.abspath os.path.realpath os.path.normpath os.fspath pathlib.Path str .joinpath .resolve .absolute",
			expandsHome: "os.path.expanduser os.path.expandvars .expanduser", parent: "os.path.dirname",
			splits: "shlex.split .split", formats: ".format", lists: "",
		}
	case JavaScript:
		return [...]string{
			runsLine: "child_process.exec child_process.execSync shelljs.exec execa.execaCommand execa.execaCommandSync execa.$ zx.$ bun.$ Bun.$",
			runsProgram: "child_process.spawn child_process.spawnSync child_process.execFile child_process.execFileSync " +
				"execa execa.execa execa.execaSync execa.sync Bun.spawn Bun.spawnSync Deno.Command",
			removesTree:        "rimraf rimraf.sync rimraf.rimraf rimraf.rimrafSync fs-extra.remove fs-extra.removeSync fs-extra.emptyDir fs-extra.emptyDirSync",
			removesIfRecursive: "fs.rm fs.rmSync fs.rmdir fs.rmdirSync fs-extra.rm fs-extra.rmSync Deno.remove Deno.removeSync",
			changesDirectory:   "process.chdir Deno.chdir", imports: "require import", readsVariable: "Deno.env.get",
			home: "os.homedir process.env.HOME process.env.USERPROFILE Bun.env.HOME", directory: "process.cwd Deno.cwd __dirname",
			joins: "path.join", resolves: "path.resolve String", parent: "path.dirname", splits: ".split", lists: "",
		}
	case Ruby:
		return [...]string{
			runsEither: "system exec spawn Kernel.system Kernel.exec Kernel.spawn Process.spawn Open3.capture2 Open3.capture2e Open3.capture3 " +
				"Open3.popen2 Open3.popen2e Open3.popen3",
			runsLine:         "IO.popen",
			removesTree:      "FileUtils.rm_rf FileUtils.rm_r FileUtils.rmtree FileUtils.remove_dir FileUtils.remove_entry FileUtils.remove_entry_secure .rmtree",
			changesDirectory: "Dir.chdir FileUtils.cd", readsVariable: "ENV.fetch", home: "Dir.home ENV.HOME", directory: "Dir.pwd Dir.getwd",
			joins: "File.join", resolves: "Pathname Pathname.new", expandsHome: "File.expand_path", parent: "File.dirname", lists: "",
		}
	}
	return [...]string{
		runsLine: "system exec shell_exec passthru popen proc_open", removesTree: "File.deleteDirectory", changesDirectory: "chdir",
		readsVariable: "getenv", home: "$_SERVER.HOME $_ENV.HOME", directory: "getcwd", parent: "dirname", lists: "array",
	}
}

// meaningOf returns what a reference does, and its full name.
func (p *program) meaningOf(v value) (meaning, string) {
	if v.kind != reference {
		return nothing, ""
	}
	for i := -1; i < len(p.opened); i++ {
		name := v.text
		if i >= 0 {
			name = p.opened[i] + "." + name
		}
		p.budget.Items(10)
		for m, names := range p.meanings() {
			if command.Listed(names, name) {
				return meaning(m), name
			}
		}
	}
	return nothing, ""
}

// constant returns the value of a name that needs no call, such as Dir.home. Any other value stays as it is.
func (p *program) constant(v value) value {
	isConstant := p.Language == Ruby || strings.HasSuffix(v.text, "HOME") || strings.HasSuffix(v.text, "USERPROFILE") || v.text == "__dirname"
	if !isConstant {
		return v
	}
	if m, _ := p.meaningOf(v); m == home || m == directory {
		return p.call(v, value{}, value{}, "")
	}
	return v
}

// call records what calling a function does, and returns its value. owner is what stands before the last dot.
func (p *program) call(function, owner, args value, written string) value {
	m, name := p.meaningOf(function)
	if strings.HasPrefix(name, ".") {
		args.items = append([]value{owner}, args.items...)
	}
	found, first := Finding{Function: name, Text: written}, args.item(0)
	if named, given := args.fields["args"]; given {
		first, args.items = named, []value{named}
	}
	switch m {
	case runsLine:
		p.start(found, []value{first}, args, first.kind == text)
	case runsProgram:
		p.start(found, programOf(args), args, args.isOn("shell"))
	case runsEither:
		words := slices.DeleteFunc(slices.Clone(args.items), func(v value) bool { return v.fields != nil })
		p.start(found, words, args, len(words) == 1 && words[0].kind == text)
	case removesTree, removesIfRecursive:
		if named, given := args.fields["path"]; given {
			first = named
		}
		if m == removesTree && !args.isOn("noop") || args.isOn("recursive") {
			p.remove(found, first)
		}
	case changesDirectory:
		p.Dir = p.directoryAt(first)
	default:
		return p.valueOf(m, args)
	}
	return value{}
}

func (p *program) valueOf(m meaning, args value) value {
	first := args.item(0)
	switch {
	case m == imports:
		return module(first)
	case m == home && p.Home != "" && len(args.items) == 0, m == readsVariable && first.text == "HOME" && p.Home != "":
		return textOf(p.Home)
	case m == directory && p.Dir != "":
		return textOf(p.Dir)
	case m == joins || m == resolves:
		return p.joinPath(args.items, m == resolves)
	case m == lists:
		return args
	case first.kind != text:
	case m == expandsHome && len(args.items) == 1:
		for _, start := range []string{"~", "$HOME"} {
			if rest, ok := strings.CutPrefix(first.text+"/", start+"/"); ok && p.Home != "" {
				return textOf(path.Join(p.Home, rest))
			}
		}
		if !strings.ContainsAny(first.text, "~$") {
			return first
		}
	case m == parent && first.isKnown():
		return textOf(path.Dir(first.text))
	case m == splits && (len(args.items) == 1 || args.item(1).text == " "):
		return value{kind: words, text: first.text}
	case m == formats:
		return p.newText(withGaps(first.text, "{", "}"))
	}
	return value{}
}

func (p *program) joinPath(parts []value, anew bool) value {
	var joined []string
	for _, part := range parts {
		if anew && strings.HasPrefix(part.outline(), "/") {
			joined = nil
		}
		joined = append(joined, p.newText(part.outline()).outline())
	}
	return textOf(strings.Join(joined, "/"))
}

func (p *program) directoryAt(v value) string {
	switch {
	case !v.isKnown() || !path.IsAbs(v.text) && p.Dir == "":
		return ""
	case path.IsAbs(v.text):
		return path.Clean(v.text)
	}
	return path.Join(p.Dir, v.text)
}
