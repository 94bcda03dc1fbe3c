package secret

import (
	"strings"

	"btdoc/site/phrase"
)

var (
	lineKey   = phrase.Pattern(`^([\s#-]*["']?)([\w.-]+)(["']?\s*:\s*)(.*)$`)
	inlineKey = phrase.Pattern(`[{,\[]\s*["']?([\w.-]+)["']?\s*:\s*`)
	lastFlag  = phrase.Pattern(`(?:^|[\s"'\[])(--?[\w-]+)["']?,?\s*$`)
	listFlag  = phrase.Pattern(`(?:^|[\s"'\[])(--?[\w-]+)(["']?,\s*)("[^"]*"|'[^']*'|[^\s,\]]+)`)
)

// InLines masks the secrets in lines that are meant as YAML but may not parse. Since
// it cannot tell where a value ends, it masks all that is indented under a secret's key.
func InLines(lines []string) []string {
	masked := make([]string, len(lines))
	const outside = -1
	secretIndent := outside
	followsFlag := false
	for i, line := range lines {
		text := strings.TrimLeft(line, " \t")
		indent := len(line) - len(text)
		// A list may stand at the same indentation as its key.
		isNested := indent > secretIndent || indent == secretIndent && strings.HasPrefix(text, "-")
		isUnderSecret := secretIndent != outside && isNested
		switch {
		case text == "":
		case isUnderSecret || followsFlag:
			masked[i] = line[:indent] + Masked
		default:
			var opensSecret bool
			masked[i], opensSecret = inLine(line)
			secretIndent = outside
			if opensSecret {
				secretIndent = indent
			}
		}
		flag := lastFlag().FindStringSubmatch(line)
		followsFlag = flag != nil && IsName(flag[1])
	}
	return masked
}

// inLine masks a line from its first secret key on, and reports whether it has one.
func inLine(line string) (masked string, opensSecret bool) {
	isSecret := func(key string) bool { return IsMap(key) || IsName(key) }
	if m := lineKey().FindStringSubmatch(line); m != nil && isSecret(m[2]) {
		return m[1] + m[2] + m[3] + Value(m[4]), true
	}
	for _, at := range inlineKey().FindAllStringSubmatchIndex(line, -1) {
		if isSecret(line[at[2]:at[3]]) {
			return InCommand(line[:at[1]]) + Masked, true
		}
	}
	return InCommand(maskNamed(listFlag(), line)), false
}
