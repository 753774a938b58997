package sheets

import (
	"fmt"
	"slices"
	"strings"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// partyPrefix marks an account as a party's, where its name alone would not.
const partyPrefix = "party:"

// accountNames reads and writes the account column, in which a name is a character's or else a party's.
type accountNames struct {
	campaign   *rules.Campaign
	characters map[string]*replay.History
	parties    map[string]string
}

// newAccountNames knows the campaign's parties, and those that any of some rows has someone join.
func newAccountNames(c *rules.Campaign, layout Layout, rows []Row) *accountNames {
	a := &accountNames{c, byName(c), c.PartyNames()}
	a.parties[journal.NameKey(journal.CommonPurse.Party)] = journal.CommonPurse.Party
	event, label := slices.Index(layout.Fields, fieldEvent), slices.Index(layout.Fields, fieldLabel)
	if label < 0 || !layout.has(fieldAccount) {
		return a
	}
	for _, row := range rows {
		if strings.EqualFold(row.Cell(event), journal.JoinParty.String()) {
			name := prose.OneLine(unguard(row.Cell(label)))
			a.parties[journal.NameKey(name)] = name
		}
	}
	return a
}

func (a *accountNames) read(r *record) journal.Account {
	name := r.name(fieldAccount)
	if name == "" {
		return journal.Account{}
	}
	h, party := a.characters[journal.NameKey(name)], a.parties[journal.NameKey(name)]
	switch typed, prefixed := strings.CutPrefix(name, partyPrefix); {
	case h != nil && (party == "" || r.name(fieldID) != ""): // an export would have marked the party
		return journal.Account{Who: h.ID}
	case prefixed:
		return journal.Account{Party: strings.TrimSpace(typed)}
	case h != nil && r.name(fieldCharacter) == name:
		return journal.Account{Who: h.ID}
	case h != nil:
		r.fail(fieldAccount, fmt.Errorf("%.60q is both a character and a party; write %s before the party, or name the character in the character column too", name, partyPrefix))
	case party != "":
		return journal.Account{Party: party}
	case len(a.campaign.Ledger.Book(journal.Account{Party: name}).Lines) > 0:
		return journal.Account{Party: name}
	case r.value(fieldAccount) != "":
		r.fail(fieldAccount, fmt.Errorf("no party or character is named %.60q; import the roster first", name))
	}
	return journal.Account{}
}

func (a *accountNames) write(account journal.Account) string {
	if account.Party == "" {
		return guard(a.campaign.NameOf(account.Who))
	}
	if key := journal.NameKey(account.Party); a.parties[key] == "" || a.characters[key] != nil || strings.HasPrefix(account.Party, partyPrefix) {
		return guard(partyPrefix + account.Party)
	}
	return guard(account.Party)
}
