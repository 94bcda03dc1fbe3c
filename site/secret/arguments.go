package secret

import (
	"slices"
	"strings"

	"btdoc/site/phrase"
	"btdoc/site/read/shell"
)

// An invocation reads the words of one command in order, and remembers what the earlier ones said.
type invocation struct {
	*masker
	words []piece
	// program is the last known one. It need not be the first word, since sudo, ssh and docker exec run others.
	program program
	// passwordFlags are those of the program that have not been used, and positions counts its other arguments.
	passwordFlags []string
	positions     int

	isEveryday, isGit, isHTTP, runsScripts, namesUser, setsValue bool
}

// arguments masks a program and its arguments.
func (m *masker) arguments(words []piece) {
	in := invocation{masker: m, words: words}
	in.namesUser = slices.ContainsFunc(words, func(word piece) bool { return userFlags[word.text] })
	for i, word := range words {
		previous := in.text(i - 1)
		isScript := in.runsScripts && !isFlag(word.text) && strings.ContainsAny(word.text, spaces+";|&")
		if isFlag(word.text) {
			in.flag(i)
		} else {
			in.operand(i, isScript)
		}
		switch {
		case isScript:
			m.idioms(word)
			m.script(word)
		case in.isGit && commits().MatchString(word.text):
		default:
			m.word(word, previous)
		}
		in.note(word.text)
	}
}

var commits = phrase.Pattern(`^[0-9a-f.^~]+(?:HEAD)?$`)

// text returns the text of a word, or "" if there is no such word.
func (in *invocation) text(i int) string {
	if i < 0 || i >= len(in.words) {
		return ""
	}
	return strings.TrimSpace(in.words[i].text)
}

func isFlag(word string) bool {
	isWindowsFlag := strings.HasPrefix(word, "/p:") || strings.HasPrefix(word, "/pass:")
	return len(word) > 1 && word[0] == '-' || isWindowsFlag
}

func isShortFlag(word string) bool { return len(word) > 1 && word[0] == '-' && isLetter(word[1]) }

// note remembers what a word says about those after it.
func (in *invocation) note(word string) {
	name := shell.Program(word)
	if known, ok := programs()[name]; ok {
		in.program, in.passwordFlags, in.positions = known, strings.Fields(known.flags), 0
		in.isEveryday = false
	}
	in.isEveryday = in.isEveryday || everydayPrograms[name]
	in.isGit = in.isGit || name == "git"
	in.isHTTP = in.isHTTP || name == "http" || name == "https" || name == "xh"
	in.runsScripts = in.runsScripts || shell.IsShell(word) || scriptRunners[name]
	in.setsValue = in.setsValue || settingVerbs[name]
}

// userCluster matches short flags that end in u, as in curl -su.
var userCluster = phrase.Pattern(`^-[sSLfkiv]*[uU]`)

// flag masks the value of the flag at i, which is in the same word or the next.
func (in *invocation) flag(i int) {
	word := in.words[i]
	var next piece
	if i+1 < len(in.words) && !isFlag(in.text(i+1)) {
		next = in.words[i+1]
	}
	valueAfter := func(flag string) piece {
		if len(word.text) == len(flag) {
			return next
		}
		return word.from(len(flag)).trim("=")
	}
	for at, flag := range in.passwordFlags {
		if strings.HasPrefix(word.text, flag) && !isLongerFlag(word.text, flag) {
			in.credential(valueAfter(flag))
			in.passwordFlags = slices.Delete(in.passwordFlags, at, at+1)
			return
		}
	}
	flag, _, isJoined := word.cut("=" + spaces)
	name, value := flag.text, valueAfter(flag.text)
	switch {
	case IsName(name) && isJoined:
		in.credential(value)
	case IsName(name):
		in.namedFlag(i, value)
	case headerFlags[name]:
		in.header(value)
		if !isJoined && !strings.ContainsAny(value.bare, ":=") && IsName(value.text) && i+2 < len(in.words) {
			in.credential(in.words[i+2])
		}
	case in.isGit: // whose -u takes a branch
	case userFlags[name] || name == "-a" && in.isHTTP:
		in.login(value)
	case userCluster().MatchString(word.text):
		in.login(valueAfter(userCluster().FindString(word.text)))
	case in.isEveryday:
	case (name == "-p" || name == "-P") && in.namesUser && !port().MatchString(value.bare):
		in.credential(value)
	case suspectFlags[name]:
		in.doubtful(value)
	case suspectFlags[name[:min(2, len(name))]] && !isJoined:
		in.doubtful(word.from(2))
	}
}

// port matches a port, or the ports that a container publishes.
var port = phrase.Pattern(`^(?:\d{1,5}|[\d.]+(?::\d+)+(?:/\w+)?)$`)

// isLongerFlag reports whether a word is another flag that starts alike, as --values does.
func isLongerFlag(word, flag string) bool {
	rest := word[len(flag):]
	isLong := len(flag) > len("-p") && flag[0] == '-'
	return isLong && rest != "" && rest[0] != '=' || singleDashFlags[word]
}

var singleDashFlags = phrase.Set("-password -port -key -keyout -keyform -keyfile")

// namedFlag masks the word after a flag that is named for a secret. A flag such as --auth may also be a switch before a package.
func (in *invocation) namedFlag(i int, value piece) {
	if scopedPackage().MatchString(value.bare) || strings.Contains(value.bare, schemeEnd) {
		return
	}
	in.credential(value)
	namesScheme := strings.EqualFold(value.text, "bearer") || strings.EqualFold(value.text, "basic")
	if namesScheme && i+2 < len(in.words) && !isFlag(in.text(i+2)) {
		in.credential(in.words[i+2])
	}
}

var (
	scopedPackage = phrase.Pattern(`^@[a-z-]+/[a-z]`)
	// bareName matches a word that is only a name, as those of variables, headers and settings are.
	bareName = phrase.Pattern(`^(?:\$(?i:env:)?|//\S*:)?[\w.:-]+$`)
)

// operand masks the word at i, which is no flag, for its place.
func (in *invocation) operand(i int, isScript bool) {
	word, previous := in.words[i], in.text(i-1)
	in.positions++
	if in.positions == in.program.position {
		in.credential(word)
	}
	if _, password, found := word.cut("/"); found && in.program.slashLogin && !isPath(word.bare) {
		password, _, _ = password.cut("@")
		in.hide(password)
	}
	if isScript {
		return
	}
	if !scriptFlags[previous] {
		in.ownValue(word, previous)
	}
	isOperator := previous == "=" || previous == "==" || previous == "!=" || previous == "-eq"
	switch {
	case isOperator && IsName(in.text(i-2)):
		in.credential(word)
	case previous == "AUTH" || in.text(i-2) == "AUTH" || strings.HasPrefix(previous, "/user:") && !strings.HasPrefix(word.text, "/"):
		in.credential(word)
	case previous == "login":
		in.doubtful(word)
	case word.text != "=" && in.isBareName(i-1):
		in.afterName(i)
	}
}

// ownValue masks a word that is NAME=value or a header, whose value runs to its end.
func (in *invocation) ownValue(word piece, previous string) {
	name, value, found := word.cut("=:")
	if strings.EqualFold(name.text, "$env") {
		name, value, found = value.cut("=")
	} else if found && word.bare[len(name.bare)] == ':' {
		isHeader := strings.HasPrefix(value.bare, " ") && bareName().MatchString(name.bare) && IsName(name.text)
		if isHeader && (!everydayWords[strings.ToLower(name.text)] || strings.EqualFold(name.text, "cookie")) {
			in.credential(value.trim(spaces))
		}
		return
	}
	if found && bareName().MatchString(name.bare) && (envFlags[previous] || IsName(name.text)) {
		in.variable(name.text, value)
	}
}

// isBareName reports whether the word at i is only the name of a secret, and neither a program nor another's value.
func (in *invocation) isBareName(i int) bool {
	name := in.text(i)
	isValue := isFlag(in.text(i-1)) && IsName(in.text(i-1))
	if len(name) > longestName || isFlag(name) || isValue {
		return false
	}
	return IsName(name) && !strings.HasPrefix(name, "$") && !isPath(name) && bareName().MatchString(name)
}

// afterName masks the word at i, which follows a secret's name, as in "config set api_key VALUE" but also "-e API_KEY image".
func (in *invocation) afterName(i int) {
	word, name := in.words[i], strings.ToLower(in.text(i-1))
	isSet := in.setsValue && !envFlags[in.text(i-2)] && (!everydayWords[name] || in.text(i-2) == "set")
	mayLogIn := !in.isEveryday && (len(in.scripts) == 1 || in.namesUser)
	followsPassword := name == "password" && i > 2 && mayLogIn
	if (isSet || followsPassword) && !strings.Contains(word.bare, "=") {
		in.credential(word)
	} else {
		in.doubtful(word)
	}
}
