package audit

import (
	"os"
	"os/user"
	"path/filepath"
	"strconv"

	"github.com/tidwall/gjson"

	"regate/internal/plumbing/fileio"
)

// Identity returns the labels that say whose log this is: id, host and user.
// The id is random, so it outlasts a change of the host's name. It is made on first use.
func Identity(stateDir string) map[string]string {
	path := filepath.Join(stateDir, "identity.json")
	id, name := readIdentity(path)
	if id == "" {
		id, name = createIdentity(path)
	}
	host, _ := os.Hostname()
	return map[string]string{"id": id, "host": host, "user": name}
}

func readIdentity(path string) (id, name string) {
	text, _ := fileio.ReadSmall(path, 4<<10)
	return gjson.GetBytes(text, "id").Str, gjson.GetBytes(text, "user").Str
}

// createIdentity also stores the user's name: looking it up is slow, and a repository can set $USER.
func createIdentity(path string) (id, name string) {
	if fileio.MakeDir(filepath.Dir(path), 0o700) != nil {
		return "", ""
	}
	unlock, _ := fileio.Lock(path)
	defer unlock()
	if id, name = readIdentity(path); id != "" {
		return id, name
	}
	name = strconv.Itoa(os.Getuid())
	if account, err := user.Current(); err == nil {
		name = account.Username
	}
	text := gjson.AppendJSONString([]byte(`{"version": 1, "id": "`+newID()+`", "user": `), name)
	_ = fileio.Replace(path, append(text, "}\n"...), 0o600)
	// An id that could not be stored would be another one on the next call.
	id, _ = readIdentity(path)
	return id, name
}
