package read

import (
	"errors"

	"btdoc/site/model"
	"btdoc/site/read/config"
	"btdoc/site/read/hidden"
	"btdoc/site/read/plain"
	"btdoc/site/secret"
)

// OpenProgram keeps only the size and the digest of code that a tool loads.
func OpenProgram(path string, raw []byte) *File {
	return &File{Content: &model.Content{Digest: model.Digest(raw), Size: len(raw), IsConfig: true}, path: path}
}

// OpenConfig reads a file of configuration, and keeps its values sealed.
func OpenConfig(path string, raw []byte) *File {
	f := OpenProgram(path, raw)
	if len(raw) > plain.MaxBytes {
		f.stop(model.BadConfig.At(1, "the file is larger than 5 MB", "Move the data out of it."))
		return f
	}
	text, err := plain.Decode(raw)
	if err != nil {
		f.stop(model.BadConfig.At(1, err.Error(), "Save it as plain UTF-8."))
		return f
	}
	values, err := config.Parse(path, text)
	if syntax, ok := errors.AsType[*config.SyntaxError](err); ok {
		f.stop(model.BadConfig.At(syntax.Line, syntax.Error(), "Mend it at this line or just above. Its tool will not read it either."))
	}
	f.maskTokens(plain.SplitLines(text)) // for its findings
	f.Hidden = hidden.WithEscaped(hidden.Find(text), values)
	f.Front.Written = secret.Seal(values)
	return f
}
