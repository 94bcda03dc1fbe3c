package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"btdoc/site/model"
	"btdoc/site/phrase"
	"btdoc/site/read/hidden"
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
	var found []model.Finding
	for _, f := range d.Findings {
		if bearsOnDiagram(d, f) {
			found = append(found, f)
		}
	}
	model.SortFindings(found)
	c.warn(found)
}

func bearsOnDiagram(d *model.Document, f model.Finding) bool {
	if f.Severity == model.Error || f.Code == model.UnreadKeyword.Code {
		return true
	}
	isAboutTree := f.Node != "" || f.Path == d.ADP || f.Code == model.DetachedItems.Code
	return isAboutTree && f.Severity != model.Advice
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

// longestExcerpt is how many characters of a finding's line are printed.
const longestExcerpt = 160

func asText(findings []model.Finding, color bool) string {
	const bold, faint = "1", "2"
	paint := func(code, text string) string {
		text = phrase.ForLog(text)
		if color {
			return "\x1b[" + code + "m" + text + "\x1b[0m"
		}
		return text
	}
	var b strings.Builder
	for _, f := range findings {
		place := paint(bold, fmt.Sprintf("%s:%d:%d:", f.Path, f.Line, f.Column))
		severity := paint(bold+";"+severities[f.Severity].color, string(f.Severity)+":")
		fmt.Fprintln(&b, place, severity, phrase.ForLog(f.Message), paint(faint, "["+f.Code+"]"))
		if f.Excerpt != "" {
			fmt.Fprintln(&b, paint(faint, fmt.Sprintf("%5d | %s", f.Line, phrase.Shorten(hidden.Shown(f.Excerpt), longestExcerpt))))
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
		b.WriteString(annotation(severities[f.Severity].github, f.Path, f.Line, f.Column, f.Code, f.Message+". "+f.Fix))
	}
	return b.String()
}

// annotation returns the line of a workflow's log that marks a place in a pull request.
func annotation(level, path string, line, column int, title, message string) string {
	file := phrase.ForLog(annotationProperty.Replace(path))
	text := annotationText.Replace(phrase.ForLog(message))
	return fmt.Sprintf("::%s file=%s,line=%d,col=%d,title=%s::%s\n", level, file, line, column, title, text)
}

// asSARIF returns a SARIF 2.1.0 log.
func asSARIF(findings []model.Finding) any {
	type object = map[string]any
	rules, results := []object{}, []object{}
	for _, rule := range model.FindingRules {
		rules = append(rules, object{
			"id":                   rule.Code,
			"shortDescription":     object{"text": rule.Summary},
			"fullDescription":      object{"text": rule.Summary + "."},
			"help":                 object{"text": rule.Summary + ". " + rule.Help},
			"defaultConfiguration": object{"level": severities[rule.Severity].sarif},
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
