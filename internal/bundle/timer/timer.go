// Package timer has the system's scheduler pull the managed bundles.
package timer

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"regate/internal/plumbing/fileio"

	"golang.org/x/text/encoding/unicode"
)

// Timer has the system run `regate bundle pull --managed --due` as its administrator every minute.
// Each entry's refresh then decides how often a server is asked, so changing that needs no new timer.
type Timer struct {
	// Files maps paths to their content.
	Files map[string]string
	// Links maps symbolic links to their targets.
	Links map[string]string
	// Start and Stop are the commands that tell the running system.
	Start, Stop [][]string
	// Needs exists while the scheduler runs. Without it, as when an image is built, only the files are written.
	Needs string
}

// New describes the timer of an operating system for the program at executable.
// On Windows, the task's definition is kept in dir.
func New(goos, executable, dir string) Timer {
	switch goos {
	case "darwin":
		const plist = "/Library/LaunchDaemons/regate.pull.plist"
		return Timer{
			Files: map[string]string{plist: fmt.Sprintf(launchdJob, escapeXML(executable))},
			Start: [][]string{{"/bin/launchctl", "bootstrap", "system", plist}},
			Stop:  [][]string{{"/bin/launchctl", "bootout", "system/regate.pull"}},
		}
	case "windows":
		task := dir + `\pull-task.xml`
		text, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(fmt.Sprintf(windowsTask, escapeXML(executable)))
		return Timer{
			Files: map[string]string{task: text},
			Start: [][]string{{"schtasks", "/Create", "/F", "/TN", "regate pull", "/XML", task}},
			Stop:  [][]string{{"schtasks", "/Delete", "/F", "/TN", "regate pull"}},
		}
	}
	const units = "/etc/systemd/system/"
	quoted := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "%", "%%", "\n", `\n`).Replace(executable)
	return Timer{
		Files: map[string]string{units + "regate-pull.service": fmt.Sprintf(systemdService, quoted), units + "regate-pull.timer": systemdTimer},
		Links: map[string]string{units + "timers.target.wants/regate-pull.timer": units + "regate-pull.timer"},
		Start: [][]string{{"systemctl", "daemon-reload"}, {"systemctl", "start", "regate-pull.timer"}},
		Stop:  [][]string{{"systemctl", "stop", "regate-pull.timer"}},
		Needs: "/run/systemd/system",
	}
}

// Install writes the timer, in place of an earlier one, and reports whether a scheduler now runs it.
func (t Timer) Install() (started bool, err error) {
	if err := t.Remove(); err != nil {
		return false, err
	}
	for path, content := range t.Files {
		if err := fileio.MakeDir(filepath.Dir(path), 0o755); err != nil {
			return false, err
		}
		if err := fileio.Replace(path, []byte(content), 0o644); err != nil {
			return false, err
		}
	}
	for link, target := range t.Links {
		if err := fileio.MakeDir(filepath.Dir(link), 0o755); err != nil {
			return false, err
		}
		if err := os.Symlink(target, link); err != nil {
			return false, err
		}
	}
	if !t.schedulerRuns() {
		return false, nil
	}
	err = run(t.Start)
	return err == nil, err
}

// Remove stops the timer and deletes its files.
func (t Timer) Remove() error {
	if t.schedulerRuns() {
		_ = run(t.Stop) // fails if it was never started
	}
	for _, paths := range []map[string]string{t.Links, t.Files} {
		for path := range paths {
			if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return nil
}

func (t Timer) schedulerRuns() bool {
	_, err := os.Stat(t.Needs)
	return t.Needs == "" || err == nil
}

func run(commands [][]string) error {
	for _, argv := range commands {
		if output, err := exec.Command(argv[0], argv[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w: %s", strings.Join(argv, " "), err, strings.TrimSpace(string(output)))
		}
	}
	return nil
}

func escapeXML(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text))
	return escaped.String()
}

// User=root sets HOME, where Docker keeps its logins.
const systemdService = `[Unit]
Description=Pull regate's managed policy bundles
Wants=network-online.target
After=network-online.target

[Service]
Type=oneshot
User=root
ExecStart="%s" bundle pull --managed --due
TimeoutStartSec=15min
SyslogLevel=notice
LogLevelMax=notice
NoNewPrivileges=yes
`

const systemdTimer = `[Unit]
Description=Keep regate's managed policy bundles fresh

[Timer]
OnCalendar=minutely
RandomizedDelaySec=45

[Install]
WantedBy=timers.target
`

// launchd's own PATH lacks the folders of Docker's credential helpers. They come last, since a user may own them.
const launchdJob = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key><string>regate.pull</string>
  <key>ProgramArguments</key>
  <array>
    <string>%s</string>
    <string>bundle</string><string>pull</string><string>--managed</string><string>--due</string>
  </array>
  <key>EnvironmentVariables</key>
  <dict>
    <key>HOME</key><string>/var/root</string>
    <key>PATH</key><string>/usr/bin:/bin:/usr/local/bin:/opt/homebrew/bin</string>
  </dict>
  <key>RunAtLoad</key><true/>
  <key>StartInterval</key><integer>60</integer>
</dict>
</plist>
`

// S-1-5-18 is SYSTEM. By default a task does not run on a laptop's battery.
const windowsTask = `<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>
    <TimeTrigger>
      <Repetition><Interval>PT1M</Interval></Repetition>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="System"><UserId>S-1-5-18</UserId><RunLevel>HighestAvailable</RunLevel></Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
    <ExecutionTimeLimit>PT15M</ExecutionTimeLimit>
  </Settings>
  <Actions Context="System">
    <Exec><Command>"%s"</Command><Arguments>bundle pull --managed --due</Arguments></Exec>
  </Actions>
</Task>
`
