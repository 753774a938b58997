package rosters

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"

	"bedrest/persistence/safefile"
	"bedrest/persistence/sheets"
	"bedrest/rules/prose"
)

const maxFrontMatter = 64 << 10

// A note is a character's if it has every key of one of these sets. In a folder it takes more, since a spell has a level and a class too.
var (
	noteInFolder = [][]string{{"hp"}, {"maxhp"}, {"hpmax"}, {"hitpoints"}, {"player", "level"}, {"player", "class"}, {"level", "con"}, {"level", "race"}}
	namedNote    = append([][]string{{"level"}, {"class"}}, noteInFolder...)
)

var frontMatter = regexp.MustCompile(`(?s)\A---[ \t]*\r?\n(.*?)\r?\n---`)

var mentionsHP = regexp.MustCompile(`(?im)^"?(max[_ -]?)?hp"?:`)

func isNote(path string) bool { return strings.EqualFold(filepath.Ext(path), ".md") }

// parseNote reads the properties at the top of an Obsidian note.
func parseNote(name string, data []byte, keySets [][]string) (result found, err error) {
	text, err := safefile.DecodeText(data)
	match := frontMatter.FindSubmatch(text[:min(len(text), maxFrontMatter)])
	if err != nil || match == nil {
		return result, errNotATool
	}
	var nodes map[string]yaml.Node
	if err := yaml.Unmarshal(match[1], &nodes); err != nil {
		if mentionsHP.Match(match[1]) {
			return result, fmt.Errorf("has properties that cannot be read: %s", prose.OneLine(err.Error()))
		}
		return result, errNotATool
	}
	properties, secret := map[string]string{}, false
	for key, node := range nodes {
		value := strings.Join(scalars(&node), "/")
		secret = secret || sheets.PropertyHides(key, value)
		if value != "" && value != "true" && value != "false" {
			properties[sheets.Key(key)] = value
		}
	}
	hasAll := func(keys []string) bool {
		return !slices.ContainsFunc(keys, func(key string) bool { return properties[key] == "" })
	}
	if !slices.ContainsFunc(keySets, hasAll) {
		return result, errNotATool
	}
	properties["filename"] = strings.TrimSuffix(name, filepath.Ext(name))
	asJSON, err := json.Marshal(properties)
	f, _ := formatOf(gjson.ParseBytes(asJSON), noteFormats)
	who, _ := f.read(gjson.ParseBytes(asJSON))
	if secret {
		who.secret = "yes"
	}
	result.add(who, true)
	return result, err
}

// scalars lists a property's values. A link that was typed without quotes is, to YAML, a list in a list.
func scalars(node *yaml.Node) (texts []string) {
	switch {
	case node.Kind == yaml.ScalarNode && node.ShortTag() != "!!null":
		return []string{strings.TrimSpace(sheets.WithoutWikiLinks(node.Value))}
	case node.Kind != yaml.SequenceNode:
		return nil
	case len(node.Content) == 1 && node.Content[0].Kind == yaml.SequenceNode && len(node.Content[0].Content) == 1:
		return []string{sheets.WithoutWikiLinks("[[" + node.Content[0].Content[0].Value + "]]")}
	}
	for _, item := range node.Content {
		texts = append(texts, scalars(item)...)
	}
	return texts
}
