package bash

// This file is the whole of the shell that can be approved. Whatever it lacks is unresolved, and is read only for objections.
// A test keeps docs/shell.md in step with it. Add to it only what the differential test then passes.

// row is one kind of form. A plain sh has only the posix ones; bash and zsh have all.
type row struct {
	title       string
	posix, more []string
}

// listedSyntax holds each form as vet.go spells it: x is any name that is not special, y and z are plain text.
var listedSyntax = []row{
	{"lists", []string{";", "&", "&&", "||", "|", "!"}, []string{"|&", "time"}},
	{"compound commands", []string{"( )", "{ }", "if", "case", "for x in", "while", "until"}, []string{"[[ ]]"}},
	{"assignments", []string{"x=y", "export x", "export x=y"}, nil},
	{"quoting", []string{`\`, "' '", `" "`}, []string{"$' '"}},
	{"file names", []string{"~", "*", "?", "[yz]"}, []string{"{y,z}", "{1..9}"}},
	{"substitutions", []string{"$( )", "$(( ))"}, []string{"<( )"}},
	{
		"expansions",
		[]string{"$x", "${#x}", "${x-y}", "${x:-y}", "${x+y}", "${x:+y}", "${x#y}", "${x##y}", "${x%y}", "${x%%y}"},
		[]string{"${x/y/z}", "${x//y/z}", "${PIPESTATUS[0]}"},
	},
	{"arithmetic", []string{"(x)", "-x", "x+y", "x-y", "x*y", "x/9", "x%9", "x<y", "x>y", "x<=y", "x>=y", "x==y", "x!=y"}, nil},
	{"redirections", []string{"<", ">", ">>", "1>", "1>>", "2>", "2>>", "2>&1", ">&2", "1>&2", "<<", "<<-"}, []string{"&>", "&>>", "<<<"}},
	{
		"special variables to read",
		[]string{
			"$?", "$$", "$!", "$@", "$0", "$1", "$2", "$3", "$4", "$5", "$6", "$7", "$8", "$9", "$HOME", "$PWD", "$PATH", "$SHELL",
			"$TMPDIR", "$LANG", "$LC_ALL", "$TERM", "$LOGNAME", "$HOSTNAME", "$OSTYPE", "$BASH_VERSION", "$ZSH_VERSION",
		},
		[]string{"$RANDOM", "$SECONDS", "$UID", "$EUID"},
	},
}

// listedBuiltins holds the shapes of builtins' words after expansion. A word in capitals is one of those in fitsPlaceholder.
var listedBuiltins = []row{
	{"directories", []string{"cd", "cd -", "cd [--] DIR", "pwd [-L|-P]"}, nil},
	{"flow", []string{"exit [NUMBER]", "break", "continue", "wait [NUMBER]...", ": [WORD]...", "true [WORD]...", "false [WORD]..."}, nil},
	{"output", []string{"echo [WORD]...", "printf [--] FORMAT [WORD]..."}, nil},
	{"variables", []string{"read [-r] NAME...", "unset NAME..."}, []string{"read -r -d '' NAME"}},
	{"options", []string{"set -e|+e|-u|+u|-eu|+x..."}, []string{"set [-e|-u|-eu] -o|+o|-eo|-uo|-euo pipefail"}},
	{"tests", []string{"test CONDITION", "[ CONDITION ]"}, nil},
	{"running", []string{"command PROGRAM [WORD]...", ". TEXT [WORD]..."}, []string{"source TEXT [WORD]..."}},
	{
		"queries",
		[]string{"command -v|-V TEXT...", "type [-a|-t|-p|-P] TEXT...", "which [-a] TEXT...", "umask", "ulimit -a|-n|-s|-u", "jobs [-l|-p]", "kill WORD..."},
		[]string{"where TEXT...", "whence TEXT..."},
	},
}

// listedConditions holds the shapes of a CONDITION. [[ ]] takes the same operators, joined by && and ||.
var listedConditions = []row{{
	"conditions",
	[]string{
		"[!] VALUE", "[!] -n|-z VALUE", "[!] -e|-f|-d|-s|-r|-w|-x|-L|-h|-p|-S VALUE",
		"[!] VALUE =|!= VALUE", "[!] VALUE -eq|-ne|-lt|-le|-gt|-ge VALUE",
	},
	[]string{"[!] VALUE ==|-nt|-ot VALUE"},
}}

// listedAssignments holds the only special variables that may be set. IFS may also be set for `read` alone.
var listedAssignments = []row{{
	"special variables to set",
	[]string{"LANG|LC_ALL|LC_COLLATE|LC_CTYPE|LC_MESSAGES|LC_NUMERIC|LC_TIME LOCALE", "COLUMNS|LINES NUMBER", "TERM dumb|xterm|xterm-256color"},
	nil,
}}

// shellWords are the builtins, reserved words and aliases of bash, zsh and dash. One that has no shape above is unresolved.
const shellWords = "! - . : [ [[ ]] { } alias autoload bg bind bindkey break builtin bye caller case cd chdir command compadd comparguments " +
	"compcall compctl compdescribe compfiles compgen compgroups complete compopt compquote compset comptags comptry compvalues continue " +
	"coproc declare dirs disable disown do done echo echotc echoti elif else emulate enable end esac eval exec exit export false fc fg fi " +
	"float for foreach function functions getln getopts hash help history if in integer jobs kill let limit local log logout mapfile " +
	"nocorrect noglob popd print printf private pushd pushln pwd r read readarray readonly rehash repeat return run-help sched select set " +
	"setopt shift shopt source suspend test then time times trap true ttyctl type typeset ulimit umask unalias unfunction unhash unlimit " +
	"unset unsetopt until vared wait whence where which which-command while zcompile zformat zle zmodload zparseopts zregexparse zstyle"

// specialVariables mean something to bash, zsh or dash, as does each name that starts with one of specialPrefixes.
const (
	specialPrefixes  = "BASH COMP_ HIST LC_ PROMPT READLINE_ TRY_BLOCK_ ZCURSES_ ZFTP_ ZLE_ ZSH_ dis_ zcurses_ zle_ zsh_"
	specialVariables = "_ ARGC ARGV0 BAUD CDPATH CHILD_MAX COLUMNS COMPREPLY COPROC CORRECT_IGNORE CORRECT_IGNORE_FILE CPUTYPE DIRSTACK " +
		"DIRSTACKSIZE EGID EMACS ENV EPOCHREALTIME EPOCHSECONDS ERRNO EUID EXECIGNORE FCEDIT FIGNORE FPATH FUNCNAME FUNCNEST GID GLOBIGNORE " +
		"GLOBSORT GROUPS HOME HOST HOSTFILE HOSTNAME HOSTTYPE IFS IGNOREEOF INPUTRC INSIDE_EMACS KEYBOARD_HACK KEYTIMEOUT LANG LINENO LINES " +
		"LISTMAX LOGCHECK LOGNAME MACHTYPE MAIL MAILCHECK MAILPATH MANPATH MAPFILE MATCH MBEGIN MEND MODULE_PATH NULLCMD OLDPWD OPTARG OPTERR " +
		"OPTIND OSTYPE PATH PERIOD PIPESTATUS POSIXLY_CORRECT POSTEDIT PPID PS0 PS1 PS2 PS3 PS4 PSVAR PWD RANDOM READNULLCMD REPLY " +
		"REPORTMEMORY REPORTTIME RPROMPT RPROMPT2 RPS1 RPS2 SAVEHIST SECONDS SHELL SHELLOPTS SHLVL SPROMPT SRANDOM STTY TERM TERMINFO " +
		"TERMINFO_DIRS TEXTDOMAIN TEXTDOMAINDIR TIMEFMT TIMEFORMAT TMOUT TMPDIR TMPPREFIX TMPSUFFIX TTY TTYIDLE UID USERNAME VENDOR WATCH " +
		"WATCHFMT WORDCHARS ZBEEP ZDOTDIR aliases argv auto_resume builtins cdpath chpwd_functions commands dirstack epochtime errnos " +
		"fignore fpath funcfiletrace funcsourcetrace funcstack functions functions_source functrace galiases histchars history historywords " +
		"jobdirs jobstates jobtexts keymaps langinfo mailpath manpath mapfile match mbegin mend module_path modules nameddirs options " +
		"parameters patchars path periodic_functions pipestatus precmd_functions preexec_functions prompt psvar reply reswords saliases " +
		"signals status sysparams termcap terminfo userdirs usergroups watch widgets zgdbm_tied zshexit_functions"
)
