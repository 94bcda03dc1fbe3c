package secret

import (
	"slices"
	"strings"

	"btdoc/site/phrase"
)

var (
	secretMaps  = phrase.Set("env envs environment headers http_headers httpheaders requestheaders secrets")
	secretWords = phrase.Set(`key pwd pw pass psk pin otp totp passcode credential credentials cred creds
		auth authorization bearer pat jwt cookie dsn signature sig sas salt mnemonic`)
	// These also end names that are written as one word, such as PGPASSWORD.
	secretEndings = strings.Fields(`token password passwd passphrase secret apikey accesskey secretkey privatekey authkey
		accountkey masterkey licensekey appkey storepass keypass sshpass requirepass dbpass rootpass adminpass userpass masterauth`)
	// A name that ends in one of these, as token_limit does, is about a secret and does not hold one.
	aboutWords = phrase.Set(`limit limits count budget usage file files path dir name type mode method length size required stdin fd
		url uri endpoint host port server provider helper command cmd script env var id user username format scope scopes
		enabled disabled timeout ttl expiry seconds threshold algorithm store checking`)
	// A flag that starts with one of these, as --no-auth does, is a switch and takes no value.
	switchWords = phrase.Set("no skip disable enable use with without ask show require allow ignore max")
	// These kinds of key, as in sort_key, open nothing.
	publicKeys    = phrase.Set("public sort cache project partition foreign row")
	identityWords = phrase.Set(`id ids sha commit rev revision ref hash digest checksum sha256 version tag branch model image
		project tenant subscription region name user username host profile database db package`)
)

// IsMap reports whether every value under this key is secret, as those under "env" are.
func IsMap(key string) bool { return secretMaps[strings.ToLower(key)] }

// IsName reports whether a variable, flag or key is named like a token, a key or a password.
func IsName(name string) bool {
	words := wordsOf(name)
	opensWithKeyOrPass := len(words) > 1 && (words[0] == "key" || words[0] == "pass")
	if opensWithKeyOrPass && words[1] != "phrase" && words[1] != "word" {
		words = words[1:] // as in key-points
	}
	isPattern := strings.Contains(name, "*")
	if len(words) == 0 || isPattern || aboutWords[words[len(words)-1]] || name == "PWD" {
		return false
	}
	if len(words) > 1 && words[len(words)-1] == "key" && publicKeys[words[len(words)-2]] {
		return false
	}
	isSwitch := strings.HasPrefix(name, "-") && switchWords[words[0]]
	return !isSwitch && slices.ContainsFunc(words, isSecretWord)
}

func isSecretWord(word string) bool {
	word = strings.TrimRight(word, digits)
	endsWord := func(ending string) bool { return strings.HasSuffix(word, ending) }
	isPlural := word == "passwords" || word == "apikeys"
	return secretWords[word] || isPlural || slices.ContainsFunc(secretEndings, endsWord)
}

// isAboutIdentity reports whether a name is that of a public identifier, which may look random, as a commit's does.
func isAboutIdentity(name string) bool {
	words := wordsOf(name)
	return len(words) > 0 && identityWords[words[len(words)-1]] && !slices.ContainsFunc(words, isSecretWord)
}

// everydayWords also name things that are no secret, as in "gh auth status" and "npm run token:check".
var everydayWords = phrase.Set("key token secret auth pass pin sig signature credential credentials cookie pat jwt salt pwd bearer")

// wordsOf cuts a name such as apiKey or API_KEY into words in lower case.
func wordsOf(name string) []string {
	var spaced strings.Builder
	for i := range len(name) {
		if i > 0 && isUpper(name[i]) && (isLower(name[i-1]) || isDigit(name[i-1])) {
			spaced.WriteByte(' ')
		}
		spaced.WriteByte(name[i])
	}
	return phrase.Words(spaced.String())
}
