package edit

import (
	"errors"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// RenameParty gives a party another name wherever it has one, so that it keeps its account and its games.
func RenameParty(c *rules.Campaign, old, name string) (rules.Change, error) {
	switch {
	case name == "":
		return rules.Change{}, errors.New("a party needs a name")
	case c.Named(name) != nil:
		return rules.Change{}, fmt.Errorf("a character is named %s, and their account would be too", name)
	case !journal.SameName(old, name) && isPartyName(c, name):
		return rules.Change{}, fmt.Errorf("there is, or was, a party named %s; to merge the two, move the members", name)
	}
	rename := func(party *string) {
		if journal.SameName(*party, old) {
			*party = name
		}
	}
	ch := rules.Change{Name: "Rename " + old, Settings: new(c.Settings)}
	ch.Settings.Games = slices.Clone(ch.Settings.Games)
	for i := range ch.Settings.Games {
		rename(&ch.Settings.Games[i].Party)
	}
	for _, h := range c.Roster {
		who := *h.Character
		rename(&who.Party)
		if who != *h.Character {
			ch.Put = append(ch.Put, who)
		}
	}
	for _, e := range c.Journal() {
		if e.Account.Party == "" && e.Event != journal.JoinParty {
			continue
		}
		renamed := *e
		rename(&renamed.Account.Party)
		if e.Event == journal.JoinParty {
			rename(&renamed.Label)
		}
		if renamed != *e {
			ch.Replace(e, renamed)
		}
	}
	return ch, nil
}

func isPartyName(c *rules.Campaign, name string) bool {
	return c.PartyNames()[journal.NameKey(name)] != "" || len(c.Ledger.Book(journal.Account{Party: name}).Lines) > 0
}

// JoinParty moves characters to a party from a day. If they are the whole of one party and the name is new, that renames it.
func JoinParty(c *rules.Campaign, name string, who []*replay.History, party string, day calendar.Day) (rules.Change, error) {
	ch := rules.Change{Name: name}
	for _, h := range who {
		e := journal.NewEntry(max(day, h.Joined), h.ID, journal.JoinParty)
		e.Label = party
		if party != h.PartyOn(e.Day) {
			ch.Add = append(ch.Add, e)
		}
	}
	old := who[0].PartyOn(day)
	together := !slices.ContainsFunc(who, func(h *replay.History) bool { return !journal.SameName(h.PartyOn(day), old) })
	if after, err := c.With(ch); err == nil && together && old != "" && party != "" && !hasMembers(after, old, day) && !isPartyName(c, party) {
		return RenameParty(c, old, party)
	}
	takePurseAlong(c, &ch, who, day)
	return ch, nil
}

func hasMembers(c *rules.Campaign, party string, day calendar.Day) bool {
	members, _, _ := c.Turnout(rules.PartyNamed(party), day)
	return members > 0
}

// takePurseAlong has the last to leave a party bring its gold and potions to the account that pays for them next.
func takePurseAlong(c *rules.Campaign, ch *rules.Change, who []*replay.History, day calendar.Day) {
	after, err := c.With(*ch)
	if err != nil {
		return // the change will be refused
	}
	emptied := map[journal.Account]bool{}
	for _, h := range who {
		left, now := h.PartyOn(day), after.History(h.ID).On(day)
		from, to := rules.PartyAccount(left), after.UsualBook(&now).Account
		if from.Key() == to.Key() || emptied[from.Key()] || journal.SameName(left, now.Party) || hasMembers(after, left, day) {
			continue
		}
		emptied[from.Key()] = true
		move := func(event journal.Event, amount int, label string) {
			out, in := AccountEntry(day, from, event, -amount), AccountEntry(day, to, event, amount)
			out.Label, out.Note = label, "To "+c.AccountName(to)
			in.Label, in.Note = label, "From "+c.AccountName(from)
			ch.Add = append(ch.Add, out, in)
		}
		book := after.LedgerThrough(day).Book(from)
		if gold := book.Gold(day); gold.Set {
			move(journal.Gold, gold.Value, "")
		}
		for _, stock := range book.Stocks(day) {
			move(journal.Potions, stock.Count, stock.Name)
		}
	}
}
