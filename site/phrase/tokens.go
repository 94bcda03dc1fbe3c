package phrase

// Tokens estimates how many tokens a model reads a text as. docs/access.md has the method and its error.
func Tokens(lines ...string) int {
	thousandths := 0
	for _, line := range lines {
		// A table spares the branches, which text makes unpredictable.
		var previous uint8
		for i := range len(line) {
			class := byteClasses[line[i]]
			thousandths += costs[previous][class]
			previous = class
		}
		if line != "" {
			thousandths += perLine
		}
	}
	return (thousandths + 999) / 1000
}

// The classes of byte.
const (
	space = iota
	letter
	digit
	mark
	otherByte
	classes
)

var byteClasses = func() (table [256]uint8) {
	for c := range table {
		switch lower := c | 0x20; {
		case lower >= 'a' && lower <= 'z':
			table[c] = letter
		case c >= 0x80:
			table[c] = otherByte
		case c >= '0' && c <= '9':
			table[c] = digit
		case c > ' ':
			table[c] = mark
		}
	}
	return table
}()

// costs has what a byte costs, by the class of the one before and its own. A word's first letter pays for the word.
var costs = func() (table [classes][classes]int) {
	for previous := range table {
		table[previous] = [classes]int{letter: perWord, digit: perDigit, mark: perMark, otherByte: perOtherByte}
	}
	table[letter][letter] = perLetter
	return table
}()

// In thousandths of a token.
const (
	perWord      = 930
	perLetter    = 40
	perDigit     = 1030
	perMark      = 490
	perOtherByte = 250
	perLine      = 1260
)
