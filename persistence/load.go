package persistence

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"

	"bedrest/persistence/stored"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
)

// load reads and replays the whole campaign. Every value is checked, since a file is input too.
func load(tx *sql.Tx) (*Snapshot, error) {
	if err := checkTables(tx); err != nil {
		return nil, err
	}
	whole, err := loadRows(tx)
	if err != nil {
		return nil, err
	}
	var snapshot Snapshot
	if snapshot.revision, err = readRevision(tx); err != nil {
		return nil, err
	}
	if snapshot.Campaign, err = rules.Build(whole); err != nil {
		return nil, damaged(err)
	}
	return &snapshot, unreadable(snapshot.readHistory(tx))
}

// loadRows returns the change that makes the whole campaign.
func loadRows(tx *sql.Tx) (rules.Change, error) {
	whole, err := loadCampaignRow(tx)
	if err == nil {
		whole.Put, err = loadCharacters(tx)
	}
	if err == nil {
		whole.Add, err = loadEntries(tx)
	}
	return whole, unreadable(err)
}

func loadCampaignRow(tx *sql.Tx) (rules.Change, error) {
	row := stored.Change{Today: new(calendar.Day), Calendar: new(stored.Calendar), Settings: new(stored.Settings)}
	var calendarText, rulesText, settingsText string
	err := tx.QueryRow("SELECT today, calendar, rules, settings FROM campaign").Scan(row.Today, &calendarText, &rulesText, &settingsText)
	if err == nil {
		err = cmp.Or(decode(calendarText, row.Calendar), decode(rulesText, &row.Rules), decode(settingsText, row.Settings))
	}
	return row.Value(), err
}

// checkTables refuses views and triggers, which could make a read or a write run for ever.
func checkTables(tx *sql.Tx) error {
	var strangers int
	err := tx.QueryRow("SELECT count(*) FROM sqlite_schema WHERE type IN ('view', 'trigger') OR rootpage = 0").Scan(&strangers)
	if err == nil && strangers > 0 {
		return damaged(errors.New("it holds tables that Bedrest did not make"))
	}
	return err
}

func (s *Snapshot) readHistory(tx *sql.Tx) error {
	return tx.QueryRow(`SELECT
		coalesce((SELECT name FROM history WHERE undone = 0 ORDER BY id DESC LIMIT 1), ''),
		coalesce((SELECT name FROM history WHERE undone = 1 ORDER BY id LIMIT 1), '')`).Scan(&s.Undo, &s.Redo)
}

func loadCharacters(tx *sql.Tx) ([]journal.Character, error) {
	var characters []journal.Character
	err := eachRow(tx, "SELECT id, sheet FROM characters ORDER BY id", journal.MaxCharacters, func(rows *sql.Rows) error {
		var (
			who   stored.Character
			id    journal.CharacterID
			sheet string
		)
		if err := rows.Scan(&id, &sheet); err != nil {
			return err
		}
		err := decode(sheet, &who)
		who.ID = id
		characters = append(characters, who.Value())
		return err
	})
	return characters, err
}

func loadEntries(tx *sql.Tx) ([]journal.Entry, error) {
	var count int
	if err := tx.QueryRow("SELECT count(*) FROM entries").Scan(&count); err != nil {
		return nil, err
	}
	var (
		entries = make([]journal.Entry, 0, min(count, journal.MaxEntries))
		known   = detailsDecoder{}

		day, seq, id, who, caster integer
		details                   string
		note                      sql.NullString
	)
	const query = "SELECT day, seq, id, who, caster, details, note FROM entries ORDER BY day, seq"
	err := eachRow(tx, query, journal.MaxEntries, func(rows *sql.Rows) error {
		if err := rows.Scan(&day, &seq, &id, &who, &caster, &details, &note); err != nil {
			return err
		}
		shared, err := known.decode(details)
		if err == nil && seq <= 0 {
			err = errors.New("an entry has no place in its day")
		}
		entries = append(entries, *shared)
		e := &entries[len(entries)-1]
		e.Moment, e.ID, e.Note = journal.Moment{Day: calendar.Day(day), Seq: int64(seq)}, journal.EntryID(id), note.String
		e.Who, e.By = journal.CharacterID(who), journal.CharacterID(caster)
		return err
	})
	return entries, err
}

// integer scans directly; database/sql would take a plain int64 through reflection.
type integer int64

func (i *integer) Scan(value any) error {
	n, ok := value.(int64)
	if !ok {
		return errors.New("a number is missing")
	}
	*i = integer(n)
	return nil
}

func eachRow(tx *sql.Tx, query string, most int, read func(*sql.Rows) error) error {
	rows, err := tx.Query(query)
	if err != nil {
		return err
	}
	defer rows.Close()
	for count := 0; rows.Next(); count++ {
		if count == most {
			return fmt.Errorf("a table has more than %d rows", most)
		}
		if err := read(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
