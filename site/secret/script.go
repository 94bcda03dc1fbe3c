package secret

import (
	"slices"
	"strings"

	"btdoc/site/phrase"
	"btdoc/site/read/shell"
)

// deepestScript is how many words within words are read as scripts. Anything deeper is masked whole.
const deepestScript = 8

// script masks a command line or a script.
func (m *masker) script(text piece) {
	if len(m.scripts) == deepestScript {
		m.hide(text)
		return
	}
	m.scripts = append(m.scripts, len(text.text))
	defer func() { m.scripts = m.scripts[:len(m.scripts)-1] }()
	calls := shell.Calls(text.text)
	takesSecret := map[*shell.Call]bool{}
	for _, call := range slices.Backward(calls) {
		takesSecret[call] = readsSecret(call) || takesSecret[call.Feeds]
	}
	for _, call := range calls {
		m.call(call, text, takesSecret[call])
	}
}

// piecesOf returns the words that were read from a script.
func (m *masker) piecesOf(words []shell.Word, script piece) []piece {
	pieces := make([]piece, len(words))
	for i, word := range words {
		pieces[i] = m.pieceOf(word.Within(script.offsets))
	}
	return pieces
}

// call masks one call of a script. takesSecret says that what it is given ends up where a secret is expected.
func (m *masker) call(call *shell.Call, script piece, takesSecret bool) {
	for _, assignment := range m.piecesOf(call.Assignments, script) {
		name, value, _ := assignment.cut("=")
		m.variable(name.text, value)
		m.word(value, name.text)
	}
	words := m.piecesOf(call.Words, script)
	if len(words) > 1 && printers[words[0].text] && (takesSecret || m.marks[words[0].offsets[0]] == fetching) {
		m.printed(words[1:])
	}
	m.arguments(words)
	m.arguments(m.piecesOf(call.Data, script))
	for _, input := range m.piecesOf(call.Input, script) {
		if takesSecret {
			m.hide(input)
		}
		m.word(input, "")
	}
	for _, file := range m.piecesOf(call.Files, script) {
		m.word(file, "")
	}
}

var (
	printers = phrase.Set("echo printf yes Write-Output")
	format   = phrase.Pattern(`^(?:-[neE]+|(?:%s|\\n|:)+)$`)
)

// printed masks what echo or printf is given, apart from its flags and its format.
func (m *masker) printed(arguments []piece) {
	for _, argument := range arguments {
		if !format().MatchString(argument.text) {
			m.hide(argument)
		}
	}
}

var (
	secretReaders = phrase.Set("chpasswd passwd smbpasswd htpasswd kinit cryptsetup sshpass openconnect secret-tool")
	secretInput   = phrase.Pattern(`^--(?:[\w-]*(?:pass|token|key|secret)[\w-]*-(?:stdin|fd)|with-(?:api-)?(?:token|key))`)
	secretFile    = phrase.Pattern(`(?i)(?:^|[/._-])(?:pgpass|password|passwd|pass|pw|token|secret|key)(?:\.txt)?$`)
)

// readsSecret reports whether a call takes a secret as its input, or writes to a file that is named for one.
func readsSecret(call *shell.Call) bool {
	isSecretFile := func(file shell.Word) bool { return secretFile().MatchString(file.Text) }
	if slices.ContainsFunc(call.Files, isSecretFile) {
		return true
	}
	previous := ""
	for _, word := range call.Words {
		text := word.Text
		isInputFlag := strings.HasPrefix(text, "--") && secretInput().MatchString(text) || previous == "sudo" && text == "-S"
		storesSecret := (previous == "secret" || previous == "secrets") && settingVerbs[text]
		readsSecret := text == "login" || secretReaders[text] || isInputFlag
		writesSecretFile := previous == "tee" && isSecretFile(word)
		if readsSecret || storesSecret || writesSecretFile {
			return true
		}
		previous = text
	}
	return false
}

// word masks what one word may hold, given the name or word before it. It may be a whole script, as the last word of ssh is.
func (m *masker) word(word piece, name string) {
	for _, place := range m.addresses(word) {
		m.addressPath(place)
	}
	m.bareLogins(word)
	m.pairs(word, false)
	m.idioms(word)
	if m.mayBeScript(word) {
		m.script(word)
	} else {
		m.byForm(word, name)
	}
}

// mayBeScript reports whether a word has more words in it. One that is all of the script being read has been cut as far as it goes.
func (m *masker) mayBeScript(word piece) bool {
	isWholeScript := len(m.scripts) > 0 && m.scripts[len(m.scripts)-1] == len(word.text)
	return !isWholeScript && (strings.ContainsAny(word.text, spaces) || strings.Contains(word.text, "$("))
}

// prose masks running text, where a word is masked only for its place. Text in backticks is taken for a command.
func (m *masker) prose(text piece) {
	m.addresses(text)
	m.bareLogins(text)
	m.pairs(text, true)
	for {
		_, opened, _ := text.cut("`")
		code, rest, isClosed := opened.cut("`")
		if !isClosed {
			return
		}
		if strings.Contains(code.text, " ") {
			m.script(code)
		}
		text = rest
	}
}
