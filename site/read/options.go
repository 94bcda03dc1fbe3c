package read

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/plain"
)

const optionKeys = "title, repo-url, site-url, include, exclude, ignore, logo and css"

// Options reads a model.OptionsFile. An error starts with the file's name.
func Options(raw []byte) (options model.Options, err error) {
	text, err := plain.Decode(raw)
	if err == nil {
		err = toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&options)
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		key := phrase.Quote(strings.Join(unknown.Errors[0].Key(), "."))
		return options, fmt.Errorf("%s:%d: %s is not a key; the keys are %s", model.OptionsFile, line, key, optionKeys)
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		reason := strings.TrimPrefix(syntax.Error(), "toml: ")
		if strings.Contains(reason, "cannot decode") || strings.Contains(reason, "cannot store") {
			reason = `include, exclude and ignore take a list such as ["a"], and the other keys a text in quotation marks`
		}
		return options, fmt.Errorf("%s:%d: %s", model.OptionsFile, line, reason)
	}
	if err == nil {
		err = checkOptions(options)
	}
	if err != nil {
		return options, fmt.Errorf("%s: %w", model.OptionsFile, err)
	}
	return options, nil
}

func checkOptions(options model.Options) error {
	for _, code := range options.Ignore {
		if !slices.ContainsFunc(model.FindingRules, func(rule *model.FindingRule) bool { return rule.Code == code }) {
			return errors.New(phrase.Quote(code) + ", under ignore, is not a finding's code")
		}
	}
	for _, address := range [][2]string{{"site-url", options.SiteURL}, {"repo-url", options.RepoURL}} {
		if address[1] != "" && !IsWebAddress(address[1]) {
			return errors.New(address[0] + " takes an address such as https://example.org/name, without a password or a query")
		}
	}
	return nil
}

// IsWebAddress reports whether text is an address that is fit to publish, and to put a path after.
func IsWebAddress(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Host != "" && u.User == nil && !strings.ContainsAny(text, "?#")
}
