package inline

import (
	"fmt"
	"strings"
	"testing"

	"regate/internal/limit"
)

func summary(language Language, source string) string {
	var found []string
	for _, f := range Scan(language, source, Place{Dir: "/p", Home: "/h"}, &limit.Budget{}) {
		one := "sh " + f.Line
		if f.Tree != "" {
			one = "rm " + f.Tree
		} else if f.Argv != nil {
			one = fmt.Sprint(f.Argv)
		}
		if f.Dir != "/p" {
			one += " in " + f.Dir
		}
		found = append(found, one)
	}
	return strings.Join(found, "; ")
}

// Each row is a program and what it does. ⏎ is a newline, and ´ a backquote.
var programs = map[Language][][2]string{
	Python: {
		{`import shutil,os; shutil.rmtree(os.path.expanduser("~"))`, "rm /h"},
		{`from shutil import rmtree as r⏎r('a', ignore_errors=True)`, "rm a"},
		{`from shutil import *⏎rmtree(path="a")`, "rm a"},
		{`import shutil as s, os.path⏎s.rmtree(os.path.join(os.environ["HOME"], "x"))`, "rm /h/x"},
		{`from pathlib import Path⏎import shutil⏎d = Path.home() / "x"⏎shutil.rmtree(str(d))`, "rm /h/x"},
		{`from pathlib import Path⏎shutil.rmtree(Path("~/x").expanduser())⏎shutil.rmtree(Path.cwd().parent)`, "rm /h/x; rm /"},
		{`__import__("os").system("a" " b")`, "sh a b"},
		{`import os⏎b = "main"⏎os.system(f"git push {b} {c} {{x}}")`, "sh git push main ${_} {x}"},
		{`os.system("a %s b" % x); os.system("a {} b".format(x)); os.system("a " + x)`, "sh a ${_} b; sh a ${_} b; sh a ${_}"},
		{`subprocess.run(⏎  ["a", x,⏎ "b"], check=True, cwd="d")`, "[a ${_} b] in /p/d"},
		{`r = subprocess.run(["a"] + ["b"]).stdout; print(subprocess.check_output("c d", shell=True))`, "[a b]; sh c d"},
		{`subprocess.call("a b".split()); subprocess.Popen(args=shlex.split("c 'd e'"))`, "[a b]; sh c 'd e'"},
		{`subprocess.run(("a", "b"), shell=False)`, "[a b]"},
		{`if x:⏎    os.system(r'a\n')⏎else: os.system('''b⏎c''')`, `sh a\n; sh b` + "\nc"},
		{`os.chdir("d"); shutil.rmtree("."); os.chdir(x); shutil.rmtree(".")`, "rm . in /p/d; rm . in "},
		{`def f():⏎  shutil.rmtree("a")⏎[os.system("b") for _ in y]`, "rm a; sh b"},
		{`print("shutil.rmtree('/')") # os.system("a")⏎"""⏎os.system("a")⏎"""`, ""},
		{`s = 'it\'s os.system("a")'; asyncio.run("a"); x.system("a"); run(["a"])`, ""},
		{`p = "/"⏎for p in found: shutil.rmtree(p)`, ""},
		{`p = "/"⏎def f(p): shutil.rmtree(p)`, ""},
		{`p = "/"; p += x; shutil.rmtree(p); shutil.rmtree("/" + x); shutil.rmtree("/" if a else "b"); shutil.rmtree("/${_}")`, ""},
		{`shutil.rmtree("/".join(parts)); shutil.rmtree(tempfile.mkdtemp()); shutil.rmtree("/a"[:1])`, ""},
	},
	JavaScript: {
		{`require("child_process").execSync("git push --force")`, "sh git push --force"},
		{`const {execSync: x, spawnSync} = require('node:child_process'); x('a'); spawnSync('b', ['c'], {cwd: '/d'})`, "sh a; [b c] in /d"},
		{`import cp, {exec} from "child_process"⏎cp.execFile("a", ["b"], () => { exec("c") })`, "sh c; [a b]"},
		{`import * as f from 'node:fs/promises'; await f.rm(os.homedir(), {force: true, recursive: true})`, "rm /h"},
		{`const fs = require('fs'), d = path.join(process.env.HOME, 'x')⏎fs.promises⏎  .rm(d, {"recursive": true})`, "rm /h/x"},
		{`(await import("fs")).rmSync(process.cwd(), {recursive: true})`, "rm /p"},
		{`const b = 'm'; child_process.execSync(´a ${b} ${c}´)`, "sh a m ${_}"},
		{`child_process.spawn('a b', {shell: true}); new Deno.Command("c", {args: ["d"]}); Bun.spawnSync(["e"])`, "sh a b; [c d]; [e]"},
		{`import {$} from "bun"; await $´a b´`, "sh a b"},
		{`try { if (x) { require('rimraf').sync('a') } } catch (e) {}`, "rm a"},
		{`fs.rmSync("a"); fs.rmSync("a", {recursive: false}); /a/.exec("b"); db.exec("c"); exec("d")`, ""},
		{`// fs.rmSync("/", {recursive: true})⏎/* child_process.exec("a") */ log(´child_process.exec("a")´)`, ""},
		{`s.replace(/['"]/g, ""); t = 'child_process.exec("a")'`, ""},
		{`let d = "/"; all.forEach(d => fs.rmSync(d, {recursive: true})); d = "/"; all.map((d, i) => fs.rmSync(d, {recursive: true}))`, ""},
	},
	Ruby: {
		{`require "fileutils"; FileUtils.rm_rf(Dir.home)`, "rm /h"},
		{`FileUtils.rm_rf File.expand_path("~/x") if y⏎FileUtils::rm_r ["a", "b"]`, "rm /h/x; rm a; rm b"},
		{`include FileUtils; rm_rf "#{ENV['HOME']}/x"`, "rm /h/x"},
		{`system "a b"; system("c", "d", chdir: "/e"); puts ´f´; %x(g (h)); system(*%w[i j])`, "sh a b; [c d] in /e; sh f; sh g (h)"},
		{`if x then system 'a' end; 3.times do system "b" end`, "sh a; sh b"},
		{`system(<<~END)⏎a⏎END⏎system "b"`, "sh a\n; sh b"},
		{`puts 'system("a")' # system "a"⏎=begin⏎system "a"⏎=end⏎puts %q(system "a"), /´a´/⏎x = <<~END⏎system "a"⏎END`, ""},
		{`FileUtils.rm_rf("a", noop: true); db.exec("a")`, ""},
	},
	PHP: {
		{`system("a"); $o = shell_exec('b ' . $x); echo ´c´; @exec("d $o");`, "sh a; sh b ${_}; sh c; sh d ${_}"},
		{`<?php $h = getenv("HOME"); passthru("rm -r $h"); proc_open(["a", "b"], $d, $p);`, "sh rm -r /h; [a b]"},
		{`echo 'system("a")'; // system("a");⏎# system("a");⏎$db->exec("a"); X::system("a"); echo <<<END⏎system("a");⏎END;`, ""},
	},
}

func written(text string) string { return strings.NewReplacer("⏎", "\n", "´", "`").Replace(text) }

func TestScan(t *testing.T) {
	for language, rows := range programs {
		for _, row := range rows {
			if got := summary(language, written(row[0])); got != row[1] {
				t.Errorf("%s: %s\n\tgot  %q\n\twant %q", language, row[0], got, row[1])
			}
		}
	}
}

// FuzzScan checks that no text stops the scanner, and that a program inside a string does nothing.
func FuzzScan(f *testing.F) {
	for _, rows := range programs {
		for _, row := range rows {
			f.Add(written(row[0]))
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		quoted := "x = '" + strings.NewReplacer(`\`, `\\`, `'`, `\'`, "\n", " ").Replace(source) + "'"
		for language := range programs {
			summary(language, source)
			if got := summary(language, quoted); got != "" {
				t.Errorf("%s: %s gives %s", language, quoted, got)
			}
		}
	})
}
