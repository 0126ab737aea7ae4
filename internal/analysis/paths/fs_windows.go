package paths

import "syscall"

// Spell asks for the directory's entry, which holds the long name in its own case.
func (osDisk) Spell(name string) (string, error) {
	wide, err := syscall.UTF16PtrFromString(name)
	if err != nil {
		return "", err
	}
	var entry syscall.Win32finddata
	search, err := syscall.FindFirstFile(wide, &entry)
	if err != nil {
		return "", err
	}
	return syscall.UTF16ToString(entry.FileName[:]), syscall.FindClose(search)
}
