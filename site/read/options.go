package read

import (
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/pelletier/go-toml/v2"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

const optionKeys = "title, repo-url, site-url, include, exclude, ignore, logo, css, intro and [[group]], which has title and paths"

// Options reads a model.OptionsFile. An error starts with the file's name.
func Options(raw []byte) (model.Options, error) {
	options, line, err := decodeOptions(raw)
	if line > 0 {
		return options, fmt.Errorf("%s:%d: %w", model.OptionsFile, line, err)
	}
	if err == nil {
		err = checkOptions(options)
	}
	if err != nil {
		return options, fmt.Errorf("%s: %w", model.OptionsFile, err)
	}
	return options, nil
}

// Exclusions reads only the exclude of a model.OptionsFile, or says at which line it fails.
// An unknown key is a failure, since it may be that one misspelt.
func Exclusions(raw []byte) (globs []string, line int, err error) {
	options, line, err := decodeOptions(raw)
	if err != nil {
		return nil, max(1, line), err
	}
	for _, glob := range options.Exclude {
		if !doublestar.ValidatePattern(filepath.ToSlash(glob)) {
			at := slices.IndexFunc(plain.SplitLines(string(raw)), func(text string) bool { return strings.Contains(text, glob) })
			return nil, max(1, at+1), errors.New(phrase.Quote(glob) + " is not a valid glob")
		}
	}
	return options.Exclude, 0, nil
}

// decodeOptions gives an error's line, or 0 if it has none.
func decodeOptions(raw []byte) (options model.Options, line int, err error) {
	text, err := plain.Decode(raw)
	if err == nil {
		err = toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&options)
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ = unknown.Errors[0].Position()
		key := phrase.Quote(strings.Join(unknown.Errors[0].Key(), "."))
		return options, line, fmt.Errorf("%s is not a key; the keys are %s", key, optionKeys)
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = syntax.Position()
		reason := strings.TrimPrefix(syntax.Error(), "toml: ")
		if strings.Contains(reason, "cannot decode") || strings.Contains(reason, "cannot store") {
			reason = `include, exclude, ignore and paths take a list such as ["a"], each group starts with [[group]], ` +
				"and the other keys take a text in quotation marks"
		}
		return options, line, errors.New(reason)
	}
	return options, 0, err
}

func checkOptions(options model.Options) error {
	for _, entry := range options.Ignore {
		code, glob, hasGlob := strings.Cut(entry, ":")
		if !slices.ContainsFunc(model.FindingRules, func(rule *model.FindingRule) bool { return rule.Code == code }) {
			return errors.New(phrase.Quote(code) + ", under ignore, is not a finding's code")
		}
		if hasGlob && !IsGlob(glob) {
			return errors.New(phrase.Quote(entry) + ", under ignore, has no valid glob after its colon")
		}
	}
	for _, group := range options.Groups {
		if strings.TrimSpace(group.Title) == "" || len(group.Paths) == 0 {
			return errors.New("each [[group]] needs a title and paths")
		}
		if at := slices.IndexFunc(group.Paths, func(glob string) bool { return !IsGlob(glob) }); at >= 0 {
			return errors.New(phrase.Quote(group.Paths[at]) + ", in the group " + phrase.Quote(group.Title) + ", is not a valid glob")
		}
	}
	for _, address := range [][2]string{{"site-url", options.SiteURL}, {"repo-url", options.RepoURL}} {
		if address[1] != "" && !IsWebAddress(address[1]) {
			return errors.New(address[0] + " takes an address such as https://example.org/name, without a password or a query")
		}
	}
	return nil
}

// IsGlob reports whether text is a valid glob, and not empty.
func IsGlob(text string) bool {
	return text != "" && doublestar.ValidatePattern(filepath.ToSlash(text))
}

// IsWebAddress reports whether text is an address that is fit to publish, and to put a path after.
func IsWebAddress(text string) bool {
	u, err := url.Parse(text)
	if err != nil {
		return false
	}
	isOnWeb := (u.Scheme == "https" || u.Scheme == "http") && u.Host != ""
	return isOnWeb && u.User == nil && !strings.ContainsAny(text, "?#")
}
