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
)

const upgradeNote = "Carried over from the purse"

// upgradeToFormat2 starts the list of revisions, adds the new sources of healing, and turns the purses into entries.
func upgradeToFormat2(tx *sql.Tx) error {
	_, err := tx.Exec(`
		CREATE TABLE revisions (count INTEGER PRIMARY KEY, token INTEGER NOT NULL) STRICT;
		INSERT INTO revisions SELECT revision, token FROM campaign`)
	if err != nil {
		return err
	}
	u := purseUpgrade{tx: tx, seqs: map[openingKey]int64{}}
	settings, err := u.read()
	if err != nil {
		return unreadable(err)
	}
	now := u.openings(u.today, settings.Purses)
	if err := u.moveCosts(&now); err != nil {
		return err
	}
	if err := storeJSON(tx, "UPDATE campaign SET settings = ?", settings.Upgraded()); err != nil {
		return err
	}
	if err := storeEntries(context.Background(), tx, &rules.Change{Add: now.entries}); err != nil {
		return err
	}
	return cmp.Or(u.rewriteHistory(now, "undone = 0 ORDER BY id DESC"), u.rewriteHistory(now, "undone = 1 ORDER BY id"))
}

// purseUpgrade stands entries in for the purses: an opening balance that is last on today's date, so that no earlier cost is
// charged again. Each step of the undo history that moves today or changes a purse swaps those entries for others.
type purseUpgrade struct {
	tx      *sql.Tx
	today   calendar.Day
	lastSeq int64
	// seqs gives each opening balance one place in the order of recording, throughout the history.
	seqs map[openingKey]int64
}

type openingKey struct{ party, potion string }

// purseState is the purses at one step of the history, and the entries that stand for them.
type purseState struct {
	today   calendar.Day
	purses  []stored.Format1Purse
	entries []journal.Entry
}

func (u *purseUpgrade) read() (settings stored.Format1Settings, err error) {
	var text string
	err = u.tx.QueryRow(`SELECT today, settings, max(
		(SELECT coalesce(max(seq), 0) FROM entries),
		(SELECT coalesce(max(added.value ->> 'seq'), 0) FROM history, json_each(flip, '$.add') AS added)
	) FROM campaign`).Scan(&u.today, &text, &u.lastSeq)
	if err != nil {
		return settings, err
	}
	return settings, decode(text, &settings)
}

func (u *purseUpgrade) entry(day calendar.Day, seq int64, party, potion string, amount int) journal.Entry {
	e := edit.AccountEntry(day, rules.PartyAccount(party), journal.Gold, amount)
	if potion != "" {
		e.Event, e.Label = journal.Potions, potion
	}
	// The ID is not random, so that two reads of one old file export the same rows.
	e.Seq, e.ID, e.Note = seq, journal.EntryID(seq), upgradeNote
	return e
}

func (u *purseUpgrade) openings(today calendar.Day, purses []stored.Format1Purse) purseState {
	state := purseState{today: today, purses: purses}
	open := func(party, potion string, amount int) {
		key := openingKey{strings.ToLower(party), potion}
		if u.seqs[key] == 0 {
			u.lastSeq++
			u.seqs[key] = u.lastSeq
		}
		state.entries = append(state.entries, u.entry(today, u.seqs[key], party, potion, amount))
	}
	for _, purse := range purses {
		if purse.Gold.Set {
			open(purse.Party, "", purse.Gold.Value)
		}
		for _, potion := range slices.Sorted(maps.Keys(purse.Potions)) {
			open(purse.Party, potion, purse.Potions[potion])
		}
	}
	return state
}

// moveCosts deals with the cures that the opening balances do not cover. One that is planned for someone in no party is
// charged to the common purse. One that lies ahead but was paid for already has its price given back beforehand.
func (u *purseUpgrade) moveCosts(now *purseState) error {
	const query = `SELECT day, seq, details, coalesce(
			(SELECT coalesce(p.details ->> 'label', '') FROM entries AS p
				WHERE p.who = e.who AND p.details ->> 'event' = 'party' AND (p.day, p.seq) < (e.day, e.seq) ORDER BY p.day DESC, p.seq DESC LIMIT 1),
			(SELECT sheet ->> 'party' FROM characters WHERE id = e.who), '')
		FROM entries AS e WHERE day >= (SELECT today FROM campaign) AND (details ->> 'source' IN ('temple', 'potion') OR details ->> 'cost' > 0)`
	var shared []journal.Moment
	err := eachRow(u.tx, query, journal.MaxEntries, func(rows *sql.Rows) error {
		var (
			at          journal.Moment
			text, party string
			cure        stored.Details
		)
		if err := rows.Scan(&at.Day, &at.Seq, &text, &party); err != nil {
			return err
		}
		if err := decode(text, &cure); err != nil {
			return err
		}
		purse := slices.IndexFunc(now.purses, func(p stored.Format1Purse) bool { return journal.SameName(p.Party, party) })
		switch {
		case purse < 0:
		case party == "" && cure.Planned:
			shared = append(shared, at)
		case party != "" && !cure.Planned && at.Day > u.today:
			now.entries = append(now.entries, u.refunds(at.Day, now.purses[purse], &cure)...)
		}
		return nil
	})
	for _, at := range shared {
		if err == nil {
			_, err = u.tx.Exec("UPDATE entries SET details = json_set(details, '$.account.party', ?) WHERE day = ? AND seq = ?", journal.CommonPurse.Party, at.Day, at.Seq)
		}
	}
	return err
}

func (u *purseUpgrade) refunds(day calendar.Day, purse stored.Format1Purse, cure *stored.Details) (entries []journal.Entry) {
	if _, stocked := purse.Potions[cure.Label]; stocked && cure.Source == journal.Potion {
		u.lastSeq++
		entries = append(entries, u.entry(day, u.lastSeq, purse.Party, cure.Label, 1))
	}
	if purse.Gold.Set && cure.Cost > 0 {
		u.lastSeq++
		entries = append(entries, u.entry(day, u.lastSeq, purse.Party, "", cure.Cost))
	}
	return entries
}

// rewriteHistory goes through the undo steps, or the redo steps, in the order in which they would be taken.
func (u *purseUpgrade) rewriteHistory(state purseState, which string) error {
	rewritten := map[int64]string{}
	err := eachRow(u.tx, "SELECT id, flip FROM history WHERE "+which, math.MaxInt, func(rows *sql.Rows) error {
		var (
			id   int64
			text string
			old  stored.Format1Change
		)
		if err := rows.Scan(&id, &text); err != nil {
			return err
		}
		if err := decode(text, &old); err != nil || old.Today == nil && old.Settings == nil {
			return err
		}
		ch, today, purses := old.Value(), state.today, state.purses
		if old.Today != nil {
			today = *old.Today
		}
		if old.Settings != nil {
			ch.Settings, purses = new(old.Settings.Upgraded().Value()), old.Settings.Purses
		}
		for _, e := range state.entries {
			ch.Remove = append(ch.Remove, e.Moment)
		}
		state = u.openings(today, purses)
		ch.Add = append(ch.Add, state.entries...)
		text, err := encode(stored.FromChange(ch))
		rewritten[id] = text
		return err
	})
	for id, text := range rewritten {
		if err == nil {
			_, err = u.tx.Exec("UPDATE history SET flip = ? WHERE id = ?", text, id)
		}
	}
	return err
}
