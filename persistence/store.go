package persistence

import (
	"context"
	"database/sql"
	"slices"
	"strings"

	"bedrest/persistence/stored"
	"bedrest/rules"
	"bedrest/rules/journal"
)

// store writes a complete change to the tables. It stops early if the context ends.
func store(ctx context.Context, tx *sql.Tx, ch *rules.Change) error {
	if err := storeCampaignRow(tx, ch); err != nil {
		return err
	}
	if err := storeCharacters(ctx, tx, ch); err != nil {
		return err
	}
	return storeEntries(ctx, tx, ch)
}

// storeCampaignRow stops at the first error, after which SQLite may have ended the transaction.
func storeCampaignRow(tx *sql.Tx, ch *rules.Change) (err error) {
	if ch.Today != nil {
		_, err = tx.Exec("UPDATE campaign SET today = ?", *ch.Today)
	}
	if err == nil && ch.Calendar != nil {
		err = storeJSON(tx, "UPDATE campaign SET calendar = ?", stored.FromCalendar(*ch.Calendar))
	}
	if err == nil && ch.Settings != nil {
		err = storeJSON(tx, "UPDATE campaign SET settings = ?", stored.FromSettings(*ch.Settings))
	}
	if err == nil && ch.Rules != nil {
		err = storeJSON(tx, "UPDATE campaign SET rules = ?", stored.FromRulebook(ch.Rules))
	}
	return err
}

func storeJSON[T document](tx *sql.Tx, statement string, value T) error {
	text, err := encode(value)
	if err == nil {
		_, err = tx.Exec(statement, text)
	}
	return err
}

func storeCharacters(ctx context.Context, tx *sql.Tx, ch *rules.Change) error {
	err := inBatches(ctx, tx, "DELETE FROM characters WHERE id IN (", "?", ")", ch.Drop,
		func(row []any, id *journal.CharacterID) ([]any, error) { return append(row, int64(*id)), nil })
	if err != nil {
		return err
	}
	return inBatches(ctx, tx, "INSERT OR REPLACE INTO characters (id, sheet) VALUES ", "(?,?)", "", ch.Put,
		func(row []any, who *journal.Character) ([]any, error) {
			sheet, err := encode(stored.FromCharacter(*who))
			return append(row, int64(who.ID), sheet), err
		})
}

func storeEntries(ctx context.Context, tx *sql.Tx, ch *rules.Change) error {
	err := inBatches(ctx, tx, "DELETE FROM entries WHERE (day, seq) IN (SELECT * FROM (VALUES ", "(?,?)", "))", ch.Remove,
		func(row []any, at *journal.Moment) ([]any, error) { return append(row, int64(at.Day), at.Seq), nil })
	if err != nil {
		return err
	}
	known := detailsEncoder{}
	const insert = "INSERT INTO entries (day, seq, id, who, caster, details, note) VALUES "
	return inBatches(ctx, tx, insert, "(?,?,?,?,?,?,nullif(?,''))", "", ch.Add, func(row []any, e *journal.Entry) ([]any, error) {
		details, err := known.encode(stored.FromEntry(*e).Details)
		return append(row, int64(e.Day), e.Seq, int64(e.ID), int64(e.Who), int64(e.By), details, e.Note), err
	})
}

// inBatches runs a statement over many rows at a time, which is several times faster than one by one.
func inBatches[T journal.CharacterID | journal.Character | journal.Moment | journal.Entry](
	ctx context.Context, tx *sql.Tx, head, row, tail string, items []T, values func([]any, *T) ([]any, error),
) (err error) {
	const batchSize = 64
	var (
		statement *sql.Stmt // closed with the transaction
		arguments []any
	)
	for batch := range slices.Chunk(items, batchSize) {
		if err := ctx.Err(); err != nil {
			return refusal{err}
		}
		if statement == nil || len(batch) < batchSize {
			if statement, err = tx.Prepare(head + row + strings.Repeat(","+row, len(batch)-1) + tail); err != nil {
				return err
			}
		}
		arguments = arguments[:0]
		for i := range batch {
			if arguments, err = values(arguments, &batch[i]); err != nil {
				return err
			}
		}
		if _, err := statement.Exec(arguments...); err != nil {
			return err
		}
	}
	return nil
}
