package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/source"
)

func (c *console) report(findings []model.Finding, format string) error {
	var value any
	switch format {
	case "text":
		return c.print(asText(findings, hasColor(c.stdout)))
	case "github":
		return c.print(asAnnotations(findings))
	case "sarif":
		value = asSARIF(findings)
	default:
		value = map[string]any{"findings": append([]model.Finding{}, findings...)}
	}
	content, err := asJSON(value)
	if err != nil {
		return err
	}
	return c.print(string(content))
}

// reportTree tells of what bears on a file's diagram, and not of its prose or metadata.
func (c *console) reportTree(d *model.Document) {
	found := slices.DeleteFunc(slices.Clone(d.Findings), func(f model.Finding) bool {
		aboutTree := f.Node != "" || f.Path == d.ADP || f.Code == model.DetachedItems.Code
		return f.Severity != model.Error && f.Code != model.UnreadKeyword.Code && (f.Severity == model.Advice || !aboutTree)
	})
	model.SortFindings(found)
	c.warn(found)
}

// warn writes findings as messages, for a command whose result is something else.
func (c *console) warn(findings []model.Finding) {
	fmt.Fprint(c.stderr, asText(findings, hasColor(c.stderr)))
}

// severities says how each format writes a severity.
var severities = map[model.Severity]struct{ color, github, sarif string }{
	model.Error:   {"31", "error", "error"},
	model.Warning: {"33", "warning", "warning"},
	model.Advice:  {"36", "notice", "note"},
}

func asText(findings []model.Finding, color bool) string {
	paint := func(code, text string) string {
		if text = phrase.ForLog(text); color {
			return "\x1b[" + code + "m" + text + "\x1b[0m"
		}
		return text
	}
	var b strings.Builder
	for _, f := range findings {
		fmt.Fprintf(&b, "%s %s %s %s\n", paint("1", fmt.Sprintf("%s:%d:%d:", f.Path, f.Line, f.Column)),
			paint("1;"+severities[f.Severity].color, string(f.Severity)+":"), phrase.ForLog(f.Message), paint("2", "["+f.Code+"]"))
		if f.Excerpt != "" {
			fmt.Fprintln(&b, paint("2", fmt.Sprintf("%5d | %s", f.Line, phrase.Shorten(f.Excerpt, 160))))
		}
		fmt.Fprintln(&b, phrase.ForLog("      = "+f.Fix))
	}
	return b.String()
}

var (
	annotationText     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	annotationProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

func asAnnotations(findings []model.Finding) string {
	var b strings.Builder
	for _, f := range findings {
		fmt.Fprintf(&b, "::%s file=%s,line=%d,col=%d,title=%s::%s\n", severities[f.Severity].github, phrase.ForLog(annotationProperty.Replace(f.Path)),
			f.Line, f.Column, f.Code, annotationText.Replace(phrase.ForLog(f.Message+". "+f.Fix)))
	}
	return b.String()
}

// asSARIF returns a SARIF 2.1.0 log.
func asSARIF(findings []model.Finding) any {
	type object = map[string]any
	rules, results := []object{}, []object{}
	for _, rule := range model.FindingRules {
		rules = append(rules, object{
			"id": rule.Code, "shortDescription": object{"text": rule.Summary}, "defaultConfiguration": object{"level": severities[rule.Severity].sarif},
		})
	}
	// In a message, square brackets would make a link.
	plain := strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`)
	codes := ruleCodes()
	for _, f := range findings {
		results = append(results, object{
			"ruleId": f.Code, "ruleIndex": slices.Index(codes, f.Code), "level": severities[f.Severity].sarif,
			"message": object{"text": plain.Replace(f.Message + ". " + f.Fix)},
			"locations": []object{{"physicalLocation": object{
				"artifactLocation": object{"uri": source.EscapePath(f.Path)},
				"region":           object{"startLine": f.Line, "startColumn": f.Column},
			}}},
		})
	}
	return object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []object{{
			"tool":       object{"driver": object{"name": "btdoc", "version": currentVersion(), "rules": rules}},
			"columnKind": "unicodeCodePoints", "results": results,
		}},
	}
}

// asJSON also escapes "##[", which a GitHub runner would obey in a log.
func asJSON(value any) ([]byte, error) {
	content, err := json.MarshalIndent(value, "", "  ")
	return []byte(strings.ReplaceAll(string(content), "##[", `##\u005b`) + "\n"), err
}
