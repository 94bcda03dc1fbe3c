package plain

// Limits on one file.
const (
	MaxBytes = 5_000_000
	MaxLines = 200_000
	// MaxDepth bounds the nesting of a tree, of lists and of quotes.
	MaxDepth = 100
)

// A LimitError says which limit a file passed, and where.
type LimitError struct {
	Line   int
	Reason string
}

func (e *LimitError) Error() string { return e.Reason }
