package powershell_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell"
	"regate/internal/catalog"
	"regate/internal/policy/compile"
	"regate/internal/policy/source"
)

type realParameter struct {
	Name                           string
	Aliases                        []string
	Switch, Dynamic, Common, Piped bool
	Positions                      []int
}

type realCommand struct {
	AliasOf    string
	Aliases    []string
	Parameters []realParameter
}

// windowsOnly are the cmdlets, and one parameter, that PowerShell lacks on other systems.
// Install-Module comes with a module that has versions of its own.
const windowsOnly = "Install-Module Get-Process-ComputerName Clear-Disk Clear-RecycleBin Format-Volume Get-Acl Get-AuthenticodeSignature " +
	"Get-CimInstance Get-ComputerInfo Get-Disk Get-HotFix Get-NetAdapter Get-NetIPAddress Get-NetTCPConnection Get-ScheduledTask " +
	"Get-Service Get-Volume Get-WmiObject Invoke-CimMethod New-Service Register-ScheduledTask Remove-Service Resolve-DnsName " +
	"Restart-Service Resume-Service Set-Acl Set-Service Start-Service Stop-Service Suspend-Service Test-NetConnection"

func cmdlets(t *testing.T) (map[string]catalog.Entry, *catalog.Catalog) {
	files, err := source.Read("../../../policies")
	if err != nil {
		t.Fatal(err)
	}
	parsed, err := compile.Parse(files)
	if err != nil {
		t.Fatal(err)
	}
	entries, _ := catalog.Entries(parsed.Data)
	maps.DeleteFunc(entries, func(_ string, entry catalog.Entry) bool { return entry.Syntax != catalog.SyntaxCmdlet })
	blobs, _ := catalog.Pack(parsed.Data)
	return entries, catalog.New(blobs)
}

func TestCatalogAgainstGetCommand(t *testing.T) {
	entries, packed := cmdlets(t)
	var names []string
	for name, entry := range entries {
		names = slices.Concat(names, []string{name}, entry.WindowsAliases, entry.DesktopAliases)
	}
	var known map[string]realCommand
	askPowerShell(t, "testdata/commands.ps1", names, &known)
	checked := 0
	for name, entry := range entries {
		actual, exists := known[name]
		if slices.Contains(strings.Fields(windowsOnly), name) {
			continue
		}
		if checked++; !exists {
			t.Errorf("PowerShell has no %s", name)
			continue
		}
		// An alias that we take for a program's name, or the reverse, would get the wrong entry.
		actual.Aliases = slices.DeleteFunc(actual.Aliases, func(a string) bool { return slices.Contains(entry.WindowsAliases, a) })
		if ours, theirs := command.Union(nil, entry.Aliases), command.Union(nil, actual.Aliases); !slices.Equal(ours, theirs) {
			t.Errorf("%s: our aliases are %q, PowerShell's %q", name, ours, theirs)
		}
		checkParameters(t, packed, name, entry, actual.Parameters)
	}
	if t.Logf("%d cmdlets, %d checked", len(entries), checked); checked < 120 {
		t.Error("there are too few cmdlets")
	}
}

func checkParameters(t *testing.T, packed *catalog.Catalog, name string, entry catalog.Entry, parameters []realParameter) {
	byName := map[string]realParameter{}
	for _, parameter := range parameters {
		byName["-"+parameter.Name] = parameter
		for _, spelling := range append(parameter.Aliases, parameter.Name) {
			bound := powershell.BindWithValue(packed, name, "-"+strings.ToUpper(spelling))
			if len(bound) == 0 || bound[0].Name != "-"+parameter.Name || bound[0].Positional || (len(bound[0].Values) == 0) != parameter.Switch {
				t.Errorf("%s -%s should be %+v, and is bound as %+v", name, spelling, parameter, bound)
			}
		}
	}
	groups := slices.Concat(strings.Fields(entry.Switches+" "+entry.Options), slices.Collect(maps.Keys(entry.Flags)))
	for _, group := range groups {
		spellings := strings.Split(group, "|")
		actual, exists := byName[spellings[0]]
		if !slices.Contains(strings.Fields(windowsOnly), name+spellings[0]) && (!exists || len(spellings)-1 != len(actual.Aliases)) {
			t.Errorf("%s %s should be %+v", name, group, actual)
		}
		roles := entry.Flags[group].Value
		opens := len(roles) > 0 && slices.Contains([]catalog.Role{catalog.RoleStat, catalog.RoleRead, catalog.RoleDelete, catalog.RoleMove}, roles[0])
		if opens && actual.Piped && entry.Pipeline == "" && entry.Effects == nil {
			t.Errorf("%s %s can come by pipeline, and the entry does not say how", name, group)
		}
	}
	for position, parameter := range strings.Fields(strings.ReplaceAll(entry.Positional, "...", "")) {
		actual := byName[parameter]
		if !slices.Contains(actual.Positions, position) && parameter != "-RemainingScripts" && entry.Effects == nil && entry.Unknown == "" {
			t.Errorf("%s %s is at %v, not %d", name, parameter, actual.Positions, position)
		}
	}
}
