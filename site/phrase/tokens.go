package phrase

// Tokens estimates how many tokens a model reads a text as. docs/access.md has the method and its error.
func Tokens(lines ...string) int {
	var words, letters, digits, marks, other, breaks int
	for _, line := range lines {
		inWord := false
		for _, c := range []byte(line) {
			lower := c | 0x20
			isLetter := lower >= 'a' && lower <= 'z'
			switch {
			case isLetter && !inWord:
				words++
			case isLetter:
				letters++
			case c >= 0x80:
				other++
			case c >= '0' && c <= '9':
				digits++
			case c > ' ':
				marks++
			}
			inWord = isLetter
		}
		if line != "" {
			breaks++
		}
	}
	return (perWord*words + perLetter*letters + perDigit*digits + perMark*marks + perOtherByte*other + perLine*breaks + 999) / 1000
}

// In thousandths of a token.
const (
	perWord      = 930
	perLetter    = 40
	perDigit     = 1030
	perMark      = 490
	perOtherByte = 250
	perLine      = 1260
)
