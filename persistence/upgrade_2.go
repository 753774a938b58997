package persistence

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"math"
	"slices"
	"strings"

	"bedrest/persistence/stored"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/prose"
)

// upgradeToFormat2 starts the list of revisions, moves the sources of healing into the dated rules, and turns the purses into entries.
func upgradeToFormat2(tx *sql.Tx) error {
	_, err := tx.Exec(`
		CREATE TABLE revisions (count INTEGER PRIMARY KEY, token INTEGER NOT NULL) STRICT;
		INSERT INTO revisions SELECT revision, token FROM campaign`)
	if err != nil {
		return err
	}
	u := format2Upgrade{tx: tx, seqs: map[openingKey]int64{}}
	start, err := u.read()
	if err != nil {
		return unreadable(err)
	}
	if err := storeCampaignRow(tx, &rules.Change{Settings: start.settings.Upgraded(), Rules: start.rules.Upgraded(start.settings)}); err != nil {
		return err
	}
	whole, err := loadRows(tx)
	if err != nil {
		return err
	}
	was := slices.Clone(whole.Add)
	now, err := u.take(start, &whole)
	if err != nil {
		return damaged(err)
	}
	ch := rules.Change{Add: now.openings}
	for i := range was {
		if whole.Add[i] != was[i] {
			ch.Replace(&was[i], whole.Add[i])
		}
	}
	if err := store(context.Background(), tx, &ch); err != nil {
		return err
	}
	return cmp.Or(u.rewriteHistory(now, "undone = 0 ORDER BY id DESC"), u.rewriteHistory(now, "undone = 1 ORDER BY id"))
}

// format2Upgrade stands opening entries in for the purses. They come before everything else, and hold the purse plus all that
// was spent from it. Each step of the undo history gets the openings that give what the purses held at that step.
type format2Upgrade struct {
	tx *sql.Tx
	// hasPurses holds if there is one at any step of the history. Without any, nothing needs replaying.
	hasPurses      bool
	lastSeq, token int64
	// seqs gives each opening one place in the order of recording, throughout the history.
	seqs map[openingKey]int64
}

type openingKey struct {
	account journal.Account
	potion  string
}

// format1State is one step of the history: the campaign without its openings, its rules and settings as they were stored,
// and the openings that stand for its purses.
type format1State struct {
	campaign *rules.Campaign
	rules    stored.Format1Rulebook
	settings *stored.Format1Settings
	openings []journal.Entry
}

func (u *format2Upgrade) read() (format1State, error) {
	var rulesText, settingsText string
	state := format1State{campaign: new(rules.Campaign), settings: new(stored.Format1Settings)}
	err := u.tx.QueryRow(`SELECT rules, settings, token,
		max((SELECT coalesce(max(seq), 0) FROM entries),
			(SELECT coalesce(max(added.value ->> 'seq'), 0) FROM history, json_each(iif(json_valid(flip), flip, '{}'), '$.add') AS added)),
		instr(settings, '"purses"') OR EXISTS (SELECT 1 FROM history WHERE instr(flip, '"purses"'))
		FROM campaign`).Scan(&rulesText, &settingsText, &u.token, &u.lastSeq, &u.hasPurses)
	if err == nil {
		err = cmp.Or(decode(rulesText, &state.rules), decode(settingsText, state.settings))
	}
	return state, err
}

// take upgrades the entries of a change, and returns the state after it. `from` has that state's rules and settings already.
func (u *format2Upgrade) take(from format1State, ch *rules.Change) (format1State, error) {
	for i := range ch.Add {
		moveLabelToNote(&ch.Add[i])
	}
	if !u.hasPurses {
		return from, nil
	}
	ch.Add = slices.Clone(ch.Add)
	first := *ch
	first.Add = slices.Clone(ch.Add) // a campaign keeps the entries that it is given
	after, err := from.campaign.With(first)
	if err != nil {
		return from, err
	}
	if shareCommonPurse(after, ch.Add) {
		if after, err = from.campaign.With(*ch); err != nil {
			return from, err
		}
	}
	return format1State{after, from.rules, from.settings, u.openings(after, from.settings.Purses)}, nil
}

// moveLabelToNote keeps an imported label from naming a class or a place, which in format 1 it did not.
func moveLabelToNote(e *journal.Entry) {
	if e.Label != "" && (e.Event == journal.SetLevel || e.Event == journal.Activity) {
		e.Label, e.Note = "", prose.Join(": ", e.Label, e.Note)
	}
}

// shareCommonPurse charges the cures of those in no party as format 1 did. It reports whether there were any.
func shareCommonPurse(c *rules.Campaign, entries []journal.Entry) (found bool) {
	for i := range entries {
		if e := &entries[i]; (e.MovesMoney() || e.Source == journal.Temple) && c.AccountOf(e).Who != 0 {
			e.Account, found = journal.CommonPurse, true
		}
	}
	return found
}

func (u *format2Upgrade) openings(c *rules.Campaign, purses []stored.Format1Purse) (entries []journal.Entry) {
	day := c.Today
	for _, h := range c.Roster {
		day = min(day, h.Joined)
	}
	for _, purse := range purses {
		account := rules.PartyAccount(purse.Party)
		gold, potions := spent(c.Ledger.Book(account))
		if purse.Gold.Set {
			entries = append(entries, u.opening(day-1, account, "", min(journal.MaxGold, purse.Gold.Value+gold)))
		}
		for _, potion := range slices.Sorted(maps.Keys(purse.Potions)) {
			entries = append(entries, u.opening(day-1, account, potion, min(journal.MaxHP, purse.Potions[potion]+potions[strings.ToLower(potion)])))
		}
	}
	return entries
}

// spent leaves out planned cures, which format 1 had yet to charge.
func spent(book *ledger.Book) (gold int, potions map[string]int) {
	potions = map[string]int{}
	for _, line := range book.Lines {
		if !line.Entry.Planned {
			gold -= line.Gold
			potions[strings.ToLower(line.Entry.Label)] -= line.Potions
		}
	}
	return gold, potions
}

func (u *format2Upgrade) opening(day calendar.Day, account journal.Account, potion string, amount int) journal.Entry {
	e, key := edit.AccountEntry(day, account, journal.Gold, amount), openingKey{account.Key(), potion}
	if potion != "" {
		e.Event, e.Label = journal.Potions, potion
	}
	if u.seqs[key] == 0 {
		u.lastSeq++
		u.seqs[key] = u.lastSeq
	}
	// The ID comes from the file, so that two reads of one old file export the same rows.
	e.Seq, e.ID, e.Note = u.seqs[key], journal.EntryID(uint64(u.token)>>2)+journal.EntryID(u.seqs[key]), "Carried over from the purse"
	return e
}

// rewriteHistory goes through the undo steps, or the redo steps, in the order in which they would be taken.
// A step that is damaged could never be taken, and neither could those beyond it, so they are left as they are.
func (u *format2Upgrade) rewriteHistory(state format1State, which string) error {
	rewritten, blocked := map[int64]string{}, false
	err := eachRow(u.tx, "SELECT id, flip FROM history WHERE "+which, math.MaxInt, func(rows *sql.Rows) error {
		var (
			id   int64
			text string
		)
		if err := rows.Scan(&id, &text); err != nil || blocked {
			return err
		}
		upgraded, err := u.rewriteStep(&state, text)
		blocked = err != nil
		if !blocked && upgraded != text {
			rewritten[id] = upgraded
		}
		return nil
	})
	for id, text := range rewritten {
		if err == nil {
			_, err = u.tx.Exec("UPDATE history SET flip = ? WHERE id = ?", text, id)
		}
	}
	return err
}

func (u *format2Upgrade) rewriteStep(state *format1State, text string) (string, error) {
	var old stored.Format1Change
	if err := decode(text, &old); err != nil {
		return "", err
	}
	ch := old.Value()
	book := state.rules.Upgraded(state.settings)
	if old.Settings != nil {
		ch.Settings, state.settings = old.Settings.Upgraded(), old.Settings
	}
	if old.Rules != nil {
		state.rules = old.Rules
	}
	if amended := state.rules.Upgraded(state.settings); !amended.Equal(book) {
		ch.Rules = amended
	}
	next, err := u.take(*state, &ch)
	if err != nil {
		return "", err
	}
	if !slices.Equal(state.openings, next.openings) {
		for _, e := range state.openings {
			ch.Remove = append(ch.Remove, e.Moment)
		}
		ch.Add = slices.Concat(ch.Add, next.openings)
	}
	*state = next
	return encode(stored.FromChange(ch))
}
