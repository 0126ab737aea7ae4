package target

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/catalog"
)

// localHost stands for a client's default, and for a socket on this machine.
const localHost = "localhost"

// databaseHost returns the server that a client connects to.
func (v view) databaseHost() value {
	if v.reconnects() {
		return unknown
	}
	switch v.Description.Target {
	case "postgres":
		return v.postgresHost()
	case "mysql":
		return v.mysqlHost()
	}
	named := []value{}
	for _, u := range v.Description.Uses {
		// mongosh takes host/database as its first operand, and others a URL.
		address := v.inherited(u.Word)
		first := u.Operand && u.Word.Text == v.Description.Words[0].Text
		if u.Role == catalog.RoleHost || u.Role == catalog.RoleURL || u.Flag == "--server" || first && strings.Contains(address.text, "://") {
			named = append(named, hostIn(address))
		} else if first && u.Role == catalog.RoleText && (address.unknown || strings.ContainsAny(address.text, "./:")) {
			return unknown
		}
	}
	if v.hasUnknownFlag() && len(named) == 0 || v.mayHideFlag(catalog.RoleHost) && len(v.Description.Words) > 1 {
		return unknown
	}
	return agreed(named).orElse(func() value { return hostIn(v.namedOrInherited(catalog.RoleHost)) }).or(known(v.settings().Defaults[catalog.RoleHost]))
}

// reconnects reports whether the text that a client is given has it go to another server.
func (s Step) reconnects() bool {
	texts := slices.Clone(s.Argv)
	if input := s.Command.Stdin.Text; input != nil {
		texts = append(texts, *input)
	}
	return slices.ContainsFunc(texts, func(text string) bool {
		text = "\n" + strings.ToLower(text)
		return slices.ContainsFunc([]string{`\c `, `\r `, `\connect`, "\nconnect ", "; connect ", "\n:connect ", "connect(", "mongo("}, func(order string) bool {
			return strings.Contains(text, order)
		})
	})
}

// hostIn returns the one host of a URL, of [tcp:]HOST[:PORT] or of a socket's path, in small letters.
func hostIn(address value) value {
	text := strings.TrimPrefix(address.text, "tcp:")
	switch {
	case text == "":
		return address
	case text[0] == '/' && !strings.Contains(text, ","):
		return known(localHost)
	case isIP(text):
		return known(strings.ToLower(text))
	case !strings.Contains(text, "://"):
		// SQL Server writes HOST,PORT and HOST\INSTANCE.
		if host, port, found := strings.Cut(text, ","); found && strings.Trim(port, "0123456789") == "" {
			text = host
		}
		if text, _, _ = strings.Cut(text, `\`); strings.Contains(text, "/") {
			return unknown
		}
		text = "//" + text
	}
	parsed, err := url.Parse(text)
	if err != nil || strings.Count(text, "@") > 1 || strings.ContainsAny(parsed.Host, ",%() ") || strings.Contains(text, "#") {
		return unknown
	}
	for key := range parsed.Query() {
		if command.Listed("host hostaddr service socket dbname", strings.ToLower(key)) {
			return unknown
		}
	}
	return known(strings.TrimSuffix(strings.ToLower(parsed.Hostname()), "."))
}

func isIP(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil
}

// postgresHost follows libpq: a database's name may be a connection string, which wins over -h.
func (v view) postgresHost() value {
	var names []command.Word
	for _, u := range v.Description.Uses {
		if u.Flag == "--dbname" || u.Flag == "--maintenance-db" || u.Operand && (u.Role == catalog.RoleText || u.Role == catalog.RoleURL) {
			names = append(names, u.Word)
		}
	}
	inName := unset
	for i, word := range names {
		name := v.inherited(word)
		isConnection := name.unknown || strings.Contains(name.text, "=") || strings.Contains(name.text, "://")
		switch {
		case !isConnection:
		case i > 0 || len(names) > 1 && v.hasFlag("--dbname") || name.unknown:
			return unknown
		case strings.HasPrefix(name.text, "postgres://") || strings.HasPrefix(name.text, "postgresql://"):
			inName = hostIn(name)
		default:
			inName = hostInPairs(name.text)
		}
	}
	given := inName.or(hostIn(v.named(catalog.RoleHost)))
	stored := v
	stored.onDisk = true
	// An address wins over any name, and a service over the variable.
	if !v.Remote && stored.variable("PGHOSTADDR") != unset || given == unset && (v.hasUnknownFlag() || v.variable("PGSERVICE") != unset) {
		return unknown
	}
	return given.or(hostIn(v.variable("PGHOST"))).or(known(localHost))
}

// hostInPairs reads "host=db user=app", in its plain form only.
func hostInPairs(text string) value {
	found := unset
	for pair := range strings.FieldsSeq(text) {
		switch key, given, _ := strings.Cut(pair, "="); {
		case key == "" || given == "" || key == "hostaddr" || key == "service" || strings.ContainsAny(pair, `'\`):
			return unknown
		case key == "host":
			found = hostIn(known(given))
		}
	}
	return found
}

func (v view) mysqlHost() value {
	if v.mayHideFlag(catalog.RoleHost) || v.hasFlag("--dns-srv-name") {
		return unknown
	}
	return hostIn(v.named(catalog.RoleHost)).orElse(func() value {
		// Option files win over the variable. Those that a system's file includes are the packages' own.
		own := []value{v.home(".my.cnf"), v.variable("MYSQL_HOME").join("my.cnf"), v.flag("--defaults-file"), v.flag("--defaults-extra-file")}
		system := []value{known("/etc/my.cnf"), known("/etc/mysql/my.cnf"), known("/usr/local/etc/my.cnf"), known("/opt/homebrew/etc/my.cnf")}
		if v.hasUnknownFlag() || v.mentions(own, "host", "!include") || v.mentions(system, "\nhost") || v.exists(v.home(".mylogin.cnf")) || v.hasFlag("--login-path") {
			return unknown
		}
		return hostIn(v.variable("MYSQL_HOST")).or(known(localHost))
	})
}
