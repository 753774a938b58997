package sheets

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"bedrest/rules"
	"bedrest/rules/journal"
)

// nearNames lists the newcomers whose names differ from someone's only in accents, punctuation, or a remark in brackets.
func nearNames(c *rules.Campaign, newcomers []journal.Character) (found []string) {
	bare := func(name string) string {
		name, _, _ = strings.Cut(name, "(")
		return Key(norm.NFD.String(name))
	}
	known := map[string]string{}
	for _, h := range c.Roster {
		known[bare(h.Name)] = h.Name
	}
	delete(known, "")
	for _, who := range newcomers {
		if name, alike := known[bare(who.Name)]; alike {
			found = append(found, "“"+who.Name+"” beside “"+name+"”")
		}
	}
	return found
}
