package rosters

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"bedrest/rules/prose"
)

func readActors(records []gjson.Result) (result found, err error) {
	for _, actor := range latestActors(records) {
		trimmed, system := trimActor(actor), lookUp(gjson.Parse(objectOf(actor, "_stats", "flags")), "_stats.systemId,flags.exportSource.system").Str
		f, known := formatOf(trimmed, foundryFormats)
		switch name := actor["name"].Str; {
		case system != "" && !slices.Contains(foundrySystems, system):
			result.remarks = append(result.remarks, fmt.Sprintf("Left out %.60s, an actor of the system %.30s; those that are read are %s.", name, system, prose.List(foundrySystems, len(foundrySystems))))
		case known:
			result.add(f.read(trimmed))
		case system != "":
			result.add(character{name: name}, false)
		}
	}
	if len(result.characters)+len(result.remarks) == 0 {
		return result, unknownJSON()
	}
	return result, nil
}

// latestActors goes through a world's database, in which a later line replaces or deletes an earlier one of its id.
func latestActors(records []gjson.Result) (actors []map[string]gjson.Result) {
	indexOf := map[string]int{}
	for _, record := range records {
		actor := record.Map()
		if at, seen := indexOf[actor["_id"].Str]; seen && actor["_id"].Str != "" {
			actors[at] = actor
		} else {
			indexOf[actor["_id"].Str], actors = len(actors), append(actors, actor)
		}
	}
	return slices.DeleteFunc(actors, func(actor map[string]gjson.Result) bool { return actor["$$deleted"].Bool() })
}

// trimActor keeps the little of an actor that is read, with their classes in a list, and what older files call data under system.
func trimActor(actor map[string]gjson.Result) gjson.Result {
	var classes []string
	for _, item := range actor["items"].ForEach {
		if item.Get("type").Str != "class" {
			continue
		}
		class := withSystem(item.Map())
		if classType := class["system"].Get("classType").Str; classType == "" || classType == "base" || classType == "prestige" {
			classes = append(classes, objectOf(class, "name", "system"))
		}
	}
	actor = withSystem(actor)
	actor["classes"] = gjson.Parse("[" + strings.Join(classes, ",") + "]")
	return gjson.Parse(objectOf(actor, "name", "type", "system", "classes"))
}

func withSystem(document map[string]gjson.Result) map[string]gjson.Result {
	if !document["system"].Exists() {
		document["system"] = document["data"]
	}
	return document
}

// objectOf writes some of an object's keys as JSON.
func objectOf(object map[string]gjson.Result, keys ...string) string {
	members := make([]string, len(keys))
	for i, key := range keys {
		members[i] = strconv.Quote(key) + ":" + cmp.Or(object[key].Raw, "null")
	}
	return "{" + strings.Join(members, ",") + "}"
}
