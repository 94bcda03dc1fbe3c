package model

// HiddenText is what invisible characters hold on one line: a model reads it, and a person does not see it.
type HiddenText struct {
	Line, Column int
	// Spelt is what they spell, without secrets. It is "" if btdoc cannot tell.
	Spelt string
	// Count is how many characters there are, and Digest is theirs.
	Count  int
	Digest uint64
}
