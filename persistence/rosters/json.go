package rosters

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"bedrest/persistence/safefile"
)

var errUnknownKind = errors.New("of no kind that is known")

func parseJSON(data []byte) (found, error) {
	documents, err := splitJSON(data)
	if err != nil {
		return found{}, err
	}
	var actors []gjson.Result
	for _, document := range documents {
		switch {
		case document.IsArray():
			actors = append(actors, document.Array()...)
		case len(documents) == 1 && !document.Get("name").Exists():
			return readExport(document)
		default:
			actors = append(actors, document)
		}
	}
	return readActors(actors)
}

// splitJSON checks the text, which may be several documents, as in a file with an actor on each line.
func splitJSON(data []byte) (documents []gjson.Result, err error) {
	if data, err = safefile.DecodeText(data); err != nil {
		return nil, fmt.Errorf("cannot be read: %w", err)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	for len(documents) <= maxFiles {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, fmt.Errorf("is not whole JSON: %w", err)
		}
		documents = append(documents, gjson.ParseBytes(raw))
	}
	return nil, fmt.Errorf("has more than the limit of %d records", maxFiles)
}

func unknownJSON() error { return fmt.Errorf("is JSON %w; %s", errUnknownKind, knownTools) }

// readExport reads a tool's whole data.
func readExport(document gjson.Result) (result found, err error) {
	if document.Get("players").IsArray() {
		return readInitiativeTracker(document), nil
	}
	known := false
	for key, value := range document.ForEach {
		name, namesTool := strings.CutPrefix(key.Str, "ImprovedInitiative.")
		list, id, _ := strings.Cut(name, ".")
		known = known || namesTool || list == "PersistentCharacters"
		if value.Type == gjson.String && json.Valid([]byte(value.Str)) { // older exports hold JSON in a string
			value = gjson.Parse(value.Str)
		}
		if list == "PersistentCharacters" && id != "" && lookUp(value, "Path,StatBlock.Path").Str != "Sample Player Characters" {
			who, _ := improvedInitiative.read(value)
			if _, err := strconv.Atoi(who.level); err != nil { // a challenge of 1/2 is no level
				who.level = ""
			}
			result.add(who, true)
		}
	}
	if !known {
		return result, unknownJSON()
	}
	return result, nil
}

func readInitiativeTracker(document gjson.Result) (result found) {
	creatures, parties := map[string]string{}, map[string]string{}
	for _, creature := range document.Get("state.creatures").Array() {
		if creature.Get("player").Bool() && creature.Get("currentMaxHP").Int()+creature.Get("hp").Int() > 0 {
			creatures[creature.Get("name").Str] = creature.Raw
		}
	}
	for _, party := range document.Get("parties").Array() {
		for _, name := range party.Get("players").Array() {
			parties[name.Str] = cmp.Or(parties[name.Str], party.Get("name").Str)
		}
	}
	for _, player := range document.Get("players").Array() {
		name := player.Get("name").Str
		who, _ := initiativeTracker.read(gjson.Parse(`{"player":` + player.Raw + `,"creature":` + cmp.Or(creatures[name], "null") + "}"))
		who.party = parties[name]
		result.add(who, true)
	}
	return result
}
