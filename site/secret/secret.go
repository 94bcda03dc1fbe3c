// Package secret masks the passwords, keys and tokens that settings and commands may hold.
package secret

import (
	"regexp"
	"slices"
	"strings"

	"btdoc/site/phrase"
)

// Masked stands in place of a secret.
const Masked = "•••"

var (
	secretMaps  = phrase.Set("env envs environment headers http_headers httpheaders requestheaders secrets")
	secretWords = phrase.Set(`token key password passwd pwd pass passphrase secret credential credentials
		auth authorization bearer pat cookie dsn`)
	// These end names that are written as one word, such as PGPASSWORD.
	secretEndings = []string{"token", "password", "passwd", "secret", "apikey", "accesskey", "secretkey", "privatekey"}
	// After one of these, as in token_limit, the name is about a secret and does not hold one.
	aboutWords = phrase.Set("limit limits count budget usage file path dir name type mode method length size required stdin")
	wordStart  = phrase.Pattern(`([a-z0-9])([A-Z])`)
)

// IsMap reports whether every value under this key is secret, as those under "env" are.
func IsMap(key string) bool { return secretMaps[strings.ToLower(key)] }

// IsName reports whether a variable, flag or key is named like a token, a key or a password.
func IsName(name string) bool {
	words := phrase.Words(wordStart().ReplaceAllString(name, "$1 $2"))
	if len(words) > 1 && (words[0] == "key" || words[0] == "pass") {
		words = words[1:] // as in key-points
	}
	if len(words) == 0 || aboutWords[words[len(words)-1]] {
		return false
	}
	return slices.ContainsFunc(words, isSecretWord)
}

func isSecretWord(word string) bool {
	endsWord := func(ending string) bool { return strings.HasSuffix(word, ending) }
	return secretWords[word] || slices.ContainsFunc(secretEndings, endsWord)
}

// placeholder matches ${TOKEN}, ${{ secrets.X }}, $TOKEN, <your token>, a masked value or nothing.
const placeholder = `(?:\$\{\{?[\w.: -]*\w ?\}?\}|\$[A-Z_][A-Z0-9_]*|<[\w -]+>\]?|•••)?`

var standIn = phrase.Pattern(`^["']?(?:(?:Bearer|Basic|token) )?` + placeholder + `["']?$`)

// Value returns a secret's value masked, unless it only stands for one, as ${TOKEN} does.
func Value(value string) string {
	hasDefault := strings.Contains(value, ":-")
	// A command that fetches the secret is code, which a reader must see.
	isCommand := strings.HasPrefix(value, "$(") && strings.HasSuffix(value, ")") && !strings.Contains(value, "echo ")
	if standIn().MatchString(value) && !hasDefault || isCommand {
		return value
	}
	return Masked
}

// Parts of the patterns below.
const (
	quotedWord = `"(?:[^"\\]|\\.)*"|'[^']*'|\$\{\{[^}]*\}\}`
	shellWord  = quotedWord + `|\$\([^)]*\)|\$\w+\b|(?:\\.|[^\s"'\\])+`
	flagValue  = quotedWord + `|[^\s"'|&;<>-][^\s"']*`
	// Services start their tokens so, whatever they are then called.
	tokenPrefix = `gh[pousr]_|github_pat_|glpat-|sk-ant-|sk-proj-|sk_live_|xox[abprs]-|AKIA|AIza|npm_`
)

var (
	userInAddress  = phrase.Pattern(`(\w://)[^\s/"']*@`)
	queryInAddress = phrase.Pattern(`(\w://[^\s?"']*)\?[^\s"')\]]+`)
	knownToken     = phrase.Pattern(`\b(?:` + tokenPrefix + `)[\w-]{16,}`)
	// Each of these has a name, what follows the name, and a value.
	assignment = phrase.Pattern(`([\w.-]+)(=)(` + shellWord + `)`)
	flag       = phrase.Pattern(`(?:^|[\s"'\[])(--?[A-Za-z][\w-]*)([ \t]+)(` + flagValue + `)`)
	header     = phrase.Pattern(`["']([\w-]+)(: *)([^"']+)`)
	pair       = phrase.Pattern(`([\w-]+)(\\?["']: *\\?["'])([^"'\\]+)`)
	bearer     = phrase.Pattern(`\b(Bearer)( +)([^\s"']{8,})`)
)

// InProse masks the secrets in running text: the user and password of an address, and NAME=value.
func InProse(text string) string {
	if strings.Contains(text, "://") {
		text = userInAddress().ReplaceAllString(text, "$1")
		text = queryInAddress().ReplaceAllString(text, "$1")
	}
	if strings.Contains(text, "=") {
		text = maskNamed(assignment(), text)
	}
	return text
}

// shortestToken is the length of the shortest text that knownToken matches.
const shortestToken = 20

// InCommand masks the secrets in a command or a setting: those of InProse, and also those after a flag or in a header.
func InCommand(text string) string {
	if !strings.ContainsAny(text, "-=:_ ") && len(text) < shortestToken {
		return text
	}
	text = InProse(text)
	for _, named := range []*regexp.Regexp{header(), pair(), flag(), bearer()} {
		text = maskNamed(named, text)
	}
	if strings.Contains(text, "://") {
		text = address().ReplaceAllStringFunc(text, maskPath)
	}
	for _, password := range unnamedPasswords {
		if strings.Contains(text, password.sign) {
			text = password.pattern().ReplaceAllString(text, "${1}"+Masked)
		}
	}
	return knownToken().ReplaceAllString(text, Masked)
}

// unnamedPasswords are known only by their place. Each pattern captures what stands before one.
var unnamedPasswords = []struct {
	sign    string
	pattern func() *regexp.Regexp
}{
	{" -p", phrase.Pattern(`(\b(?:mysql\w*|mariadb)\b[^|;&]* -p|\bsshpass -p ?)[^\s$:)"'][^\s:)"']*`)},
	{" -a ", phrase.Pattern(`(\b(?:redis|valkey)-cli\b[^|;&]* -a )[^\s$:)"'][^\s:)"']*`)},
	{"@tcp(", phrase.Pattern(`(\w:)[^\s:@$][^\s@]*(?:@)`)},
}

var (
	address     = phrase.Pattern(`\w://[^\s"')]+`)
	longSegment = phrase.Pattern(`/[\w:=-]{20,}`)
)

// maskPath masks the long, random parts of an address, since the address of a webhook is its password.
func maskPath(address string) string {
	return longSegment().ReplaceAllStringFunc(address, func(segment string) string {
		hasRandomRun := slices.ContainsFunc(strings.FieldsFunc(segment, func(c rune) bool { return c == '-' || c == '_' }), isRandom)
		if hasRandomRun || uuid().MatchString(segment) {
			return "/" + Masked
		}
		return segment
	})
}

var uuid = phrase.Pattern(`[0-9a-f]{8}(?:-[0-9a-f]{4}){3}`)

func isRandom(word string) bool {
	const shortest = 16
	return len(word) >= shortest && (strings.ContainsAny(word, "0123456789") || word != strings.ToLower(word))
}

// maskNamed masks each value whose name is a secret's. It also looks within other values, as in --env=TOKEN=x.
func maskNamed(named *regexp.Regexp, text string) string {
	var b strings.Builder
	for {
		at := named.FindStringSubmatchIndex(text)
		if at == nil {
			return b.String() + text
		}
		name, value := text[at[2]:at[3]], text[at[6]:at[7]]
		b.WriteString(text[:at[6]])
		isLogin := (name == "-u" || name == "--user") && strings.Contains(value, ":")
		switch {
		case IsName(name) || isLogin:
			b.WriteString(Value(value))
			text = text[at[7]:]
		case len(value) > longestSearched:
			b.WriteString(Masked)
			text = text[at[7]:]
		default:
			text = text[at[6]:]
		}
	}
}

// longestSearched keeps masking linear. A longer value is masked whole.
const longestSearched = 2000

// Argument masks one of a command's arguments, given the one before it.
func Argument(previous, argument string) string {
	isFlag := func(text string) bool { return strings.HasPrefix(text, "-") }
	followsSecretFlag := isFlag(previous) && !strings.Contains(previous, "=") && IsName(previous)
	if followsSecretFlag && !isFlag(argument) {
		return Value(argument)
	}
	name, value, isPair := strings.Cut(argument, "=")
	setsEnvironment := previous == "-e" || previous == "--env"
	if isPair && (setsEnvironment || IsName(name) && !strings.ContainsAny(name, " /")) {
		return name + "=" + Value(value)
	}
	name, value, isHeader := strings.Cut(argument, ":")
	if isHeader && (previous == "-H" || previous == "--header") {
		return name + ": " + Value(strings.TrimSpace(value))
	}
	return InCommand(argument)
}
