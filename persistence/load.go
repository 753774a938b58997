package persistence

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"

	"bedrest/rules"
	"bedrest/rules/calendar"
)

// load reads and replays the whole campaign. Every value is checked, since a file is input too.
func load(tx *sql.Tx) (*Snapshot, error) {
	var (
		snapshot Snapshot
		whole    = rules.Change{Today: new(rules.Day), Calendar: new(calendar.Spec), Settings: new(rules.Settings)}

		calendarText, rulesText, settingsText string
	)
	if err := checkTables(tx); err != nil {
		return nil, err
	}
	err := tx.QueryRow("SELECT revision, token, today, calendar, rules, settings FROM campaign").
		Scan(&snapshot.revision.count, &snapshot.revision.token, whole.Today, &calendarText, &rulesText, &settingsText)
	if err != nil {
		return nil, unreadable(err)
	}
	err = cmp.Or(decode(calendarText, whole.Calendar), decode(rulesText, &whole.Rules), decode(settingsText, whole.Settings))
	if err != nil {
		return nil, err
	}
	if whole.Put, err = loadCharacters(tx); err != nil {
		return nil, unreadable(err)
	}
	if whole.Add, err = loadEntries(tx); err != nil {
		return nil, unreadable(err)
	}
	if snapshot.Campaign, err = rules.Build(whole); err != nil {
		return nil, damaged(err)
	}
	return &snapshot, unreadable(snapshot.readHistory(tx))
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

func loadCharacters(tx *sql.Tx) ([]rules.Character, error) {
	var characters []rules.Character
	err := eachRow(tx, "SELECT id, sheet FROM characters ORDER BY id", rules.MaxCharacters, func(rows *sql.Rows) error {
		var (
			who   rules.Character
			id    rules.CharacterID
			sheet string
		)
		if err := rows.Scan(&id, &sheet); err != nil {
			return err
		}
		err := decode(sheet, &who)
		who.ID = id
		characters = append(characters, who)
		return err
	})
	return characters, err
}

func loadEntries(tx *sql.Tx) ([]rules.Entry, error) {
	var count int
	if err := tx.QueryRow("SELECT count(*) FROM entries").Scan(&count); err != nil {
		return nil, err
	}
	var (
		entries = make([]rules.Entry, 0, min(count, rules.MaxEntries))
		known   = detailsDecoder{}

		day, seq, id, who, caster integer
		details                   string
		note                      sql.NullString
	)
	const query = "SELECT day, seq, id, who, caster, details, note FROM entries ORDER BY day, seq"
	err := eachRow(tx, query, rules.MaxEntries, func(rows *sql.Rows) error {
		if err := rows.Scan(&day, &seq, &id, &who, &caster, &details, &note); err != nil {
			return err
		}
		shared, err := known.decode(details)
		if err == nil && seq <= 0 {
			err = errors.New("an entry has no place in its day")
		}
		e := *shared
		e.Moment, e.ID, e.Note = rules.Moment{Day: rules.Day(day), Seq: int64(seq)}, rules.EntryID(id), note.String
		e.Who, e.By = rules.CharacterID(who), rules.CharacterID(caster)
		entries = append(entries, e)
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
